package scenery

import (
	"slices"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// grounds are the looks of a town's special beds, by the names that the rules have for them.
var grounds = map[string]struct {
	back, front draw.Picture // behind a bed's planter, and before it
	ripples     bool
}{
	"pond":  {art.GroundPond, art.GroundPondFront, true},
	"stone": {back: art.GroundStone},
	"snow":  {back: art.GroundSnow, front: art.GroundSnowFront},
	"shore": {back: art.GroundShore},
}

// Tide is how the sea stands at a bed.
type Tide uint8

// The states of the tide.
const (
	Dry Tide = iota
	Coming
	Covered
)

// The rows that the sea reaches when it is coming, and when it has come, and one that is out of sight on any screen.
const shallowsY, highWaterY, lowWaterY = 648, 566, 860

var foam = draw.Hex(0xC8F0FF)

// lay puts a picture at the root of each special bed. Those of the right half are mirrored.
func (s *Scenery) lay(b *draw.Batch, p draw.Picture, c draw.Color) {
	for bed, special := range s.now.Special {
		if special && p != 0 {
			b.Add(draw.Sprite{Picture: p, X: site(bed).X(), Y: sim.RootY, ScaleX: 1 - 2*curve.If(bed >= sim.Beds/2), ScaleY: 1, Color: c})
		}
	}
}

func (s *Scenery) drawRipples(b *draw.Batch) {
	if !grounds[s.now.Ground].ripples {
		return
	}
	for bed, special := range s.now.Special {
		if _, age := cycle(s.now.Clock/3 + chance(bed, 0)); special {
			b.Add(draw.Sprite{Picture: art.FolkRing, X: site(bed).X(), Y: sim.RootY + 5, ScaleX: 1.3 + 0.7*age, ScaleY: 0.45 + 0.4*age, Color: foam.Fade(0.4 * curve.Hump(age))})
		}
	}
}

// drawTide draws the sea over the beds: shallows where it is coming, under a dashed line at the height that it will
// reach, and then water that the plants show through.
func (s *Scenery) drawTide(b *draw.Batch) {
	mark := b.Mark()
	for first := 0; first < sim.Beds; {
		end := first + 1
		for end < sim.Beds && (s.water[end] > 0) == (s.water[first] > 0) && s.now.Tide[end] == s.now.Tide[first] {
			end++
		}
		if level := slices.Max(s.water[first:end]); level > 0 {
			s.drawWater(b, first, end, level)
		}
		first = end
	}
	b.Since(mark).Light(s.light.walls).Glow()
}

// drawWater draws it over the beds from first up to end, at a level from 0 to Covered.
func (s *Scenery) drawWater(b *draw.Batch, first, end int, level float32) {
	const crestGap, dashGap, bank = 44, 22, 14
	left, right := float32(first*sim.BedWidth)-bank, float32(end*sim.BedWidth)+bank
	if first == 0 {
		left = s.seen.X - sim.BedWidth
	}
	if end == sim.Beds {
		right = s.seen.X + s.seen.W + sim.BedWidth
	}
	clock, deep := s.now.Clock*curve.If(!s.now.Calm), curve.Ease(1, 2, level)
	top := curve.Lerp(curve.Lerp(lowWaterY, shallowsY, curve.Arrive(min(level, 1))), highWaterY, deep) + 3*curve.Sin(clock*2.4)
	b.ThreeSlice(art.GroundTide, draw.Rect{X: left, Y: top, W: right - left, H: b.Atlas.Pictures[art.GroundTide].Quad.H}, draw.White)

	inland := 1 - 2*curve.If(first >= sim.Beds/2)
	for x := left + crestGap*curve.Fract(inland*clock*0.6); x < right; x += crestGap {
		size := curve.Ease(24, 64, min(x-left, right-x))
		b.Add(draw.Sprite{Picture: art.GroundCrest, X: x, Y: top + 2, ScaleX: inland * size, ScaleY: size * (0.9 + 0.2*curve.Sin(x/30)), Color: draw.White})
	}
	if s.now.Tide[first] != Coming {
		return
	}
	line := foam.Fade(min(level, 1) * (0.8 + 0.2*curve.Sin(9*clock)*curve.If(!s.now.Steady)))
	for x := float32(first*sim.BedWidth) + 4; x < float32(end*sim.BedWidth)-dashGap/2; x += dashGap {
		b.Line(x, highWaterY, x+dashGap/2+2, highWaterY, 3, line)
	}
	for bed := first; bed < end; bed++ {
		for _, side := range [...]float32{-44, 44} {
			_, age := cycle(clock*1.4 + 0.5)
			x, y, c := site(bed).X()+side, curve.Lerp(shallowsY-24, highWaterY+10, age), line.Fade(curve.Hump(age))
			b.Line(x-9, y+8, x, y, 3.5, c)
			b.Line(x+9, y+8, x, y, 3.5, c)
		}
	}
}
