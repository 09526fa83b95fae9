package main

import (
	"os"

	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
)

// bakeLettering returns the atlas's first band. Comfortaa is large for its em and
// light for a busy sky, so it is set a little smaller and a little bolder.
func bakeLettering() (*draw.Atlas, error) {
	ttf, err := os.ReadFile("assets/font/Comfortaa-Bold.ttf")
	if err != nil {
		return nil, err
	}
	return pack.BaseIn(pack.Face{TTF: ttf, Scale: 0.915, Thicken: 0.008}, atlasSize)
}
