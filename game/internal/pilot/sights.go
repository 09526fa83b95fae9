package pilot

import (
	"iter"
	"math"

	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

const (
	stickSpeed   = 1150 // pixels a second at full tilt
	magnetRadius = 105
	magnetDrag   = 0.55 // of the stick's speed that is left inside the radius
	magnetPull   = 14   // how fast an unsteered reticle closes on its target, per second
)

// reaction is how long after the lock has lost its target a press is still taken to have been meant for that.
const reaction = int(sim.Second / 5)

// Sights is where the player is aiming: at the pointer, at a reticle steered
// by the right stick, or at a locked target.
type Sights struct {
	At input.Point

	device input.Device
	locked bool
	target sim.ID
	picked bool // the target is the player's own choice
	excuse int  // the tick until which a shot at nothing is passed over
}

func newSights(device input.Device) Sights {
	return Sights{At: input.Point{X: sim.Width / 2, Y: sim.ImpactY / 2}, device: device, locked: device == input.Keyboard}
}

// Locked reports whether the lock does the aiming.
func (s *Sights) Locked() bool { return s.locked }

// Device returns what is aiming now.
func (s *Sights) Device() input.Device { return s.device }

// Active reports whether At means anything: a lock needs a target.
func (s *Sights) Active() bool { return !s.locked || s.target != 0 }

func (s *Sights) follow(in *input.Snapshot, w *sim.World, blend sim.Blend, seconds float32) {
	switch {
	case in.RightStick != input.Point{}:
		s.device, s.locked = input.Gamepad, false
	case in.PointerMoved:
		s.device, s.locked = input.Mouse, false
	}
	switch {
	case s.locked:
		s.track(w, blend)
	case s.device == input.Gamepad:
		s.steer(in.RightStick, w, blend, seconds)
	default:
		s.At = in.Pointer
	}
}

// shoot answers a press of Pop. A key fires at the pointer if that is on a
// target, for those who aim with the mouse but cannot click; else it locks on.
func (s *Sights) shoot(press input.Press, w *sim.World, blend sim.Blend) (shot, bool) {
	switch device := press.Button.Device(); {
	case device == input.Mouse:
		s.device, s.locked = device, false
		inField := press.At.X >= 0 && press.At.X < sim.Width && press.At.Y >= 0 && press.At.Y < sim.Height
		return shot{at: press.At, blend: blend}, inField
	case !s.locked && (device == s.device || pick(w, s.At, blend).ID != 0):
		return shot{at: s.At, blend: blend}, true
	default:
		s.device, s.locked = device, true
		s.track(w, blend)
		if s.target == 0 {
			return shot{lock: sim.NoTarget}, canFireWide(w) && w.Tick >= s.excuse
		}
		return shot{lock: s.target}, true
	}
}

// canFireWide reports whether the rules count a locked shot at nothing as a miss.
func canFireWide(w *sim.World) bool { return w.Rules.Click.Dry > 0 && w.HasMeteors() }

// track keeps the sights on the most urgent target, unless the player has picked another and the lock can still take it.
func (s *Sights) track(w *sim.World, blend sim.Blend) {
	if body := bodyOf(w, s.target); body == nil || !w.Lockable(body.Pos) {
		s.picked = false
	}
	if !s.picked {
		s.target = w.Urgent()
	}
	if body := bodyOf(w, s.target); body != nil {
		s.At.X, s.At.Y = body.At(blend).Float()
		s.excuse = w.Tick + reaction
	}
}

func bodyOf(w *sim.World, target sim.ID) *sim.Body {
	for id, body := range targets(w) {
		if id == target {
			return body
		}
	}
	return nil
}

// lockNext moves the lock to the next target in reach to the right, round the field.
func (s *Sights) lockNext(device input.Device, w *sim.World) {
	from := sim.Px(int(s.At.X))
	for id, body := range targets(w) {
		if id == s.target {
			from = body.Pos.X
		}
	}
	next, nearest := s.target, sim.Px(sim.Width)
	for id, body := range targets(w) {
		if gap := sim.WrapX(body.Pos.X - from); id != s.target && gap < nearest && w.Lockable(body.Pos) {
			next, nearest = id, gap
		}
	}
	s.device, s.locked, s.target, s.picked = device, true, next, true
}

// steer moves the reticle by the stick. Near a target it slows, and the less
// the stick is tilted the harder the target pulls.
func (s *Sights) steer(stick input.Point, w *sim.World, blend sim.Blend, seconds float32) {
	tilt := min(1, float32(math.Hypot(float64(stick.X), float64(stick.Y))))
	speed := stickSpeed * (0.35 + 0.65*tilt) * seconds
	here := sim.Vec{X: sim.Px(int(s.At.X)), Y: sim.Px(int(s.At.Y))}
	reach, way, near := sim.Px(magnetRadius), sim.Vec{}, false
	for _, body := range targets(w) {
		if to := body.At(blend).Sub(here); to.Within(reach) {
			reach, way, near = to.Len(), to, true
		}
	}
	if near {
		speed *= magnetDrag
		pull := 1 - float32(math.Exp(float64(-magnetPull*(1-tilt)*seconds)))
		s.At.X += way.X.Float() * pull
		s.At.Y += way.Y.Float() * pull
	}
	s.At.X = max(0, min(s.At.X+stick.X*speed, sim.Width-1))
	s.At.Y = max(0, min(s.At.Y+stick.Y*speed, sim.ImpactY-1))
}

// targets yields what a shot would hurt and is on the screen.
func targets(w *sim.World) iter.Seq2[sim.ID, *sim.Body] {
	return func(yield func(sim.ID, *sim.Body) bool) {
		for i := range w.Meteors {
			if m := &w.Meteors[i]; m.Visible() && (m.Open() || !m.Kind.Boss()) && !yield(m.ID, &m.Body) {
				return
			}
		}
		for i := range w.Creatures {
			c := &w.Creatures[i]
			if w.HitRadius(c) > 0 && c.Pos.X == sim.WrapX(c.Pos.X) && c.Pos.Y > 0 && !yield(c.ID, &c.Body) {
				return
			}
		}
	}
}

func pick(w *sim.World, at input.Point, blend sim.Blend) sim.Target {
	return w.Pick(int(at.X), int(at.Y), blend)
}
