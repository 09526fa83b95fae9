package save

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"duskbloom/game/internal/text"
	"duskbloom/input"
)

// side is the slots of every action that one section of the file fills.
type side struct {
	section        string
	from, to       int
	empty, foreign text.Message
}

var sides = []side{
	{"controls", 0, input.KeySlots, "{setting} needs a key or a mouse button.", "{setting} names {name}, which is not a key or a mouse button."},
	{"gamepad", input.KeySlots, input.KeySlots + input.PadSlots, "{setting} needs a gamepad button.", "{setting} names {name}, which is not a gamepad button."},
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

func (b buttons) set(typed any) (first fault) {
	note := func(wrong fault) {
		if first == nil {
			first = wrong
		}
	}
	names, isList := typed.([]any)
	if !isList {
		names = []any{typed}
	}
	var list []input.Button
	for _, name := range names {
		button, wrong := b.parse(fmt.Sprint(name))
		if wrong == nil && (button == input.None || !slices.Contains(list, button)) {
			list = append(list, button)
		}
		note(wrong)
	}
	if len(list) > len(b.slots) {
		note(faultOf("{setting} has room for only {most}.", text.Int("most", len(b.slots))))
		list = list[:len(b.slots)]
	}
	if unbound(list) && (first != nil || b.action != input.Fullscreen) {
		note(faultOf(b.side.empty))
		return first
	}
	clear(b.slots)
	copy(b.slots, list)
	return first
}

// parse reads one name. An empty one is an empty slot.
func (b buttons) parse(name string) (input.Button, fault) {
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
		return 0, faultOf(b.side.foreign, text.Str("name", strconv.Quote(shorten(name))))
	case !input.Allowed(b.action, button):
		return 0, faultOf("{setting} names {name}, which is reserved.", text.Str("name", strconv.Quote(name)))
	}
	return button, nil
}

func unbound(slots []input.Button) bool {
	return !slices.ContainsFunc(slots, func(b input.Button) bool { return b != input.None })
}

// untangle leaves no button on two actions, and returns a warning for each
// that was. An action whose buttons the player changed wins over one that still
// has its defaults, but no action is left with nothing: the change is dropped instead.
func (s side) untangle(b *input.Bindings) (warnings []fault) {
	defaults := input.DefaultBindings()
	for {
		trial := *b
		clashes, stranding := s.share(&trial, &defaults)
		if stranding == nil {
			*b = trial
			for _, c := range clashes {
				warnings = append(warnings, faultOf("{file}: [{section}] gives {button} to both {winner} and {loser}. It goes to {winner}.", s.args(c)...))
			}
			return warnings
		}
		// The defaults have no clash, so one of the two was changed, and each turn undoes a change.
		dropped := stranding.loser
		if !s.changed(b, &defaults, dropped) {
			dropped = stranding.winner
		}
		copy(s.of(b, dropped), s.of(&defaults, dropped))
		warnings = append(warnings, faultOf(
			"{file}: [{section}] gives {button} to both {winner} and {loser}, and {loser} has nothing else. The line for {dropped} is ignored.",
			append(s.args(*stranding), text.Str("dropped", dropped.String()))...))
	}
}

// clash is a button that two actions were given.
type clash struct {
	button        input.Button
	winner, loser input.Action
}

func (s side) args(c clash) []text.Arg {
	return []text.Arg{
		text.Str("section", s.section), text.Str("button", strconv.Quote(c.button.String())),
		text.Str("winner", c.winner.String()), text.Str("loser", c.loser.String()),
	}
}

func (s side) changed(b, defaults *input.Bindings, action input.Action) bool {
	return !slices.Equal(s.of(b, action), s.of(defaults, action))
}

// share takes each button from all but its winner. It stops at a clash that leaves an action with none.
func (s side) share(b, defaults *input.Bindings) (clashes []clash, stranding *clash) {
	var changed, unchanged []input.Action
	for i := range b {
		if action := input.Action(i); s.changed(b, defaults, action) {
			changed = append(changed, action)
		} else {
			unchanged = append(unchanged, action)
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
			c := clash{button, owner, action}
			if slots[i] = input.None; unbound(slots) && action != input.Fullscreen {
				return nil, &c
			}
			clashes = append(clashes, c)
		}
	}
	return clashes, nil
}
