package input

import "slices"

// Action is something that the player can bind buttons to.
type Action uint8

// The actions.
const (
	Left Action = iota
	Right
	Tend
	Pop
	NextTarget
	Pause
	Fullscreen

	actionCount
)

var actionNames = [actionCount]string{"left", "right", "tend", "pop", "next_target", "pause", "fullscreen"}

// String returns the action's key in settings files.
func (a Action) String() string { return actionNames[a] }

// An action has KeySlots places for keys and mouse buttons, followed by
// PadSlots places for gamepad buttons.
const (
	KeySlots = 3
	PadSlots = 2
)

// Bindings holds each action's buttons. An empty slot is None.
type Bindings [actionCount][KeySlots + PadSlots]Button

// DefaultBindings lets either the arrows or WASD play the whole game alone.
func DefaultBindings() Bindings {
	return Bindings{
		Left:       {KeyLeft, 'A', None, StickLeft, PadLeft},
		Right:      {KeyRight, 'D', None, StickRight, PadRight},
		Tend:       {KeySpace, None, None, PadA, PadLeftTrigger},
		Pop:        {MouseLeft, KeyUp, 'W', PadRightTrigger, PadRightBumper},
		NextTarget: {KeyDown, 'S', None, PadLeftBumper},
		Pause:      {KeyEscape, 'P', None, PadStart},
		Fullscreen: {KeyF11},
	}
}

// Action returns the action that a button is bound to.
func (b *Bindings) Action(button Button) (Action, bool) {
	for action := range actionCount {
		if button != None && slices.Contains(b[action][:], button) {
			return action, true
		}
	}
	return 0, false
}

// Held reports whether any of the action's buttons is down.
func (b *Bindings) Held(s *Snapshot, action Action) bool {
	return slices.ContainsFunc(b[action][:], s.Held)
}

// Pressed reports whether any of the action's buttons went down this frame.
func (b *Bindings) Pressed(s *Snapshot, action Action) bool {
	return slices.ContainsFunc(b[action][:], s.Pressed)
}

// On returns the action's first button on a device, or None.
func (b *Bindings) On(device Device, action Action) Button {
	for _, button := range b[action] {
		if button != None && button.Device() == device {
			return button
		}
	}
	return None
}

// Allowed reports whether an action may have the button at all. Escape always
// pauses, F3 and F12 belong to the workbench, and the left mouse button works
// the menus, so it must not pause or switch to fullscreen as well.
func Allowed(action Action, button Button) bool {
	switch button {
	case KeyEscape:
		return action == Pause
	case KeyF3, KeyF12:
		return false
	case MouseLeft:
		return action != Pause && action != Fullscreen
	}
	return button.String() != ""
}

// Rebinding says what Bindings.Bind did.
type Rebinding uint8

// The results of Bindings.Bind. After the last three nothing has changed.
const (
	Bound       Rebinding = iota // the button was free
	Moved                        // another action gave it up, and got this slot's old button if it may have it
	Needed                       // another action would be left with no button
	Reserved                     // see Allowed
	WrongDevice                  // a gamepad button for a key slot, or the reverse
)

// Bind puts a button in one of an action's slots. A button never serves two
// actions; with Moved and Needed, other is the action that had it.
func (b *Bindings) Bind(action Action, slot int, button Button) (result Rebinding, other Action) {
	if (button.Device() == Gamepad) != (slot >= KeySlots) {
		return WrongDevice, action
	}
	if !Allowed(action, button) {
		return Reserved, action
	}
	next := *b
	other, taken := b.Action(button)
	if taken {
		old := b[action][slot]
		if !Allowed(other, old) {
			old = None
		}
		from := slices.Index(b[other][:], button)
		next[other][from] = old
		if other != action && next.stranded(other, from) {
			return Needed, other
		}
	}
	next[action][slot] = button
	*b = next
	if taken && other != action {
		return Moved, other
	}
	return Bound, action
}

// Clear empties a slot, unless that would leave the action without a button.
func (b *Bindings) Clear(action Action, slot int) bool {
	next := *b
	next[action][slot] = None
	if next.stranded(action, slot) {
		return false
	}
	*b = next
	return true
}

// stranded reports whether the action has no button left on the slot's side.
// Fullscreen can do without: the options screen offers it too.
func (b *Bindings) stranded(action Action, slot int) bool {
	side := b[action][:KeySlots]
	if slot >= KeySlots {
		side = b[action][KeySlots:]
	}
	return action != Fullscreen && slices.Max(side) == None
}
