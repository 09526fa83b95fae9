package paddb

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// Pad is a device as GLFW finds it, which is not quite as SDL does.
type Pad struct {
	GUID          string
	Axes          []float32 // as they are when it is plugged in
	Buttons, Hats int
}

// Best returns the first of the mappings that fits the pad best, restated for GLFW, or nothing if none fits.
func (p Pad) Best(mappings []Mapping) (line string) {
	least := math.MaxInt
	for _, m := range mappings {
		if controls, misfit := p.fit(m); 2*len(controls) >= len(m.controls) && misfit < least {
			line, least = p.GUID+",Gamepad,"+strings.Join(controls, ",")+",", misfit
		}
	}
	return line
}

// fit leaves out the controls that the pad lacks, since GLFW refuses a whole mapping for one. On Linux
// it counts no key of a keyboard's, and some pads have those for Back and Guide.
func (p Pad) fit(m Mapping) (controls []string, misfit int) {
	const stuckStick = 10 // a stick that rests at its end is a trigger, which is far worse than a lost button
	hatsInUse, sticks := 0, map[string]bool{}
	for _, c := range m.controls {
		sticks[c.source] = sticks[c.source] || c.isStick()
		if kind, number := parseSource(c.source); kind == 'h' {
			hatsInUse = max(hatsInUse, number+1)
		}
	}
	for _, c := range m.controls {
		source, isStick := c.source, c.isStick()
		kind, number := parseSource(source)
		beyond := number - len(p.Axes)
		switch {
		case sticks[source] && !isStick: // a slip in the table: at rest, the stick would hold it half down
			continue
		case kind == 'b' && number < p.Buttons, kind == 'h' && number < p.Hats:
		case kind == 'a' && beyond < 0:
			if isStick && math.Abs(float64(p.Axes[number])) > 0.9 {
				misfit += stuckStick
			}
			if source[0] == '-' && (isStick || strings.HasSuffix(c.name, "trigger")) {
				source = inverted(source) // GLFW counts the lower half from its end, and SDL from the middle
			}
		case kind == 'a' && !isStick && hatsInUse+beyond/2 < p.Hats:
			source = hatForAxis(hatsInUse+beyond/2, beyond%2 == 1, source[0] == '-')
		default:
			misfit++
			continue
		}
		controls = append(controls, c.name+":"+source)
	}
	return controls, misfit
}

func (c control) isStick() bool {
	return slices.Contains([]string{"leftx", "lefty", "rightx", "righty"}, c.name)
}

// parseSource takes apart such as "b3", "-a2~" or "h0.4".
func parseSource(source string) (kind rune, number int) {
	_, _ = fmt.Sscanf(strings.TrimLeft(source, "+-"), "%c%d", &kind, &number) // sourceForm has passed it
	return kind, number
}

func inverted(source string) string {
	if plain, was := strings.CutSuffix(source, "~"); was {
		return plain
	}
	return source + "~"
}

// hatForAxis names a direction of a hat. On Linux, GLFW takes any axis with a hat's code for half of a
// hat, where SDL numbers an analogue one after the other axes. A Steam Deck's triggers are two such.
func hatForAxis(hat int, upright, lowerHalf bool) string {
	const up, right, down, left = 1, 2, 4, 8
	direction := map[[2]bool]int{{false, false}: right, {false, true}: left, {true, false}: down, {true, true}: up}
	return fmt.Sprintf("h%d.%d", hat, direction[[2]bool{upright, lowerHalf}])
}
