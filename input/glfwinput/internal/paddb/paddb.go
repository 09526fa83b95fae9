// Package paddb finds a gamepad's layout in SDL's notation, and restates it in the part of that notation that
// GLFW can take. gamecontrollerdb.txt is SDL's community database, unchanged, under the LICENSE beside it.
package paddb

import (
	"cmp"
	_ "embed"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// Community is the database that ships with the game.
//
//go:embed gamecontrollerdb.txt
var Community Table

// Table is mappings, one a line: a pad's GUID, its name, and fields such as "a:b0", with commas between.
type Table string

// Platform is this system's name in a table.
var Platform = cmp.Or(map[string]string{"windows": "Windows", "darwin": "Mac OS X"}[runtime.GOOS], "Linux")

var (
	guidForm   = regexp.MustCompile(`^[0-9a-f]{32}$`)
	sourceForm = regexp.MustCompile(`^([+-]?a\d{1,2}~?|b\d{1,3}|h\d\.\d{1,2})$`)
	// controlForm leaves out what GLFW has no place for, such as paddles.
	controlForm = regexp.MustCompile(`^([abxy]|back|start|guide|dp(up|down|left|right)|(left|right)([xy]|shoulder|stick|trigger))$`)
)

// GLFW refuses a whole mapping that drives half a stick. Such a pad has only a cross, so it becomes the D-pad.
var halfSticks = map[string]string{"-leftx": "dpleft", "+leftx": "dpright", "-lefty": "dpup", "+lefty": "dpdown"}

// Mapping is one line of a table.
type Mapping struct {
	guid, platform string
	controls       []control
}

// control is a field such as "a:b0".
type control struct{ name, source string }

func parse(line string) (m Mapping, ok bool) {
	fields := strings.Split(strings.Trim(line, " \t\r\n\""), ",")
	if m.guid = strings.ToLower(fields[0]); len(fields) < 3 || !guidForm.MatchString(m.guid) {
		return m, false
	}
	for _, field := range fields[2:] {
		switch name, source, _ := strings.Cut(strings.TrimSpace(field), ":"); {
		case name == "platform":
			m.platform = source
		case !sourceForm.MatchString(source):
		case halfSticks[name] != "":
			m.controls = slices.Insert(m.controls, 0, control{halfSticks[name], source}) // first, so that a real D-pad wins
		case controlForm.MatchString(name):
			m.controls = append(m.controls, control{name, source})
		}
	}
	return m, m.controls != nil
}

// Check names the first line that is meant as a mapping and is not one.
func (t Table) Check() error {
	for i, line := range strings.Split(string(t), "\n") {
		first, _, _ := strings.Cut(strings.TrimSpace(line), ",")
		// Steam adds lines for SDL's own drivers.
		forOthers := slices.Contains([]string{"", "xinput", "hidapi", "default"}, first) || first[0] == '#'
		if _, ok := parse(line); !ok && !forOthers {
			return fmt.Errorf("line %d is not a GUID of 32 hex digits, a name, and controls such as a:b0", i+1)
		}
	}
	return nil
}

// Find returns the mappings for a pad on a platform. Those in kin are for the same model with other
// firmware, the nearest first: a maker's update gives a pad a new GUID, and seldom a new layout.
func (t Table) Find(guid, platform string) (exact, kin []Mapping) {
	if !guidForm.MatchString(guid) {
		return nil, nil
	}
	model, version := identify(guid)
	var found []Mapping
	for line := range strings.Lines(strings.ToLower(string(t))) {
		if !strings.Contains(line, guid[8:20]) { // spares parsing thousands of lines
			continue
		}
		if m, ok := parse(line); ok && (m.platform == "" || strings.EqualFold(m.platform, platform)) {
			if its, _ := identify(m.guid); its == model {
				found = append(found, m)
			}
		}
	}
	distance := func(m Mapping) int {
		_, its := identify(m.guid)
		return max(its-version, version-its)
	}
	slices.Reverse(found) // a later line overrules an earlier one
	slices.SortStableFunc(found, func(a, b Mapping) int { return distance(a) - distance(b) })
	for _, m := range found {
		if distance(m) == 0 {
			exact = append(exact, m)
		} else {
			kin = append(kin, m)
		}
	}
	return exact, kin
}

// identify takes a GUID apart. It is eight little-endian words: bus, a checksum of the name that only SDL fills
// in, vendor, 0, product, 0, version and driver. A device without those numbers has its name there instead.
func identify(guid string) (model string, version int) {
	if guid[12:16] != "0000" || guid[20:24] != "0000" {
		return guid[:4] + guid[8:], 0
	}
	number, _ := strconv.ParseUint(guid[26:28]+guid[24:26], 16, 16) // guidForm has passed it
	return guid[:4] + guid[8:24] + guid[28:], int(number)
}
