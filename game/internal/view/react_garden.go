package view

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/sounds"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// blossom is the site at the crown of an event's plant, in its colour.
func blossom(w *sim.World, e *sim.Event) site {
	return site{at: crown(&w.Plants[e.Bed], e.Bed), colour: cast.Accent(e.Kind)}
}

// settle carries dust the last of the way, from the height at which the rules let it land.
func (v *View) settle(on vec) { v.fire(effectSettle, site{at: vec{on.X(), sim.ImpactY}, to: on}) }

func (v *View) onDustFeed(w *sim.World, e *sim.Event) {
	v.settle(crown(&w.Plants[e.Bed], e.Bed))
	v.fire(effectFeed, blossom(w, e))
	v.beds[e.Bed].fed = 1
	v.playStep(audio.DustLand, root(e.Bed), e.Count-1)
}

func (v *View) onDustWaste(_ *sim.World, e *sim.Event) {
	v.settle(point(e.Pos))
	v.fire(effectFizzle, site{at: point(e.Pos)})
}

func (v *View) onSprout(w *sim.World, e *sim.Event) {
	at := root(e.Bed)
	v.fire(effectSoil, site{at: at})
	v.cue(e.Kind, sounds.Arrive, at)
	if w.Plants[e.Bed].Sown && len(v.scars) > 0 {
		v.fire(effectSow, site{at: v.scars[len(v.scars)-1].it, to: at, colour: cast.Accent(e.Kind)})
	}
}

func (v *View) onWater(w *sim.World, e *sim.Event) {
	if e.Bed == sim.BedAt(w.Gardener.Prev.X) || e.Bed == sim.BedAt(w.Gardener.Pos.X) {
		v.watered = e.Bed // rain and the sprinkler water other beds too
	}
	v.fire(effectSplash, site{at: root(e.Bed)})
	v.play(audio.Water, root(e.Bed))
}

func (v *View) onGrow(w *sim.World, e *sim.Event) {
	v.fire(effectGrow, blossom(w, e))
	v.cue(e.Kind, sounds.Grow, root(e.Bed))
}

func (v *View) onRipen(w *sim.World, e *sim.Event) {
	v.fire(effectRipen, blossom(w, e))
	v.cue(e.Kind, sounds.Ripen, root(e.Bed))
}

func (v *View) onWilt(w *sim.World, e *sim.Event) {
	if e.Kind.Family() == sim.FamilyBenign && !happened(w, sim.EventEat) && !happened(w, sim.EventImpact) {
		v.say(label{at: above(root(e.Bed), 130), phrase: "Wilted", size: 22, colour: cream}, 0)
	}
	v.fire(effectWilt, blossom(w, e))
	v.cue(e.Kind, sounds.Wilt, root(e.Bed))
}

func (v *View) onHarvest(w *sim.World, e *sim.Event) {
	at := above(root(e.Bed), sim.PlantHeight-40)
	v.fire(effectHarvest, site{at: at, colour: cast.Accent(e.Kind)})
	counted := v.count(w, e)
	fruits := min(max(e.Count, 1), mostFruits)
	for i := range fruits {
		share := e.Amount*(i+1)/fruits - e.Amount*i/fruits
		fruit := token{picture: cast.Fruit(e.Kind), colour: draw.White, scale: 1, from: at, to: v.hud.basket(), reward: reward{points: share, harvest: share}}
		v.send(fruit, counted+0.08*float32(i))
	}
	v.playStep(audio.Harvest, at, e.Count-1)
	v.fire(Effect(look.OfKind(e.Kind).Burst), site{at: at, colour: cast.Accent(e.Kind)})
	v.cue(e.Kind, sounds.Pick, at)
}

func (v *View) onUproot(_ *sim.World, e *sim.Event) {
	at := root(e.Bed)
	v.fire(effectSoil, site{at: at})
	v.fire(effectSoil, site{at: at})
	v.fire(effectDebris, site{at: above(at, 50), colour: cast.Accent(e.Kind)})
	v.award(e.Amount, above(at, 110), 2)
	v.camera.shake(0.25)
	v.cue(e.Kind, sounds.Uproot, at)
}

// onEat streams the victim into its eater.
func (v *View) onEat(_ *sim.World, e *sim.Event) {
	mouth, meal := point(e.Pos), point(e.To)
	if e.Kind.Family() == sim.FamilyParasite {
		mouth = above(root(e.Bed), 95)
	}
	meal[1] = min(meal.Y(), sim.RootY-50)
	v.fire(effectFeeding, site{at: meal, to: mouth})
	v.cue(e.Kind, sounds.Bite, mouth)
}

func (v *View) onBounce(_ *sim.World, e *sim.Event) {
	v.fire(effectBounce, site{at: above(point(e.To), -20), colour: cast.Accent(e.Kind)})
	v.camera.shake(0.3)
	v.cue(e.Kind, sounds.Bounce, point(e.To))
}

func (v *View) onHeal(w *sim.World, e *sim.Event) {
	s := blossom(w, e)
	s.to = point(e.To)
	v.fire(effectMend, s)
	v.cue(e.Kind, sounds.Heal, s.at)
}

func (v *View) onErrand(_ *sim.World, e *sim.Event) {
	v.flash(flash{picture: art.LightHoop, from: 2.8, to: 1.6, flat: 0.75, life: 0.35, colour: cream}, root(e.Bed))
	v.play(audio.Hover, root(e.Bed))
}
