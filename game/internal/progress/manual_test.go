package progress

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"duskbloom/game/internal/sim"
)

func TestTheManualListsEveryFeatAsItIs(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/progress.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range Feats {
		row := fmt.Sprintf("| %s | %s |", f.Title, strings.TrimSuffix(f.Text(), "."))
		if f.Opens() != sim.NoCard {
			row += " " + f.Opens().Title()
		}
		if row += " |"; !strings.Contains(string(manual), row) {
			t.Errorf("docs/progress.md lacks the row %s", row)
		}
	}
}
