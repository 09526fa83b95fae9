package cascade

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/fx"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

const (
	flightSeconds = 0.55
	arrival       = 0.6 // the share of a flight that is spent on the way; for the rest it is seen to land
	boltSeconds   = 0.32
)

// gifts is those that are on their way. A gift's event is followed by one for each thing that it touches.
type gifts struct {
	giving  *sim.Kind // whose gift the events of this tick now belong to
	from    vec
	touched bool
	frost   sim.Ticks // as it was before this tick

	flights curve.Pool[flight]
	bolts   curve.Pool[bolt]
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
	case sim.EventLight, sim.EventPlump, sim.EventEcho, sim.EventRain, sim.EventDustDrop:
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
		return
	}
	if e.Type == sim.EventBolt {
		c.bolts.Add(bolt{geom.Point(e.Pos), geom.Point(e.To), c.fx.Jitter(100)}, 0, boltSeconds)
	}
	to, does := touches(w, e, pointer)
	switch {
	case !does:
	case c.giving != nil:
		c.touched = true
		c.fly(c.giving, c.from, to, 1.25)
	case e.Type != sim.EventRain && e.Type != sim.EventDustDrop && e.Type != sim.EventRepair: // a card's own doing, with no other sign
		c.fx.Fire("gift", fx.Site{At: to, Colour: paint.Gold})
	}
}

// endGift shows a gift that went nowhere rising from its scion: it is a shot, a bolt or a chime, or it found nothing to touch.
func (c *Cascade) endGift(w *sim.World) {
	if c.giving != nil && !c.touched {
		c.fly(c.giving, c.from, geom.Above(c.from, 62), 1.05)
		if w.Frost > c.frost {
			c.fx.Fire("chime", fx.Site{At: geom.Above(c.from, 40), Colour: cast.Accent(c.giving)})
		}
	}
	c.giving = nil
}

func (c *Cascade) fly(kind *sim.Kind, from, to vec, size float32) {
	c.flights.Add(flight{from, to, cast.Gift(kind), cast.Accent(kind), size}, 0, flightSeconds)
}

func (c *Cascade) advanceGifts(seconds float32) {
	for i := range c.flights {
		if f := &c.flights[i]; f.Age < arrival*f.Life && f.Age+seconds >= arrival*f.Life {
			c.fx.Fire("gift", fx.Site{At: f.Item.to, Colour: f.Item.colour})
		}
	}
	c.flights.Advance(seconds)
	c.bolts.Advance(seconds)
}

// at returns where a flight is when it has come a share of its way. It arcs, and no higher than the signs.
func (f *flight) at(share float32) vec {
	lift := min(70+0.15*mgl32.Abs(f.to.X()-f.from.X()), 130) * curve.If(f.to.Y() > f.from.Y()-60 || f.to.X() != f.from.X())
	return mgl32.QuadraticBezierCurve2D(curve.Unit(share), f.from, geom.Above(geom.Between(f.from, f.to, 0.5), lift), f.to)
}

func (c *Cascade) drawGifts(f *paint.Frame) {
	const links, gap = 7, 0.09
	for b, t := range c.bolts.Running {
		b.draw(f, t)
	}
	for g, t := range c.flights.Running {
		come := t / arrival
		for i := range links {
			if back, left := come-float32(i)*gap, 1-float32(i)/links; back > 0 && back < 1 {
				paint.Ribbon(f.Batch, g.at(back+gap), g.at(back-gap), 18*left, paint.Flame(g.colour, left))
			}
		}
	}
	for g, t := range c.flights.Running {
		size := g.size * curve.Overshoot(curve.Ramp(-0.05, 0.25, t)) * (1 + 0.25*curve.Hump(curve.Ramp(arrival, 0.85, t))) * curve.Ease(1, 0.8, t)
		paint.Stamp(f.Batch, g.icon, g.at(t/arrival), size, 0.2*curve.Sin(t*geom.Turn), draw.White)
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
