package screen

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/pilot"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view"
	"duskbloom/input"
	"duskbloom/render/draw"
)

const (
	pauseY       = 42
	countFrom    = 3
	countSeconds = 0.45 // for each number
	// unveilSeconds is how long before a held round moves that its sky comes back: time to see it, but not to aim.
	unveilSeconds = 0.3
)

// play is a round in progress, the tutorial included.
type play struct {
	plain
	countdown float32 // seconds until a resumed round moves again
	counted   int
	finale    float32 // seconds since the day ended
	coach     coach
	host      host
	settled   bool // the view has been told whether the player is new
}

func (p *play) name() string {
	if p.coach.teaching {
		return "tutorial"
	}
	return "play"
}

// listen lets a meteor that passes over a button take the click.
func (*play) listen(d *Director) {
	r := d.Round()
	onTarget := func(at input.Point) bool { return r.World.Pick(int(at.X), int(at.Y), sim.BlendOf(r.Phase())).ID != 0 }
	d.ui.Covered = onTarget(d.in.Pointer)
	for _, press := range d.in.Presses {
		if press.Button.Device() == input.Mouse {
			d.ui.Covered = onTarget(press.At)
		}
	}
	d.ui.Covered = d.ui.Covered && r.Running() && !d.top().frozen && d.session.Run.Pilot != nil
}

func (p *play) update(d *Director) {
	s := d.session.Run
	d.ui.PointerOnly, d.top().hud, d.top().raised = true, true, true
	p.coach.update(d)
	if !p.settled && (!p.coach.teaching || p.coach.lesson == sim.LessonLow) {
		p.settled, s.View.Novice = true, s.Pilot != nil && (p.coach.teaching || d.session.IsNovice())
	}
	p.host.update(d, len(p.coach.hints) > 0)
	paused := d.ui.IconButton(1234, pauseY-s.View.Spare(), art.IconPause, "Pause")
	if p.coach.teaching && d.ui.Button(ui.Around(1210, 100, 104, 38), "Skip") {
		leaveTutorial(d)
		return
	}
	if !s.Running() {
		p.finish(d)
		return
	}
	if paused || d.in.Pressed(input.KeyEscape) || d.settings.Bindings.Pressed(d.in, input.Pause) {
		p.pause(d)
		return
	}
	if s.Pilot != nil && !d.top().frozen {
		steer(d, s.Pilot, &d.settings.Bindings)
	}
	p.count(d)
}

// steer hands this frame's input to the pilot of the round on show.
func steer(d *Director, p *pilot.Pilot, keys *input.Bindings) {
	r := d.Round()
	p.Signs = r.View
	p.Read(d.in, keys, r.World, sim.BlendOf(r.Phase()), d.seconds)
}

// finish stores the day's outcome at once. It moves on when that has been seen, and frantic clicking has stopped.
func (p *play) finish(d *Director) {
	if p.finale == 0 {
		p.host.remember(d)
		d.session.Save()
	}
	if p.finale += d.seconds; p.finale >= view.EndingSeconds(d.session.Run.World) {
		d.strays.expect()
		follow(d)
	}
}

// count holds a resumed round until the player has had time to find it again.
func (p *play) count(d *Director) {
	if !d.top().frozen {
		return
	}
	p.countdown -= d.seconds
	d.calm = 0
	d.top().veiled = p.countdown > unveilSeconds
	if d.session.Run.Pilot != nil {
		d.session.Run.Pilot.Forget()
	}
	if p.countdown <= 0 {
		d.top().frozen = false
		d.ui.Play(audio.Go, 0)
	} else if n := 1 + int(p.countdown/countSeconds); n != p.counted {
		p.counted = n
		d.ui.Play(audio.Countdown, 0)
	}
}

// hold stops the round until it has been counted in again.
func (p *play) hold(d *Director) {
	p.countdown, p.counted = countFrom*countSeconds-0.001, 0
	d.top().frozen, d.top().veiled = true, true
}

func (p *play) pause(d *Director) {
	p.hold(d)
	p.host.remember(d)
	d.session.Save()
	d.open(newPause(d.session.Run.World))
	d.top().hud = true
}

func (*play) handsOn(d *Director) bool {
	return d.session.Run.Pilot != nil && d.session.Run.World.Phase == sim.PhasePlaying
}

// interrupt pauses for a player who cannot play just now. A bot plays on.
func (p *play) interrupt(d *Director) bool {
	if !p.handsOn(d) {
		return false
	}
	p.pause(d)
	return true
}

func (*play) aim(d *Director) view.Pointer {
	if s := d.session.Run; s.Pilot != nil && s.Running() && !d.top().frozen {
		return sighted(d, &s.Pilot.Sights)
	}
	return view.Pointer{}
}

// sighted returns the pointer that a pilot's sights amount to. Widgets come first.
func sighted(d *Director, s *pilot.Sights) view.Pointer {
	reticle := s.Device() != input.Mouse
	active := s.Active() && field.Contains(s.At.X, s.At.Y) && (reticle || !d.ui.Hovering())
	return view.Pointer{X: s.At.X, Y: s.At.Y, Active: active, Reticle: reticle && active && d.Round().World.HasMeteors()}
}

func (p *play) draw(d *Director, b *draw.Batch) {
	button := &d.ui.Widgets[0].Rect // only a picture knows the shape of the screen, and this may be the first
	button.Y = pauseY - button.H/2 - d.Round().View.Spare()
	p.coach.draw(d, b)
	p.host.draw(d, b)
	if d.top().frozen && p.counted > 0 {
		shown := float32(p.counted) - p.countdown/countSeconds
		b.Number(p.counted, middle, 300, ui.Sized(ui.Title, 60+70*curve.Overshoot(2*shown)))
	}
}
