package mods

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
)

// written makes a pack in a new folder, of pairs of a file's name and its text.
func written(t *testing.T, name string, files ...string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), name)
	for pair := range slices.Chunk(append(files, "pack.toml", "name = '"+name+"'"), 2) {
		path := filepath.Join(dir, pair[0])
		if os.MkdirAll(filepath.Dir(path), 0o755) != nil || os.WriteFile(path, []byte(pair[1]), 0o644) != nil {
			t.Fatal("cannot write", path)
		}
	}
	return dir
}

const card = "family = 'wild'\nrarity = 'common'\nmodifier = [{ stat = 'pay', add = 1 }]\n"

func TestCheckNamesEachSortOfFaultWithItsFileAndLine(t *testing.T) {
	_, _, faults := Check(written(t, "mine",
		"cards/owl/card.toml", card+"[text]\ndescription = 'Pays {gian}.'\n[numbers]\ngain = 2",
		"cards/owl/picture.png", "not a picture",
		"plants/yew/plant.toml", "role = 'crop'\n[text]\ntitle = '"+strings.Repeat("Yew", 20)+"'\ndescription = 'Pays {points}.'\ndoes = 'Pays {points}.'",
		"plants/yew/sounds.toml", "\n[moo]\n"), nil)
	want := []string{
		"owl/card.toml:4: it has no title", "owl/card.toml:5: {gian} names no number: choose from gain", "owl/picture.png",
		"yew/plant.toml:3: the title has 60 letters", "yew/plant.toml:4: {points} would be shown as it is written", "yew/sounds.toml:2",
	}
	if !slices.EqualFunc(faults, want, func(f pack.Fault, want string) bool { return strings.Contains(filepath.ToSlash(f.Error()), want) }) {
		t.Errorf("got\n%v", faults)
	}
}

func TestTheGamesOwnWordsPassTheCheck(t *testing.T) {
	if faults := checkWords(pack.Base(), rulebook.Base()); faults != nil {
		t.Error(faults)
	}
}

func TestStartersAndTheExampleAreSoundAndGoTogether(t *testing.T) {
	paths := []string{"../../../assets/packs/example"}
	for folder, want := range map[string]string{"Crème Brûlée!": "creme-brulee", "2nd": "my-2nd", "庭": "my-pack", "base": "my-base"} {
		paths = append(paths, filepath.Join(t.TempDir(), folder))
		if name, err := WriteStarter(paths[len(paths)-1]); name != want || err != nil {
			t.Errorf("%s gives %q, %v", folder, name, err)
		}
	}
	for _, path := range paths {
		if _, _, faults := Check(path, paths); faults != nil {
			t.Error(faults)
		}
	}
}

func TestTheStarterOverwritesNothing(t *testing.T) {
	dir := written(t, "mine")
	for _, path := range []string{dir, filepath.Join(dir, "pack.toml")} {
		if _, err := WriteStarter(path); err == nil || !strings.Contains(err.Error(), "left as it is") {
			t.Error(path, err)
		}
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Error(entries)
	}
}

func TestOfTwoPacksThatClashTheOneThatWasOnStays(t *testing.T) {
	l := Open("", Choice{On: []string{written(t, "zed", "cards/owl/card.toml", card)}}, nil)
	defer l.Close()
	l.Update()
	second, _ := l.Add(written(t, "abe", "cards/owl/card.toml", card))
	news := l.Update()
	if len(news) != 1 || news[0].What != Refused || l.Book.Card("owl").Pack != "zed" || !strings.Contains(second.Faults.Error(), "clashes with the pack abe") {
		t.Fatal(news, second.Faults)
	}
	l.Turn(l.Entries[0], false)
	if l.Update(); l.Book.Card("owl").Pack != "abe" {
		t.Error("the second did not take the first one's place")
	}
}

func TestAPackGoesOutOfUseWithOneThatItNeeds(t *testing.T) {
	l := Open("", Choice{On: []string{
		written(t, "needy", "cards/owl/card.toml", card+"needs = 'yew'"), written(t, "faulty", "cards/bad/card.toml", "="), written(t, "trees", "plants/yew/plant.toml", "role = 'crop'"),
	}}, nil)
	defer l.Close()
	if l.Update(); len(l.Book.Mods) != 2 {
		t.Fatal(l.Entries[0].Faults)
	}
	l.Turn(l.Entries[2], false)
	if l.Update(); len(l.Book.Mods) != 0 || !strings.Contains(l.Entries[0].Faults.Error(), "yew") {
		t.Error(l.Book.Mods, l.Entries[0].Faults)
	}
}
