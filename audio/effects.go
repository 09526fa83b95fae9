package audio

import (
	"duskbloom/audio/internal/score"
	"duskbloom/audio/internal/synth"
)

const (
	effectVoices   = 32
	effectReverb   = 1.5 // seconds
	leastGap       = .05 // seconds between two takes of any sound
	mostRemembered = 256
	// widestPan keeps a sound at the field's edge in both ears.
	widestPan = .7
)

// effects is the mixer's effects bus.
type effects struct {
	bus    *synth.Bus
	gain   float32
	volume synth.Fader
	notes  []synth.Note // scratch

	now       int // in blocks
	history   map[Sound]history
	duckUntil int
}

// history is what the bus remembers of one sound.
type history struct {
	free  int // when it may start again
	takes int // how often it has been played
}

func newEffects() *effects {
	return &effects{bus: synth.NewBus(effectVoices, effectReverb), notes: make([]synth.Note, 0, 64), history: make(map[Sound]history, mostRemembered)}
}

func blocks(seconds float32) int { return int(seconds / synth.BlockSeconds) }

func (e *effects) follow(mix Mix) {
	if e.gain = gainOf(mix.Effects); mix.Master == 0 {
		e.gain = 0
	}
	if e.bus.Silent() {
		e.volume.Jump(e.gain)
	}
}

func (e *effects) start(c Cue) {
	r, past := c.Sound.recipe, e.history[c.Sound]
	wait := max(past.free-e.now, 0)
	if e.gain == 0 || wait > blocks(r.patience) {
		return
	}
	if len(e.history) == mostRemembered {
		clear(e.history) // growing would allocate
	}
	e.history[c.Sound] = history{free: e.now + wait + blocks(max(r.gap, leastGap)), takes: past.takes + 1}
	e.duckUntil = max(e.duckUntil, e.now+blocks(r.duck))
	e.notes = r.perform(e.notes[:0], c, past.takes, float32(wait)*synth.BlockSeconds)
	e.bus.Play(e.notes...)
}

// ducking reports whether a jingle is playing that the music should stand back for.
func (e *effects) ducking() bool { return e.now < e.duckUntil }

func (e *effects) render(out *synth.Stereo) {
	e.now++
	if e.gain == 0 && e.volume.Shut() {
		e.bus.Clear()
	}
	e.bus.Render(out)
	e.volume.Apply(out, e.gain, volumeSeconds)
}

// wanderings are the steps of the scale that a wandering sound takes in turn.
var wanderings = [...]int{0, 1, -1, 0, 2, 1, -1}

// perform appends the notes of one take. The first is as written; later ones differ a little in strength, pace,
// colour and noise, but stay in key.
func (r *recipe) perform(notes []synth.Note, c Cue, take int, wait float32) []synth.Note {
	dice := synth.Dice(uint32(r.seed)<<24 + uint32(take))
	looseness := float32(min(take, 1))
	pace := 1 + .06*looseness*dice.Roll()
	colour := 1.5 * looseness * dice.Roll()
	steps := min(max(c.Step, 0), r.climbs)
	if r.wanders {
		steps += wanderings[take%len(wanderings)]
	}
	const highNotesCarry = .2 // decibels a step
	gain := synth.Gain(r.decibels - highNotesCarry*float32(steps) + 1.2*looseness*dice.Roll())
	for _, n := range r.notes {
		if n.Patch.Unpitched {
			n.Pitch += colour + float32(steps)/2
		} else {
			from, to := score.Climb(int(n.Pitch), steps), score.Climb(int(n.Pitch+n.Glide), steps)
			n.Pitch, n.Glide = float32(from), float32(to-from)
		}
		n.Delay = wait + n.Delay*pace
		n.Level *= gain * (1 + .1*looseness*dice.Roll())
		n.Pan += clamp(c.Pan, -1, 1) * widestPan
		n.Seed = dice*31 + synth.Dice(len(notes))<<12
		notes = append(notes, n)
	}
	return notes
}
