package night

import (
	"cmp"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// Opening is the night before a season, on which the player takes one of three packets.
type Opening struct {
	packets       [sim.Packets]packet
	gardener      *sim.Card
	town          *sim.Card // or nil
	rule, outlook string
	shown         int     // the packet that the garden is planted with
	grown         float32 // seconds since it was
	clock         float32
}

type packet struct {
	sim.Packet
	name                       ui.Name
	seedText, cardText, detail string
	beds                       [sim.Beds]planting
	widget                     ui.Widget
}

// NewOpening lays out the packets of a season with these options.
func NewOpening(options sim.Options, rules *sim.Rules) *Opening {
	o := &Opening{gardener: rules.Card(options.Gardener)}
	o.Read(options, rules)
	return o
}

// Read puts the packets into words.
func (o *Opening) Read(options sim.Options, rules *sim.Rules) {
	for i := range o.packets {
		options.Opening = i
		w, p := sim.New(options, rules), &o.packets[i]
		p.Packet = w.Packets()[i]
		seed := text.Msg("seed", describe.Title(p.Seed))
		p.name = ui.Named("{seed} and {card}", seed, text.Msg("card", describe.CardTitle(p.Card)))
		p.seedText, p.cardText = pitch(p.Seed), describe.CardText(p.Card, w.Rules)
		p.detail = text.Format("{seed}: {effect}", seed, text.Str("effect", describe.Seed(w, p.Seed, 1)))
		if limit := cmp.Or(newReader(w).warning(p.Card), describe.CardNote(p.Card, w.Rules)); limit != "" {
			p.detail = text.Lines(p.detail, text.Format("{card}: {limit}", text.Msg("card", describe.CardTitle(p.Card)), text.Str("limit", limit)))
		}
		for bed, kept := range &w.Beds {
			p.beds[bed] = plantingOf(&kept)
		}
		if o.town = w.Town(); o.town != nil {
			o.rule = describe.TownRule(o.town, w.Rules)
		}
		bosses, season := w.Forecast.Bosses, w.Season()
		if season.DayOf(sim.TierLesser) == 0 || season.DayOf(sim.TierFinale) == 0 {
			continue
		}
		o.outlook = text.Format("{boss} comes on day {day}, and {finale} on day {last}.",
			text.Msg("boss", describe.Title(bosses[0])), text.Int("day", season.DayOf(sim.TierLesser)),
			text.Msg("finale", describe.Title(bosses[1])), text.Int("last", season.DayOf(sim.TierFinale)))
	}
}

// Update adds the packets' widgets, which must be the screen's first, and returns the one taken in this frame, if any.
func (o *Opening) Update(u *ui.UI, seconds float32) (opening int, taken bool) {
	o.clock += seconds
	o.grown += seconds
	row := ui.Row(middle, 252, 408, 280, 12, sim.Packets)
	for i := range o.packets {
		p := &o.packets[i]
		if u.Press(p.name.Area(row.Next())) && o.clock > dealSeconds { // or it was not seen
			opening, taken = i, true
		}
		if p.widget = u.Widgets[i]; p.widget.Glow > o.packets[o.shown].widget.Glow {
			o.shown, o.grown = i, 0
		}
	}
	return opening, taken
}

// Draw paints the packets over the garden that the one in focus would begin with.
func (o *Opening) Draw(b *draw.Batch) {
	o.drawHeading(b)
	shown := &o.packets[o.shown]
	for i, p := range shown.beds {
		x, mark := sim.BedX(i).Float(), b.Mark()
		drawPlanting(b, p, x, o.clock+float32(i), true)
		if p != o.packets[(o.shown+1)%sim.Packets].beds[i] {
			size := curve.Overshoot(o.grown / growSeconds)
			b.Since(mark).Scale(x, sim.RootY, size, size)
		}
	}
	cast.GardenerPortrait(b, o.gardener.String(), sim.BedX(sim.Beds-3).Float(), sim.FeetY-66, 150, o.clock)
	for i := range o.packets {
		o.packets[i].draw(b, o.clock, o.clock-0.08*float32(i))
	}
	style := ui.Centred(noteText)
	_, height := b.Atlas.Measure(shown.detail, style)
	r := draw.Rect{X: middle - noteWidth/2, Y: 412, W: noteWidth, H: height + 20}
	panel(b, r, 0, ui.Night)
	b.Text(shown.detail, middle, r.Y+21, style)
}

func (o *Opening) drawHeading(b *draw.Batch) {
	title := text.Format("Choose a packet to begin with")
	if o.town == nil {
		b.Text(title, middle, 42, ui.Sized(ui.Title, 38))
		b.Text(o.outlook, middle, 84, ui.Sized(ui.Caption, 19))
		return
	}
	const left, room = 96, 690
	panel(b, draw.Rect{X: 16, Y: 10, W: left + room, H: 88}, 0, ui.Night)
	cards.Emblem(b, o.town, 56, 54, 68, o.clock)
	b.Text(describe.CardTitle(o.town).String(), left+4, 28, ui.Sized(ui.Heading, 23))
	ui.Fit(b, o.rule, left+4, 56, room, ui.Sized(ui.Label, 19))
	ui.Fit(b, o.outlook, left+4, 81, room, ui.Aside)
	ui.Fit(b, title, 1040, 56, 440, ui.Sized(ui.Title, 32))
}

func (p *packet) draw(b *draw.Batch, clock, age float32) {
	w, mark := &p.widget, b.Mark()
	x, y := w.Rect.Centre()
	art.Card(b, w.Rect, w.Glow)
	cards.Packet(b, p.Seed, p.seedText, ui.Around(x-98, y, 188, 254), 0, clock)
	cards.Face(b, p.Card, p.cardText, ui.Around(x+98, y, 188, 254), 0, clock)
	w.Lift(b, mark)
	b.Since(mark).Move(0, 30*(1-curve.Overshoot(age/growSeconds))).Fade(curve.Arrive(age / dealSeconds))
}
