// Package paint is what every part of the view draws with: the frame in hand, the palette, shapes and lines of text.
package paint

import (
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/particles"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/geom"
	"duskbloom/render/draw"
)

type vec = geom.Vec

// Settings is how a view is to show its world. It is all that a fresh view of the same round must be given.
type Settings struct {
	NoShake, NoFlashes bool
	NoSigns            bool     // the world is only a backdrop: it shows no indicators, glow or points
	HideTargets        bool     // nothing that can be shot at is shown, so that a pause gives no free aim
	NoGarden           bool     // the plants and the gardener are left to a screen that draws its own
	LowQuality         bool     // leave out what is only soft light, for a machine that pays for every pixel
	HighContrast       bool     // dim the land, and leave out its weather and its lights
	MeteorsOnTop       bool     // they are drawn again over the interface
	Novice             bool     // the player is new, so the low line is named
	HandAtTop          bool     // a screen uses the bottom of the field, so the cards stand at the top
	Hidden             Parts    // what a level has not brought yet
	TextSize           int      // per cent; 0 is 100
	MedalScores        [3]int   // that earn a dusk's medals, lowest first; or zeros
	FixedHour          *float32 // unless nil, the time of day to show in place of the world's, from 0 to 1
	Effects            *particles.Book
}

// Parts is a set of the figures and signs that can be left out of a picture.
type Parts uint16

// The parts.
const (
	Score    Parts = 1 << iota // and the points that rise from where they were won
	Pearls                     // the purse
	Ration                     // its bar, or a dusk's medals
	City                       // its health
	Clock                      // and the day's number
	Cards                      // the hand
	Stardust                   // the low line, multiples, and where a shot's dust would fall
	Chains                     // the reach of a blast, and a chain's length
	Banners                    // headlines across the sky
)

// Shows reports whether a part is in the picture.
func (s *Settings) Shows(part Parts) bool { return s.Hidden&part == 0 }

// Frame is what one picture is drawn from, and into.
type Frame struct {
	*sim.World
	*Settings
	List  *draw.List
	Batch *draw.Batch // the layer of the list that is being drawn

	Time  float32 // of looping motion, in seconds
	Blend float32 // how much of the time to the next tick has passed
	Lag   float32 // ticks by which a hit-stop holds moving things back
	Hour  float32 // how far the suns have sunk
	Night curve.Toggle
	Signs curve.Toggle // they fade when play stops

	Pointer geom.Vec     // or zero, if there is none
	Hover   sim.Target   // what is under the pointer
	Promise sim.Promise  // what a shot at it would do; zero unless it is a meteor
	Lock    curve.Toggle // on while a meteor or a creature is hovered

	held []draw.Sprite // see HoldText
	line [192]byte     // has room for a line of the HUD in any language
}

// NewFrame returns the frame that a view draws all its pictures with.
func NewFrame(s *Settings) *Frame {
	return &Frame{Settings: s, Signs: curve.Toggle{On: true, Level: 1}, Hover: sim.Target{Bed: sim.NoBed}, held: make([]draw.Sprite, 0, 1024)}
}

// Place returns where a moving thing is drawn.
func (f *Frame) Place(body *sim.Body) geom.Vec {
	return geom.Between(geom.Point(body.Prev), geom.Point(body.Pos), f.Blend-f.Lag)
}

// Clearance returns the share of its height above y that something has to itself, beneath the HUD's top row.
// What falls is drawn that much smaller or fainter, as if far away, so that it never crosses the row.
func (f *Frame) Clearance(y, height float32) float32 {
	if f.NoSigns || f.Options.Mode == sim.ModeExhibit {
		return 1
	}
	return curve.Ramp(0, height, y-f.List.Visible().Y-geom.HUDFoot)
}

// Pulse swings between 0 and 1 so many times a second, or holds at a half when flashes are off.
func (f *Frame) Pulse(rate float32) float32 {
	if f.NoFlashes {
		return 0.5
	}
	return 0.5 + 0.5*curve.Sin(f.Time*rate*geom.Turn)
}

// Asked reports whether the player wants to know more of a bed: they point at it, or the gardener has stopped there.
func (f *Frame) Asked(bed int) bool {
	g := &f.Gardener
	return f.Hover.Ground && f.Hover.Bed == bed || g.State == sim.Idle && g.Since > sim.Second/2 && sim.BedAt(g.Pos.X) == bed
}

// Tint returns the shader tint of a meteor or a creature.
func (f *Frame) Tint(id sim.ID) draw.Color {
	if id == f.Hover.ID {
		return HoverTint
	}
	return draw.Color{}
}

// HoldText takes the lettering since mark out of b, to go over the meteors that are drawn on top. Bare letters hide
// little of a meteor, where a meteor would hide all of a figure.
func (f *Frame) HoldText(b *draw.Batch, mark int) {
	if !f.MeteorsOnTop || f.HideTargets {
		return
	}
	drawn := b.Since(mark)
	b.Sprites = b.Sprites[:mark]
	for _, s := range drawn {
		if s.Weight >= draw.Bold {
			f.held = append(f.held, s)
		} else {
			b.Add(s)
		}
	}
}

// ReleaseText returns the lettering that has been held, and forgets it.
func (f *Frame) ReleaseText() (held []draw.Sprite) {
	held, f.held = f.held, f.held[:0]
	return held
}

// AddLight adds a point light to the picture.
func (f *Frame) AddLight(at vec, radius float32, c draw.Color, strength float32) {
	f.List.Light(draw.Light{X: at.X(), Y: at.Y(), Radius: radius, Color: c, Strength: strength})
}
