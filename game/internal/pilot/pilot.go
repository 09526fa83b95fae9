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
}

// Pilot is a source of commands that reads the devices.
type Pilot struct {
	Sights Sights

	move    int8
	tap     int8 // the direction pressed last
	tapped  bool // and no tick has walked that way yet
	hold    bool
	press   bool
	shots   []shot
	fired   [sim.AimGamepad + 1]int
	storage [8]shot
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
	p.shots = append(p.shots, s)
	if s.lock != 0 || !pick(w, s.at, blend).Ground {
		p.fired[aims[p.Sights.device]]++
	}
}

// Command returns the next tick's command. Presses are handed over once each,
// however many frames or ticks pass between them.
func (p *Pilot) Command(*sim.World) sim.Command {
	c := sim.Command{Move: p.move, Hold: p.hold || p.press, Press: p.press}
	if c.Move == 0 && p.tapped {
		c.Move = p.tap
	}
	p.press, p.tapped = false, false
	if len(p.shots) > 0 {
		s := p.shots[0]
		p.shots = slices.Delete(p.shots, 0, 1)
		if c.Lock = s.lock; s.lock == 0 {
			c.Click, c.X, c.Y, c.Blend = true, int16(s.at.X), int16(s.at.Y), s.blend
		}
	}
	return c
}

// Forget drops the presses that are still waiting, as when the game pauses.
func (p *Pilot) Forget() { p.shots, p.press, p.tapped = p.shots[:0], false, false }

var aims = [...]sim.Aim{input.Mouse: sim.AimMouse, input.Keyboard: sim.AimKeyboard, input.Gamepad: sim.AimGamepad}

// Credit counts shots that were fired with a device before this pilot took over.
func (p *Pilot) Credit(aim sim.Aim, shots int) { p.fired[aim] += shots }

// Aim returns the device that fired most shots, which a score is ranked by.
func (p *Pilot) Aim() sim.Aim {
	return sim.Aim(slices.Index(p.fired[:], slices.Max(p.fired[:])))
}
