package synth

const (
	// waitingRoom is how many notes a bus holds beyond its cap, while they are delayed or being dropped.
	waitingRoom = 128
	// dropSeconds is the fade of a voice that gives way to a new one.
	dropSeconds = .01
	// tailBlocks is how long echo and reverb take to sink below 16 bits.
	tailBlocks = 4 * Rate / BlockFrames
)

// sends are what the voices of a bus play into.
type sends struct {
	dry          Stereo
	reverb, echo Block
}

func (s *sends) add(mono *Block, left, right, reverb, echo float32) {
	for i, x := range mono {
		s.dry.L[i] += x * left
		s.dry.R[i] += x * right
		s.reverb[i] += x * reverb
		s.echo[i] += x * echo
	}
}

// A Bus is a capped set of voices in a room of their own. It costs nothing while it is silent.
type Bus struct {
	voices []voice
	cap    int
	tail   int // blocks until the room is silent
	sends  sends
	echo   echo
	reverb reverb
	rumble [2]float32 // what lies under 20 Hz in each channel
}

// NewBus returns a bus on which at most voices notes sound at once, with a reverb that lasts the given time.
func NewBus(voices int, reverbSeconds float32) *Bus {
	b := &Bus{voices: make([]voice, 0, voices+waitingRoom), cap: voices}
	b.reverb.tune(reverbSeconds)
	return b
}

// Play starts notes together. If there is no room for all of them, it starts none.
func (b *Bus) Play(notes ...Note) {
	if len(b.voices)+len(notes) > cap(b.voices) {
		return
	}
	for _, n := range notes {
		b.voices = append(b.voices, newVoice(n))
	}
}

// FadeOut ends every note within the given time. Notes played afterwards are not affected.
func (b *Bus) FadeOut(seconds float32) {
	for i := range b.voices {
		b.voices[i].fadeOut(seconds)
	}
}

// Clear silences the bus at once, so it is only for a bus that cannot be heard.
func (b *Bus) Clear() {
	b.voices = b.voices[:0]
	if b.tail > 0 {
		b.tail, b.echo, b.reverb.room, b.rumble = 0, echo{}, room{}, [2]float32{}
	}
}

// Silent reports whether nothing is sounding, ringing or waiting to start.
func (b *Bus) Silent() bool { return len(b.voices) == 0 && b.tail == 0 }

// Render replaces out with the next block.
func (b *Bus) Render(out *Stereo) {
	if len(b.voices) > 0 {
		b.tail = tailBlocks
	} else if b.tail--; b.tail <= 0 {
		b.tail, *out = 0, Stereo{}
		return
	}
	b.sends = sends{}
	if b.renderVoices() > b.cap {
		b.dropWeakest()
	}
	b.echo.process(&b.sends)
	b.reverb.process(&b.sends)
	*out = b.sends.dry
	cutRumble(&out.L, &b.rumble[0])
	cutRumble(&out.R, &b.rumble[1])
}

// renderVoices returns how many voices count against the cap.
func (b *Bus) renderVoices() (sounding int) {
	for i := len(b.voices) - 1; i >= 0; i-- {
		v := &b.voices[i]
		switch {
		case v.Delay > 0:
			v.Delay -= BlockSeconds
		case !v.render(&b.sends):
			last := len(b.voices) - 1
			*v = b.voices[last]
			b.voices = b.voices[:last]
		case v.fading == 0:
			sounding++
		}
	}
	return sounding
}

func (b *Bus) dropWeakest() {
	var weakest *voice
	for i := range b.voices {
		v := &b.voices[i]
		if v.blocks > 0 && v.fading == 0 && (weakest == nil || v.strength < weakest.strength) {
			weakest = v
		}
	}
	weakest.fadeOut(dropSeconds)
}

var rumbleCorner = onePole(20)

// cutRumble takes out the offset that short, low notes leave.
func cutRumble(b *Block, rumble *float32) {
	low := *rumble
	for i, x := range b {
		low += (x - low) * rumbleCorner
		b[i] = x - low
	}
	*rumble = low
}
