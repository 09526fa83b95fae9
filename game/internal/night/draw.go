package night

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/faces"
	"duskbloom/game/internal/view/paint"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// smallest is the least size of lettering that can be read in a window of 640 by 360.
const smallest = 17

var (
	coral     = draw.Hex(0xFF9E8A)
	dim       = draw.Hex(0x9088B0)
	pink      = draw.Hex(0xFFA8E0) // of grafting
	deepGreen = draw.Hex(0x17504E)

	small  = draw.Style{Size: smallest, Color: ui.Lilac, Align: draw.Centre, Weight: draw.Bold}
	figure = draw.Style{Size: 32, Color: ui.Cream, Align: draw.Centre, Weight: draw.Heavy}
)

// Draw paints the night as Update or Watch last left it. The world's own garden should be hidden.
func (n *Night) Draw(b *draw.Batch) {
	n.drawGarden(b)
	n.drawLedger(b)
	n.drawTown(b)
	n.drawBosses(b)
	n.drawPurse(b)
	n.drawStall(b)
	n.drawQuestion(b)
	n.drawForecasts(b)
	n.drawButtons(b)
	n.drawHand(b)
	n.drawNote(b)
	n.drawAdvice(b)
	n.drawCeremony(b)
	n.drawPrizePearls(b)
	n.drawCarried(b)
}

// format returns a message in scratch space, which is valid until the next call.
func (n *Night) format(m text.Message, args ...text.Arg) []byte {
	n.line = text.Append(n.line[:0], m, args...)
	return n.line
}

// panel draws a dark plate, with a gold rim as far as it is lit.
func panel(b *draw.Batch, r draw.Rect, lit float32, fill draw.Color) {
	art.Plate(b, r, 12, draw.Hex(0x4A3888).Mix(ui.Gold, lit))
	art.Plate(b, r.Inset(1.5+lit), 11, fill)
}

// glow returns how brightly a spot is lit: by the player, or faintly by the lesson about it.
func (n *Night) glow(s spot) float32 {
	if n.advice().about.has(s) || n.target == nowhere && n.lesson.about.has(n.carried) && n.lesson.about.has(s) && s >= atBed {
		return max(n.lit[s], 0.3+0.3*curve.Wave(n.clock, 1.6))
	}
	return n.lit[s]
}

// react makes what was drawn since mark answer its spot: it swells when lit, and shakes its head at a refused press.
func (n *Night) react(b *draw.Batch, mark int, s spot) {
	w := ui.Widget{Rect: n.places[s], Glow: n.lit[s], Push: n.pushed[s]}
	if n.entries[s].refusal != "" {
		b.Since(mark).Move(6*w.Push*curve.Sin(n.clock*50), 0)
		w.Push = 0
	}
	w.Lift(b, mark)
}

// price draws an amount of pearls about x, y.
func (n *Night) price(b *draw.Batch, pearls int, x, y float32) {
	style := draw.Style{Size: 22, Color: ui.Cream, Align: draw.Centre, Weight: draw.Heavy}
	if pearls == 0 {
		ui.Fit(b, text.Format("{#price}Free"), x, y, 64, ui.Sized(ui.Coloured(style, ui.Mint), 19))
		return
	}
	if pearls > n.pearls {
		style.Color = coral
	}
	b.Place(art.IconPearl, x-15, y-1, 0.62, draw.White)
	ui.Number(b, pearls, x+13, y, style)
}

func (n *Night) drawButtons(b *draw.Batch) {
	icons := [spotCount]draw.Picture{atCancel: art.IconBack, atReroll: art.IconReroll, atUndo: art.IconUndo, atNextDay: art.IconPlay, atFinish: art.IconTrophy}
	for s := atCancel; s < spotCount; s++ {
		if n.shows(s) && (n.working || s == atMend) {
			n.drawButton(b, s, icons[s])
		}
	}
}

// drawButton draws a spot as a button, with its icon where it has one and there is room.
func (n *Night) drawButton(b *draw.Batch, s spot, icon draw.Picture) {
	e, r, mark := &n.entries[s], n.places[s], b.Mark()
	_, y := r.Centre()
	art.Button.Draw(b, r, draw.White)
	art.ButtonLit.Draw(b, r, draw.White.Fade(max(n.glow(s), 0.45*curve.If(s == atNextDay))))
	label, room := ui.Sized(ui.Label, 22), r.W-52*curve.If(e.priced)
	switch {
	case s == atMend:
		n.drawHealth(b, r)
	case icon == 0 || r.W < 160:
		ui.Fit(b, e.name.Caption, r.X+room/2, y, room-30, ui.Centred(label))
	default:
		b.Place(icon, r.X+30, y, 0.66, draw.White)
		ui.Fit(b, e.name.Caption, r.X+54, y, room-68, label)
	}
	if e.priced {
		n.price(b, e.price, r.X+r.W-34, y)
	}
	if e.refusal != "" {
		b.Since(mark).Light(dim.Mix(draw.White, 0.3))
	}
	n.react(b, mark, s)
	b.Place(art.SkinSprout, r.X-14+8*n.lit[s], y, 0.8*n.lit[s], draw.White)
}

// drawHealth shows the city's health on the button that mends it.
func (n *Night) drawHealth(b *draw.Batch, r draw.Rect) {
	ui.FitBytes(b, n.format("City {health}", text.Int("health", n.health)), r.X+48, r.Y+16, 68, small)
	track := draw.Rect{X: r.X + 18, Y: r.Y + 28, W: 60, H: 7}
	art.Plate(b, track, 3, ui.Night)
	track.W = max(track.H, track.W*n.mended)
	art.Plate(b, track, 3, coral.Mix(ui.Mint, curve.Ramp(0.3, 0.7, n.mended)))
	ui.Fit(b, text.Format("{#verb}Mend"), r.X+88, r.Y+r.H/2, r.W-160, ui.Sized(ui.Label, 20))
}

// explained returns the entry that the note is about.
func (n *Night) explained() *entry { return &n.entries[n.noted] }

var noteText = draw.Style{Size: 18, Color: ui.Cream, Weight: draw.Bold / 2, Width: noteWidth - 36}

// noteStyle keeps the note, and the advice beneath it, above the beds' names.
func (n *Night) noteStyle(atlas *draw.Atlas) draw.Style {
	const tallest = 116
	return atlas.Squeeze(n.noteWords(), tallest, ui.Sized(noteText, paint.Enlarged(noteText.Size, n.TextSize)))
}

// noteWords returns the note's text.
func (n *Night) noteWords() string {
	e := n.explained()
	if n.TextSize > 100 && e.large != "" {
		return e.large
	}
	return e.text
}

func (n *Night) noteRect(atlas *draw.Atlas) draw.Rect {
	r := n.note
	_, height := atlas.Measure(n.noteWords(), n.noteStyle(atlas))
	r.H = height + 40
	return r
}

// drawNote explains what is pointed at.
func (n *Night) drawNote(b *draw.Batch) {
	e, r := n.explained(), n.noteRect(b.Atlas)
	panel(b, r, n.lit[atTomorrow]*curve.If(n.device != input.Mouse), ui.Night)
	x, y, heading := r.X+18, r.Y+21, ui.Sized(ui.Heading, 21)

	hint := ui.Flush(ui.Coloured(small, ui.Mint))
	if e.refusal != "" {
		hint.Color = coral
	}
	n.line = n.appendHint(n.line[:0], e)
	named, _ := b.Atlas.Measure(e.title, heading)
	width, _ := b.Atlas.MeasureBytes(n.line, hint)
	share := min(1, (r.W-50)/(named+width)) // the title and the hint give way alike
	heading.Size, hint.Size, width = heading.Size*share, hint.Size*share, width*share
	b.Text(e.title, x, y, heading)
	b.Bytes(n.line, r.X+r.W-18, y+1, hint)
	x += named*share + 14
	aside := ui.Sized(ui.Aside, smallest)
	if needs, _ := b.Atlas.Measure(e.aside, aside); x+needs+12 < r.X+r.W-18-width {
		b.Text(e.aside, x, y+1, aside)
	}
	style := n.noteStyle(b.Atlas)
	b.Text(n.noteWords(), r.X+18, y+14+style.LineHeight()/2, style)
}

// appendHint says how to press the spot that is pointed at with the device in hand, or why it cannot be.
func (n *Night) appendHint(to []byte, e *entry) []byte {
	if n.pointed != n.noted {
		return to
	}
	add := func(button, verb string) {
		if len(to) > 0 {
			to = append(to, "   "...)
		}
		to = text.Append(to, "{button}: {action}", text.Str("button", button), text.Str("action", verb))
	}
	name := func(mouse, key text.Message, pad string) string {
		return [...]string{input.Mouse: mouse.String(), input.Keyboard: key.String(), input.Gamepad: pad}[n.device]
	}
	switch s := shortcuts[n.pointed]; {
	case e.refusal != "":
		to = append(to, e.refusal...)
	case s.key != input.None:
		add(name("Click", text.Message(s.key.String()), s.padName), e.verb)
	case e.verb != "":
		add(name("Click", "{#key}Enter", "A"), e.verb)
	}
	if i, ok := n.pointed.offer(); n.carried != nowhere {
		add(name("Right click", "{#key}Esc", "B"), text.Format("{#action}cancel"))
	} else if ok && n.device != input.Mouse && !n.offers[i].gone() && n.shows(atPeg+spot(i)) {
		add(name("", text.Message(holdShortcut.key.String()), holdShortcut.padName), n.entries[atPeg+spot(i)].verb)
	}
	return to
}

// drawAdvice draws the advice under the note: from edition 3, as the stallkeeper's speech.
func (n *Night) drawAdvice(b *draw.Batch) {
	a := n.advice()
	if a.text == "" || n.grafted < graftSeconds {
		return
	}
	style := draw.Style{Size: 18, Color: ui.Night, Align: draw.Centre, Weight: draw.Heavy}
	note := n.noteRect(b.Atlas)
	top := note.Y + max(note.H, n.note.H) + 2
	if !n.grafting {
		style = ui.Fitted(b.Atlas, a.text, 1200, style)
		width, _ := b.Atlas.Measure(a.text, style)
		art.Plate(b, ui.Around(middle, top+13, width+32, 26), 12, ui.Mint)
		b.Text(a.text, middle, top+13, style)
		return
	}
	const face = 84
	style.Align, style.Weight, style.Width = draw.Left, draw.Bold, note.W-face-36
	style = b.Atlas.Squeeze(a.text, 2.5*style.LineHeight(), style)
	width, height := b.Atlas.Measure(a.text, style)
	bubble := draw.Rect{X: note.X + face + 4, Y: top + 4, W: width + 28, H: height + 12}
	art.Plate(b, bubble.Inset(-2), 14, ui.Night)
	art.Plate(b, bubble, 12, ui.Cream)
	b.Line(bubble.X+4, bubble.Y+16, bubble.X-9, bubble.Y+24, 7, ui.Cream)
	b.Text(a.text, bubble.X+14, bubble.Y+6+style.LineHeight()/2, style)
	faces.Draw(b, stallkeeper, a.mood, n.spoken < 1, note.X+face/2-4, top+face/2-8, face, n.clock)
}
