package cast

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// The measures of a link's picture. Each link is narrower and shorter than the last by linkTaper.
const linkLength, linkWidth, linkTaper = 12, 6, 0.94

// A strand is the stuff of a stalk: a link, and a plainer one for where it runs thin.
type strand struct{ link, thread draw.Picture }

var (
	greenStem  = strand{art.CommonGreenLink, art.CommonGreenThread}
	violetStem = strand{art.CommonVioletLink, art.CommonVioletThread}
	paleStem   = strand{art.CommonPaleLink, art.CommonPaleThread}
)

// A stalk is a tapering curve made of links: a stem, a tendril, an arm.
type stalk struct {
	strand        strand
	links         int
	length, width float32
	bend          float32      // the turn spread evenly along it
	curl          float32      // more turn, gathered at the tip
	thorn         draw.Picture // if it has any
	blush         draw.Color   // the colour that it turns to at its tip
	pulse         float32      // how far up it a bead of light has run, from 0 to 1
}

// grow draws a stalk upward from the pen, and returns the pen at its tip.
func (p pen) grow(s stalk) pen {
	const thinnestLink = 2.7 // in field units
	thin := thinnestLink / p.joint.Col(0).Len()
	// share is a link's part of the whole length. The shares are a geometric series that adds up to 1.
	share := (1 - linkTaper) / (1 - float32(math.Pow(linkTaper, float64(s.links))))
	along, width := float32(0), s.width
	for i := range s.links {
		u := along + share/2
		half := (s.bend + s.curl*4*u*u*u) * share / 2
		p = p.turn(half)
		if s.thorn != 0 && i%3 == 1 && u < 0.8 {
			p.mirror(sides[i/3%2]).at(width*0.3, 0).turn(1).scale(min(width/8, 1.3)).put(s.thorn)
		}
		link := s.strand.link
		if width < thin {
			link = s.strand.thread
		}
		piece := p.stretch(width/linkWidth, share*s.length/linkLength)
		if s.blush.A > 0 {
			bead := arch(u-0.35, u+0.35, 1.7*s.pulse-0.35)
			piece = piece.stretch(1+0.7*bead, 1).tinted(starlight.Fade(0.8 * bead)).tinted(s.blush.Fade(curve.Ease(0, 0.8, u)))
		}
		piece.wear(look.Part(link))
		p = p.at(0, -share*s.length).turn(half)
		along, share, width = along+share, share*linkTaper, width*linkTaper
	}
	return p
}

// reach draws a stalk as an arc between two points, and returns the pen at its tip. The stalk's length is ignored.
func (p pen) reach(from, to mgl32.Vec2, s stalk) pen {
	chord, half := to.Sub(from), s.bend/2
	s.length = chord.Len()
	if mgl32.Abs(half) > 0.01 {
		s.length *= half / curve.Sin(half)
	}
	return p.to(from).turn(bearing(chord) - half).grow(s)
}
