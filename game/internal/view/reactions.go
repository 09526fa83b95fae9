package view

import (
	"duskbloom/audio"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/sounds"
	"duskbloom/game/internal/view/cast"
)

// reaction answers an event in picture and sound.
type reaction func(*View, *sim.World, *sim.Event)

var reactions = [sim.EventTypeCount]reaction{
	sim.EventSpawn:  (*View).onSpawn,
	sim.EventPop:    (*View).onPop,
	sim.EventBlast:  (*View).onBlast,
	sim.EventMiss:   (*View).onMiss,
	sim.EventImpact: (*View).onImpact,
	sim.EventRepair: (*View).onRepair,
	sim.EventSplit:  voiced(effectSplit, sounds.Split),
	sim.EventRain:   (*View).onRain,
	sim.EventSeed:   plain(effectSeed, audio.Silent),
	sim.EventDodge:  (*View).onDodge,
	sim.EventHurt:   (*View).onHurt,
	sim.EventShed:   voiced(effectSplit, sounds.Shed),
	sim.EventEnrage: (*View).onEnrage,
	sim.EventBeam:   voiced(effectSpit, sounds.Beam),
	sim.EventAbduct: (*View).onAbduct,
	sim.EventDowned: (*View).onDowned,
	sim.EventEscape: (*View).onEscape,
	sim.EventSip:    (*View).onSip,

	sim.EventDustDrop:  plain(effectStardust, audio.Silent),
	sim.EventDustFeed:  (*View).onDustFeed,
	sim.EventDustWaste: (*View).onDustWaste,
	sim.EventSprout:    (*View).onSprout,
	sim.EventWater:     (*View).onWater,
	sim.EventGrow:      (*View).onGrow,
	sim.EventRipen:     (*View).onRipen,
	sim.EventWilt:      (*View).onWilt,
	sim.EventVanish:    plain(effectStep, audio.Silent),
	sim.EventHarvest:   (*View).onHarvest,
	sim.EventUproot:    (*View).onUproot,
	sim.EventBoost:     plain(effectBoost, audio.Boost),
	sim.EventEat:       (*View).onEat,
	sim.EventSpit:      voiced(effectSpit, sounds.Shoot),
	sim.EventBounce:    (*View).onBounce,
	sim.EventHeal:      (*View).onHeal,
	sim.EventFootstep:  plain(effectStep, audio.Footstep),
	sim.EventErrand:    (*View).onErrand,

	sim.EventShower:    unremarked,
	sim.EventLull:      unremarked,
	sim.EventCountdown: (*View).onCountdown,
	sim.EventDayStart:  (*View).onDayStart,
	sim.EventDayEnd:    (*View).onDayEnd,
	sim.EventBuy:       (*View).onBuy,
	sim.EventRevive:    (*View).onSecondDawn,
	sim.EventWon:       (*View).onWon,
	sim.EventOver:      (*View).onOver,
	sim.EventCard:      (*View).onCard,
	sim.EventPlant:     (*View).onPlant,
	sim.EventDeal:      (*View).onDeal,
	sim.EventCharge:    (*View).onCharge,
	sim.EventDrip:      (*View).onDrip,
	sim.EventCatch:     (*View).onCatch,
	sim.EventRationMet: (*View).onRationMet,
	sim.EventHunger:    (*View).onHunger,
	sim.EventTriumph:   (*View).onTriumph,
	sim.EventGlance:    (*View).onGlance,
	sim.EventLesson:    (*View).onLesson,
}

// plain is the reaction of one effect and one sound, where the event happened and in the colour of its kind.
func plain(effect Effect, sound audio.Sound) reaction {
	return func(v *View, _ *sim.World, e *sim.Event) {
		v.fire(effect, site{at: point(e.Pos), to: point(e.To), colour: cast.Accent(e.Kind)})
		v.play(sound, point(e.Pos))
	}
}

// voiced is plain with a sound of the event's kind.
func voiced(effect Effect, cue sounds.Cue) reaction {
	return func(v *View, _ *sim.World, e *sim.Event) {
		v.fire(effect, site{at: point(e.Pos), to: point(e.To), colour: cast.Accent(e.Kind)})
		v.cue(e.Kind, cue, point(e.Pos))
	}
}

// unremarked is the reaction to what the sky itself shows well enough.
func unremarked(*View, *sim.World, *sim.Event) {}
