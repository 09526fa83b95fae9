package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"duskbloom/assets/internal/baked"
	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
)

const fontSheet = "font/font"

// bakeLettering bakes the pictures that every atlas begins with, and the font. Comfortaa is large
// for its em and light for a busy sky, so it is set a little smaller and a little bolder.
func bakeLettering() error {
	ttf, err := os.ReadFile("assets/font/Comfortaa-Bold.ttf")
	if err != nil {
		return err
	}
	base, err := pack.BaseIn(pack.Face{TTF: ttf, Scale: 0.915, Thicken: 0.008}, baked.PageSize)
	if err != nil {
		return err
	}
	base.Pictures[draw.Sheet] = base.Pictures[draw.Square] // until the page is laid out

	var code strings.Builder
	code.WriteString("package assets\n\nimport \"duskbloom/render/draw\"\n\n")
	fmt.Fprintf(&code, "var font = draw.Font{CapHeight: %v, Glyphs: []draw.Glyph{\n", base.Font.CapHeight)
	for _, g := range base.Font.Glyphs {
		fmt.Fprintf(&code, "{Rune: %+q, Picture: %d, Advance: %v},\n", g.Rune, g.Picture, g.Advance)
	}
	return errors.Join(writeSheet(fontSheet, "assets/font", make([]part, len(base.Pictures)), base), writeGo("assets/font_gen.go", code.String()+"}}\n"))
}
