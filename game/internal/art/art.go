// Package art names the pictures of the atlas, and draws the few that every
// screen shares: the widgets' skin and the logo. A picture's name is
// its sheet's and its id's: "head" in the gardener's sheet is GardenerHead.
package art

import "duskbloom/render/draw"

// Miniatures swaps the cast's and the cards' pictures in g for their coarser copies wherever
// they are drawn small. The atlas has no mipmaps, so the fine ones would speckle there.
func Miniatures(g draw.Group) {
	const small = 0.42
	for i, s := range g {
		if max(s.ScaleX, -s.ScaleX, s.ScaleY, -s.ScaleY) < small {
			Coarsen(g[i : i+1])
		}
	}
}

// Minify is Miniatures for pictures that were baked at different scales. It swaps each whose coarser copy
// still has a texel for every unit that it covers.
func Minify(atlas *draw.Atlas, g draw.Group) {
	for i, s := range g {
		if HasSmallCopy(s.Picture) {
			if coarse := &atlas.Pictures[s.Picture+1]; float32(coarse.Texels.Dx()) >= coarse.Quad.W*max(s.ScaleX, -s.ScaleX) {
				g[i].Picture++
			}
		}
	}
}

// Coarsen swaps every picture in g that has a coarser copy for it.
func Coarsen(g draw.Group) {
	for i := range g {
		if s := &g[i]; HasSmallCopy(s.Picture) {
			s.Picture++
		}
	}
}

// HasSmallCopy reports whether the picture after p is a coarser copy of it. From the cast
// on, pictures come in such pairs, and so do those that packs add.
func HasSmallCopy(p draw.Picture) bool {
	return p >= endEffects && p < draw.FirstGlyph && (p-endEffects)%2 == 0
}
