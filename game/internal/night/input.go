package night

import (
	"slices"

	"duskbloom/audio"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/faces"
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
	focus, moved := n.list(u)
	n.point(focus, seconds)
	pressed := n.addWidgets(u, in, moved, seconds)
	if dropped := n.drag(u, in); pressed == nowhere {
		pressed = dropped
	}
	_, selling := n.carried.slot()
	switch {
	case pressed != nowhere:
		chosen = n.press(u, pressed)
	case n.carried != nowhere && (u.Back() || in.Pressed(input.MouseRight)):
		n.stepBack()
	case selling && n.pointed != n.carried:
		n.carried = nowhere
	}
	n.Watch(w, seconds)
	n.speak(u)
	return chosen
}

// live reports whether a spot can be pointed at. From edition 3, only one peg can be at a time.
func (n *Night) live(s spot) bool {
	i, peg := s.peg()
	return n.shows(s) && (!peg || !n.grafting || i == n.pegged)
}

// list works out this frame's widgets, and keeps the focus on its spot as others come and go. It returns that spot,
// and whether the widgets have moved from their places in the order.
func (n *Night) list(u *ui.UI) (focus spot, moved bool) {
	before, own := len(n.listed), u.Focused() < len(n.listed)
	if focus = n.wanted; focus == nowhere && own {
		focus = n.listed[u.Focused()]
	}
	n.choosePeg(focus)
	if _, peg := focus.peg(); peg && n.grafting {
		focus = atPeg + spot(n.pegged)
	}
	n.listed, n.wanted = n.listed[:0], nowhere
	for s := range spotCount {
		if n.live(s) {
			n.listed = append(n.listed, s)
		}
	}
	switch {
	case focus == nowhere: // it is on one of the screen's own
		u.Focus(u.Focused() + len(n.listed) - before)
	case !n.live(focus):
		focus = n.rest
		fallthrough
	default:
		u.Focus(slices.Index(n.listed, focus))
	}
	return focus, len(n.listed) != before
}

// choosePeg takes the peg of the offer that is pointed at, or one that holds its offer and is under the mouse.
func (n *Night) choosePeg(focus spot) {
	for i := range n.offers {
		offer, peg := atOffer+spot(i), atPeg+spot(i)
		under := n.places[offer].Contains(n.pointer.X, n.pointer.Y) || n.offers[i].held && n.places[peg].Contains(n.pointer.X, n.pointer.Y)
		pointed := n.device == input.Mouse && under || n.device != input.Mouse && focus == offer
		if n.shows(peg) && (pointed || !n.shows(atPeg+spot(n.pegged))) {
			n.pegged = i
		}
	}
}

// point follows the mouse, or else the focus. The note lingers on a spot while the mouse crosses the gap to the next.
func (n *Night) point(focus spot, seconds float32) {
	const linger = 0.2
	if n.pointed = focus; n.device == input.Mouse {
		n.pointed = nowhere
		for _, s := range n.listed {
			if n.places[s].Contains(n.pointer.X, n.pointer.Y) {
				n.pointed = s
			}
		}
	}
	switch n.unpointed += seconds; {
	case n.target != nowhere && n.pointed == n.target: // which has been looked at closer already
		n.noted = atAnswer
	case n.pointed != nowhere:
		n.noted, n.unpointed = n.pointed, 0
	case n.unpointed <= linger:
	case n.target != nowhere:
		n.noted = atAnswer
	case n.carried != nowhere:
		n.noted = n.carried
	default:
		n.noted = n.rest
	}
}

// addWidgets returns the spot that was pressed, directly or by its shortcut. A press on widgets that have just moved was meant for another.
func (n *Night) addWidgets(u *ui.UI, in *input.Snapshot, moved bool, seconds float32) (pressed spot) {
	pressed = nowhere
	for s := range spotCount {
		n.lit[s] = curve.Approach(n.lit[s], curve.If(s == n.pointed), 18, seconds)
		n.pushed[s] = curve.Approach(n.pushed[s], 0, 14, seconds)
	}
	for i, s := range n.listed {
		e := &n.entries[s]
		widget := e.name.Area(n.places[s])
		widget.Text, widget.Disabled = e.value, e.refusal != ""
		did := u.Add(widget)
		if u.Widgets[i].Push == 1 {
			n.pushed[s] = 1
		}
		if did.Pointed && !moved && n.dragged == nowhere && in.Held(input.MouseLeft) {
			n.dragged = s
		}
		if did.Activated && !moved || shortcuts[s].pressed(in) {
			pressed = s
		}
	}
	i, offered := n.pointed.offer()
	if offered && n.shows(atPeg+spot(i)) && (holdShortcut.pressed(in) || n.carried == nowhere && in.Pressed(input.MouseRight)) {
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
		if away && n.carried == nowhere && n.portable(from) && n.entries[from].verb != "" {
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
	n.putDown()
	return nowhere
}

// press does what a spot's entry says, and returns its command if that is due now.
func (n *Night) press(u *ui.UI, s spot) sim.Command {
	e := &n.entries[s]
	_, isBed := s.bed()
	_, isSlot := s.slot()
	_, isAnswer := s.answer()
	i, isOffer := s.offer()
	switch {
	case isOffer && n.dealt[i] < dealSeconds, isAnswer && n.askedAge < askSeconds: // it cannot have been seen yet
	case s == atReroll && n.sinceReroll < dealSeconds: // half of a double click, and there is no undoing it
	case s == n.target:
	case e.refusal != "":
		u.Play(audio.Denied, 0)
	case s == atCancel, s == n.carried && !isSlot:
		u.Play(audio.Back, 0)
		n.putDown()
	case e.asks:
		u.Play(audio.Press, 0)
		n.target, n.wanted, n.askedAge = s, atAnswer, 0
	case (isBed || isAnswer) && n.portable(n.carried):
		n.deliver(s, e.command)
		return e.command
	case e.verb == "":
	case isAnswer && n.question.topic == aboutPrize:
		u.Play(audio.CardBought, 0)
		n.prizeSeen = true
	case s == atKeepsakes:
		u.Play(audio.Toggle, 1)
		n.page++
	case n.portable(s) || isSlot && s != n.carried:
		n.carried, n.target = s, nowhere
		u.Play(audio.Press, 0)
		if isOffer {
			n.wanted = atBed + spot(n.bedFor(i))
		}
	default:
		switch e.command.Choice {
		case sim.ChooseReroll:
			n.sinceReroll = 0
		case sim.ChooseHold:
			u.Play(audio.Hold, int(curve.If(!n.offers[e.command.Item].held)))
		}
		n.carried, n.target = nowhere, nowhere
		return e.command
	}
	return sim.Command{}
}

// deliver lets go of what is carried, as a command puts it in a bed. The focus goes back to the stall, or stays with the bed.
func (n *Night) deliver(at spot, cmd sim.Command) {
	if _, seed := n.carried.offer(); seed {
		n.wanted = n.carried
	} else if n.target != nowhere && at != atBed+spot(cmd.Bed) {
		n.wanted = n.target
	}
	if cmd.Choice == sim.ChooseSwap {
		n.swing(int(cmd.Item), int(cmd.Bed))
	}
	n.carried, n.target = nowhere, nowhere
}

// stepBack leaves a question about a bed, or else puts down what is carried.
func (n *Night) stepBack() {
	if n.target == nowhere || n.device == input.Mouse {
		n.putDown()
		return
	}
	n.wanted, n.target = n.target, nowhere
}

func (n *Night) putDown() { n.wanted, n.carried, n.target = n.carried, nowhere, nowhere }

// bedFor returns where an offer's seed most likely goes: where the lesson says, in a bed that it would raise, or else in
// the wild one nearest the middle.
func (n *Night) bedFor(offer int) (best int) {
	seed, most := &n.offers[offer], -sim.Beds*2
	for i := range n.beds {
		b, merit := &n.beds[i], -max(2*i-sim.Beds+1, sim.Beds-1-2*i)
		switch {
		case n.lesson.about.has(atOffer+spot(offer)) && n.lesson.about.has(atBed+spot(i)):
			merit += 1000
		case b.kind == seed.seed && b.level < sim.MaxLevel:
			merit += 100 * (1 + b.level)
		case b.kind == nil && seed.takes[i]:
			merit += 50
		}
		if merit > most {
			best, most = i, merit
		}
	}
	return best
}

// speak gives a voice to a caller's greeting, and to each new line of the stallkeeper's but his prompts.
func (n *Night) speak(u *ui.UI) {
	a := n.advice()
	speaker, line := stallkeeper, a.text
	switch {
	case n.question.topic == aboutCaller:
		speaker, line = n.question.card.String(), n.question.speech
	case !n.grafting || a == &n.prompt:
		return
	}
	if line != "" && line != n.said {
		cue := faces.Voice(speaker, a.mood)
		u.Play(cue.Sound, cue.Step)
		n.said, n.spoken = line, 0
	}
}
