package main

import (
	"image"
	"os"
	"os/exec"
	"strings"
	"testing"

	"duskbloom/render/draw/pack"
)

func svg(body string) []byte {
	return []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">` + body + `</svg>`)
}

func parse(t *testing.T, body string, shared ...block) []part {
	t.Helper()
	parts, err := parseSheet("ice-comet", svg(body), shared)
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
	if len(parts) != 2 || fin.name != "IceCometLeftFin" || fin.x != 10 || fin.y != -2.5 || fin.scale != 0.5 || parts[1].scale != defaultScale {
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
		if _, err := parseSheet("sheet", svg(body), nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: error = %v, want one that says %q", body, err, cause)
		}
	}
}

func TestPartsWithAPageLeaveTheBandAndKeepTheirNumbers(t *testing.T) {
	parts := parse(t, `<g id="a" data-page="boss"/><g id="b"/><g id="c" data-page="boss"/>`)
	var sources []pack.Source
	for i := range parts {
		img := image.NewAlpha(image.Rect(0, 0, 10*(i+1), 1))
		copy(img.Pix, strings.Repeat("\xff", 30))
		sources = append(sources, pack.Source{Image: img})
	}
	b, err := paginate(parts, sources)
	if err != nil || len(b.pages) != 2 || b.pages[0].image.Rect.Dx() != atlasSize || len(b.pages[1].image.Pix) > 1000 {
		t.Fatalf("pages = %v, %v", len(b.pages), err)
	}
	for i, page := range []uint16{1, 0, 1} {
		if p := b.pictures[i]; p.Page != page || p.Texels.Dx() != 10*(i+1) {
			t.Errorf("picture %d is %+v, want it on page %d", i, p, page)
		}
	}
}

func TestARasterIsTrimmedAboutItsPivotPremultipliedAndCached(t *testing.T) {
	if _, err := exec.LookPath("rsvg-convert"); err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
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
