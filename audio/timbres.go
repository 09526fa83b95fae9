package audio

import (
	"duskbloom/audio/internal/score"
	"duskbloom/audio/internal/synth"
)

type partials = score.Partials

var sine, warm, hollow, noise, whistle = score.Sine, score.Warm, score.Hollow, score.Noise, score.Whistle

// timbres are what a [Recipe] may play.
var timbres = map[string]*synth.Patch{
	"kalimba": kalimba, "marimba": marimba, "harp": harp, "celesta": celesta, "flute": flute, "horn": horn,
	"choir": choir, "bass": bass, "bubble": bubble, "droplet": droplet, "glint": glint, "glass": glass,
	"bell": bell, "tap": tap, "coo": coo, "reed": reed, "spring": spring, "theremin": theremin,
	"whalesong": whalesong, "hum": hum, "growl": growl, "thump": thump, "boom": boom, "puff": puff,
	"crunch": crunch, "breath": breath, "wind": wind, "flutter": flutter, "slide": slide, "crackle": crackle,
	"creak": creak, "ah": ah, "ee": ee, "oo": oo,
}

// The band's instruments, without the echo, which would tell of one event twice.
var (
	kalimba = withoutEcho(score.Kalimba)
	marimba = withoutEcho(score.Marimba)
	harp    = withoutEcho(score.Harp)
	celesta = withoutEcho(score.Celesta)
	flute   = withoutEcho(score.Flute)
	horn    = withoutEcho(score.Horn)
	choir   = score.Strings
	bass    = score.Bass
)

func withoutEcho(p *synth.Patch) *synth.Patch {
	dry := *p
	dry.Echo = 0
	return &dry
}

// Timbres with a pitch.
var (
	bubble = &synth.Patch{
		Partials: partials{sine(1, 1, .7), sine(2, .45, .45), sine(3, .2, .25), sine(4, .12, .2)},
		Attack:   .002, Release: .35, Bend: -7, BendTime: .05, Reverb: .3,
	}
	droplet = &synth.Patch{
		Partials: partials{sine(1, 1, .24), sine(2, .1, .12)},
		Attack:   .004, Release: .14, Bend: -9, BendTime: .07, Reverb: .25,
	}
	glint = &synth.Patch{
		Partials: partials{sine(1, 1, .55), sine(2, .15, .25), sine(2.76, .08, .12)},
		Attack:   .003, Release: .35, Reverb: .45,
	}
	glass = &synth.Patch{
		Partials: partials{sine(1, 1, .8), sine(1.007, .5, .7), sine(2.32, .3, .25), sine(4.25, .1, .1)},
		Attack:   .002, Release: .5, Reverb: .5,
	}
	bell = &synth.Patch{
		Partials: partials{sine(1, 1, 2.6), sine(1.004, .5, 2.2), sine(2, .4, 1.5), sine(3, .2, .9), sine(4.2, .12, .4)},
		Attack:   .004, Release: 1.4, Reverb: .45,
	}
	tap = &synth.Patch{
		Partials: partials{sine(1, 1, .13), sine(3, .16, .06), noise(2, .12, .02)},
		Attack:   .002, Release: .08, Reverb: .1,
	}
	coo = &synth.Patch{
		Partials: partials{sine(1, 1, 1.2), sine(2, .4, .8), sine(3, .14, .5)},
		Attack:   .015, Release: .07, Bend: -3, BendTime: .12, Reverb: .2,
	}
	reed = &synth.Patch{
		Partials: partials{hollow(1, 1, 1.6)},
		Attack:   .012, Release: .08, Reverb: .2,
	}
	spring = &synth.Patch{
		Partials: partials{sine(1, 1, .7), hollow(1, .5, .3)},
		Attack:   .004, Release: .2, Bend: -12, BendTime: .25, Vibrato: synth.Wobble{Depth: 2.5, Hertz: 17}, Reverb: .2,
	}
	theremin = &synth.Patch{
		Partials: partials{sine(1, 1, 0), sine(2, .15, 0), sine(3, .08, 0)},
		Attack:   .12, Release: .25, Vibrato: synth.Wobble{Depth: .7, Hertz: 7.5}, Reverb: .5,
	}
	whalesong = &synth.Patch{
		Partials: partials{sine(1, 1, 0), sine(2, .5, 0), hollow(1.004, .3, 0), sine(3, .2, 0)},
		Attack:   .16, Release: .35, Vibrato: synth.Wobble{Depth: .25, Hertz: 4}, Reverb: .6,
	}
	hum = &synth.Patch{
		Partials: partials{warm(1, 1, 0), hollow(2.006, .5, 0)},
		Attack:   .1, Release: .25, Tremolo: synth.Wobble{Depth: .6, Hertz: 12}, Reverb: .25,
	}
	growl = &synth.Patch{
		Partials: partials{warm(1, 1, 5), warm(2.01, .6, 4), warm(3, .3, 3), noise(5, .15, 2)},
		Attack:   .09, Release: .5, Bend: -2, BendTime: .6, Tremolo: synth.Wobble{Depth: .3, Hertz: 21}, Reverb: .4,
	}
)

// Syllables, for voices. Each vowel stresses other harmonics, and is reached by a slide, as in speech.
var (
	ah = syllable(-2.5, partials{sine(1, .7, 0), sine(2, .8, 0), sine(3, 1, .9), sine(4, .6, .6), sine(5, .2, .4)})
	ee = syllable(-1.5, partials{sine(1, 1, 0), sine(2, .25, 0), sine(5, .2, .7), sine(6, .3, .7), sine(7, .15, .5)})
	oo = syllable(2, partials{sine(1, 1, 0), sine(2, .55, 0), sine(3, .08, .4)})
)

func syllable(bend float32, vowel partials) *synth.Patch {
	return &synth.Patch{Partials: vowel, Attack: .018, Release: .05, Bend: bend, BendTime: .09, Vibrato: synth.Wobble{Depth: .3, Hertz: 7}, Reverb: .1}
}

// Timbres without one.
var (
	thump = &synth.Patch{
		Partials: partials{sine(1, 1, .24), sine(2.1, .35, .13), noise(4, .15, .06)},
		Attack:   .003, Release: .14, Bend: 10, BendTime: .12, Reverb: .08, Unpitched: true,
	}
	boom = &synth.Patch{
		Partials: partials{sine(1, 1, 1), noise(2.4, .6, 1.3), noise(7, .65, .8), noise(20, .3, .4)},
		Attack:   .004, Release: .8, Bend: 14, BendTime: .4, Reverb: .35, Unpitched: true,
	}
	puff = &synth.Patch{
		Partials: partials{noise(1, 1, .22)},
		Attack:   .004, Release: .15, Bend: 10, BendTime: .2, Reverb: .2, Unpitched: true,
	}
	crunch = &synth.Patch{
		Partials: partials{noise(1, 1, .12), noise(2.6, .3, .08)},
		Attack:   .005, Release: .09, Reverb: .08, Unpitched: true,
	}
	breath = &synth.Patch{
		Partials: partials{noise(1, 1, 0)},
		Attack:   .09, Release: .2, Reverb: .3, Unpitched: true,
	}
	wind = &synth.Patch{
		Partials: partials{whistle(1, 1, 0), noise(1, .3, 0)},
		Attack:   .08, Release: .2, Reverb: .3, Unpitched: true,
	}
	flutter = &synth.Patch{
		Partials: partials{noise(1, 1, 0)},
		Attack:   .04, Release: .12, Tremolo: synth.Wobble{Depth: .95, Hertz: 24}, Reverb: .15, Unpitched: true,
	}
	slide = &synth.Patch{
		Partials: partials{sine(1, 1, .9), sine(2, .25, .5), sine(3, .1, .3)},
		Attack:   .006, Release: .06, Reverb: .18, Unpitched: true,
	}
	crackle = &synth.Patch{
		Partials: partials{hollow(1, 1, .8), noise(5, .6, .6)},
		Attack:   .008, Release: .07, Tremolo: synth.Wobble{Depth: .9, Hertz: 47}, Reverb: .15, Unpitched: true,
	}
	creak = &synth.Patch{
		Partials: partials{warm(1, 1, 1.2), whistle(4, .4, .8)},
		Attack:   .02, Release: .08, Tremolo: synth.Wobble{Depth: .8, Hertz: 31}, Reverb: .12, Unpitched: true,
	}
)
