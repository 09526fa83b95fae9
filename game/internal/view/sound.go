package view

import (
	"duskbloom/audio"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/sounds"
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

// cue plays what a kind sounds like at some moment.
func (v *View) cue(kind *sim.Kind, cue sounds.Cue, at vec) { v.play(soundOf(kind, cue), at) }

func soundOf(kind *sim.Kind, cue sounds.Cue) audio.Sound {
	family := sounds.Any
	switch {
	case kind.Boss():
		family = sounds.Boss
	case kind.Family() == sim.FamilyMeteor:
		family = sounds.Meteor
	case kind.Family() == sim.FamilyBenign:
		family = sounds.Plant
	case kind.Family() == sim.FamilyParasite:
		family = sounds.Parasite
	}
	return sounds.Of(kind.String(), family, cue)
}

// puller returns the kind of the meteor that is pulling m.
func puller(w *sim.World, m *sim.Meteor) *sim.Kind {
	for i := range w.Meteors {
		if w.Meteors[i].ID == m.Puller {
			return w.Meteors[i].Kind
		}
	}
	return m.Kind
}

// slower returns the kind of a plant under m that has a sound for slowing it. The rules do not say which one did.
func slower(w *sim.World, m *sim.Meteor) *sim.Kind {
	under := sim.BedAt(m.Pos.X)
	for _, bed := range [...]int{under, under - 1, under + 1} {
		if bed >= 0 && bed < sim.Beds && sounds.Has(w.Plants[bed].Kind.String(), sounds.Slow) {
			return w.Plants[bed].Kind
		}
	}
	return m.Kind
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
		mix.Piece = sounds.Music(w.Boss().Kind.String())
	}
	return mix
}
