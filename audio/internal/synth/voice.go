package synth

import "math"

const (
	// inaudible is the level, -86 dBFS, under which a partial is no longer worked out.
	inaudible = 5e-5
	// vibratoSwell is the time in seconds that vibrato takes to reach its depth.
	vibratoSwell = .5
)

// A voice is a note that is sounding, or waiting out its delay.
type voice struct {
	Note
	blocks       int // played so far
	oscillators  [len(Patch{}.Partials)]oscillator
	played       float64 // frames of the recording
	left, right  float32
	bend, unbend float32
	fade, fading float32 // a gain from 1 to 0, and what it loses each block
	strength     float32 // how much it has left to give, for choosing which voice to drop
}

func newVoice(n Note) voice {
	angle := float64(min(max(n.Pan, -1), 1)+1) * math.Pi / 4
	v := voice{
		Note: n, fade: 1, strength: n.Level,
		left: float32(math.Cos(angle)), right: float32(math.Sin(angle)),
		bend: n.Patch.Bend, unbend: fall(BlockSeconds, n.Patch.BendTime),
	}
	for i, p := range n.Patch.Partials {
		v.oscillators[i] = oscillator{ring: p.Level * n.Level, decay: fall(BlockSeconds, p.Decay), dice: n.Seed + Dice(i)<<20}
	}
	return v
}

// fadeOut ends the voice within the given time.
func (v *voice) fadeOut(seconds float32) { v.fading = max(v.fading, BlockSeconds/seconds) }

// render mixes in one block, and reports whether there is more to come.
func (v *voice) render(out *sends) bool {
	v.blocks++
	age := float32(v.blocks) * BlockSeconds
	v.fade = max(v.fade-v.fading, 0)
	left := v.release(age) * v.fade
	envelope := left * v.attack(age) * (1 + v.Patch.Tremolo.at(age))
	hertz := Hertz(v.pitch(age))
	if v.Patch.Recording != nil {
		v.strength = v.Level * left
		return v.playRecording(&out.dry, hertz, v.Level*envelope) && v.strength > 0
	}

	var mono Block
	v.strength = 0
	for i := range v.oscillators {
		o, p := &v.oscillators[i], &v.Patch.Partials[i]
		if o.ring < inaudible {
			continue
		}
		o.add(&mono, p.Wave, hertz*p.Ratio, o.ring*envelope)
		o.ring *= o.decay
		v.strength += o.ring * left
	}
	out.add(&mono, v.left, v.right, v.Patch.Reverb, v.Patch.Echo)
	return v.strength > 0
}

func (v *voice) attack(age float32) float32 {
	x := min(age/v.Patch.Attack, 1)
	return x * x * (3 - 2*x)
}

func (v *voice) release(age float32) float32 {
	x := min(max(1-(age-v.Length)/v.Patch.Release, 0), 1)
	return x * x
}

func (v *voice) pitch(age float32) float32 {
	pitch := v.Pitch + v.bend + v.Patch.Vibrato.at(age)*min(age/vibratoSwell, 1)
	if v.bend *= v.unbend; abs(v.bend) < 1e-3 {
		v.bend = 0
	}
	if v.Glide != 0 {
		pitch += v.Glide * min(age/v.Length, 1)
	}
	return pitch
}
