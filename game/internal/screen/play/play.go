package play

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/speech"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/hud"
	"duskbloom/input"
	"duskbloom/render/draw"
)

const (
	pauseY       = geom.HUDLine
	countFrom    = 3
	countSeconds = 0.45 // for each number
	// unveilSeconds is how long before a held round moves that its sky comes back: time to see it, but not to aim.
	unveilSeconds = 0.3
)

// play is a round in progress, the tutorial included.
type play struct {
	screen.Base
	countdown  float32 // seconds until a resumed round moves again
	counted    int
	sinceEnd   float32 // seconds since the day ended
	prompter   prompter
	introducer introducer
	partner    partner
	remark     speech.Box
	settled    bool // the view has been told whether the player is new
}

func (p *play) Name() string {
	if p.prompter.teaching {
		return "tutorial"
	}
	return "play"
}

func (p *play) Update(d *screen.Director) {
	s := d.Session.Run
	d.UI.PointerOnly, d.Top().HUD, d.Top().MeteorsInFront = true, true, true
	p.prompter.update(d)
	p.partner.update(d)
	if !p.settled && (!p.prompter.teaching || s.World.Level() != nil || p.prompter.lesson == sim.LessonLow) {
		p.settled, s.View.Novice = true, s.Pilot != nil && namesTheLowLine(d)
	}
	p.introducer.update(d, len(p.prompter.hints) > 0 || jobsShown(d) > 0)
	paused := d.UI.IconButton(1234, pauseY-s.View.Margin(), art.IconPause, "Pause")
	level := s.World.Level()
	skipX := 1136 - 150*curve.If(level != nil) // a lesson may have a clock, and an earlier edition's tutorial two bars
	if (p.prompter.teaching || level != nil && level.IsLesson()) && d.UI.Button(ui.Around(skipX, pauseY-s.View.Margin(), 132, 38), "{#the talk or the lesson}Skip") {
		if p.prompter.teaching {
			d.Routes.Modes(d)
		} else {
			d.Routes.Map(d)
		}
		return
	}
	if !s.Running() {
		p.finish(d)
		return
	}
	if paused || d.Input.Pressed(input.KeyEscape) || d.Settings.Bindings.Pressed(d.Input, input.Pause) {
		p.pause(d)
		return
	}
	if s.Pilot != nil && !d.Top().Frozen {
		screen.Steer(d, s.Pilot, &d.Settings.Bindings)
	}
	p.count(d)
}

// finish stores the day's outcome at once. It moves on when that has been seen, and frantic clicking has stopped.
func (p *play) finish(d *screen.Director) {
	if p.sinceEnd == 0 {
		p.introducer.remember(d)
		d.Session.Save()
		if line, says := remarkOn(d, d.Session.Run.World); says {
			p.remark.Say(d, line)
		}
	}
	linger := hud.EndingSeconds(d.Session.Run.World)
	if p.remark.Speaking() && len(d.Input.Presses) == 0 {
		linger = remarkSeconds
	}
	if p.sinceEnd += d.Seconds; p.sinceEnd >= linger {
		d.Guard.Raise()
		ShowPhase(d)
	}
}

// count holds a resumed round until the player has had time to find it again.
func (p *play) count(d *screen.Director) {
	if !d.Top().Frozen {
		return
	}
	p.countdown -= d.Seconds
	d.Idle = 0
	d.Top().Veiled = p.countdown > unveilSeconds
	if d.Session.Run.Pilot != nil {
		d.Session.Run.Pilot.Forget()
	}
	if p.countdown <= 0 {
		d.Top().Frozen = false
		d.UI.Play(audio.Go, 0)
	} else if n := 1 + int(p.countdown/countSeconds); n != p.counted {
		p.counted = n
		d.UI.Play(audio.Countdown, 0)
	}
}

// hold stops the round until it has been counted in again.
func (p *play) hold(d *screen.Director) {
	p.countdown, p.counted = countFrom*countSeconds-0.001, 0
	d.Top().Frozen, d.Top().Veiled = true, true
}

// Pause opens the pause menu, if a round is being played.
func Pause(d *screen.Director) {
	if p, ok := d.Top().Screen.(*play); ok {
		p.pause(d)
	}
}

func (p *play) pause(d *screen.Director) {
	p.hold(d)
	p.introducer.remember(d)
	d.Session.Save()
	d.Open(newPause(d.Session.Run.World))
	d.Top().HUD = true
}

func (*play) Playing(d *screen.Director) bool {
	return d.Session.Run.Pilot != nil && d.Session.Run.World.Phase == sim.PhasePlaying
}

// Interrupt pauses for a player who cannot play just now. A bot plays on.
func (p *play) Interrupt(d *screen.Director) bool {
	if !p.Playing(d) {
		return false
	}
	p.pause(d)
	return true
}

func (*play) Aim(d *screen.Director) view.Pointer {
	if s := d.Session.Run; s.Pilot != nil && s.Running() && !d.Top().Frozen {
		return screen.Sighted(d, &s.Pilot.Sights)
	}
	return view.Pointer{}
}

func (p *play) Draw(d *screen.Director, b *draw.Batch) {
	button := &d.UI.Widgets[0].Rect // only a picture knows the shape of the screen, and this may be the first
	button.Y = pauseY - button.H/2 - d.Round().View.Margin()
	p.prompter.draw(d, b)
	p.introducer.draw(d, b)
	p.partner.draw(d, b)
	p.remark.Draw(d, b)
	if d.Top().Frozen && p.counted > 0 {
		shown := float32(p.counted) - p.countdown/countSeconds
		ui.Number(b, p.counted, screen.Middle, 300, ui.Sized(ui.Title, 60+70*curve.Overshoot(2*shown)))
	}
}
