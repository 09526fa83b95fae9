package speech

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

// botReads is how many seconds a line stays up while a bot plays.
const botReads = 2.5

// Scene is a screen of lines, one at a time, over a world that waits. A screen that embeds it adds what is seen meanwhile.
type Scene struct {
	screen.Base
	Lines []sim.Line
	Then  func(*screen.Director) // after the last line, or a skip
	Lift  float32                // by which its box stands above the usual place

	box  Box
	said int
}

// Open has some lines said over the screen on show, if there are any.
func Open(d *screen.Director, lines []sim.Line) {
	if len(lines) > 0 {
		d.Open(&Scene{Lines: lines, Then: (*screen.Director).Back})
	}
}

// Said returns how many of the lines have begun.
func (s *Scene) Said() int { return s.said }

//revive:disable:exported Screen explains these.

func (*Scene) Name() string { return "talk" }

func (s *Scene) Prompt(*screen.Director) string { return s.box.Prompt() }

func (s *Scene) Update(d *screen.Director) {
	d.Top().Halted, d.Top().NoSigns = true, true
	next := d.UI.Press(ui.Widget{Kind: ui.KindArea, Rect: screen.Field, Label: "{#line of speech}Next"})
	skip := d.UI.Button(ui.Around(1184, Place.Y+Place.H-22-s.Lift, 132, 44), "{#the talk or the lesson}Skip") || d.UI.Back()
	next = next || s.said == 0 || d.Session.Launch.Bot != "" && d.Clock-s.box.since > botReads
	switch {
	case skip || next && s.said == len(s.Lines):
		s.Then(d)
	case next:
		s.box.Say(d, s.Lines[s.said])
		s.said++
	}
}

func (s *Scene) Draw(d *screen.Director, b *draw.Batch) {
	mark := b.Mark()
	s.box.Draw(d, b)
	b.Place(art.IconPlay, Place.X+Place.W-28+3*curve.Wave(d.Clock, 0.9), Place.Y+Place.H-26, 0.7, ui.Gold)
	b.Since(mark).Move(0, -s.Lift)
}

//revive:enable:exported
