package main

import (
	"duskbloom/assets/internal/baked"
	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
)

const shapesSheet = "shapes/shapes"

// bakeShapes bakes the pictures that every atlas begins with.
func bakeShapes() error {
	base, err := pack.Base(baked.PageSize)
	if err != nil {
		return err
	}
	base.Pictures[draw.Sheet] = base.Pictures[draw.Square] // until the page is laid out
	return writeSheet(shapesSheet, "render/draw/pack", make([]part, len(base.Pictures)), base)
}
