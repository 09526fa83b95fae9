package look

import (
	"cmp"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/pack"
	"duskbloom/render/draw"
)

// Form is a sort of thing, as far as drawing it goes.
type Form uint8

// The forms. Those from Meteor to Creature fly.
const (
	Fixture Form = iota
	Plant
	Meteor
	Boss
	Creature
	Gardener
	Card
	Day
	Character
	forms
)

// Flies reports whether things of the form are drawn from their centre, with a flyer's rig.
func (f Form) Flies() bool { return f >= Meteor && f <= Creature }

// fits reports whether a look of the form can be lent to a thing of another.
func (f Form) fits(other Form) bool {
	return f == other || f.Flies() && other.Flies() || f == Fixture && other == Gardener
}

var formOf = map[pack.Category]Form{
	pack.Fixtures: Fixture, pack.Plants: Plant, pack.Meteors: Meteor, pack.Bosses: Boss, pack.Creatures: Creature,
	pack.Gardeners: Gardener, pack.Cards: Card, pack.Rungs: Card, pack.Days: Day, pack.Characters: Character,
	pack.Towns: Card, pack.Prizes: Card, pack.Callers: Card,
}

// A box is the room that a PNG is fitted to.
type box struct {
	w, h    float32 // in field units
	density float32 // texels to a unit
	rooted  bool    // its pivot is at the middle of its foot, and not its centre
}

var fruitBox, emblemBox, faceBox = box{36, 36, 2, false}, box{96, 96, 2, false}, box{96, 96, 4, false}

// defaults are what each form has unless its folder says otherwise.
var defaults = [forms]struct {
	box     box
	frame   draw.Rect
	standIn draw.Picture
}{
	Fixture:   {box{150, 150, 2, true}, draw.Rect{X: -84, Y: -160, W: 168, H: 168}, art.StandInPlant},
	Plant:     {box{116, 146, 2.5, true}, draw.Rect{X: -88, Y: -175, W: 176, H: 185}, art.StandInPlant},
	Meteor:    {box{54, 54, 3, false}, draw.Rect{X: -52, Y: -56, W: 104, H: 104}, art.StandInMeteor},
	Boss:      {box{172, 164, 2, false}, draw.Rect{X: -115, Y: -115, W: 230, H: 230}, art.StandInBoss},
	Creature:  {box{88, 72, 2.5, false}, draw.Rect{X: -52, Y: -52, W: 104, H: 104}, art.StandInCreature},
	Gardener:  {box{112, 128, 2.5, true}, draw.Rect{X: -76, Y: -160, W: 160, H: 170}, 0},
	Card:      {box: emblemBox},
	Day:       {box: box{12, 12, 4, false}},
	Character: {box: faceBox},
}

// standInAccents tell one stand-in from another.
var standInAccents = [...]draw.Color{
	draw.Hex(0xF5B8D0), draw.Hex(0xF8D490), draw.Hex(0xB8E898), draw.Hex(0x98E4DC), draw.Hex(0xA8C0FF), draw.Hex(0xD0B0FF), draw.Hex(0xFFB898),
}

// Phase returns the seconds by which a thing's idle motion leads the clock, so that no two move in step.
func Phase(name string) float32 { return float32(scatter(name)%1200) / 100 }

// scatter returns a number that is fixed for a name and unlike its neighbours'. It is FNV-1a, without hash/fnv's allocations.
func scatter(name string) uint32 {
	sum := uint32(2166136261)
	for i := range len(name) {
		sum = (sum ^ uint32(name[i])) * 16777619
	}
	return sum
}

func standInAccent(name string) int { return int(scatter(name) % uint32(len(standInAccents))) }

// complete fills in what a look still lacks. One with nothing to draw becomes a stand-in.
func (l *Look) complete(accent draw.Color) {
	usual := &defaults[l.Form]
	l.Accent.Color, l.Frame = cmp.Or(l.Accent.Color, accent), cmp.Or(l.Frame, usual.frame)
	if l.Rig == "" && l.Picture == 0 && usual.standIn != 0 {
		l.Picture, l.Tint.Color = usual.standIn, cmp.Or(l.Tint.Color, l.Accent.Fade(0.35))
	}
	if l.Form == Plant {
		l.Fruit = cmp.Or(l.Fruit, art.StandInBerry)
		s := &l.Scion
		if s.Sprig == 0 {
			s.Sprig, s.SprigSize = l.Fruit, 1.25
		}
		s.SprigSize, s.Leaf, s.Gift = cmp.Or(s.SprigSize, 1), cmp.Or(s.Leaf, art.SunberryLeaf), cmp.Or(s.Gift, l.Fruit)
	}
	if l.Form == Meteor || l.Form == Boss {
		t := &l.Trail
		t.Colour, t.Debris, t.Wake = cmp.Or(t.Colour, l.Accent), cmp.Or(t.Debris, l.Accent), cmp.Or(t.Wake, "embers")
		t.Core.Color = cmp.Or(t.Core.Color, t.Colour.Mix(draw.White, 0.7))
		t.Coma = t.Coma || l.Rig == ""
	}
	if l.Form == Day && l.Picture != 0 && l.Weather.Drifts == nil {
		l.Weather.Drifts = []Drift{{Count: 60, VX: 36, VY: 40, Sway: 26, Spin: 1.5}}
	}
	for i := range l.Weather.Drifts {
		d := &l.Weather.Drifts[i]
		d.Picture, d.Size = cmp.Or(d.Picture, Part(l.Picture), Part(art.LifeFlake)), cmp.Or(d.Size, 1.8)
		d.Colour.Color = cmp.Or(d.Colour.Color, draw.White.Fade(0.8))
	}
}
