package fx

import (
	"slices"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/query"
	"duskbloom/render/draw"
)

const (
	// LabelCeiling is beneath the lowest of the HUD's bars.
	LabelCeiling = 84
	labelSeconds = 1.15
	chainBeat    = 0.06 // seconds between the scores of one chain
	labelRise    = 38
)

// Label is a number or a word that rises from where it was earned.
type Label struct {
	At     vec
	Phrase text.Message // in which {number} is the number
	sign   string       // in place of a phrase; the number follows it, unless it is 0
	Number int
	Size   float32
	Colour draw.Color
}

func (l *Label) text(buffer paint.Line) paint.Line {
	if l.Phrase != "" {
		return buffer.Message(l.Phrase, paint.Amount("number", l.Number))
	}
	if buffer = buffer.Add(l.sign); l.Number != 0 {
		return buffer.Number(l.Number)
	}
	return buffer
}

// halfWidth returns about half the label's width.
func (l *Label) halfWidth() float32 {
	var line [192]byte
	return float32(utf8.RuneCount(l.text(line[:0]))) * l.Size * 0.3
}

// Labels is the labels on show.
type Labels struct {
	settings  *paint.Settings
	shown     curve.Pool[Label]
	obstacles []obstacle
}

// NewLabels returns room for a view's labels.
func NewLabels(settings *paint.Settings) *Labels {
	return &Labels{settings, make(curve.Pool[Label], 0, 24), make([]obstacle, 0, sim.Beds+sim.MaxMeteors+sim.MaxCreatures)}
}

// Advance lets them rise.
func (ls *Labels) Advance(seconds float32) { ls.shown.Advance(seconds) }

// React labels an event with its points, or with a word for what happened.
func (ls *Labels) React(w *sim.World, e *sim.Event) {
	switch at := geom.Point(e.Pos); {
	case e.Type == sim.EventPop && e.Count > 0: // a guard's few points are not worth the clutter
		ls.points(w, e.Amount, at, e.Count)
	case e.Type == sim.EventHurt:
		ls.points(w, e.Amount, geom.Above(at, 60), 1)
	case e.Type == sim.EventUproot:
		ls.points(w, e.Amount, geom.Above(geom.Root(e.Bed), 110), 2)
	case e.Type == sim.EventDowned:
		ls.points(w, e.Amount, at, 3)
	case e.Type == sim.EventBlast && e.Count > 2 && query.EndsChain(w, e) && ls.settings.Shows(paint.Chains):
		ls.Show(Label{At: geom.Above(at, -70), Phrase: "Chain of {number}", Number: e.Count, Size: 24, Colour: paint.Aqua}, chainBeat*float32(e.Count))
	case e.Type == sim.EventImpact && e.Amount != 0:
		ls.damage(e.Amount, at)
	case e.Type == sim.EventDodge:
		ls.Show(Label{At: geom.Above(at, 30), sign: "!", Size: 30, Colour: paint.Cream}, 0)
	case query.FiredAtNothing(w, e):
		ls.Show(Label{At: geom.Above(at, 44), Phrase: "Too far: walk under a meteor", Size: 22, Colour: paint.Cream}, 0)
	case e.Type == sim.EventMiss && w.Jam > 0 && ls.settings.Shows(paint.Stardust) && !ls.showing(missed) && !ls.showing(hurried):
		phrase := missed
		if haste := w.Rules.Click.Haste; haste > 0 && w.Reload > haste {
			phrase = hurried
		}
		ls.Show(Label{At: geom.Above(at, 36), Phrase: phrase, Size: 22, Colour: paint.Cream}, 0)
	case e.Type == sim.EventAbduct:
		ls.Show(Label{At: geom.Point(e.To), Phrase: "{#fruit, by a UFO}Grabbed!", Size: 22, Colour: paint.Cream}, 0)
	case e.Type == sim.EventEscape && e.Other != nil:
		ls.Show(Label{At: at, Phrase: "{#fruit, by a UFO}Stolen!", Size: 22, Colour: cast.Accent(e.Kind)}, 0)
	case e.Type == sim.EventWilt && e.Kind.Family() == sim.FamilyBenign && !query.Happened(w, sim.EventEat) && !query.Happened(w, sim.EventImpact):
		ls.Show(Label{At: geom.Above(geom.Root(e.Bed), 130), Phrase: "Wilted", Size: 22, Colour: paint.Cream}, 0)
	}
}

// damage shows what an impact cost. Impacts that come together share one figure, at the latest.
func (ls *Labels) damage(health int, at vec) {
	if i := slices.IndexFunc(ls.shown, func(l curve.Timed[Label]) bool { return l.Item.sign == "-" }); i >= 0 {
		health += ls.shown[i].Item.Number
		ls.shown = slices.Delete(ls.shown, i, i+1)
	}
	ls.Show(Label{At: geom.Above(at, 70), sign: "-", Number: health, Size: 30, Colour: paint.Warning}, 0)
}

// What a miss costs.
const (
	missed  text.Message = "Miss: no blast, no stardust"
	hurried text.Message = "Too soon: no blast, no stardust"
)

// points shows points where they were won. They grow larger and warmer along a chain.
// Beside a garden, those that are nothing to a fruit or to the ration are left to the score.
func (ls *Labels) points(w *sim.World, points int, at vec, place int) {
	least := 1
	if w.HasGarden() {
		least = max(w.Life(w.Rules.Cast.Crop).Points/5, w.Today.Ration/40, 5)
	}
	if points >= least && ls.settings.Shows(paint.Score) {
		heat := curve.Ramp(1, 5, float32(place))
		ls.Show(Label{At: geom.Above(at, 48), sign: "+", Number: points, Size: curve.Lerp(25, 36, heat), Colour: paint.Cream.Mix(paint.Gold, heat)}, chainBeat*float32(max(place-1, 0)))
	}
}

// Show raises a label, inside the field and clear of those already there.
func (ls *Labels) Show(l Label, delay float32) {
	l.Size = ls.settings.Enlarge(l.Size)
	reach := l.halfWidth()
	l.At = vec{mgl32.Clamp(l.At.X(), reach, sim.Width-reach), max(l.At.Y(), LabelCeiling+labelRise+l.Size/2)}
	ls.stepAside(&l, delay)
	step := curve.Lerp(-8, 8, curve.If(l.At.Y() < sim.Height/2))
	for tries := 0; tries < 24 && ls.crowded(&l, delay); tries++ {
		l.At[1] += step
	}
	ls.shown.Add(l, delay, labelSeconds)
}

// An obstacle is a box that words keep out of: a plant's sign, or where a target is about to be.
type obstacle struct{ at, half vec }

// FindObstacles notes what the labels of this tick must keep clear of.
func (ls *Labels) FindObstacles(w *sim.World) {
	ls.obstacles = ls.obstacles[:0]
	for bed := range w.Plants {
		if p := &w.Plants[bed]; p.Alive() && (w.Chore(p) != sim.Idle || p.Dust > 1) {
			tab := 32 * curve.If(p.Dust > 1 && w.Chore(p) != sim.Idle)
			ls.obstacles = append(ls.obstacles, obstacle{vec{geom.Root(bed).X() + tab, cast.PlantTop(p) - 30}, vec{26 + tab, 26}})
		}
	}
	flyer := func(body *sim.Body, radius float32) {
		const ticks = 20
		way := geom.Point(body.Vel).Mul(ticks)
		ls.obstacles = append(ls.obstacles, obstacle{geom.Point(body.Pos).Add(way), vec{radius + mgl32.Abs(way.X()), radius + mgl32.Abs(way.Y())}})
	}
	for i := range w.Meteors {
		flyer(&w.Meteors[i].Body, geom.BodyRadius(&w.Meteors[i]))
	}
	for i := range w.Creatures {
		flyer(&w.Creatures[i].Body, 30)
	}
}

// Obstructed reports whether a box touches an obstacle.
func (ls *Labels) Obstructed(at, half vec) bool {
	return slices.ContainsFunc(ls.obstacles, func(o obstacle) bool {
		gap, room := o.at.Sub(at), o.half.Add(half)
		return mgl32.Abs(gap.X()) < room.X() && mgl32.Abs(gap.Y()) < room.Y()
	})
}

// stepAside moves a label to the nearest height at which its whole rise is clear, if there is one close by.
func (ls *Labels) stepAside(l *Label, delay float32) {
	const step, tries = 12, 28
	half := vec{l.halfWidth(), (l.Size + labelRise) / 2}
	for i := range tries {
		moved := *l
		moved.At[1] += step * float32((i+1)/2*(1-i%2*2))
		inField := moved.At.Y() >= LabelCeiling+labelRise+l.Size/2 && moved.At.Y() < sim.RootY
		if inField && !ls.Obstructed(geom.Above(moved.At, labelRise/2), half) && !ls.crowded(&moved, delay) {
			*l = moved
			return
		}
	}
}

// showing reports whether a label with these words is on show.
func (ls *Labels) showing(phrase text.Message) bool {
	return slices.ContainsFunc(ls.shown, func(l curve.Timed[Label]) bool { return l.Item.Phrase == phrase })
}

// crowded reports whether a label would touch another at any time in its rise.
func (ls *Labels) crowded(l *Label, delay float32) bool {
	for i := range ls.shown {
		other := &ls.shown[i]
		gap := other.Item.At.Sub(l.At)
		ahead, room := curve.Ramp(0, other.Life, other.Age+delay), (l.Size+other.Item.Size)*0.45
		level := gap.Y() > -room && gap.Y()-labelRise*curve.Arrive(ahead) < room
		if ahead < 0.85 && level && mgl32.Abs(gap.X()) < l.halfWidth()+other.Item.halfWidth() {
			return true
		}
	}
	return false
}

// Draw puts each label in front of the debris, unless it would then cover something that can be clicked.
// A phrase is slight enough to pass over a meteor, and would be lost if it were cut.
func (ls *Labels) Draw(f *paint.Frame) {
	for l, t := range ls.shown.Running {
		at := geom.Above(l.At, labelRise*curve.Arrive(t))
		// It never fades, nor shrinks far, and so can be read to the end.
		size := l.Size * curve.Lerp(0.75, 1, curve.Overshoot(curve.Ramp(0, 0.16, t))) * (1 - 0.25*curve.Ease(0.86, 1, t))
		b, phrase := &f.List.Interface, f.MeteorsOnTop && l.Phrase != ""
		if !phrase && overTarget(f, at, vec{l.halfWidth(), l.Size / 2}) {
			b = &f.List.World
		}
		mark := b.Mark()
		if b.Bytes(l.text(f.Line()), at.X(), at.Y(), paint.Lettering(size, l.Colour, draw.Centre)); phrase {
			f.HoldText(b, mark)
		}
	}
}

func overTarget(f *paint.Frame, at, half vec) bool {
	touches := func(body *sim.Body, radius sim.Fix) bool {
		gap := geom.Point(body.Pos.To(geom.Fixed(at)))
		return mgl32.Abs(gap.X()) < half.X()+radius.Float() && mgl32.Abs(gap.Y()) < half.Y()+radius.Float()
	}
	for i := range f.Creatures {
		if c := &f.Creatures[i]; touches(&c.Body, f.HitRadius(c)) {
			return true
		}
	}
	return slices.ContainsFunc(f.Meteors, func(m sim.Meteor) bool { return touches(&m.Body, m.Radius) })
}
