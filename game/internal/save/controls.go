package save

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"duskbloom/input"
)

// side is the slots of every action that one section of the file fills.
type side struct {
	section  string
	from, to int
	holds    string
}

var sides = []side{
	{"controls", 0, input.KeySlots, "a key or a mouse button"},
	{"gamepad", input.KeySlots, input.KeySlots + input.PadSlots, "a gamepad button"},
}

func (s side) of(b *input.Bindings, action input.Action) []input.Button {
	return b[action][s.from:s.to]
}

// buttons is one action's slots on one side.
type buttons struct {
	slots  []input.Button
	action input.Action
	side   side
}

func (b buttons) String() string {
	var names []string
	for _, button := range b.slots {
		names = append(names, strconv.Quote(button.String()))
	}
	for len(names) > 0 && names[len(names)-1] == `""` {
		names = names[:len(names)-1]
	}
	return "[" + strings.Join(names, ", ") + "]"
}

func (b buttons) set(typed any) (err error) {
	names, isList := typed.([]any)
	if !isList {
		names = []any{typed}
	}
	var list []input.Button
	for _, name := range names {
		button, fault := b.parse(fmt.Sprint(name))
		if fault == nil && (button == input.None || !slices.Contains(list, button)) {
			list = append(list, button)
		}
		err = cmp.Or(err, fault)
	}
	if len(list) > len(b.slots) {
		err = cmp.Or(err, fmt.Errorf("has room for only %d", len(b.slots)))
		list = list[:len(b.slots)]
	}
	if unbound(list) && (err != nil || b.action != input.Fullscreen) {
		return cmp.Or(err, fmt.Errorf("needs %s", b.side.holds))
	}
	clear(b.slots)
	copy(b.slots, list)
	return err
}

// parse reads one name. An empty one is an empty slot.
func (b buttons) parse(name string) (input.Button, error) {
	if name == "" {
		return input.None, nil
	}
	onPad := b.side.from > 0
	button, known := input.ParseButton(name)
	if short, ok := input.ParseButton("Pad " + name); ok && onPad {
		button, known = short, true
	}
	switch {
	case !known || (button.Device() == input.Gamepad) != onPad:
		return 0, fmt.Errorf("names %q, which is not %s", shorten(name), b.side.holds)
	case !input.Allowed(b.action, button):
		return 0, fmt.Errorf("names %q, which is reserved", name)
	}
	return button, nil
}

func unbound(slots []input.Button) bool {
	return !slices.ContainsFunc(slots, func(b input.Button) bool { return b != input.None })
}

// untangle leaves no button on two actions, and returns a warning for each
// that was. An action whose buttons the player changed wins over one that
// still has its defaults.
func (s side) untangle(b *input.Bindings) (warnings []string) {
	defaults := input.DefaultBindings()
	var changed, unchanged []input.Action
	for i := range b {
		if action := input.Action(i); slices.Equal(s.of(b, action), s.of(&defaults, action)) {
			unchanged = append(unchanged, action)
		} else {
			changed = append(changed, action)
		}
	}
	owners := map[input.Button]input.Action{}
	for _, action := range append(changed, unchanged...) {
		slots := s.of(b, action)
		for i, button := range slots {
			owner, taken := owners[button]
			if !taken || button == input.None {
				owners[button] = action
				continue
			}
			clash := fmt.Sprintf("[%s] gives %q to both %s and %s", s.section, button, owner, action)
			if slots[i] = input.None; unbound(slots) && action != input.Fullscreen {
				for a := range b {
					copy(s.of(b, input.Action(a)), s.of(&defaults, input.Action(a)))
				}
				return []string{fmt.Sprintf("%s, and %s has nothing else. The section's defaults are in use.", clash, action)}
			}
			warnings = append(warnings, fmt.Sprintf("%s. It goes to %s.", clash, owner))
		}
	}
	return warnings
}
