package draw

import "time"

// Stats is what a renderer reports about the last list it drew.
type Stats struct {
	DrawCalls int
	Sprites   int
	Particles int
	Lights    int
	Uploaded  int     // bytes sent to the GPU
	Quality   Quality // the tier in use: Low or High
	// WorldScale is the size that the world was drawn at: 1 if at full size.
	WorldScale float32
	// GPU is the time each pass took a few frames ago. It is zero unless
	// [List.Profile] is set.
	GPU [Passes]time.Duration
}

// Pass is a timed part of a frame.
type Pass uint8

// The passes, in the order they run. Passes is their number. Working out the
// lights counts as part of the backdrop, as do the sky's effects.
const (
	BackdropPass Pass = iota
	WorldPass
	ParticlePass
	BloomPass
	EffectPass
	InterfacePass
	Passes
)

func (p Pass) String() string {
	return [...]string{"backdrop", "world", "particles", "bloom", "effects", "interface", "all"}[min(p, Passes)]
}
