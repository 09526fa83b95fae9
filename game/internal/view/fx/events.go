package fx

import (
	"cmp"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/look"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/query"
	"duskbloom/render/draw"
)

// usual is what an event always sets off: an effect where it happened, in the colour of its kind, and a shake.
var usual = [sim.EventTypeCount]struct {
	effect string
	shake  float32
}{
	sim.EventSplit:    {effect: "split"},
	sim.EventShed:     {effect: "split"},
	sim.EventSeed:     {effect: "seed"},
	sim.EventBeam:     {effect: "spit"},
	sim.EventSpit:     {effect: "spit"},
	sim.EventDustDrop: {effect: "stardust"},
	sim.EventVanish:   {effect: "footstep"},
	sim.EventFootstep: {effect: "footstep"},
	sim.EventBoost:    {effect: "boost"},
	sim.EventImpact:   {shake: 0.85},
	sim.EventHurt:     {shake: 0.45},
	sim.EventDowned:   {shake: 0.45},
	sim.EventEnrage:   {shake: 0.9},
	sim.EventUproot:   {shake: 0.25},
	sim.EventBounce:   {shake: 0.3},
	sim.EventHunger:   {shake: 0.5},
}

// React sets off the effects of an event.
func (fx *Effects) React(w *sim.World, e *sim.Event) {
	here := Site{At: geom.Point(e.Pos), To: geom.Point(e.To), Colour: cast.Accent(e.Kind)}
	fx.Fire(usual[e.Type].effect, here)
	if shake := usual[e.Type].shake; shake > 0 {
		fx.Camera.Shake(shake)
	}
	fx.reactInSky(w, e, here)
	fx.reactInGarden(w, e, here)
	fx.reactToRound(w, e, here)
}

func (fx *Effects) reactInSky(w *sim.World, e *sim.Event, here Site) {
	switch at, to := here.At, here.To; e.Type {
	case sim.EventPop:
		fx.pop(e, here)
	case sim.EventBlast:
		if fx.Shockwave(at, float32(e.Amount), paint.Cream); query.EndsChain(w, e) {
			fx.Fire("chain", Site{At: at})
			fx.Camera.hitStop()
			fx.Camera.Shake(0.3 + 0.06*float32(e.Count))
		}
	case sim.EventMiss, sim.EventGlance:
		fx.Fire("miss", Site{At: at})
	case sim.EventImpact:
		fx.Fire("impact", Site{At: at})
		fx.addCrater(at.X())
	case sim.EventHurt:
		fx.shatter(e.Kind, at.Add(geom.Polar(fx.Jitter(geom.Turn/2), 40)))
	case sim.EventEnrage:
		fx.Shockwave(at, 175, paint.Danger) // a ring alone: sparks would cover the meteors that it sheds at this moment
	case sim.EventAbduct:
		fx.Fire("feeding", Site{At: to, To: at})
	case sim.EventDowned:
		fx.shatter(e.Kind, at)
		if fx.Shockwave(at, 60, paint.Aqua); e.Other != nil {
			fx.Fire("seed", Site{At: at, To: to})
		}
	case sim.EventSip:
		for range 10 {
			fx.Fire("lift", Site{At: to, To: at, Colour: paint.Gold})
		}
	}
}

func (fx *Effects) pop(e *sim.Event, here Site) {
	fx.shatter(e.Kind, here.At)
	fx.Camera.Shake(0.26 * curve.If(e.Count > 0))
	if e.Kind.Boss() {
		for i := range 6 {
			shard := here.At.Add(geom.Polar(float32(i)*geom.Turn/6, 60))
			fx.shatter(e.Kind, shard)
			fx.Fire("firework", Site{At: shard, Colour: here.Colour})
		}
		fx.Camera.Shake(1)
	}
}

// shatter breaks something of a kind to pieces.
func (fx *Effects) shatter(kind *sim.Kind, at vec) {
	fire := &look.OfKind(kind).Trail
	fx.Fire("pop", Site{At: at, Colour: cmp.Or(fire.Colour.Color, paint.Aqua).Mix(fire.Core.Color, 0.5)})
	fx.Fire("debris", Site{At: at, Colour: fire.Debris.Color})
}

func (fx *Effects) reactInGarden(w *sim.World, e *sim.Event, here Site) {
	soil, top := geom.Root(e.Bed), Site{At: geom.Crown(&w.Plants[e.Bed], e.Bed), Colour: here.Colour}
	switch e.Type {
	case sim.EventDustFeed:
		fx.Fire("settle", Site{At: vec{soil.X(), sim.ImpactY}, To: top.At}) // from where the rules let it land
		fx.Fire("feed", top)
	case sim.EventDustWaste:
		fx.Fire("settle", Site{At: vec{here.At.X(), sim.ImpactY}, To: here.At})
		fx.Fire("fizzle", Site{At: here.At})
	case sim.EventSprout:
		if fx.Fire("soil", Site{At: soil}); w.Plants[e.Bed].Sown && len(fx.craters) > 0 {
			fx.Fire("sow", Site{At: fx.craters[len(fx.craters)-1].Item, To: soil, Colour: here.Colour})
		}
	case sim.EventWater:
		fx.Fire("splash", Site{At: soil})
	case sim.EventGrow:
		fx.Fire("grow", top)
	case sim.EventRipen:
		fx.Fire("ripen", top)
	case sim.EventWilt:
		fx.Fire("wilt", top)
	case sim.EventHarvest:
		fruit := Site{At: geom.FruitSpot(e.Bed), Colour: here.Colour}
		fx.Fire("harvest", fruit)
		fx.Fire(look.OfKind(e.Kind).Burst, fruit)
	case sim.EventUproot:
		fx.Fire("soil", Site{At: soil})
		fx.Fire("soil", Site{At: soil})
		fx.Fire("debris", Site{At: geom.Above(soil, 50), Colour: here.Colour})
	case sim.EventEat:
		mouth := here.At
		if e.Kind.Family() == sim.FamilyParasite {
			mouth = geom.Above(soil, 95)
		}
		fx.Fire("feeding", Site{At: vec{here.To.X(), min(here.To.Y(), sim.RootY-50)}, To: mouth})
	case sim.EventBounce:
		fx.Fire("bounce", Site{At: geom.Above(here.To, -20), Colour: here.Colour})
	case sim.EventHeal:
		fx.Fire("mend", Site{At: top.At, To: here.To, Colour: here.Colour})
	case sim.EventCharge:
		fx.Fire("charge", Site{At: geom.Above(top.At, 150), To: top.At})
	case sim.EventDrip:
		fx.Fire("rain", Site{At: here.At, To: geom.Above(here.To, 20)})
	case sim.EventCatch:
		web := geom.Crown(&w.Plants[e.Count], e.Count)
		fx.Fire("catch", Site{At: here.At, To: web})
		fx.Fire("catch", Site{At: web, To: here.To})
	case sim.EventErrand:
		fx.Flash(Flash{Picture: art.LightHoop, From: 2.8, To: 1.6, Flat: 0.75, Life: 0.35, Colour: paint.Cream}, soil)
	}
}

func (fx *Effects) reactToRound(w *sim.World, e *sim.Event, here Site) {
	switch e.Type {
	case sim.EventDayStart:
		fx.craters = fx.craters[:0]
	case sim.EventHunger:
		fx.FireOverCity("wilt", CraterY, paint.Ash)
	case sim.EventRevive:
		fx.FireOverCity("boost", CraterY, paint.Gold)
	case sim.EventPrize:
		fx.Fire("firework", Site{At: here.At, Colour: paint.Gold})
	case sim.EventGraft:
		fx.Fire("blossom", Site{At: geom.Above(here.At, 70), Colour: cast.Accent(e.Other)})
	case sim.EventPlant:
		fx.Fire("ripen", Site{At: geom.Above(here.At, 60), Colour: here.Colour})
	case sim.EventLesson:
		fx.Fire("ripen", Site{At: geom.Above(geom.Point(w.Gardener.Pos), 130), Colour: paint.Gold})
	}
}

// FireOverCity sets off an effect at one height in every district.
func (fx *Effects) FireOverCity(name string, y float32, c draw.Color) {
	for district := range sim.Beds {
		fx.Fire(name, Site{At: vec{geom.Root(district).X(), y}, Colour: c})
	}
}
