package rulebook_test

import (
	"strings"
	"testing"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
)

func TestATermThatTheGlossaryLacksIsRefusedByName(t *testing.T) {
	p, err := pack.New("mine", map[string][]byte{
		"pack.toml":           []byte("format = 1\nname = \"mine\"\n"),
		"cards/owl/card.toml": []byte("family = \"water\"\nrarity = \"common\"\n[text]\ndescription = \"Hoots.\"\nterms = [\"stardist\"]\n"),
	})
	if err != nil {
		t.Fatal(err)
	}
	if _, err = rulebook.Compile(p); err == nil || !strings.Contains(err.Error(), `"stardist": choose from`) || !strings.Contains(err.Error(), "low line") {
		t.Errorf("the error is %v", err)
	}
}
