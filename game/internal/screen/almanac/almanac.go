// Package almanac is the book of every object, card, graft and rule, each shown alive.
package almanac

import (
	"cmp"
	"slices"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/pilot"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/cast"
	"duskbloom/input"
	"duskbloom/render/draw"
)

const (
	stageMiddle = (sim.StageLeft + sim.Width) / 2
	tilePitch   = 51
	tilesWidth  = 8 * tilePitch
)

var (
	almanacPanel = draw.Rect{X: 18, Y: 18, W: sim.StageLeft - 30, H: 684}
	// While the keys choose entries, only the mouse reaches the exhibit.
	mouseAlone = input.Bindings{input.Pop: {input.MouseLeft}}
)

// almanac shows each thing in the game alive, beside its description and its numbers.
type almanac struct {
	rules *sim.Rules // that the pages are of
	screen.Base
	pages       []page
	page, entry int
	pilot       *pilot.Pilot
	trying      bool // keys and gamepad play in the exhibit
}

// Open opens it at a kind's entry.
func Open(d *screen.Director, at string) {
	a := &almanac{}
	a.read(d)
	a.entry = max(0, slices.IndexFunc(a.pages[0].entries, func(e entry) bool { return e.exhibit.Name == at }))
	d.OpenOver(a, a.exhibit())
	a.focusEntry(d)
	d.UI.Reset(d.Top().Focus)
}

func (a *almanac) read(d *screen.Director) {
	a.rules, a.pages = d.Session.Rules, allPages(d.Session.Rules, d.Session.Store.Progress())
	for i := range a.pages {
		p := &a.pages[i]
		size := p.rows * p.across
		if len(p.entries) > size { // the last row turns the leaves
			size -= p.across
		}
		p.leaves = screen.NewPages(len(p.entries), size)
	}
}

func (a *almanac) focusEntry(d *screen.Director) {
	leaves := &a.pages[a.page].leaves
	leaves.Show(a.entry)
	d.Top().Focus = a.firstTile(a.page) + a.entry - leaves.First()
}

// Reload turns to an entry that is new or reads otherwise than it did, so that a maker sees the change.
// The one that is open comes first, and stays open if there is none.
func (a *almanac) Reload(d *screen.Director) bool {
	was, open := map[string]string{}, a.open().key()
	for _, p := range a.pages {
		for _, e := range p.entries {
			was[e.key()] = e.words()
		}
	}
	a.read(d)
	a.page, a.entry, a.trying = min(a.page, len(a.pages)-1), 0, false
	var best float32
	for i, p := range a.pages {
		for j, e := range p.entries {
			if claim := 2*curve.If(was[e.key()] != e.words()) + curve.If(e.key() == open); claim > best {
				a.page, a.entry, best = i, j, claim
			}
		}
	}
	d.Top().Round = a.exhibit()
	a.focusEntry(d)
	return true
}

func (a *almanac) open() *entry { return &a.pages[a.page].entries[a.entry] }

// firstTile returns the place of the widget of a page's first entry. They come last, since their number varies.
func (a *almanac) firstTile(page int) int {
	return len(a.pages) + 2 + int(curve.If(a.pages[page].leaves.Several()))
}

// exhibit returns the scene of the open entry.
func (a *almanac) exhibit() *round.Round {
	e := a.open()
	o := sim.DefaultOptions(sim.ModeExhibit, uint64(e.exhibit.ID()))
	o.Exhibit, a.pilot = e.exhibit, pilot.New(input.Mouse)
	if e.card.Suit() == sim.SuitTown {
		return townByNight(e.card, a.rules)
	}
	w := sim.New(o, a.rules)
	if w.Forecast.Weather = cmp.Or(e.weather, w.Forecast.Weather); e.card.Suit() == sim.SuitGardener {
		w.Options.Gardener = e.card.Name // for its looks
	}
	if e.scion != nil {
		graft(w, e.exhibit, e.scion)
	}
	return round.New(w, a.pilot)
}

// townByNight is a season's first garden, asleep in a town.
func townByNight(town *sim.Card, r *sim.Rules) *round.Round {
	o := sim.DefaultOptions(sim.ModeSeason, 0)
	o.Town = town.Name
	return round.Asleep(sim.New(o, r))
}

// graft makes planted beds of an exhibit's plants, since only those have moments, and gives the stock its scion.
func graft(w *sim.World, stock, scion *sim.Kind) {
	for bed := range w.Plants {
		if p := &w.Plants[bed]; p.Present() && p.Kind.Role() != sim.NoRole {
			b := &w.Beds[bed]
			if b.Kind, b.Level, p.Level = p.Kind, 1, 1; p.Kind == stock {
				b.Scion = scion
			}
		}
	}
}

func (*almanac) Name() string { return "almanac" }

func (a *almanac) Reword(d *screen.Director) { a.read(d) }

func (a *almanac) Update(d *screen.Director) {
	page, entry := a.turn(d), a.entry
	x, _ := almanacPanel.Centre()
	const y = 666
	leave := screen.BackButton(d, x-104, y)
	try := ui.Widget{Rect: ui.Around(x+96, y, 180, 48), Label: "Try it", Icon: art.IconPlay, Disabled: a.open().card != nil && !a.trying}
	if a.trying {
		try.Label, try.Icon = "{#verb}Stop", art.IconPause
	}
	if d.UI.Press(try) || a.trying && (d.Input.Pressed(input.KeyEscape) || d.Input.Pressed(input.PadB) || d.Settings.Bindings.Pressed(d.Input, input.Pause)) {
		a.trying = !a.trying
	}
	if page != a.page {
		entry = 0
	}
	p := &a.pages[page]
	p.leaves.Show(entry)
	leaf := p.leaves.At
	if p.leaves.Turn(d, ui.Around(x, p.tile(p.rows*p.across-1).Y+tilePitch/2, 380, 42)); p.leaves.At != leaf {
		entry = p.leaves.First()
	}
	open := entry
	for i, e := range screen.OnPage(&p.leaves, p.entries) {
		tile := e.title.Area(p.tile(i))
		if tile.Text = e.aside; d.UI.Choice(tile, p.leaves.First()+i == open) {
			entry = p.leaves.First() + i
		}
	}
	if leave {
		d.Back()
		return
	}
	if page != a.page || entry != a.entry {
		a.page, a.entry = page, entry
		d.Top().Round = a.exhibit()
	}
	d.UI.PointerOnly, d.Top().HUD = a.trying, a.open().health
	a.steer(d)
}

// turn adds the pages' tabs, and returns the page that should be open. A tab needs a press, since focus on its way may cross it.
func (a *almanac) turn(d *screen.Director) (page int) {
	page = a.page
	for step, bumper := range [...]input.Button{input.PadLeftBumper, input.PadRightBumper} {
		if !a.trying && d.Input.Pressed(bumper) {
			page = (page + 2*step - 1 + len(a.pages)) % len(a.pages)
			d.UI.Focus(a.firstTile(page))
			d.UI.Play(audio.Hover, 0)
		}
	}
	row := ui.Row(stageMiddle-4, 42, min(148, 790/float32(len(a.pages))-8), 44, 8, len(a.pages))
	for i := range a.pages {
		if d.UI.Press(ui.Widget{Kind: ui.KindArea, Rect: row.Next(), Label: a.pages[i].title, Value: curve.If(i == a.page)}) {
			page = i
		}
	}
	return page
}

// tile returns where an entry is chosen, by its place on the leaf.
func (p *page) tile(i int) draw.Rect {
	across := p.across
	pitch := tilesWidth / float32(across)
	return draw.Rect{X: almanacPanel.X + 18 + float32(i%across)*pitch, Y: almanacPanel.Y + 58 + float32(i/across)*tilePitch, W: pitch - 4, H: tilePitch - 4}
}

func (a *almanac) steer(d *screen.Director) {
	d.Input.Presses = slices.DeleteFunc(d.Input.Presses, func(p input.Press) bool {
		return p.Button.Device() == input.Mouse && p.At.X < sim.StageLeft
	})
	keys := &mouseAlone
	if a.trying {
		keys = &d.Settings.Bindings
	}
	screen.Steer(d, a.pilot, keys)
}

func (a *almanac) Aim(d *screen.Director) view.Pointer {
	if a.pilot.Sights.At.X < sim.StageLeft {
		return view.Pointer{}
	}
	return screen.Sighted(d, &a.pilot.Sights)
}

func (a *almanac) Draw(d *screen.Director, b *draw.Batch) {
	art.Panel(b, almanacPanel)
	x, _ := almanacPanel.Centre()
	b.Text(text.Format("Almanac"), x, almanacPanel.Y+32, ui.Sized(ui.Title, 30))
	for i := range a.pages {
		drawTile(d, b, &d.UI.Widgets[i], nil)
	}
	p, e := &a.pages[a.page], a.open()
	shown := screen.OnPage(&p.leaves, p.entries)
	for i := range shown {
		if w := &d.UI.Widgets[a.firstTile(a.page)+i]; p.named {
			drawTile(d, b, w, nil)
		} else {
			drawTile(d, b, w, &shown[i])
		}
	}
	e.draw(d, b, p.tile(min(len(p.entries), p.rows*p.across)-1).Y+tilePitch+22)

	if e.card != nil {
		cards.Face(b, e.card, e.face, ui.Around(stageMiddle, 266, 260, 350), 0, d.Clock)
		return
	}
	y := 96 + 84*curve.If(e.exhibit.Boss()) // under its bar and its sign
	y += b.Text(e.try, stageMiddle, y, ui.Wrapped(d.Enlarged(ui.Sized(ui.Caption, 22)), 760))
	var how text.Message
	if a.trying {
		how = "Your controls work as in a round. Escape or B stops."
	} else if d.UI.Device() != input.Mouse {
		how = "Choose “Try it” to play here."
	}
	b.Text(how.String(), stageMiddle, y, ui.Coloured(d.Enlarged(ui.Sized(ui.Caption, 18)), ui.Lilac))
}

// drawTile paints a choice, with an entry's picture or else with its own label.
func drawTile(d *screen.Director, b *draw.Batch, w *ui.Widget, e *entry) {
	mark := b.Mark()
	x, y := w.Rect.Centre()
	ui.Plate(b, w.Rect.Inset(-2), ui.Gold.Mix(ui.Mint, w.Glow).Fade(max(w.Eased, w.Glow)))
	ui.Plate(b, w.Rect, ui.Plum.Mix(draw.Hex(0x7A3578), 0.35+0.65*w.Eased))
	switch {
	case e == nil:
		ui.Fit(b, w.Caption, x, y, w.Rect.W-10, ui.Centred(ui.Sized(ui.Label, 20)))
	case e.card != nil:
		cards.Token(b, e.card, x, y, w.Rect.H-4, 0)
	case e.scion != nil:
		pair := b.Mark()
		if cast.Pair(b, e.exhibit, e.scion, x, y, w.Rect.H-6, d.Clock); e.ungrown {
			b.Since(pair).Light(ui.Night)
		}
	default:
		cast.Portrait(b, e.exhibit, x, y, w.Rect.H-6, d.Clock)
	}
	w.Lift(b, mark)
}

// draw sets the entry's words from y down to the buttons. The text gives way to the facts.
func (e *entry) draw(d *screen.Director, b *draw.Batch, y float32) {
	const foot, leastPitch, leastRoom = 640, 21, 60
	left, width := almanacPanel.X+22, almanacPanel.W-44
	aside := ui.Flush(ui.Coloured(ui.Aside, ui.Mint))
	taken, _ := b.Atlas.Measure(e.aside, aside)
	ui.Fit(b, e.title.Caption, left, y, width-taken-12, ui.Sized(ui.Heading, 27))
	b.Text(e.aside, left+width, y+3, aside)
	y += 33
	y += b.Text(e.text, left, y, b.Atlas.Squeeze(e.text, max(leastRoom, foot-y-leastPitch*float32(len(e.facts))), ui.Wrapped(d.Enlarged(ui.Body), width))) + 4
	pitch := min(28, (foot-y)/float32(max(len(e.facts), 1)))
	for _, fact := range e.facts {
		b.Rect(draw.Rect{X: left, Y: y - pitch/2, W: width, H: 1}, ui.Lilac.Fade(0.2))
		value := ui.Flush(ui.Sized(ui.Label, min(18, 0.82*pitch)))
		named, _ := b.Atlas.Measure(fact.Label, value)
		taken, _ := b.Atlas.Measure(fact.Value, value)
		value.Size *= min(1, (width-12)/(named+taken)) // the two give way alike
		taken, _ = b.Atlas.Measure(fact.Value, value)
		ui.Fit(b, fact.Label, left, y, width-taken-12, ui.Sized(ui.Aside, value.Size))
		b.Text(fact.Value, left+width, y, value)
		y += pitch
	}
}
