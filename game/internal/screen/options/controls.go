package options

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
	"duskbloom/render/draw"
)

const (
	listenSeconds = 6    // after which waiting for a button is given up, since a pad has no Escape
	doubleClick   = 0.35 // seconds in which a second click is not meant as the new button
	slotCount     = input.KeySlots + input.PadSlots
	slotWidth     = 124
)

var actionTitles = [len(input.Bindings{})]text.Message{
	input.Left: "Walk left", input.Right: "Walk right", input.Tend: "Tend a plant", input.Pop: "Pop a meteor",
	input.NextTarget: "Next target", input.Pause: "Pause", input.Fullscreen: "Fullscreen",
}

// controls is the options' tab for rebinding.
type controls struct {
	listening bool
	waited    float32
	action    input.Action // whose slot is listening
	slot      int
	message   string                                // the outcome of the last change
	names     [len(actionTitles)][slotCount]ui.Name // of the slots: "Walk left 1"
}

func actionArg(action input.Action) text.Arg { return text.Msg("action", actionTitles[action]) }

func slotRect(action input.Action, slot int) draw.Rect {
	x := 440 + float32(slot)*(slotWidth+10)
	if slot >= input.KeySlots {
		x += 26
	}
	return ui.Around(x, optionsPanel.Y+80+46*float32(action), slotWidth, 36)
}

func (c *controls) update(d *screen.Director) {
	keys := &d.Settings.Bindings
	for i := range keys {
		action := input.Action(i)
		for slot, button := range keys[action] {
			name := &c.names[action][slot]
			if name.Label == "" {
				*name = ui.Named("{action} {slot}", actionArg(action), text.Int("slot", slot+1))
			}
			w := name.Area(slotRect(action, slot))
			w.Kind, w.Text = ui.KindKey, ui.ButtonName(d.Input.Layout, button)
			if c.listening && c.action == action && c.slot == slot {
				w.Text, w.Value = text.Format("Press…"), 1
			}
			if clearing(d, w.Rect) {
				c.clear(d, action, slot)
			}
			if d.UI.Press(w) {
				*c = controls{listening: true, action: action, slot: slot, names: c.names}
			}
		}
	}
	if d.UI.Button(ui.Around(screen.Middle, optionsPanel.Y+412, 260, 40), "Reset controls") {
		*keys, c.message = input.DefaultBindings(), text.Format("The controls have been reset.")
	}
}

// clearing reports whether the player wants the slot that is about to be added emptied.
func clearing(d *screen.Director, slot draw.Rect) bool {
	if d.Input.Pressed(input.MouseRight) {
		return slot.Contains(d.Input.Pointer.X, d.Input.Pointer.Y)
	}
	focused := d.UI.Focused() == len(d.UI.Widgets)
	return focused && (d.Input.Pressed(input.KeyDelete) || d.Input.Pressed(input.KeyBackspace) || d.Input.Pressed(input.PadX))
}

func (c *controls) clear(d *screen.Director, action input.Action, slot int) {
	if d.Settings.Bindings.Clear(action, slot) {
		c.message = ""
		d.UI.Play(audio.Back, 0)
		return
	}
	c.message = text.Format("“{action}” needs at least one button.", actionArg(action))
	d.UI.Play(audio.Denied, 0)
}

// listen takes every press while a slot waits for its button, so that none works the menu.
func (c *controls) listen(d *screen.Director) {
	if !c.listening {
		return
	}
	c.waited += d.Seconds
	c.listening, d.Idle = c.waited < listenSeconds, 0
	for _, press := range d.Input.Presses {
		click := press.Button == input.MouseLeft
		switch {
		case press.Repeat || !c.listening || click && c.waited < doubleClick:
		case press.Button == input.KeyEscape,
			click && !slotRect(c.action, c.slot).Contains(press.At.X, press.At.Y):
			c.listening = false
			d.Cue(audio.Back)
		default:
			c.bind(d, press.Button)
		}
	}
	d.Input.Presses = d.Input.Presses[:0]
}

func (c *controls) bind(d *screen.Director, button input.Button) {
	keys, name, sound := &d.Settings.Bindings, text.Str("button", ui.ButtonName(d.Input.Layout, button)), audio.Denied
	displaced := keys[c.action][c.slot]
	switch result, other := keys.Bind(c.action, c.slot, button); result {
	case input.Bound:
		c.message, sound = "", audio.Press
	case input.Moved:
		c.message, sound = text.Format("{button} was taken from “{action}”.", name, actionArg(other)), audio.Press
		if _, swapped := keys.Action(displaced); swapped {
			c.message = text.Format("{button} was taken from “{action}”, which has {other} instead.",
				name, actionArg(other), text.Str("other", ui.ButtonName(d.Input.Layout, displaced)))
		}
	case input.Needed:
		c.message = text.Format("{button} is the only button for “{action}”. Give that another one first.", name, actionArg(other))
	case input.Reserved:
		c.message = text.Format("{button} has a fixed job, and cannot be used for this.", name)
	case input.WrongDevice:
		c.message = text.Format("Keys and mouse buttons go in the first three columns, gamepad buttons in the last two.")
	}
	c.listening = false
	d.Cue(sound)
}

func (c *controls) help(d *screen.Director) string {
	switch {
	case c.listening && c.slot >= input.KeySlots:
		return text.Format("Press a gamepad button, or wait to cancel.")
	case c.listening:
		return text.Format("Press a key or a mouse button. Escape cancels.")
	case c.message != "":
		return c.message
	case d.UI.Device() == input.Gamepad:
		return text.Format("Choose a slot to change it. X empties it.")
	}
	return text.Format("Choose a slot to change it. Delete or a right click empties it.")
}

func (*controls) draw(b *draw.Batch) {
	y := optionsPanel.Y + 36
	keysX, _ := slotRect(0, 1).Centre()
	b.Place(art.IconKeyboard, keysX-104, y, 0.7, draw.White)
	b.Text(text.Format("Keyboard and mouse"), keysX-80, y, ui.Aside)
	padX := slotRect(0, input.KeySlots+1).X
	b.Place(art.IconPad, padX-50, y, 0.7, draw.White)
	b.Text(text.Format("Gamepad"), padX-26, y, ui.Aside)
	for action, title := range actionTitles {
		_, y := slotRect(input.Action(action), 0).Centre()
		ui.Fit(b, title.String(), optionsPanel.X+46, y, 164, ui.Sized(ui.Label, 21))
	}
}
