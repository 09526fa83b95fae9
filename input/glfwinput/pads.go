package glfwinput

import (
	"os"

	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/input"
	"duskbloom/input/glfwinput/internal/paddb"
)

// MappingsVariable holds the player's own mappings. Steam sets it too.
const MappingsVariable = "SDL_GAMECONTROLLERCONFIG"

// pads merges every connected gamepad into one, so that the player may pick up any of them.
type pads struct {
	own       paddb.Table
	connected [glfw.JoystickLast + 1]bool
	merged    input.Pad
	troubles  []PadTrouble
}

// PadTrouble is a gamepad that has no mapping, or else a fault in [MappingsVariable].
type PadTrouble struct {
	Name, GUID string
	Err        error
}

// watch notes the pads that are plugged in, now and later.
func (p *pads) watch() {
	p.own = paddb.Table(os.Getenv(MappingsVariable))
	if err := p.own.Check(); err != nil {
		p.troubles = append(p.troubles, PadTrouble{Err: err})
	}
	for id := range p.connected {
		p.connected[id] = glfw.Joystick(id).Present() && p.admit(glfw.Joystick(id))
	}
	glfw.SetJoystickCallback(func(id glfw.Joystick, event glfw.PeripheralEvent) {
		p.connected[id] = event == glfw.Connected && p.admit(id)
	})
}

// admit gives a joystick the best mapping that fits it, and reports whether there was one.
func (p *pads) admit(id glfw.Joystick) bool {
	pad := paddb.Pad{GUID: id.GetGUID(), Axes: id.GetAxes(), Hats: len(id.GetHats())}
	pad.Buttons = len(id.GetButtons()) - 4*pad.Hats // GLFW lists each hat again as buttons
	use := func(mappings []paddb.Mapping) bool {
		line := pad.Best(mappings)
		return line != "" && glfw.UpdateGamepadMappings(line) && id.IsGamepad()
	}
	own, ownKin := p.own.Find(pad.GUID, paddb.Platform)
	exact, kin := paddb.Community.Find(pad.GUID, paddb.Platform)
	// GLFW's own table is old, but it alone knows Windows' XInput pads.
	if use(own) || use(ownKin) || use(exact) || id.IsGamepad() || use(kin) {
		return true
	}
	// Pedals, tablets and the lights of some keyboards pass for joysticks too.
	if len(pad.Axes) >= 2 && pad.Buttons >= 4 {
		p.troubles = append(p.troubles, PadTrouble{Name: id.GetName(), GUID: pad.GUID})
	}
	return false
}

// read returns nil when there is no pad. GLFW allocates for each reading, so empty slots are not asked.
func (p *pads) read() *input.Pad {
	var found *input.Pad
	p.merged = input.Pad{}
	for id, connected := range p.connected {
		if !connected {
			continue
		}
		if state := glfw.Joystick(id).GetGamepadState(); state != nil {
			found = &p.merged
			merge(found, state)
		}
	}
	return found
}

func merge(pad *input.Pad, state *glfw.GamepadState) {
	for i, action := range state.Buttons {
		pad.Buttons[i] = pad.Buttons[i] || action == glfw.Press
	}
	axes := &state.Axes
	pad.LeftStick = further(pad.LeftStick, input.Point{X: axes[glfw.AxisLeftX], Y: axes[glfw.AxisLeftY]})
	pad.RightStick = further(pad.RightStick, input.Point{X: axes[glfw.AxisRightX], Y: axes[glfw.AxisRightY]})
	pad.LeftTrigger = max(pad.LeftTrigger, pull(axes[glfw.AxisLeftTrigger]))
	pad.RightTrigger = max(pad.RightTrigger, pull(axes[glfw.AxisRightTrigger]))
}

// pull is how far in a trigger is. One rests at -1, but one that the pad lacks reads exactly 0.
func pull(axis float32) float32 {
	if axis == 0 {
		return 0
	}
	return (axis + 1) / 2
}

func further(a, b input.Point) input.Point {
	if b.X*b.X+b.Y*b.Y > a.X*a.X+a.Y*a.Y {
		return b
	}
	return a
}
