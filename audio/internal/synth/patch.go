package synth

// A Patch is an instrument: a few partials under one envelope. Times are in seconds and pitches in semitones.
type Patch struct {
	Partials  [5]Partial
	Recording *Recording // unless nil, it is played in their place

	Attack  float32 // from silence to full
	Release float32 // from the note's end to silence

	Bend     float32 // how far off pitch the note starts
	BendTime float32 // how long it takes to settle
	Vibrato  Wobble  // in semitones; it swells as the note is held
	Tremolo  Wobble  // as a share of the level

	Reverb, Echo float32 // how much is sent to each
	Unpitched    bool    // the pitch sets a colour, not a note of the key
}

// A Partial is one oscillator of a patch.
type Partial struct {
	Wave  Wave
	Ratio float32 // to the note's frequency
	Level float32
	Decay float32 // seconds to lose 60 dB; 0 holds
}

// A Wobble is a slow sine.
type Wobble struct{ Depth, Hertz float32 }

// A Note is one use of a patch.
type Note struct {
	Patch  *Patch
	Pitch  float32 // MIDI: 69 is 440 Hz
	Glide  float32 // semitones travelled over the length
	Delay  float32 // seconds until it starts
	Length float32 // seconds until its release
	Level  float32
	Pan    float32 // -1 to 1
	Seed   Dice    // picks the noise
}
