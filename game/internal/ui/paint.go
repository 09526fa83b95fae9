package ui

import (
	"math"

	"duskbloom/game/internal/art"
	"duskbloom/render/draw"
)

var painters = [...]func(*draw.Batch, *Widget){
	KindButton:   paintButton,
	KindIcon:     paintIcon,
	KindTab:      paintTab,
	KindKey:      paintKey,
	KindToggle:   paintToggle,
	KindSlider:   paintSlider,
	KindStepper:  paintStepper,
	KindPager:    paintPager,
	KindScrubber: paintScrubber,
	KindArea:     func(*draw.Batch, *Widget) {},
}

// Paint draws the widgets in the menus' look.
func (u *UI) Paint(b *draw.Batch) {
	for i := range u.Widgets {
		w, mark := &u.Widgets[i], b.Mark()
		painters[w.Kind](b, w)
		if w.Disabled {
			b.Since(mark).Light(draw.Hex(0xB0A8C4))
		}
	}
}

// Lift makes what was drawn since mark swell under the focus and squash when pressed.
func (w *Widget) Lift(b *draw.Batch, mark int) {
	x, y := w.Rect.Centre()
	swell := 1 + w.Glow*min(0.08, 12/max(w.Rect.W, w.Rect.H))
	b.Since(mark).Scale(x, y, swell*(1+0.015*w.Push), swell*(1-0.07*w.Push))
}

func paintButton(b *draw.Batch, w *Widget) {
	mark := b.Mark()
	art.Button.Draw(b, w.Rect, draw.White)
	if w.Glow > 0.01 && !w.Disabled {
		art.ButtonLit.Draw(b, w.Rect, draw.White.Fade(w.Glow))
	}
	x, y := w.Rect.Centre()
	room, style := w.Rect.W-36, Centred(Sized(Label, min(28, w.Rect.H*0.46)))
	if w.Icon != 0 {
		room -= 36
		width, _ := b.Atlas.Measure(w.Caption, style)
		b.Place(w.Icon, x-min(width, room)/2-4, y, 0.72, draw.White)
		x += 18
	}
	Box(b, w.Caption, x, y, room, max(style.LineHeight(), w.Rect.H-10), style)
	w.Lift(b, mark)
	// A shape as well as a colour shows the focus.
	b.Place(art.SkinSprout, w.Rect.X-16+10*w.Glow, y, w.Glow, draw.White)
}

func paintIcon(b *draw.Batch, w *Widget) {
	mark := b.Mark()
	x, y := w.Rect.Centre()
	b.Place(art.SkinRound, x, y, 1, draw.White)
	b.Place(art.SkinRoundLit, x, y, 1, draw.White.Fade(w.Glow))
	icon := b.Mark()
	if b.Place(w.Icon, x, y, 0.72, draw.White); w.Leftward {
		b.Since(icon).Scale(x, y, -1, 1)
	}
	w.Lift(b, mark)
}

func paintTab(b *draw.Batch, w *Widget) {
	r := w.Rect
	rise := 5 * max(w.Eased, w.Glow)
	r.Y, r.H = r.Y-rise, r.H+rise
	art.Tab.Draw(b, r, draw.White)
	art.TabLit.Draw(b, r, draw.White.Fade(max(w.Eased, 0.4*w.Glow)))
	x, y := r.Centre()
	Fit(b, w.Caption, x, y+1, r.W-44, Centred(Sized(Label, 21)))
	b.Place(art.SkinSprout, r.X+3, y+1, 0.7*w.Glow, draw.White)
}

func paintKey(b *draw.Batch, w *Widget) {
	mark := b.Mark()
	x, y := w.Rect.Centre()
	Plate(b, w.Rect.Inset(-3), Gold.Fade(max(w.Glow, w.Eased)))
	switch {
	case w.Value > 0:
		Plate(b, w.Rect, Night)
		Fit(b, w.Text, x, y, w.Rect.W-12, Centred(Coloured(Aside, Gold)))
	case w.Text == "":
		Plate(b, w.Rect, Plum)
		b.Text("+", x, y, Centred(Aside))
	default:
		art.Key.Draw(b, w.Rect, draw.White)
		Fit(b, w.Text, x, y-2, w.Rect.W-16, keyCapStyle)
	}
	w.Lift(b, mark)
}

// LitRow draws the band behind a row that has the focus.
func LitRow(b *draw.Batch, w *Widget) {
	if w.Glow > 0.01 {
		art.Row.Draw(b, w.Rect, draw.White.Fade(w.Glow))
		b.Place(art.SkinSprout, w.Rect.X-2, w.Rect.Y+w.Rect.H/2, 0.8*w.Glow, draw.White)
	}
}

// paintRow draws what all rows share, and returns the place of the control.
func paintRow(b *draw.Batch, w *Widget) (control draw.Rect, y float32) {
	control, y = Control(w.Rect), w.Rect.Y+w.Rect.H/2
	LitRow(b, w)
	x := w.Rect.X + rowPadding
	Box(b, w.Caption, x, y, control.X-x-8, w.Rect.H, Sized(Label, 22))
	return control, y
}

func paintToggle(b *draw.Batch, w *Widget) {
	control, y := paintRow(b, w)
	x := control.X + control.W - valueWidth - 36
	b.Place(art.SkinToggleOff, x, y, 1, draw.White)
	b.Place(art.SkinToggleOn, x, y, 1, draw.White.Fade(w.Eased))
	b.Place(art.SkinKnob, x+30*(w.Eased-0.5), y, 1+0.15*w.Push, draw.White)
	Fit(b, w.Text, control.X+control.W, y, valueWidth, Flush(Sized(Label, 22)))
}

func paintSlider(b *draw.Batch, w *Widget) {
	control, y := paintRow(b, w)
	track := Track(w.Rect)
	art.Track.Draw(b, draw.Rect{X: track.X - 7, Y: y - 7, W: track.W + 14, H: 14}, draw.White)
	art.Fill.Draw(b, draw.Rect{X: track.X - 5, Y: y - 5, W: track.W*w.Eased + 10, H: 10}, draw.White)
	b.Place(art.SkinKnob, track.X+track.W*w.Eased, y, 1+0.12*w.Glow+0.12*w.Push, draw.White)
	Fit(b, w.Text, control.X+control.W, y, valueWidth, Flush(Sized(Label, 22)))
}

func paintStepper(b *draw.Batch, w *Widget) {
	paintRow(b, w)
	paintArrows(b, w)
}

func paintPager(b *draw.Batch, w *Widget) {
	LitRow(b, w)
	paintArrows(b, w)
}

func paintArrows(b *draw.Batch, w *Widget) {
	control := w.arrows()
	x, y := control.Centre()
	arrow := draw.Sprite{X: control.X + control.W - 10, Y: y, ScaleX: 0.8, ScaleY: 0.8, Color: Lilac.Mix(draw.White, w.Glow), Picture: art.SkinArrow}
	b.Add(arrow)
	arrow.X, arrow.Angle = control.X+14, math.Pi
	b.Add(arrow)
	Fit(b, w.Text, x, y, control.W-56, Centred(Coloured(Sized(Label, 22+2*w.Push), Gold)))
}
