package main

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"duskbloom/assets/internal/baked"
)

func svg(body string) []byte {
	return []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">` + body + `</svg>`)
}

func parse(t *testing.T, body string, shared ...block) []part {
	t.Helper()
	parts, err := parseSheet(svg(body), shared)
	if err != nil {
		t.Fatal(err)
	}
	return parts
}

func TestAPartCarriesOnlyWhatItRefersTo(t *testing.T) {
	_, shared, err := splitBlocks(svg(`<defs><linearGradient id="frost"/><linearGradient id="fire"/></defs>`))
	if err != nil {
		t.Fatal(err)
	}
	parts := parse(t, `<rect class="preview"/><defs><path id="shard" fill="url(#frost)"/></defs>
		<g id="left-fin" transform="translate(10, -2.5)" data-scale="0.5"><use href="#shard"/></g><g id="tail"/>`, shared...)
	fin := parts[0]
	if len(parts) != 2 || fin.name != "left-fin" || fin.x != 10 || fin.y != -2.5 || fin.scale != 0.5 || parts[1].scale != defaultScale {
		t.Fatalf("parts = %+v", parts)
	}
	for text, want := range map[string]bool{`id="shard"`: true, `id="frost"`: true, "fire": false, "tail": false, "preview": false} {
		if strings.Contains(fin.markup, text) != want {
			t.Errorf("markup has %s: %v, want %v", text, !want, want)
		}
	}
}

func TestAFaultySheetIsRefusedWithItsCause(t *testing.T) {
	for body, cause := range map[string]string{
		`<g id="a"/><g id="a"/>`:                  "used twice",
		`<g id="Fin"/>`:                           "lower-case",
		`<g id="a" transform="scale(2)"/>`:        "translate",
		`<g id="a" data-scale="NaN"/>`:            "data-scale",
		`<g id="a" data-page="../b"/>`:            "data-page",
		`<g id="a"><use href="#missing"/></g>`:    "#missing",
		"<g id=\"a\">\n<path></g>":                "line 2",
		`<g id="a" transform="translate(1.2.)"/>`: "pivot",
	} {
		if _, err := parseSheet(svg(body), nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: error = %v, want one that says %q", body, err, cause)
		}
	}
}

func TestWhatIsBakedMatchesItsSheets(t *testing.T) {
	const root = "../../.."
	sheets, err := readSheets(root)
	catalogue, indexErr := baked.Index(os.DirFS(filepath.Join(root, bakedDir)))
	cursors, icon, systemErr := readSystem(root)
	if err := errors.Join(err, indexErr, systemErr); err != nil {
		t.Fatal(err)
	}
	for _, s := range sheets {
		if !s.isBaked(root) {
			t.Errorf("%s has changed since it was baked: run make art", s.file)
		}
	}
	if len(catalogue.Sheets) != len(sheets)+1 { // with the shapes
		t.Error("a sheet has come or gone since the last bake: run make art")
	}
	for file, want := range map[string]string{namesFile: names(catalogue), systemFile: hash(append(cursors, icon))} {
		if code, _ := os.ReadFile(filepath.Join(root, file)); !strings.Contains(unspaced(string(code)), unspaced(want)) {
			t.Errorf("%s is out of date: run make art", file)
		}
	}
}

func unspaced(text string) string { return strings.Join(strings.Fields(text), "") }

func needRasteriser(t *testing.T) {
	if _, err := exec.LookPath("rsvg-convert"); err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
}

func TestBakingOneSheetRewritesOnlyItsOwnFiles(t *testing.T) {
	needRasteriser(t)
	t.Chdir(t.TempDir())
	cache := t.TempDir()
	paint := func(card, colour string) {
		dir := filepath.Join("assets/packs/base/cards", card)
		sheet := svg(`<g id="picture" data-page="cards"><rect width="9" height="9" fill="` + colour + `"/></g>`)
		if err := errors.Join(os.MkdirAll(dir, 0o755), os.WriteFile(filepath.Join(dir, thingSheet), sheet, 0o644), bakeSheets(cache)); err != nil {
			t.Fatal(err)
		}
	}
	// written returns the baked files that are new since it was last called.
	written := func() (names []string) {
		files, _ := filepath.Glob(bakedDir + "/*/*")
		for _, file := range files {
			if info, err := os.Stat(file); err == nil && info.ModTime().Year() > 2000 && os.Chtimes(file, time.Time{}, time.Unix(1e8, 0)) == nil {
				names = append(names, filepath.Base(file))
			}
		}
		return names
	}
	paint("kite", "red")
	paint("lamp", "red")
	written()
	if paint("kite", "blue"); !slices.Equal(written(), []string{"kite.s2", "kite.txt"}) {
		t.Error("repainting the kite did not rewrite just its two files")
	}
	if err := errors.Join(os.RemoveAll("assets/packs/base/cards/kite"), bakeSheets(cache)); err != nil {
		t.Fatal(err)
	}
	if left, _ := filepath.Glob(bakedDir + "/*/*"); len(left) != 2 || written() != nil {
		t.Errorf("without the kite there are %v", left)
	}
}

func TestARasterIsTrimmedAboutItsPivotPremultipliedAndCached(t *testing.T) {
	needRasteriser(t)
	// The part reaches outside the sheet's view box.
	p := parse(t, `<g id="a" transform="translate(5 5)"><rect x="-20" y="-10" width="30" height="10" fill="#FFF" opacity="0.5"/></g>`)[0]
	cache := t.TempDir()
	for _, from := range []string{"rsvg-convert", "the cache"} {
		img, err := rasterise(p, cache)
		if err != nil {
			t.Fatalf("from %s: %v", from, err)
		}
		if want := image.Rect(-40, -20, 20, 0).Inset(-1); img.Rect != want {
			t.Errorf("from %s: bounds = %v, want %v", from, img.Rect, want)
		}
		if c := img.RGBAAt(0, -5); c.A < 127 || c.A > 128 || c.R != c.A {
			t.Errorf("from %s: half-clear white is %v", from, c)
		}
		t.Setenv("PATH", "")
	}
}
