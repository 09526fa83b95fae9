package pack_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"duskbloom/game/internal/pack"
)

func files(pairs ...string) fstest.MapFS {
	all := fstest.MapFS{}
	for i := 0; i < len(pairs); i += 2 {
		all[pairs[i]] = &fstest.MapFile{Data: []byte(pairs[i+1])}
	}
	return all
}

const manifest = "name = \"mine\"\n"

func names(p *pack.Pack) (all string) {
	for _, t := range p.Things {
		all += t.Category.Folder + "/" + t.Name + " "
	}
	return all
}

func TestThingsComeInTheManifestsOrderAndThenByName(t *testing.T) {
	p, err := pack.Read("mine", files("pack.toml", manifest+`order = ["yew"]`,
		"cards/owl/card.toml", "", "plants/yew/plant.toml", "", "Plants/Ash/Plant.TOML", "", "cards/.DS_Store", "", "README.md", ""))
	if err != nil || names(p) != "plants/yew plants/ash cards/owl " {
		t.Fatal(p, err)
	}
}

func TestAZipOfTheFolderReadsLikeTheFolder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.zip")
	f, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	w := zip.NewWriter(f)
	if err := w.AddFS(files("mine/pack.toml", "\xEF\xBB\xBF"+manifest, "mine/cards/owl/card.toml", "", "__MACOSX/mine/._pack.toml", "x")); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	if p, err := pack.Open(path); err != nil || names(p) != "cards/owl " {
		t.Fatal(p, err)
	}
}

func TestWhatIsWrongWithAPackIsNamed(t *testing.T) {
	crowd := files("pack.toml", manifest)
	for i := range pack.MaxFiles {
		crowd[strconv.Itoa(i)] = &fstest.MapFile{}
	}
	for want, held := range map[string]fstest.MapFS{
		"no pack.toml":                           files("notes.txt", ""),
		"pack.toml:2: there is no such key as n": files("pack.toml", manifest+"nmae = 1"),
		"pack.toml:1: the pack's name must":      files("pack.toml", `name = "../up"`),
		"pack.toml:2: it is in format 9":         files("pack.toml", manifest+"format = 9\nnew = 1"),
		"owl: it has no card.toml":               files("pack.toml", manifest, "cards/owl/card.toml.txt", ""),
		"it belongs in cards/NAME/card.toml":     files("pack.toml", manifest, "card/owl/card.toml", ""),
		"cards/owl has that name already":        files("pack.toml", manifest, "cards/owl/card.toml", "", "plants/owl/plant.toml", ""),
		"big.png: it is larger than 8 MiB":       files("pack.toml", manifest, "big.png", strings.Repeat("x", pack.MaxFileSize+1)),
		"more than 2000 files":                   crowd,
		"cards/ [2j: a folder's name":            files("pack.toml", manifest, "cards/\x1b[2J/card.toml", ""),
	} {
		if _, err := pack.Read("mine", held); err == nil || !strings.Contains(filepath.ToSlash(err.Error()), want) {
			t.Errorf("wanted %q, got %v", want, err)
		}
	}
}

func TestALinkOutOfThePackIsNotFollowed(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, files("mine/pack.toml", manifest, "diary.txt", "private")); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("../diary.txt", filepath.Join(dir, "mine", "notes.txt")); err != nil {
		t.Skip(err)
	}
	if _, err := pack.Open(filepath.Join(dir, "mine")); err == nil || !strings.Contains(err.Error(), "leads out of the pack") {
		t.Fatal(err)
	}
}

func TestAFaultAtAKeyNamesItsLine(t *testing.T) {
	p, _ := pack.Read("mine", files("pack.toml", manifest, "a.toml", "top = 1\r\n\r\n[[row]]\r\nx = 1\r\n[[row]]\r\n# a note\r\nx = 2\r\n"))
	var a struct {
		Top int
		Row []struct{ X int }
	}
	doc, faults := pack.Decode(p, "a.toml", &a)
	if faults != nil {
		t.Fatal(faults)
	}
	for key, line := range map[string]int{"top": 1, "row.0.x": 4, "row.1.x": 7, "row.1.y": 5} {
		if got := doc.Fault(key, "bad").Line; got != line {
			t.Errorf("%s is at line %d, not %d", key, got, line)
		}
	}
}

func FuzzAZipIsRefusedOrRead(f *testing.F) {
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	if err := w.AddFS(files("mine/pack.toml", manifest, "mine/cards/owl/card.toml", "[[a]]\nb = 1")); err != nil || w.Close() != nil {
		f.Fatal(err)
	}
	f.Add(zipped.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return
		}
		p, err := pack.Read("mine.zip", archive)
		if _, named := errors.AsType[pack.Faults](err); named == (p != nil) {
			t.Errorf("got the pack %v and the error %v", p, err)
		}
	})
}
