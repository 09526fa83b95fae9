package synth

// RecordedPitch is the pitch at which a recording plays at its own speed.
const RecordedPitch = 72

// A Recording is sound from a file, which a patch plays in place of partials.
type Recording struct {
	Frames [][2]float32
	Rate   float32 // frames a second
	Loop   bool
}

// playRecording mixes in one block, moving evenly to the given level, and reports whether there is more to come.
func (v *voice) playRecording(out *Stereo, hertz, to float32) bool {
	r, level := v.Patch.Recording, &v.oscillators[0].level
	advance, step := float64(r.Rate/Rate*hertz/Hertz(RecordedPitch)), (to-*level)/BlockFrames
	for i := range out.L {
		at := int(v.played)
		if at >= len(r.Frames) && !r.Loop {
			return false
		}
		this, next, between := r.Frames[at%len(r.Frames)], r.Frames[(at+1)%len(r.Frames)], float32(v.played-float64(at))
		*level += step
		out.L[i] += *level * v.left * (this[0] + (next[0]-this[0])*between)
		out.R[i] += *level * v.right * (this[1] + (next[1]-this[1])*between)
		v.played += advance
	}
	return true
}
