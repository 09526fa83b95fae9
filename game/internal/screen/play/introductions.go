package play

import (
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/session"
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

// introducer gives, one at a time, a tip on each object and rule that the player has never met.
type introducer struct {
	met     sim.Set[*sim.Kind] // in this round
	told    [len(ruleTips)]bool
	showing tip
	age     float32
}

// update waits while a banner or a hint has the player's eye. The lines tell of the rules since edition 2.
func (h *introducer) update(d *screen.Director, hinting bool) {
	run := d.Session.Run
	w := run.World
	switch {
	case run.Pilot == nil || w.Options.Edition == sim.FirstEdition || !run.Running():
		h.showing = tip{}
	case w.Options.Mode == sim.ModeTutorial || w.Level() != nil: // which say what is new themselves
		h.met = h.met.With(visibleKinds(w))
	case d.Top().Frozen || len(d.Notices.Pending()) > 0:
	default:
		h.advance(run, d.Settings.Introduced, d.Seconds, hinting || run.View.Announcing())
	}
}

func (h *introducer) advance(run *session.Run, known save.Names, seconds float32, distracted bool) {
	if h.age += seconds; h.age > introductionSeconds {
		h.showing = tip{}
	}
	next := h.mostPressing(run, known)
	if distracted || next.urgency <= h.showing.urgency || h.showing.urgency > 0 && h.age < leastSeconds {
		return
	}
	h.showing, h.age, h.met = next, 0, h.met.With(sim.SetOf(next.kind))
	for i := range ruleTips {
		h.told[i] = h.told[i] || ruleTips[i].name == next.name
	}
}

// mostPressing returns the tip that matters most of those that are due, if any is.
func (h *introducer) mostPressing(run *session.Run, known save.Names) (first tip) {
	for i := range ruleTips {
		if rule := &ruleTips[i]; !h.told[i] && rule.urgency > first.urgency && rule.due(run) && !known.Has(rule.name) {
			first = rule.tip
		}
	}
	for kind := range visibleKinds(run.World).Without(h.met).All() {
		if t := tipOn(kind); t.line != "" && t.urgency > first.urgency && !known.Has(t.name) {
			first = t
		}
	}
	return first
}

// remember stores what has been told. It waits for play to stop, since the settings are then written.
func (h *introducer) remember(d *screen.Director) {
	mark := func(name string) {
		if !d.Settings.Introduced.Has(name) {
			d.Settings.Introduced = d.Settings.Introduced.With(name)
		}
	}
	for kind := range h.met.All() {
		mark(kind.Name)
	}
	for i, told := range h.told {
		if told {
			mark(ruleTips[i].name)
		}
	}
}

// MarkAllMet stores that no tip is needed.
func MarkAllMet(d *screen.Director) {
	h := introducer{met: d.Session.Rules.Pool.Kinds}
	for i := range h.told {
		h.told[i] = true
	}
	h.remember(d)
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
	if h.showing.urgency == 0 || len(d.Notices.Pending()) > 0 { // they share one strip
		return
	}
	const picture, gap = 58, 8
	room := d.Round().View.NoticeRoom(d.Round().World)
	x, y := room.Centre()
	line := h.showing.line.String()
	style := ui.Sized(ui.Label, paint.Enlarged(21, d.Settings.TextSize))
	title := d.Format("{#before a sentence about it}{name}:", text.Msg("name", h.showing.title))
	named, _ := b.Atlas.MeasureBytes(title, style)
	rest, told, height := ui.Boxed(b.Atlas, line, room.W-picture-5*gap-named, room.H+2, style)
	plate, mark := ui.Around(x, y, picture+named+told+5*gap, room.H), b.Mark()
	ui.Plate(b, plate.Inset(-1.5), ui.Gold)
	ui.Plate(b, plate, ui.Night)
	b.Bytes(title, plate.X+picture+2*gap, y, ui.Coloured(style, ui.Gold))
	b.Text(line, plate.X+picture+3*gap+named, y-(height-rest.LineHeight())/2, rest)
	if left := plate.X + gap + picture/2; h.showing.kind != nil {
		cast.Portrait(b, h.showing.kind, left, y-8, picture, d.Clock)
	} else {
		box := b.Atlas.Quad(h.showing.picture)
		b.Place(h.showing.picture, left, y, room.H/max(box.W, box.H), draw.White)
	}
	b.Since(mark).Scale(x, y, 1, curve.Overshoot(4*h.age)*curve.Ease(0, 0.2, introductionSeconds-h.age))
}
