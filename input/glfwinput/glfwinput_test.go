package glfwinput

import (
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/input"
)

// What needs a window is tested end to end, in cmd/app/e2e.

func TestARestingPadDoesNotMaskOneInUse(t *testing.T) {
	resting := glfw.GamepadState{Axes: [6]float32{0.05, 0, 0, 0.05, -1, -1}}
	used := glfw.GamepadState{Axes: [6]float32{-0.9, 0, 0, 0.7, -1, 1}}
	used.Buttons[glfw.ButtonStart] = glfw.Press

	want := input.Pad{LeftStick: input.Point{X: -0.9}, RightStick: input.Point{Y: 0.7}, RightTrigger: 1}
	want.Buttons[input.PadStart-input.PadA] = true

	for _, order := range [][]*glfw.GamepadState{{&resting, &used}, {&used, &resting}} {
		var got input.Pad
		for _, state := range order {
			merge(&got, state)
		}
		if got != want {
			t.Errorf("merged to %+v, want %+v", got, want)
		}
	}
}

func TestKeyLegendsAreUpperCaseAndNeverInvisible(t *testing.T) {
	for name, want := range map[string]string{"z": "Z", "ц": "Ц", "é": "É", "&": "&", "": "", "\u00a0": "", "\u0301": ""} {
		if got := label(name); got != want {
			t.Errorf("label(%q) = %q, want %q", name, got, want)
		}
	}
}
