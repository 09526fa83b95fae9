package cascade

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/fx"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

const (
	flightSeconds = 0.85
	arrival       = 0.3 // the share of a flight that is spent on the way; for the rest its path stays, to be followed
	boltSeconds   = 0.32
	nameSeconds   = 1.3
	mostNames     = 2 // at once
	nameRoom      = 260
	elbowRoom     = nameRoom/2 + 40 // between the middles of a tag and the gardener
	nameY         = rootY - 34
)

// gifts is those that are on their way. A gift's event is followed by one for each thing that it touches.
type gifts struct {
	giving  *sim.Kind // whose gift the events of this tick now belong to
	from    vec
	centre  vec // above the bed round which it acts
	touched bool
	frost   sim.Ticks // as it was before this tick

	flights curve.Pool[flight]
	bolts   curve.Pool[bolt]
	names   curve.Pool[name]
}

// A name says which gift has just landed.
type name struct {
	at   vec
	kind *sim.Kind
}

// A flight is a gift's icon, going from its scion to what it touches.
type flight struct {
	from, to vec
	icon     draw.Picture
	colour   draw.Color
	size     float32
}

type bolt struct {
	from, to vec
	luck     float32
}

// scionSpot returns about where a bed's plant bears its scion.
func scionSpot(w *sim.World, bed int) vec { return geom.Crown(&w.Plants[bed], bed) }

// touches returns the place that an event touches, if it is one that a gift may cause.
func touches(w *sim.World, e *sim.Event, pointer vec) (at vec, does bool) {
	switch bed := sim.BedAt(e.To.X); e.Type {
	case sim.EventRain:
		return geom.Crown(&w.Plants[bed], bed), w.Plants[bed].Alive()
	case sim.EventLight, sim.EventPlump, sim.EventEcho, sim.EventDustDrop:
		return geom.Crown(&w.Plants[bed], bed), true
	case sim.EventPick:
		return geom.FruitSpot(bed), true
	case sim.EventRepair:
		return vec{e.Pos.X.Float(), sim.ImpactY - 50}, true
	case sim.EventUmbrella:
		return umbrellaSpot(e.Bed, e.Count-1), true
	case sim.EventSpark:
		return pointer, true
	}
	return vec{}, false
}

func (c *Cascade) followGift(w *sim.World, e *sim.Event, pointer vec) {
	if e.Type == sim.EventGift {
		c.endGift(w)
		c.giving, c.from, c.touched = e.Kind, scionSpot(w, e.Bed), false
		c.centre = vec{e.To.X.Float(), min(c.from.Y()-60, sim.RootY-225)}
		return
	}
	if e.Type == sim.EventBolt {
		c.bolts.Add(bolt{geom.Point(e.Pos), geom.Point(e.To), c.fx.Jitter(100)}, 0, boltSeconds)
	}
	to, does := touches(w, e, pointer)
	switch {
	case !does:
	case c.giving != nil:
		c.fly(c.giving, c.from, to, curve.If(!c.touched)) // one icon to a gift, however much it touches
		c.touched = true
	case e.Type != sim.EventRain && e.Type != sim.EventDustDrop && e.Type != sim.EventRepair: // a card's own doing, with no other sign
		c.fx.Fire("gift", fx.Site{At: to, Colour: paint.Gold})
	}
}

// endGift shows a gift that went nowhere rising from its scion: it is a shot, a bolt or a chime, or it found nothing to touch.
func (c *Cascade) endGift(w *sim.World) {
	if c.giving != nil && !c.touched {
		c.fly(c.giving, c.from, c.centre, 1)
		if w.Frost > c.frost {
			c.fx.Fire("chime", fx.Site{At: c.centre, Colour: cast.Accent(c.giving)})
		}
	}
	c.giving = nil
}

func (c *Cascade) fly(kind *sim.Kind, from, to vec, size float32) {
	c.flights.Add(flight{from, to, cast.Gift(kind), cast.Accent(kind), size}, 0, flightSeconds)
	const apart = nameRoom
	at := vec{c.clearOfGardener(to.X()), nameY}
	crowds := func(n curve.Timed[name]) bool { return n.Item.kind == kind || mgl32.Abs(n.Item.at.X()-at.X()) < apart }
	if len(c.names) < mostNames && !slices.ContainsFunc(c.names, crowds) {
		c.names.Add(name{at, kind}, 0, nameSeconds)
	}
}

// drawNames writes on the soil what each gift is, beside its icon. A name folds away as the gardener comes by.
func (c *Cascade) drawNames(f *paint.Frame) {
	for n, t := range c.names.Running {
		size := curve.Ease(0, 0.08, t) * curve.Ease(1, 0.92, t) * curve.Ease(elbowRoom-60, elbowRoom-30, mgl32.Abs(n.at.X()-c.gardenerX))
		if size == 0 {
			continue
		}
		mark := f.Batch.Mark()
		line := f.Line().Message("Gift: {gift}", text.Msg("gift", describe.GiftName(n.kind)))
		width := f.Tag(line, n.at.Add(vec{12, 0}), nameRoom-50, paint.Lettering(paint.SmallText, paint.Cream, draw.Centre), paint.Ink)
		paint.Stamp(f.Batch, cast.Gift(n.kind), n.at.Sub(vec{width/2 + 6, 0}), 0.85, 0, draw.White)
		f.Batch.Since(mark).Scale(n.at.X(), n.at.Y(), 1, size)
	}
}

func (c *Cascade) advanceGifts(seconds float32) {
	for i := range c.flights {
		if f := &c.flights[i]; f.Age < arrival*f.Life && f.Age+seconds >= arrival*f.Life {
			c.fx.Fire("gift", fx.Site{At: f.Item.to, Colour: f.Item.colour})
		}
	}
	c.flights.Advance(seconds)
	c.bolts.Advance(seconds)
	c.names.Advance(seconds)
}

// at returns where a flight is when it has come a share of its way. It arcs over the signs.
func (f *flight) at(share float32) vec {
	lift := min(190+0.3*mgl32.Abs(f.to.X()-f.from.X()), 300) * curve.If(f.to.Y() > f.from.Y()-55 || f.to.X() != f.from.X())
	return mgl32.QuadraticBezierCurve2D(curve.Unit(share), f.from, geom.Above(geom.Between(f.from, f.to, 0.5), lift), f.to)
}

func (c *Cascade) drawGifts(f *paint.Frame) {
	const links = 10
	for b, t := range c.bolts.Running {
		b.draw(f, t)
	}
	for g, t := range c.flights.Running {
		come, gone := curve.Unit(t/arrival), curve.Ramp(0.45, 0.95, t)
		for i := range links {
			along := (float32(i) + 0.5) / links
			if from, to := g.at(max(gone, float32(i)/links)), g.at(min(come, float32(i+1)/links)); along > gone && along < come {
				f.Batch.Line(from.X(), from.Y(), to.X(), to.Y(), 1.5+2*along, g.colour.Mix(paint.Cream, 0.2).Fade(0.6))
			}
		}
	}
	for g, t := range c.flights.Running {
		size := 0.8 * g.size * curve.Overshoot(curve.Ramp(-0.05, 0.2, t)) * (1 + 0.25*curve.Hump(curve.Ramp(arrival, 0.55, t))) * curve.Ease(0.9, 0.7, t)
		if size > 0 {
			paint.Stamp(f.Batch, g.icon, g.at(t/arrival), size, 0.2*curve.Sin(t*geom.Turn), draw.White)
		}
	}
}

// draw draws a jagged line, which forks anew twice as it dies, unless flashes are off.
func (b *bolt) draw(f *paint.Frame, t float32) {
	const pieces = 9
	way, luck := b.to.Sub(b.from), b.luck
	if !f.NoFlashes {
		luck += float32(int(3 * t))
	}
	aside := geom.Polar(geom.Heading(way)+geom.Turn/4, 1)
	point := func(i int) vec {
		n := float32(i)
		swerve := float32(1-2*(i%2)) * (8 + 16*curve.Fract(0.618*n*n+0.37*luck)) * curve.If(i > 0 && i < pieces)
		return b.from.Add(way.Mul(n / pieces)).Add(aside.Mul(swerve))
	}
	for pass, colour := range [...]draw.Color{draw.Hex(0x4666E0), draw.Hex(0xFFFBD0)} {
		for i := range pieces {
			from, to := point(i), point(i+1)
			f.Batch.Line(from.X(), from.Y(), to.X(), to.Y(), (11-6.5*float32(pass))*(1-t*t), colour)
		}
	}
}
