package results

import (
	"math"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

var (
	seasonPanel = draw.Rect{X: 20, Y: 10, W: 1240, H: 646}
	chartPlate  = draw.Rect{X: 44, Y: 132, W: 416, H: 256}
	handPlate   = draw.Rect{X: 820, Y: 132, W: 416, H: 256}

	hungryColour = draw.Hex(0xFF9E7A)
)

func (r *Report) drawSeason(d *screen.Director, b *draw.Batch) {
	art.Panel(b, seasonPanel)
	b.Text(r.Title, screen.Middle, 48, ui.Sized(ui.Title, 40))
	ui.Fit(b, r.Outcome, screen.Middle, 88, seasonPanel.W-80, ui.Centred(ui.Body))
	ui.Fit(b, r.Aside, screen.Middle, 113, seasonPanel.W-80, ui.Centred(ui.Sized(ui.Aside, 17)))
	r.drawScore(d, b, 162, 56)
	for i, figure := range r.figures {
		y := 262 + 20*float32(i)
		ui.Fit(b, figure.label.String(), screen.Middle-150, y, 220, ui.Sized(ui.Body, 17))
		b.Bytes(d.Short(figure.count, 10_000_000), screen.Middle+150, y, ui.Flush(ui.Sized(ui.Heading, 18)))
	}
	r.drawChart(d, b)
	r.drawHand(b)
	if r.prizes.draw(d, b, 426, seasonPanel.W-48); r.hasMedals() && len(r.prizes) == 0 {
		r.drawMedals(d, b, 426)
	}
	r.drawGarden(d, b)
	if r.Share != "" {
		ui.Fit(b, r.codeCaption, 190, screen.ButtonsLine-13, 320, ui.Coloured(ui.Sized(ui.Caption, 16), ui.Lilac))
		ui.Fit(b, r.code, 190, screen.ButtonsLine+11, 300, ui.Coloured(ui.Sized(ui.Caption, 24), ui.Gold))
	} else if r.code == "" {
		ui.Fit(b, r.codeCaption, 190, screen.ButtonsLine, 320, ui.Coloured(ui.Sized(ui.Caption, 16), ui.Lilac))
	}
}

// drawChart shows each of the last days' harvests as a share of its ration, so that one line marks every day's.
// The first edition has no ration, and its bars are measured against its best day.
func (r *Report) drawChart(d *screen.Director, b *draw.Batch) {
	const mostDays, gutter, row, tallest, mostRations = 8, 82, 20, 126, 2.5
	skipped := max(0, len(r.Days)-mostDays)
	days, p := r.Days[skipped:], chartPlate
	floor, pitch := p.Y+p.H-3*row-10, (p.W-gutter-8)/float32(max(len(days), min(r.Options.SeasonDays(), mostDays)))
	small := ui.Sized(ui.Aside, 15)
	ui.Plate(b, p, ui.Plum.Fade(0.55))
	b.Text(text.Format("Harvest and ration"), p.X+14, p.Y+20, ui.Sized(ui.Label, 17))
	for i, name := range [...]text.Message{"Day", "Ration", "Health"} {
		ui.Fit(b, name.String(), p.X+14, floor+row*float32(i)+16, gutter-14, small)
	}
	best := 1
	for _, day := range days {
		best = max(best, day.Harvest)
	}
	small = ui.Centred(ui.Sized(small, min(17, pitch*0.34)))
	figure := func(n int, x, y float32, c draw.Color) { // in full, where the language's short form is no shorter
		full, _ := b.Atlas.MeasureBytes(d.Short(n, math.MaxInt), small)
		if short, _ := b.Atlas.MeasureBytes(d.Short(rounded(n), 1000), small); full <= short {
			d.Short(n, math.MaxInt)
		}
		ui.FitBytes(b, d.Scratch, x, y, pitch-2, ui.Coloured(small, c))
	}
	for i, day := range days {
		x, colour, share := p.X+gutter+pitch*(float32(i)+0.5), ui.Mint, float32(day.Harvest)/float32(best)
		var due float32
		if day.Ration > 0 {
			share, due = min(1, float32(day.Harvest)/float32(day.Ration)/mostRations), tallest/mostRations
		}
		if day.Harvest < day.Ration {
			colour = hungryColour
		}
		bar, width := 2+tallest*share*curve.Arrive((d.Age-0.06*float32(i))/0.5), min(44, pitch*0.6)
		b.Rect(draw.Rect{X: x - width/2, Y: floor - bar, W: width, H: bar}, colour)
		top := bar
		if due < bar+24 { // there is no room for the figure beneath the ration's line
			top = max(bar, due)
		}
		figure(day.Harvest, x, floor-top-13, colour)
		ui.Number(b, skipped+i+1, x, floor+16, ui.Coloured(small, ui.Cream))
		ui.Number(b, day.Health, x, floor+16+2*row, small)
		if day.Ration > 0 {
			b.Rect(ui.Around(x, floor-due, pitch, 7), ui.Night)
			b.Rect(ui.Around(x, floor-due, pitch, 3), ui.Gold)
			figure(day.Ration, x, floor+16+row, ui.Gold)
		}
	}
}

// rounded returns the nearest number of three figures, so that 229,999 is not cut down to 229k.
func rounded(n int) int {
	unit := 1
	for n/unit >= 1000 {
		unit *= 10
	}
	return (n + unit/2) / unit * unit
}

// drawHand lists the cards, with what each added. The first edition's hand has no limit, so a long one is only pictured.
func (r *Report) drawHand(b *draw.Batch) {
	const rows, across, pitch = 5, 9, 42
	p := handPlate
	ui.Plate(b, p, ui.Plum.Fade(0.55))
	ui.Fit(b, r.setting, p.X+14, p.Y+20, p.W-28, ui.Sized(ui.Label, 17))
	for i := len(r.Cards); i < rows; i++ {
		cards.Token(b, nil, p.X+34, p.Y+60+pitch*float32(i), 38, 0)
	}
	for i, held := range r.Cards {
		x, y := p.X+34, p.Y+60+pitch*float32(i)
		if len(r.Cards) > rows {
			cards.Token(b, held.Card, x+pitch*float32(i%across), p.Y+60+pitch*float32(i/across), 38, 0)
			continue
		}
		cards.Token(b, held.Card, x, y, 38, 0)
		ui.Fit(b, describe.CardTitle(held.Card).String(), x+30, y, 180, ui.Sized(ui.Heading, 20))
		colour := ui.Lilac.Mix(ui.Mint, curve.If(held.Season.Points != 0))
		ui.Fit(b, r.credits[i], p.X+p.W-14, y, 150, ui.Flush(ui.Coloured(ui.Sized(ui.Label, 17), colour)))
	}
}

// drawGarden shows the beds as they ended, each planted one over what it earned or did.
func (r *Report) drawGarden(d *screen.Director, b *draw.Batch) {
	const root, pitch, scale = 594, 112, 0.78
	if g := r.Options.Gardener; g != "" {
		cast.GardenerPortrait(b, g, 86, root-34, 110, d.Clock)
		ui.Fit(b, r.gardener, 86, root+41, 90, ui.Centred(ui.Sized(ui.Label, 17)))
	}
	for i, bed := range &r.Beds {
		x, mark := 184+pitch*float32(i), b.Mark()
		cast.Bed(b, bed.Kind, bed.Scion, bed.Level, x, root, scale, d.Clock+float32(i))
		switch style := ui.Centred(ui.Sized(ui.Label, 17)); {
		case bed.Season > 0 && bed.Kind != nil:
			b.Bytes(d.Short(bed.Season, 1_000_000), x, root+41, ui.Coloured(style, ui.Mint))
		case r.work[i] != "":
			ui.Fit(b, r.work[i], x, root+41, pitch-10, ui.Coloured(style, ui.Lilac))
		}
		screen.SlideIn(d, b, mark, i)
	}
}
