package play

import (
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

const (
	introductionSeconds = 4.5
	leastSeconds        = 3 // after which one gives way to another that matters more
)

// introducer introduces, one at a time, each object that the player has never met.
type introducer struct {
	met     sim.Set[*sim.Kind] // in this round
	showing *sim.Kind
	age     float32
}

// update waits while a banner or a hint has the player's eye. The lines tell of the rules since edition 2.
func (h *introducer) update(d *screen.Director, hinting bool) {
	run := d.Session.Run
	w := run.World
	switch {
	case run.Pilot == nil || w.Options.Edition == sim.FirstEdition || !run.Running():
		h.showing = nil
	case w.Options.Mode == sim.ModeTutorial || w.Level() != nil: // which say what is new themselves
		h.met = h.met.With(visibleKinds(w))
	case d.Top().Frozen || len(d.Notices.Pending()) > 0:
	default:
		if h.age += d.Seconds; h.age > introductionSeconds {
			h.showing = nil
		}
		next := h.mostPressing(d, visibleKinds(w))
		free := h.showing == nil || h.age > leastSeconds && urgency(next) > urgency(h.showing)
		if next != nil && free && !hinting && !run.View.Announcing() {
			h.showing, h.age, h.met = next, 0, h.met.With(sim.SetOf(next))
		}
	}
}

// mostPressing returns the stranger that matters most among some kinds, or nil.
func (h *introducer) mostPressing(d *screen.Director, kinds sim.Set[*sim.Kind]) (first *sim.Kind) {
	for kind := range kinds.Without(h.met).All() {
		if describe.Meeting(kind) != "" && !d.Settings.Introduced.Has(kind.Name) && urgency(kind) > urgency(first) {
			first = kind
		}
	}
	return first
}

// urgency ranks what falls on the city above what harms the garden, and both above what can wait.
func urgency(kind *sim.Kind) int {
	switch family := kind.Family(); {
	case kind == nil:
		return 0
	case family == sim.FamilyMeteor:
		return 4
	case family == sim.FamilyParasite || family == sim.FamilyCreature && !kind.Traits().Harmless:
		return 3
	case kind.Role() == sim.RoleCrop:
		return 2
	}
	return 1
}

// remember stores who has been met. It waits for play to stop, since the settings are then written.
func (h *introducer) remember(d *screen.Director) { MarkMet(d, h.met) }

// MarkMet stores that these kinds need no introduction.
func MarkMet(d *screen.Director, kinds sim.Set[*sim.Kind]) {
	for kind := range kinds.All() {
		if !d.Settings.Introduced.Has(kind.Name) {
			d.Settings.Introduced = d.Settings.Introduced.With(kind.Name)
		}
	}
}

// visibleKinds returns the kinds that can be seen well enough to be known again.
func visibleKinds(w *sim.World) (kinds sim.Set[*sim.Kind]) {
	for i := range w.Meteors {
		if m := &w.Meteors[i]; m.Pos.Y > sim.Px(sim.SkyTop) && m.Pos.Y < sim.Px(sim.ImpactY/2) {
			kinds = kinds.With(sim.SetOf(m.Kind))
		}
	}
	for i := range w.Creatures {
		if c := &w.Creatures[i]; c.Pos.X == sim.WrapX(c.Pos.X) {
			kinds = kinds.With(sim.SetOf(c.Kind))
		}
	}
	for i := range w.Plants {
		if p := &w.Plants[i]; p.Alive() && (p.Stage > 0 || p.Kind.Family() == sim.FamilyParasite) {
			kinds = kinds.With(sim.SetOf(p.Kind))
		}
	}
	return kinds
}

func (h *introducer) draw(d *screen.Director, b *draw.Batch) {
	if h.showing == nil || len(d.Notices.Pending()) > 0 { // they share one strip
		return
	}
	const picture, gap = 58, 8
	room := d.Round().View.NoticeRoom(d.Round().World)
	x, y := room.Centre()
	line := describe.Meeting(h.showing).String()
	style := ui.Sized(ui.Label, paint.Enlarged(21, d.Settings.TextSize))
	title := d.Format("{#before a sentence about it}{name}:", text.Msg("name", describe.Title(h.showing)))
	named, _ := b.Atlas.MeasureBytes(title, style)
	rest := ui.Fitted(b.Atlas, line, room.W-picture-5*gap-named, style)
	told, _ := b.Atlas.Measure(line, rest)
	plate, mark := ui.Around(x, y, picture+named+told+5*gap, room.H), b.Mark()
	ui.Plate(b, plate.Inset(-1.5), ui.Gold)
	ui.Plate(b, plate, ui.Night)
	b.Bytes(title, plate.X+picture+2*gap, y, ui.Coloured(style, ui.Gold))
	b.Text(line, plate.X+picture+3*gap+named, y, rest)
	cast.Portrait(b, h.showing, plate.X+gap+picture/2, y-8, picture, d.Clock)
	b.Since(mark).Scale(x, y, 1, curve.Overshoot(4*h.age)*curve.Ease(0, 0.2, introductionSeconds-h.age))
}
