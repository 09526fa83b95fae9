package night

import (
	"duskbloom/audio"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
)

// A shortcut presses a spot from wherever the focus is. Like the menus' keys, these are fixed.
type shortcut struct {
	key, pad input.Button
	padName  string
}

func (s shortcut) pressed(in *input.Snapshot) bool {
	return s.key != input.None && (in.Pressed(s.key) || in.Pressed(s.pad))
}

var (
	holdShortcut = shortcut{'H', input.PadX, "X"}
	shortcuts    = [spotCount]shortcut{
		atReroll:  {'R', input.PadY, "Y"},
		atUndo:    {'U', input.PadLeftBumper, "LB"},
		atNextDay: {'N', input.PadRightBumper, "RB"},
	}
)

// Update adds the night's widgets, which must be the screen's first, and returns the command that
// the player chose in this frame, if any. It takes Back while something is being carried.
func (n *Night) Update(w *sim.World, u *ui.UI, in *input.Snapshot, seconds float32) (chosen sim.Command) {
	n.follow(w)
	n.working, n.device, n.pointer = true, u.Device(), u.Pointer()
	n.point(spot(u.Focused()), seconds)
	pressed := n.addWidgets(u, in)
	if dropped := n.drag(u, in); pressed == nowhere {
		pressed = dropped
	}
	_, selling := n.carried.slot()
	switch {
	case pressed != nowhere:
		chosen = n.press(u, pressed)
	case n.carried != nowhere && (u.Back() || in.Pressed(input.MouseRight)):
		n.putDown(u)
	case selling && n.pointed != n.carried:
		n.carried = nowhere
	}
	n.Watch(w, seconds)
	return chosen
}

// point follows the mouse, or else the focus. The note lingers on a spot while the mouse crosses the gap to the next.
func (n *Night) point(focus spot, seconds float32) {
	const linger = 0.2
	if n.pointed = focus; n.device == input.Mouse {
		n.pointed = spotAt(n.pointer.X, n.pointer.Y, n.spots)
	} else if focus >= n.spots {
		n.pointed = nowhere
	}
	if n.unpointed += seconds; n.pointed != nowhere {
		n.noted, n.unpointed = n.pointed, 0
	} else if n.unpointed > linger {
		n.noted = max(n.carried, atTomorrow)
	}
}

// addWidgets returns the spot that was pressed, directly or by its shortcut.
func (n *Night) addWidgets(u *ui.UI, in *input.Snapshot) (pressed spot) {
	pressed = nowhere
	for s := range n.spots {
		e := &n.entries[s]
		widget := e.name.Area(places[s])
		widget.Text, widget.Disabled = e.value, e.refusal != ""
		did := u.Add(widget)
		n.lit[s], n.pushed[s] = u.Widgets[s].Glow, u.Widgets[s].Push
		if did.Pointed && n.dragged == nowhere && in.Held(input.MouseLeft) {
			n.dragged = s
		}
		if did.Activated || shortcuts[s].pressed(in) {
			pressed = s
		}
	}
	if i, ok := n.pointed.offer(); ok && (holdShortcut.pressed(in) || n.carried == nowhere && in.Pressed(input.MouseRight)) {
		pressed = atPeg + spot(i)
	}
	return pressed
}

// drag picks up a seed or a bed that the mouse has pulled from its place, and returns the bed that it is let go over.
func (n *Night) drag(u *ui.UI, in *input.Snapshot) (dropped spot) {
	from := n.dragged
	if from == nowhere {
		return nowhere
	}
	away := n.pointed != from
	if in.Held(input.MouseLeft) {
		if away && n.carried == nowhere && n.portable(from) {
			n.carried = from
			u.Play(audio.Press, 0)
		}
		return nowhere
	}
	if n.dragged = nowhere; !away || n.carried != from {
		return nowhere
	}
	if _, ok := n.pointed.bed(); ok {
		return n.pointed
	}
	n.putDown(u)
	return nowhere
}

// press does what a spot's entry says, and returns its command if that is due now.
func (n *Night) press(u *ui.UI, s spot) sim.Command {
	e := &n.entries[s]
	_, isBed := s.bed()
	_, isSlot := s.slot()
	i, isOffer := s.offer()
	switch {
	case isOffer && n.dealt[i] < dealSeconds: // it cannot have been seen yet
	case s == atReroll && n.sinceReroll < dealSeconds: // half of a double click, and there is no undoing it
	case e.refusal != "":
		u.Play(audio.Denied, 0)
	case s == n.carried && !isSlot:
		n.putDown(u)
	case isBed && n.portable(n.carried):
		n.swing(n.carried, s)
		if _, seed := n.carried.offer(); seed {
			u.Focus(int(n.carried))
		}
		n.carried = nowhere
		return e.command
	case e.verb == "":
	case n.portable(s) || isSlot && s != n.carried:
		n.carried = s
		u.Play(audio.Press, 0)
		if isOffer {
			u.Focus(int(atBed) + n.bedFor(n.offers[i].seed))
		}
	default:
		switch e.command.Choice {
		case sim.ChooseReroll:
			n.sinceReroll = 0
		case sim.ChooseHold:
			u.Play(audio.Hold, int(curve.If(!n.offers[e.command.Item].held)))
		}
		n.carried = nowhere
		return e.command
	}
	return sim.Command{}
}

func (n *Night) putDown(u *ui.UI) {
	u.Focus(int(n.carried))
	n.carried = nowhere
}

// bedFor returns where a seed most likely goes: in a bed that it would raise, or else the wild one nearest the middle.
func (n *Night) bedFor(seed *sim.Kind) (best int) {
	most := -sim.Beds * 2
	for i := range n.beds {
		b, merit := &n.beds[i], -max(2*i-sim.Beds+1, sim.Beds-1-2*i)
		switch {
		case b.kind == seed && b.level < sim.MaxLevel:
			merit += 100 * (1 + b.level)
		case b.kind == nil:
			merit += 50
		}
		if merit > most {
			best, most = i, merit
		}
	}
	return best
}
