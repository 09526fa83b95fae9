//go:build linux

package e2e

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/cmd/app/internal/rig"
	"duskbloom/input"
	"duskbloom/input/glfwinput"
)

// These tests read the mock pad through the game's own reader and the real GLFW, with no game round them.

const padDatabase = "../../../input/glfwinput/internal/paddb/gamecontrollerdb.txt"

// padButtons has the buttons by SDL's names.
var padButtons = map[string]input.Button{
	"a": input.PadA, "b": input.PadB, "x": input.PadX, "y": input.PadY, "back": input.PadBack, "start": input.PadStart, "guide": input.PadGuide,
	"leftshoulder": input.PadLeftBumper, "rightshoulder": input.PadRightBumper, "leftstick": input.PadLeftThumb, "rightstick": input.PadRightThumb,
	"dpup": input.PadUp, "dpright": input.PadRight, "dpdown": input.PadDown, "dpleft": input.PadLeft,
	"lefttrigger": input.PadLeftTrigger, "righttrigger": input.PadRightTrigger,
	"-lefty": input.StickUp, "+leftx": input.StickRight, "+lefty": input.StickDown, "-leftx": input.StickLeft,
}

type padBench struct {
	*rig.Pad
	t      *testing.T
	reader *glfwinput.Reader
}

// onPadBench runs the test again in a process that sees the mock pad and has some mappings of the player's.
func onPadBench(t *testing.T, mappings string, test func(padBench)) {
	pad := rig.OwnPad(t)
	if pad == nil {
		t.Parallel()
		d := rig.NewDesktop(t)
		d.AddPad()
		again := d.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
		again.Dir, again.Env = "", append(again.Env, "SDL_GAMECONTROLLERCONFIG="+mappings)
		if output, err := again.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, output)
		}
		return
	}
	runtime.LockOSThread()
	if err := glfw.Init(); err != nil {
		t.Fatal(err)
	}
	defer glfw.Terminate()
	glfw.WindowHint(glfw.ClientAPI, glfw.NoAPI)
	glfw.WindowHint(glfw.Visible, glfw.False)
	window, err := glfw.CreateWindow(64, 64, "pads", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	test(padBench{pad, t, glfwinput.New(window, func(_, _ float64) input.Point { return input.Point{} })})
}

// active reads a frame, and names what is held or tilted.
func (b padBench) active() (names []string) {
	s := b.reader.Read(0)
	for name, button := range padButtons {
		if s.Held(button) {
			names = append(names, name)
		}
	}
	for name, tilt := range map[string]float32{"+rightx": s.RightStick.X, "-rightx": -s.RightStick.X, "+righty": s.RightStick.Y, "-righty": -s.RightStick.Y} {
		if tilt > 0.5 {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// padMove is a control of a pad, and the amount at which it rests.
type padMove struct {
	rig.Control
	rest float64
}

// try plugs a pad in, and wants nothing at rest and just the given names from each move.
func (b padBench) try(name string, model rig.PadModel, moves map[padMove][]string) {
	b.t.Helper()
	b.Model = model
	b.Plug()
	defer func() { b.Unplug(); b.reader.Read(0) }()
	for range 8 { // the reports that Plug sends ahead
		b.reader.Read(0)
	}
	if !b.reader.Read(0).PadConnected {
		b.t.Errorf("%s is not known: %+v", name, b.reader.Troubles())
		return
	}
	for move, want := range moves {
		if got := b.active(); got != nil {
			b.t.Errorf("%s at rest holds %q", name, got)
			return
		}
		b.Set(move.Control, 1)
		if got, want := b.active(), slices.Compact(slices.Sorted(slices.Values(want))); !slices.Equal(got, want) {
			b.t.Errorf("%s: %v gives %q, want %q", name, move.Control, got, want)
		}
		b.Set(move.Control, move.rest)
	}
}

// describedPad returns the pad that a line of the database describes, and what each of its controls should do.
func describedPad(fields []string) (rig.PadModel, map[padMove][]string) {
	const firstKey, firstHat = 0x130, 0x10
	model, moves := rig.PadModel{Keys: []uint16{firstKey}, Axes: map[uint16]float64{}}, map[padMove][]string{}
	crossOnly := map[string]string{"-lefty": "dpup", "+leftx": "dpright", "+lefty": "dpdown", "-leftx": "dpleft"}
	line := "," + strings.Join(fields, ",")
	for _, field := range fields {
		name, source, _ := strings.Cut(field, ":")
		if dpad, is := crossOnly[name]; is && !strings.Contains(line, ","+dpad+":") {
			name = dpad
		}
		_, isButton := padButtons[name]
		isStick := slices.Contains([]string{"leftx", "lefty", "rightx", "righty"}, name)
		isSticksAxis := !isStick && (strings.Contains(line, ",rightx:"+source+",") || strings.Contains(line, ",righty:"+source+","))
		if !isStick && !isButton || isSticksAxis || crossOnly[name] != "" || source == "" {
			continue
		}
		var kind rune
		var number, bit uint16
		_, _ = fmt.Sscanf(strings.TrimLeft(source, "+-"), "%c%d.%d", &kind, &number, &bit) // only a hat has a bit
		want := func(control rig.Control, rest float64, name string) {
			moves[padMove{control, rest}] = append(moves[padMove{control, rest}], name)
		}
		for code := range number + 1 {
			switch kind {
			case 'b':
				model.Keys = append(model.Keys, firstKey+code)
			case 'a':
				model.Axes[code] += 0
			case 'h':
				model.Axes[firstHat+2*code], model.Axes[firstHat+2*code+1] = 0, 0
			}
		}
		sign := int32(1)
		if strings.HasSuffix(source, "~") != strings.HasPrefix(source, "-") {
			sign = -1
		}
		switch {
		case kind == 'b':
			want(rig.Key(firstKey+number), 0, name)
		case kind == 'h':
			want(rig.Tilt(firstHat+2*number+map[uint16]uint16{1: 1, 4: 1}[bit], map[uint16]int32{1: -1, 2: 1, 4: 1, 8: -1}[bit]), 0, name)
		case isStick:
			want(rig.Tilt(number, sign), 0, "+"+name)
			want(rig.Tilt(number, -sign), 0, "-"+name)
		case source[0] == 'a': // a trigger, which runs from end to end
			model.Axes[number] = float64(-sign)
			want(rig.Tilt(number, sign), -1, name)
		default:
			want(rig.Tilt(number, sign), 0, name)
		}
	}
	return model, moves
}

// identified gives a model the numbers or the name from which GLFW makes a GUID. It reports false for
// a GUID that only SDL makes.
func identified(model *rig.PadModel, guid string) bool {
	raw, _ := hex.DecodeString(guid) // the caller has checked its length
	word := func(i int) uint16 { return binary.LittleEndian.Uint16(raw[2*i:]) }
	if word(3) != 0 || word(5) != 0 {
		model.ID, model.Name = [4]uint16{word(0)}, string(raw[4:15])
		return word(1) == 0 && raw[15] == 0
	}
	model.ID = [4]uint16{word(0), word(2), word(4), word(6)}
	return word(1) == 0 && word(7) == 0 && !slices.Contains(model.ID[1:], 0)
}

func TestEveryLinuxPadOfTheDatabaseRestsAndAnswersEachControl(t *testing.T) {
	database, err := os.ReadFile(padDatabase)
	if err != nil {
		t.Fatal(err)
	}
	lines, own := map[string][]string{}, ""
	for line := range strings.Lines(string(database)) {
		fields := strings.Split(strings.TrimSpace(line), ",")
		if len(fields[0]) != 32 || !slices.Contains(fields, "platform:Linux") {
			continue
		}
		if !identified(new(rig.PadModel), fields[0]) { // so it is tried as the player's mapping for another pad
			fields[0] = fmt.Sprintf("030000003412000001%02x000001000000", strings.Count(own, "\n"))
			own += strings.Join(fields, ",") + "\n"
		}
		lines[fields[0]] = fields
	}
	if len(lines) < 700 {
		t.Fatalf("only %d lines are for Linux", len(lines))
	}
	onPadBench(t, own, func(b padBench) {
		for _, guid := range slices.Sorted(maps.Keys(lines)) {
			model, moves := describedPad(lines[guid][2:])
			identified(&model, guid)
			b.try(lines[guid][1]+" "+guid, model, moves)
		}
	})
}

func keyRange(first, last uint16) (codes []uint16) {
	for code := first; code <= last; code++ {
		codes = append(codes, code)
	}
	return codes
}

// The models are as their drivers in the kernel present them.
func TestPadsThatGLFWCountsOtherwiseThanSDLWork(t *testing.T) {
	onPadBench(t, "", func(b padBench) {
		const back, homePage, gas, brake = 158, 172, 9, 10
		for name, firmware := range map[string]uint16{"an Xbox One S pad on Bluetooth": 0x0903, "the same, with firmware that is not listed": 0x1100} {
			b.try(name, rig.PadModel{
				ID:   [4]uint16{5, 0x045e, 0x02fd, firmware},
				Keys: append([]uint16{back, homePage}, keyRange(0x130, 0x13e)...),
				Axes: map[uint16]float64{0: 0, 1: 0, 2: 0, 5: 0, gas: -1, brake: -1, 0x10: 0, 0x11: 0},
			}, map[padMove][]string{
				{rig.Key(0x133), 0}: {"x"}, {rig.Key(0x13b), 0}: {"start"}, {rig.Tilt(5, -1), 0}: {"-righty"},
				{rig.Tilt(gas, 1), -1}: {"righttrigger"}, {rig.Tilt(0x11, 1), 0}: {"dpdown"},
			})
		}
		b.try("a Steam Deck", rig.PadModel{
			ID: [4]uint16{3, 0x28de, 0x1205, 0x0111},
			Keys: slices.Concat([]uint16{0x121, 0x122, 0x126, 0x130, 0x131, 0x133, 0x134},
				keyRange(0x136, 0x13e), keyRange(0x220, 0x223), keyRange(0x2c0, 0x2c3)),
			Axes: map[uint16]float64{0: 0, 1: 0, 3: 0, 4: 0, 0x10: 0, 0x11: 0, 0x12: 0, 0x13: 0, 0x14: 0, 0x15: 0},
		}, map[padMove][]string{
			{rig.Key(0x130), 0}: {"a"}, {rig.Key(0x220), 0}: {"dpup"}, {rig.Tilt(3, 1), 0}: {"+rightx"},
			{rig.Tilt(0x14, 1), 0}: {"righttrigger"}, {rig.Tilt(0x15, 1), 0}: {"lefttrigger"},
			{rig.Tilt(0x10, 1), 0}: nil, {rig.Tilt(0x13, 1), 0}: nil, // the touch pads
		})
	})
}
