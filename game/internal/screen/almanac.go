package screen

import (
	"slices"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/pilot"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view"
	"duskbloom/game/internal/view/cast"
	"duskbloom/input"
	"duskbloom/render/draw"
)

const (
	tilesAcross = 7
	tileSize    = 54
	tilePitch   = 58
)

var (
	almanacPanel = draw.Rect{X: 18, Y: 18, W: sim.StageLeft - 30, H: 684}
	// While the keys choose entries, only the mouse reaches the exhibit.
	mouseAlone = input.Bindings{input.Pop: {input.MouseLeft}}
)

// almanac shows each object alive, beside its description and its numbers.
type almanac struct {
	plain
	kind   sim.Kind
	facts  []sim.Fact
	pilot  *pilot.Pilot
	trying bool // keys and gamepad play in the exhibit
}

func openAlmanac(d *Director, at sim.Kind) {
	a := &almanac{}
	d.openOver(a, a.exhibit(d, at))
}

// exhibit turns to a kind's entry, and returns its scene.
func (a *almanac) exhibit(d *Director, kind sim.Kind) *round.Round {
	a.kind, a.facts, a.pilot = kind, kind.Facts(d.session.Rules), pilot.New(input.Mouse)
	o := sim.DefaultOptions(sim.ModeExhibit, uint64(kind))
	o.Exhibit = kind
	return round.New(sim.New(o, d.session.Rules), a.pilot)
}

func (*almanac) name() string { return "almanac" }

func (a *almanac) update(d *Director) {
	open, place := a.kind, 0
	for kind := range sim.Kinds() {
		column, row := float32(place%tilesAcross), float32(place/tilesAcross)
		tile := draw.Rect{X: almanacPanel.X + 19 + column*tilePitch, Y: almanacPanel.Y + 62 + row*tilePitch, W: tileSize, H: tileSize}
		if d.ui.Choice(ui.Widget{Kind: ui.KindArea, Rect: tile, Label: kind.Info().Title}, kind == open) {
			d.top().round = a.exhibit(d, kind)
		}
		place++
	}
	x, _ := almanacPanel.Centre()
	const y = 666
	leave := backButton(d, x-104, y)
	try := ui.Widget{Rect: ui.Around(x+96, y, 180, 48), Label: "Try it", Icon: art.IconPlay}
	if a.trying {
		try.Label, try.Icon = "Stop", art.IconPause
	}
	if d.ui.Press(try) || a.trying && (d.in.Pressed(input.KeyEscape) || d.in.Pressed(input.PadB) || d.settings.Bindings.Pressed(d.in, input.Pause)) {
		a.trying = !a.trying
	}
	if leave {
		d.back()
		return
	}
	d.ui.PointerOnly = a.trying
	a.steer(d)
}

func (a *almanac) steer(d *Director) {
	d.in.Presses = slices.DeleteFunc(d.in.Presses, func(p input.Press) bool {
		return p.Button.Device() == input.Mouse && p.At.X < sim.StageLeft
	})
	keys := &mouseAlone
	if a.trying {
		keys = &d.settings.Bindings
	}
	steer(d, a.pilot, keys)
}

func (a *almanac) aim(d *Director) view.Pointer {
	if a.pilot.Sights.At.X < sim.StageLeft {
		return view.Pointer{}
	}
	return sighted(d, &a.pilot.Sights)
}

func (a *almanac) draw(d *Director, b *draw.Batch) {
	art.Panel(b, almanacPanel)
	x, _ := almanacPanel.Centre()
	b.Text("Almanac", x, almanacPanel.Y+34, ui.Sized(ui.Title, 32))
	place := 0
	for kind := range sim.Kinds() {
		drawTile(d, b, &d.ui.Widgets[place], kind)
		place++
	}
	a.drawEntry(b)

	const stageMiddle = (sim.StageLeft + sim.Width) / 2
	below := 40 + b.Text(a.kind.Info().Try, stageMiddle, 40, ui.Wrapped(ui.Sized(ui.Caption, 23), 720))
	how := ""
	if a.trying {
		how = "Your controls work as in a round. Escape or B stops."
	} else if d.ui.Device() != input.Mouse {
		how = "Choose “Try it” to play here."
	}
	b.Text(how, stageMiddle, below, ui.Coloured(ui.Sized(ui.Caption, 17), ui.Lilac))
}

func drawTile(d *Director, b *draw.Batch, w *ui.Widget, kind sim.Kind) {
	mark := b.Mark()
	x, y := w.Rect.Centre()
	ui.Plate(b, w.Rect.Inset(-2), ui.Gold.Fade(max(w.Eased, 0.6*w.Glow)))
	ui.Plate(b, w.Rect, ui.Plum.Mix(draw.Hex(0x7A3578), 0.35+0.65*w.Eased))
	cast.Portrait(b, kind, x, y, tileSize-8, d.clock)
	w.Lift(b, mark)
}

func (a *almanac) drawEntry(b *draw.Batch) {
	info := a.kind.Info()
	left, width := almanacPanel.X+22, almanacPanel.W-44
	y := almanacPanel.Y + 264
	b.Text(info.Title, left, y, ui.Sized(ui.Heading, 28))
	b.Text(info.Family.String(), left+width, y+3, ui.Flush(ui.Coloured(ui.Aside, ui.Mint)))
	y += 38
	y += b.Text(info.Description, left, y, ui.Wrapped(ui.Body, width)) + 8
	pitch := min(28, (634-y)/float32(max(len(a.facts), 1)))
	for _, fact := range a.facts {
		b.Rect(draw.Rect{X: left, Y: y - pitch/2, W: width, H: 1}, ui.Lilac.Fade(0.2))
		value := ui.Flush(ui.Sized(ui.Label, 18))
		taken, _ := b.Atlas.Measure(fact.Value, value)
		ui.Fit(b, fact.Label, left, y, width-taken-12, ui.Aside)
		b.Text(fact.Value, left+width, y, value)
		y += pitch
	}
}
