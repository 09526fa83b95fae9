// Package art names the pictures of the atlas, and draws the few that every
// screen shares: the widgets' skin and the logo. A picture's name is
// its sheet's and its id's: "head" in gardener.svg is GardenerHead.
package art

import "duskbloom/render/draw"

// Count is the number of pictures in the atlas, the font's included.
const Count = int(endEffects)

// Miniatures swaps the cast's pictures in g for their coarser twins wherever they are
// drawn small. The atlas has no mipmaps, so the fine ones would speckle there.
func Miniatures(g draw.Group) {
	const small, parts = 0.42, (endCast - endInterface) / 2
	for i := range g {
		s := &g[i]
		if s.Picture >= endInterface && s.Picture < endInterface+parts && max(s.ScaleX, -s.ScaleX, s.ScaleY, -s.ScaleY) < small {
			s.Picture += parts
		}
	}
}
