package screen

import (
	"fmt"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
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

var actionTitles = [len(input.Bindings{})]string{
	input.Left: "Walk left", input.Right: "Walk right", input.Tend: "Tend a plant", input.Pop: "Pop a meteor",
	input.NextTarget: "Next target", input.Pause: "Pause", input.Fullscreen: "Fullscreen",
}

// slotLabels names each slot in the trace: "Walk left 1".
var slotLabels = func() (labels [len(actionTitles)][slotCount]string) {
	for action, title := range actionTitles {
		for slot := range slotCount {
			labels[action][slot] = fmt.Sprint(title, " ", slot+1)
		}
	}
	return labels
}()

// controls is the options' tab for rebinding.
type controls struct {
	listening bool
	waited    float32
	action    input.Action // whose slot is listening
	slot      int
	message   string // the outcome of the last change
}

func slotRect(action input.Action, slot int) draw.Rect {
	x := 440 + float32(slot)*(slotWidth+10)
	if slot >= input.KeySlots {
		x += 26
	}
	return ui.Around(x, optionsPanel.Y+80+46*float32(action), slotWidth, 36)
}

func (c *controls) update(d *Director) {
	keys := &d.settings.Bindings
	for i := range keys {
		action := input.Action(i)
		for slot, button := range keys[action] {
			w := ui.Widget{Kind: ui.KindKey, Rect: slotRect(action, slot), Label: slotLabels[action][slot], Text: d.in.Layout.Label(button)}
			if c.listening && c.action == action && c.slot == slot {
				w.Text, w.Value = "Press…", 1
			}
			if clearing(d, w.Rect) {
				c.clear(d, action, slot)
			}
			if d.ui.Press(w) {
				*c = controls{listening: true, action: action, slot: slot}
			}
		}
	}
	if d.ui.Button(ui.Around(middle, optionsPanel.Y+412, 260, 40), "Reset controls") {
		*keys, c.message = input.DefaultBindings(), "The controls are as they first were."
	}
}

// clearing reports whether the player wants the slot that is about to be added emptied.
func clearing(d *Director, slot draw.Rect) bool {
	if d.in.Pressed(input.MouseRight) {
		return slot.Contains(d.in.Pointer.X, d.in.Pointer.Y)
	}
	focused := d.ui.Focused() == len(d.ui.Widgets)
	return focused && (d.in.Pressed(input.KeyDelete) || d.in.Pressed(input.KeyBackspace) || d.in.Pressed(input.PadX))
}

func (c *controls) clear(d *Director, action input.Action, slot int) {
	if d.settings.Bindings.Clear(action, slot) {
		c.message = ""
		d.ui.Play(audio.Back, 0)
		return
	}
	c.message = fmt.Sprintf("“%s” needs at least one button.", actionTitles[action])
	d.ui.Play(audio.Denied, 0)
}

// listen takes every press while a slot waits for its button, so that none works the menu.
func (c *controls) listen(d *Director) {
	if !c.listening {
		return
	}
	c.waited += d.seconds
	c.listening, d.calm = c.waited < listenSeconds, 0
	for _, press := range d.in.Presses {
		click := press.Button == input.MouseLeft
		switch {
		case press.Repeat || !c.listening || click && c.waited < doubleClick:
		case press.Button == input.KeyEscape,
			click && !slotRect(c.action, c.slot).Contains(press.At.X, press.At.Y):
			c.listening = false
			d.cues = append(d.cues, audio.Cue{Sound: audio.Back})
		default:
			c.bind(d, press.Button)
		}
	}
	d.in.Presses = d.in.Presses[:0]
}

func (c *controls) bind(d *Director, button input.Button) {
	keys, name, sound := &d.settings.Bindings, d.in.Layout.Label(button), audio.Denied
	displaced := keys[c.action][c.slot]
	switch result, other := keys.Bind(c.action, c.slot, button); result {
	case input.Bound:
		c.message, sound = "", audio.Press
	case input.Moved:
		c.message, sound = fmt.Sprintf("%s was taken from “%s”.", name, actionTitles[other]), audio.Press
		if _, swapped := keys.Action(displaced); swapped {
			c.message = fmt.Sprintf("%s was taken from “%s”, which has %s instead.", name, actionTitles[other], d.in.Layout.Label(displaced))
		}
	case input.Needed:
		c.message = fmt.Sprintf("%s is the only button for “%s”. Give that another one first.", name, actionTitles[other])
	case input.Reserved:
		c.message = fmt.Sprintf("%s has a fixed job, and cannot be used for this.", name)
	case input.WrongDevice:
		c.message = "Keys and mouse buttons go in the first three columns, gamepad buttons in the last two."
	}
	c.listening = false
	d.cues = append(d.cues, audio.Cue{Sound: sound})
}

func (c *controls) help(d *Director) string {
	switch {
	case c.listening && c.slot >= input.KeySlots:
		return "Press a gamepad button, or wait to cancel."
	case c.listening:
		return "Press a key or a mouse button. Escape cancels."
	case c.message != "":
		return c.message
	case d.ui.Device() == input.Gamepad:
		return "Choose a slot to change it. X empties it."
	}
	return "Choose a slot to change it. Delete or a right click empties it."
}

func (*controls) draw(b *draw.Batch) {
	y := optionsPanel.Y + 36
	keysX, _ := slotRect(0, 1).Centre()
	b.Place(art.IconKeyboard, keysX-104, y, 0.7, draw.White)
	b.Text("Keyboard and mouse", keysX-80, y, ui.Aside)
	padX := slotRect(0, input.KeySlots+1).X
	b.Place(art.IconPad, padX-50, y, 0.7, draw.White)
	b.Text("Gamepad", padX-26, y, ui.Aside)
	for action, title := range actionTitles {
		_, y := slotRect(input.Action(action), 0).Centre()
		b.Text(title, optionsPanel.X+46, y, ui.Sized(ui.Label, 21))
	}
}
