// Package art names the pictures of the atlas, and draws the few that every
// screen shares: the widgets' skin and the logo. A picture's name is
// its sheet's and its id's: "head" in gardener.svg is GardenerHead.
package art

import "duskbloom/render/draw"

// Count is the number of pictures in the atlas, the font's included.
const Count = int(endEffects)

// Miniatures swaps the cast's and the cards' pictures in g for their coarser twins wherever
// they are drawn small. The atlas has no mipmaps, so the fine ones would speckle there.
func Miniatures(g draw.Group) {
	const small = 0.42
	for i, s := range g {
		if max(s.ScaleX, -s.ScaleX, s.ScaleY, -s.ScaleY) < small {
			Coarsen(g[i : i+1])
		}
	}
}

// Coarsen swaps every picture in g that has a coarser twin for it.
func Coarsen(g draw.Group) {
	for _, band := range [...]struct{ first, end draw.Picture }{{endInterface, endCast}, {endCast, endCards}} {
		parts := (band.end - band.first) / 2
		for i := range g {
			if s := &g[i]; s.Picture >= band.first && s.Picture < band.first+parts {
				s.Picture += parts
			}
		}
	}
}
