package glfwinput

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/input"
)

// keyNames keeps what is printed on the player's keys. GLFW does not report a change of layout and asking
// allocates, so the names are read again only on a hint that the layout has changed.
type keyNames struct {
	layout  input.Layout
	legible func(rune) bool // nil allows anything
	legends input.Layout    // legible or not
	plain   input.Button    // the last key pressed, if no modifier was held
}

func (k *keyNames) refresh() {
	for code := glfw.KeyApostrophe; code <= glfw.KeyWorld1; code++ {
		// GetKeyName panics on a gap in the codes, on KeyWorld2, and on a key that this keyboard lacks.
		if input.Key(int(code)) != input.None && glfw.GetKeyScancode(code) >= 0 {
			k.legends[code] = label(glfw.GetKeyName(code, 0))
		}
	}
	if k.layout = k.legends; k.legible != nil {
		keepLegible(&k.layout, k.legible)
	}
}

// keepLegible drops the legends that cannot be drawn. If that is most of the letters it drops them all:
// such keyboards carry the US legends as well, and Hebrew's W had better not be called an apostrophe.
func keepLegible(layout *input.Layout, legible func(rune) bool) {
	letters := 0
	for key, legend := range layout {
		if strings.ContainsFunc(legend, func(char rune) bool { return !legible(char) }) {
			layout[key] = ""
		} else if legend != "" && key >= 'A' && key <= 'Z' {
			letters++
		}
	}
	if letters <= ('Z'-'A')/2 {
		*layout = input.Layout{}
	}
}

// label turns GLFW's name for a key into its legend, or "" for one that would not show.
func label(name string) string {
	char, _ := utf8.DecodeRuneInString(name)
	if !unicode.IsGraphic(char) || unicode.IsSpace(char) || unicode.IsMark(char) {
		return ""
	}
	return strings.ToUpper(name)
}

// used sees every key event. Layouts are switched by chords of modifiers, or by keys that GLFW cannot name.
func (k *keyNames) used(key input.Button, action glfw.Action, mods glfw.ModifierKey) {
	k.plain = input.None
	switch {
	case action == glfw.Press && mods == 0:
		k.plain = key
	case action == glfw.Release && (key == input.None || key >= input.KeyLeftShift):
		k.refresh()
	}
}

// typed catches every other switch: a key has typed something other than its name.
func (k *keyNames) typed(char rune) {
	known := k.legends[k.plain]
	if first, _ := utf8.DecodeRuneInString(known); known != "" && first != unicode.ToUpper(char) {
		k.refresh()
	}
}
