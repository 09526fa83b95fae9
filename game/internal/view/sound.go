package view

import (
	"duskbloom/audio"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/scenery"
)

// maxCues bounds the queue of a view that nobody listens to.
const maxCues = 64

// Cues returns the sounds asked for since the last call. The slice is reused.
func (v *View) Cues() []audio.Cue {
	cues := v.cues
	v.cues = v.cues[:0]
	return cues
}

// play cues a sound from a place in the field.
func (v *View) play(sound audio.Sound, at vec) { v.playStep(sound, at, 0) }

func (v *View) playStep(sound audio.Sound, at vec, step int) {
	if sound != audio.Silent && len(v.cues) < maxCues {
		v.cues = append(v.cues, audio.Cue{Sound: sound, Pan: curve.Lerp(-1, 1, curve.Ramp(0, sim.Width, at.X())), Step: max(0, step)})
	}
}

// Music returns the piece and the layers that suit w. Volumes and pausing are left to the caller.
func Music(w *sim.World) audio.Mix {
	mix := audio.Mix{Piece: scenery.LandOf(w.Options.Seed).Music(), Day: w.Day}
	for i := range w.Plants {
		if p := &w.Plants[i]; p.State == sim.Ripe && p.Kind.Family() == sim.FamilyBenign {
			mix.Ripe++
		}
	}
	if w.HasMeteors() {
		mix.Tension = curve.Ramp(0.6, 0.15, healthShare(w))
	}
	switch {
	case w.Phase == sim.PhaseOver, w.Phase == sim.PhaseWon:
		mix.Piece = audio.NoMusic // a jingle has the stage
	case w.Boss() != nil:
		mix.Piece = voices[w.Boss().Kind.String()].music
	}
	return mix
}
