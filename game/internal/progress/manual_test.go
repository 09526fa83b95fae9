package progress_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"duskbloom/game/internal/describe"
)

func TestTheManualListsEveryFeatAsItIs(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/progress.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range base.Feats {
		row := fmt.Sprintf("| %s | %s |", f.Title, strings.TrimSuffix(describe.FeatText(f), "."))
		if f.Opens != nil {
			row += " " + f.Opens.Text().Title
		}
		if f.Seed != nil {
			row += ", and the " + strings.ToLower(f.Seed.Text().Title)
		}
		if row += " |"; !strings.Contains(string(manual), row) {
			t.Errorf("docs/progress.md lacks the row %s", row)
		}
	}
}
