package screen

import (
	"duskbloom/game/internal/pilot"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view"
	"duskbloom/input"
)

// PausePressedAgain reports a press of Pause, unless its button also works the menu.
func PausePressedAgain(d *Director) bool {
	for _, button := range d.Settings.Bindings[input.Pause] {
		if !ui.Uses(button) && d.Input.Pressed(button) {
			return true
		}
	}
	return false
}

// Steer hands this frame's input to the pilot of the round on show.
func Steer(d *Director, p *pilot.Pilot, keys *input.Bindings) {
	r := d.Round()
	p.Signs = r.View
	p.Read(d.Input, keys, r.World, sim.BlendOf(r.Phase()), d.Seconds)
}

// Sighted returns the pointer that a pilot's sights amount to. Widgets come first.
func Sighted(d *Director, s *pilot.Sights) view.Pointer {
	reticle := s.Device() != input.Mouse
	active := s.Active() && Field.Contains(s.At.X, s.At.Y) && (reticle || !d.UI.Hovering())
	return view.Pointer{X: s.At.X, Y: s.At.Y, Active: active, Reticle: reticle && active && d.Round().World.HasMeteors(), Locking: s.Locked()}
}
