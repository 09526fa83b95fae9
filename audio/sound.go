package audio

import "maps"

// A Sound is one effect: one of the game's own, such as [Pop], or one that [Recipe.Sound] has made.
type Sound struct{ *recipe }

// Silent is the zero Sound.
var Silent Sound

// String returns the sound's name.
func (s Sound) String() string {
	if s == Silent {
		return "silence"
	}
	return s.name
}

// A Cue asks for a sound to be played once.
type Cue struct {
	Sound Sound
	Pan   float32 // -1 is left, 0 the middle, 1 right
	Step  int     // how far up the scale; sounds that do not climb ignore it
}

var shared = map[string]Sound{}

// share makes one of the game's own sounds, which a pack may ask for by name.
func share(name string, r recipe) Sound {
	r.name = name
	shared[name] = Sound{&r}
	return shared[name]
}

// Shared returns the game's own sounds by name.
func Shared() map[string]Sound { return maps.Clone(shared) }
