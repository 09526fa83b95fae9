// Package pilot turns what the players do with mouse, keys and gamepad into
// the commands of the rules. Every device is live at once, so one player can
// mix them and two players can share them out.
package pilot

import (
	"slices"

	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// shot is a press of Pop that no tick has consumed yet.
type shot struct {
	at    input.Point
	blend sim.Blend
	lock  sim.ID
	aim   sim.Aim
}

// Pops counts, for each device, the shots that popped something.
type Pops = [sim.AimGamepad + 1]int

// waits reports whether a locked shot came only a moment too soon, and so is kept until the lock is ready.
func (s *shot) waits(w *sim.World) bool {
	return s.lock != 0 && w.Reload > 1 && w.Reload <= w.Rules.Click.Haste+1
}

// Signs are what the picture hangs over the beds. The rules know nothing of them.
type Signs interface {
	SignAt(x, y float32) (bed int, on bool)
}

// Pilot is a source of commands that reads the devices.
type Pilot struct {
	Sights Sights
	Pops   Pops
	Signs  Signs // may be nil

	move    int8
	tap     int8 // the direction pressed last
	tapped  bool // and no tick has walked that way yet
	hold    bool
	press   bool
	shots   []shot
	storage [8]shot

	firing  bool // the last command held a shot,
	firedBy sim.Aim
	popped  int // and the world's count of pops before it
}

// New returns a pilot that aims with the given device until another is used.
func New(device input.Device) *Pilot {
	p := &Pilot{Sights: newSights(device)}
	p.shots = p.storage[:0]
	return p
}

// Read takes in one frame of input. The blend is that of the picture on screen,
// which is what the player aimed at.
func (p *Pilot) Read(in *input.Snapshot, keys *input.Bindings, w *sim.World, blend sim.Blend, seconds float32) {
	p.Sights.follow(in, w, blend, seconds)
	for _, press := range in.Presses {
		action, bound := keys.Action(press.Button)
		if !bound || press.Repeat {
			continue
		}
		switch action {
		case input.Left:
			p.tap, p.tapped = -1, true
		case input.Right:
			p.tap, p.tapped = 1, true
		case input.Tend:
			p.press = true
		case input.NextTarget:
			p.Sights.lockNext(press.Button.Device(), w)
		case input.Pop:
			p.fire(press, w, blend)
		}
	}
	p.hold = keys.Held(in, input.Tend)
	switch left, right := keys.Held(in, input.Left), keys.Held(in, input.Right); {
	case left && right:
		p.move = p.tap // so that turning round never stalls
	case left:
		p.move = -1
	case right:
		p.move = 1
	default:
		p.move = 0
	}
}

func (p *Pilot) fire(press input.Press, w *sim.World, blend sim.Blend) {
	s, ok := p.Sights.shoot(press, w, blend)
	if !ok || len(p.shots) == cap(p.shots) {
		return
	}
	if s.lock != 0 && canFireWide(w) && len(p.shots) > 0 && p.shots[0].waits(w) {
		return // it would follow the one that waits at once, and so be a miss
	}
	if p.Signs != nil && s.lock == 0 && pick(w, s.at, blend).ID == 0 {
		if bed, on := p.Signs.SignAt(s.at.X, s.at.Y); on { // a click on a sign is one on the soil of its bed
			s.at = input.Point{X: sim.BedX(bed).Float(), Y: sim.FeetY}
		}
	}
	s.aim = aims[p.Sights.device]
	p.shots = append(p.shots, s)
}

// Command returns the next tick's command. Presses are handed over once each,
// however many frames or ticks pass between them.
func (p *Pilot) Command(w *sim.World) sim.Command {
	if p.firing && w.Tally.Popped > p.popped {
		p.Pops[p.firedBy]++
	}
	p.firing, p.popped = false, w.Tally.Popped
	c := sim.Command{Move: p.move, Hold: p.hold || p.press, Press: p.press}
	if c.Move == 0 && p.tapped {
		c.Move = p.tap
	}
	p.press, p.tapped = false, false
	if p.Waiting(w) {
		s := p.shots[0]
		p.shots = slices.Delete(p.shots, 0, 1)
		if p.firedBy = s.aim; s.lock == 0 {
			c.Click, c.X, c.Y, c.Blend = true, int16(s.at.X), int16(s.at.Y), s.blend
			p.firing = pick(w, s.at, s.blend).ID != 0
		} else {
			c.Lock = inReach(w, s.lock)
			p.firing = c.Lock != 0 && c.Lock != sim.NoTarget
		}
	}
	return c
}

// inReach returns what a locked shot is fired at. If its target has left the lock's reach since the
// press, that is whatever the lock has now, or else 0: the player was right to fire, and does not miss.
func inReach(w *sim.World, target sim.ID) sim.ID {
	for i := range w.Meteors {
		if m := &w.Meteors[i]; m.ID == target && !w.Lockable(m.Pos) {
			return w.Urgent()
		}
	}
	for i := range w.Creatures {
		if c := &w.Creatures[i]; c.ID == target && !w.Lockable(c.Pos) {
			return w.Urgent()
		}
	}
	return target
}

// Waiting reports whether the next command will hold a shot.
func (p *Pilot) Waiting(w *sim.World) bool { return len(p.shots) > 0 && !p.shots[0].waits(w) }

// Forget drops the presses that are still waiting, as when the game pauses.
func (p *Pilot) Forget() { p.shots, p.press, p.tapped = p.shots[:0], false, false }

var aims = [...]sim.Aim{input.Mouse: sim.AimMouse, input.Keyboard: sim.AimKeyboard, input.Gamepad: sim.AimGamepad}

// Aim returns the device that made most pops, which a score is ranked by.
func (p *Pilot) Aim() sim.Aim {
	return sim.Aim(slices.Index(p.Pops[:], slices.Max(p.Pops[:])))
}
