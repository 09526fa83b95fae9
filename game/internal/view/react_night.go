package view

import (
	"duskbloom/audio"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
)

func (v *View) onPlant(_ *sim.World, e *sim.Event) {
	at := point(e.Pos)
	v.fire(effectRipen, site{at: above(at, 60), colour: cast.Accent(e.Kind)})
	if e.Count > 1 {
		v.playStep(audio.BedRaised, at, e.Count-2)
	} else {
		v.play(audio.SeedPlanted, at)
	}
}

// dealSounds leaves out the choices that have events of their own, and holding, which the screen sounds.
var dealSounds = map[sim.Choice]audio.Sound{
	sim.ChooseSell: audio.CardSold, sim.ChooseSwap: audio.BedsSwapped, sim.ChooseReroll: audio.Reroll, sim.ChooseUndo: audio.Undo,
}

func (v *View) onDeal(_ *sim.World, e *sim.Event) {
	if sound, ok := dealSounds[sim.Choice(e.Count)]; ok {
		v.play(sound, middle)
	}
}
