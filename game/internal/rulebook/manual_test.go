package rulebook

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/sim"
)

func manual(t *testing.T) (pages string) {
	for _, name := range []string{"packs.md", "journey.md"} {
		page, err := os.ReadFile("../../../docs/" + name)
		if err != nil {
			t.Fatal(err)
		}
		pages += strings.ReplaceAll(string(page), "\r\n", "\n")
	}
	return pages
}

func TestTheManualsExamplesMakeAPack(t *testing.T) {
	files := fstest.MapFS{pack.ManifestFile: {Data: []byte(`name = "manual"`)}}
	for _, example := range regexp.MustCompile("(?s)```toml\n *# (\\S+)\n(.*?)```").FindAllStringSubmatch(manual(t), -1) {
		files[example[1]] = &fstest.MapFile{Data: []byte(example[2])}
	}
	mod, err := pack.Read("manual", files)
	if err != nil {
		t.Fatal(err)
	}
	if book, err := Compile(mod); err != nil || !book.Card("night-owl").ForSale() || len(mod.Things) != len(files)-1 {
		t.Fatal(err)
	}
}

// testdata/pack-v1 is a pack in format 1. Its fingerprint names score tables and is in codes, so it never changes.
func TestAPackOfTheFirstFormatStillCompilesToItsFingerprint(t *testing.T) {
	mod, err := pack.Open("testdata/pack-v1")
	if err != nil {
		t.Fatal(err)
	}
	book, err := Compile(mod)
	if err != nil {
		t.Fatal(err)
	}
	if book.Fingerprint != 0x48fd531d {
		t.Errorf("its fingerprint is %#x", book.Fingerprint)
	}
}

func TestTheManualHasEveryWordThatADefinitionMayUse(t *testing.T) {
	page := manual(t)
	for _, word := range append(sim.Vocabulary(), progress.Vocabulary()...) {
		if !strings.Contains(page, "`"+word+"`") && !strings.Contains(page, "`"+word+"(") {
			t.Errorf("docs/packs.md lacks %s", word)
		}
	}
}
