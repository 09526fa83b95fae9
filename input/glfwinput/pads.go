package glfwinput

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/input"
)

// pads merges every connected gamepad into one, so that the player may pick up any of them.
type pads struct {
	connected [glfw.JoystickLast + 1]bool
	merged    input.Pad
}

// watch notes the pads that are plugged in, now and later. A joystick with no known mapping is left out.
func (p *pads) watch() {
	for id := range p.connected {
		p.connected[id] = glfw.Joystick(id).IsGamepad()
	}
	glfw.SetJoystickCallback(func(id glfw.Joystick, event glfw.PeripheralEvent) {
		p.connected[id] = event == glfw.Connected && id.IsGamepad()
	})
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
	// Triggers rest at -1.
	pad.LeftTrigger = max(pad.LeftTrigger, (axes[glfw.AxisLeftTrigger]+1)/2)
	pad.RightTrigger = max(pad.RightTrigger, (axes[glfw.AxisRightTrigger]+1)/2)
}

func further(a, b input.Point) input.Point {
	if b.X*b.X+b.Y*b.Y > a.X*a.X+a.Y*a.Y {
		return b
	}
	return a
}
