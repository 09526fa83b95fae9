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

func TestAPadWithoutTriggersDoesNotHoldAnothersDown(t *testing.T) {
	var got input.Pad
	merge(&got, &glfw.GamepadState{Axes: [6]float32{4: -1, 5: -1}})
	if merge(&got, &glfw.GamepadState{}); got != (input.Pad{}) {
		t.Errorf("two pads at rest merged to %+v", got)
	}
}

func TestKeysThatTheFontCannotNameGoByTheirUSNames(t *testing.T) {
	latin := func(char rune) bool { return char < 0x180 }
	for _, c := range []struct{ legends, want string }{ // of the keys A to Z
		{"QBCDEFGHIJKL,NOPARSTUVZXYƏ", "QBCDEFGHIJKL,NOPARSTUVZXYZ"},
		{"שנבגקכעיןחלךצמםפ/רדאוה'סטז", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
	} {
		var layout input.Layout
		for i, legend := range []rune(c.legends) {
			layout['A'+i] = string(legend)
		}
		keepLegible(&layout, latin)
		got := ""
		for key := input.Button('A'); key <= 'Z'; key++ {
			got += layout.Label(key)
		}
		if got != c.want {
			t.Errorf("%s are named %s, want %s", c.legends, got, c.want)
		}
	}
}

func TestEachSystemsChordsSwitchFullscreen(t *testing.T) {
	for _, c := range []struct {
		system string
		key    input.Button
		mods   glfw.ModifierKey
		want   bool
	}{
		{"windows", input.KeyPadEnter, glfw.ModAlt, true},
		{"darwin", 'F', glfw.ModSuper | glfw.ModControl, true},
		{"darwin", input.KeyEnter, glfw.ModSuper, true},
		{"darwin", 'F', glfw.ModAlt, false},
		{"linux", 'F', glfw.ModSuper, false},
		{"linux", input.KeyEnter, glfw.ModShift, false},
	} {
		if got := switchesFullscreen(c.system, c.key, c.mods); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}
