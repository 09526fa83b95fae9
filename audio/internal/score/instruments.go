package score

import "duskbloom/audio/internal/synth"

// Sine, Warm, Hollow, Noise and Whistle keep a patch's table of partials to one line: each takes a ratio to the
// note's frequency, a level, and the seconds it takes to die away (0 holds).
var (
	Sine    = partialOf(synth.Sine)
	Warm    = partialOf(synth.Warm)
	Hollow  = partialOf(synth.Hollow)
	Noise   = partialOf(synth.Noise)
	Whistle = partialOf(synth.Whistle)
)

func partialOf(wave synth.Wave) func(ratio, level, decay float32) synth.Partial {
	return func(ratio, level, decay float32) synth.Partial {
		return synth.Partial{Wave: wave, Ratio: ratio, Level: level, Decay: decay}
	}
}

// Partials is a patch's table of partials.
type Partials = [len(synth.Patch{}.Partials)]synth.Partial

// The patches that the effects share with the band, so that both sound like one world.
var (
	Kalimba = &synth.Patch{
		Partials: Partials{Sine(1, 1, 2.6), Sine(2, .32, 1.5), Sine(3, .16, .9), Sine(5.9, .14, .22), Noise(2.5, .1, .035)},
		Attack:   .003, Release: .55, Reverb: .3, Echo: .2,
	}
	Marimba = &synth.Patch{
		Partials: Partials{Sine(1, 1, 1.2), Sine(2, .08, .5), Sine(4, .34, .3), Sine(9.9, .06, .08), Noise(2, .12, .03)},
		Attack:   .003, Release: .4, Reverb: .25, Echo: .12,
	}
	Harp = &synth.Patch{
		Partials: Partials{Sine(1, 1, 1.9), Sine(2, .5, 1.2), Sine(3, .26, .7), Sine(4, .13, .45), Sine(6, .07, .22)},
		Attack:   .004, Release: .5, Reverb: .32, Echo: .1,
	}
	Celesta = &synth.Patch{
		Partials: Partials{Sine(1, 1, 2.8), Sine(2.002, .24, 1.7), Sine(4, .17, .8), Sine(6.27, .04, .22)},
		Attack:   .003, Release: .9, Reverb: .45, Echo: .26,
	}
	Flute = &synth.Patch{
		Partials: Partials{Sine(1, 1, 11), Sine(2, .33, 7), Sine(3, .16, 5), Sine(4, .05, 4), Noise(3, .035, 1.2)},
		Attack:   .05, Release: .16, Bend: -.35, BendTime: .2, Vibrato: synth.Wobble{Depth: .13, Hertz: 5.1},
		Reverb: .38, Echo: .16,
	}
	Horn = &synth.Patch{
		Partials: Partials{Warm(1, 1, 9), Warm(1.004, .35, 6), Sine(3, .12, .7)},
		Attack:   .045, Release: .2, Bend: -.5, BendTime: .18, Vibrato: synth.Wobble{Depth: .08, Hertz: 4.8},
		Reverb: .38, Echo: .1,
	}
	Strings = &synth.Patch{
		Partials: Partials{Warm(.9975, 1, 0), Warm(1.003, .55, 0)},
		Attack:   .4, Release: .6, Reverb: .5,
	}
	Bass = &synth.Patch{
		Partials: Partials{Sine(1, 1, 4.5), Sine(2, .5, 2.2), Sine(3, .22, 1.1), Sine(4, .1, .5), Sine(5, .05, .3)},
		Attack:   .008, Release: .09, Reverb: .03,
	}
)

// The band. The levels make a part at level 1 sit well against the rest.
var (
	kalimba = instrument{Patch: Kalimba, level: .155}
	marimba = instrument{Patch: Marimba, level: .19}
	celesta = instrument{Patch: Celesta, level: .14}
	flute   = instrument{Patch: Flute, level: .1}
	horn    = instrument{Patch: Horn, level: .11}
	harp    = instrument{Patch: Harp, level: .07, strum: .03}
	pad     = instrument{Patch: Strings, level: .021}
	bass    = instrument{Patch: Bass, level: .13}

	keys = instrument{level: .038, strum: .012, Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, 3), Sine(2.002, .4, 1.8), Sine(3, .15, .9), Sine(4, .06, .6), Sine(8, .04, .15)},
		Attack:   .005, Release: .18, Tremolo: synth.Wobble{Depth: .12, Hertz: 4.8}, Reverb: .25, Echo: .08,
	}}
	cello = instrument{level: .062, Patch: &synth.Patch{
		Partials: Partials{Warm(1, 1, 14), Hollow(1.002, .3, 14)},
		Attack:   .16, Release: .25, Vibrato: synth.Wobble{Depth: .12, Hertz: 5.4}, Reverb: .4,
	}}
	spiccato = instrument{level: .085, Patch: &synth.Patch{
		Partials: Partials{Warm(1, 1, .5), Warm(2.005, .5, .3), Warm(3, .15, .2)},
		Attack:   .01, Release: .06, Reverb: .2,
	}}
	shiver = instrument{level: .02, Patch: &synth.Patch{
		Partials: Partials{Warm(1, 1, 0), Warm(1.007, .5, 0)},
		Attack:   .7, Release: .4, Tremolo: synth.Wobble{Depth: .6, Hertz: 9.6}, Reverb: .5,
	}}
	theremin = instrument{level: .085, Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, 0), Sine(2, .2, 0), Sine(3, .1, 0)},
		Attack:   .04, Release: .14, Bend: -2, BendTime: .16, Vibrato: synth.Wobble{Depth: .3, Hertz: 6.5}, Reverb: .4, Echo: .2,
	}}
	bassoon = instrument{level: .12, Patch: &synth.Patch{
		Partials: Partials{Hollow(1, 1, 4), Warm(2.003, .35, 2)},
		Attack:   .02, Release: .08, Reverb: .25, Echo: .08,
	}}
	knell = instrument{level: .075, Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, 4), Sine(1.004, .5, 3.4), Sine(2, .6, 2.4), Sine(3, .3, 1.4), Sine(4.2, .14, .6)},
		Attack:   .004, Release: 1.2, Reverb: .5,
	}}
	whale = instrument{level: .08, Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, 0), Sine(2, .45, 0), Hollow(1.003, .3, 0), Sine(3, .16, 0)},
		Attack:   .14, Release: .35, Bend: -3, BendTime: .4, Vibrato: synth.Wobble{Depth: .16, Hertz: 4}, Reverb: .6, Echo: .25,
	}}
	lute = instrument{level: .15, strum: .014, Patch: &synth.Patch{
		Partials: Partials{Warm(1, 1, 1.3), Warm(1.005, .4, .9), Sine(3, .25, .35), Sine(5, .14, .16), Noise(5, .1, .025)},
		Attack:   .003, Release: .25, Bend: -.7, BendTime: .09, Reverb: .28, Echo: .12,
	}}
	dulcimer = instrument{level: .125, Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, 2), Sine(2.004, .6, 1.6), Sine(2.995, .4, 1.1), Sine(4.01, .25, .7), Sine(6.02, .12, .35)},
		Attack:   .003, Release: .6, Tremolo: synth.Wobble{Depth: .3, Hertz: 12.8}, Reverb: .36, Echo: .16,
	}}
	reedFlute = instrument{level: .095, Patch: &synth.Patch{
		Partials: Partials{Hollow(1, 1, 9), Sine(2, .14, 6), Noise(2, .1, 4)},
		Attack:   .07, Release: .18, Bend: -1.2, BendTime: .22, Vibrato: synth.Wobble{Depth: .2, Hertz: 5.6}, Reverb: .45, Echo: .2,
	}}
	shawm = instrument{level: .09, Patch: &synth.Patch{
		Partials: Partials{Warm(1, 1, 9), Hollow(2, .45, 7), Sine(5, .1, 5)},
		Attack:   .025, Release: .1, Bend: -1, BendTime: .1, Vibrato: synth.Wobble{Depth: .14, Hertz: 6}, Reverb: .32, Echo: .12,
	}}
	fiddle = instrument{level: .095, Patch: &synth.Patch{
		Partials: Partials{Warm(1, 1, 10), Warm(2.003, .3, 8), Sine(3, .14, 6), Noise(4, .03, .3)},
		Attack:   .06, Release: .3, Bend: -.4, BendTime: .12, Vibrato: synth.Wobble{Depth: .16, Hertz: 5.8}, Reverb: .5, Echo: .14,
	}}
	glass = instrument{level: .115, Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, 3.6), Sine(1.003, .3, 3), Sine(3, .16, 1.6), Sine(5.4, .08, .5)},
		Attack:   .012, Release: 1, Reverb: .6, Echo: .3,
	}}
	choir = instrument{level: .024, Patch: &synth.Patch{
		Partials: Partials{Sine(.998, 1, 0), Sine(2.004, .55, 0), Sine(3, .2, 0)},
		Attack:   .55, Release: .7, Vibrato: synth.Wobble{Depth: .07, Hertz: 4.4}, Reverb: .65,
	}}
	whistle = instrument{level: .1, Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, 9), Sine(2, .12, 5), Sine(3, .22, 5), Noise(2, .07, .5)},
		Attack:   .018, Release: .1, Bend: 2, BendTime: .05, Vibrato: synth.Wobble{Depth: .09, Hertz: 6.2}, Reverb: .42, Echo: .24,
	}}
	pipes = instrument{level: .082, Patch: &synth.Patch{
		Partials: Partials{Hollow(1, 1, 0), Warm(1.002, .6, 0), Warm(3, .14, 0)},
		Attack:   .012, Release: .06, Bend: 3, BendTime: .04, Reverb: .36, Echo: .1,
	}}
	drone = instrument{level: .04, Patch: &synth.Patch{
		Partials: Partials{Warm(1, 1, 0), Hollow(2.003, .6, 0)},
		Attack:   .2, Release: .35, Reverb: .35,
	}}
	cittern = instrument{level: .135, strum: .011, Patch: &synth.Patch{
		Partials: Partials{Warm(1, 1, 1.7), Warm(2.006, .5, 1.2), Sine(5, .14, .4), Noise(7, .08, .02)},
		Attack:   .003, Release: .35, Reverb: .3, Echo: .1,
	}}
	steelPan = instrument{level: .18, Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, 1.3), Sine(2.005, .75, 1), Sine(3.01, .3, .55), Sine(4.04, .14, .3), Noise(2, .06, .025)},
		Attack:   .006, Release: .4, Bend: .4, BendTime: .05, Reverb: .32, Echo: .16,
	}}
	squeezebox = instrument{level: .08, Patch: &synth.Patch{
		Partials: Partials{Warm(.997, 1, 0), Warm(1.004, .6, 0), Hollow(2, .3, 0)},
		Attack:   .035, Release: .09, Reverb: .26, Echo: .06,
	}}
	ukulele = instrument{level: .185, strum: .018, Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, .9), Sine(2, .55, .5), Sine(3, .3, .3), Sine(4, .12, .18), Noise(4, .07, .02)},
		Attack:   .003, Release: .16, Reverb: .22, Echo: .08,
	}}
	ocarina = instrument{level: .105, Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, 12), Sine(2, .06, 6), Noise(1.5, .05, 2)},
		Attack:   .04, Release: .2, Bend: -1.6, BendTime: .12, Vibrato: synth.Wobble{Depth: .18, Hertz: 4.6}, Reverb: .5, Echo: .26,
	}}

	bodhran = instrument{level: .19, drum: Pitch("F2"), Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, .26), Sine(1.5, .45, .14), Noise(8, .16, .04)},
		Attack:   .003, Release: .16, Bend: 5, BendTime: .08, Reverb: .2, Unpitched: true,
	}}
	bones = instrument{level: .075, drum: Pitch("D6"), Patch: &synth.Patch{
		Partials: Partials{Sine(1, .8, .035), Sine(1.43, .6, .03), Noise(2, .8, .03)},
		Attack:   .002, Release: .04, Reverb: .25, Unpitched: true,
	}}
	gust = instrument{level: .012, drum: Pitch("A5"), Patch: &synth.Patch{
		Partials: Partials{Whistle(1, 1, 0), Noise(1, .3, 0)},
		Attack:   1.1, Release: 1, Bend: -7, BendTime: 2, Reverb: .5, Unpitched: true,
	}}
	conga = instrument{level: .15, drum: Pitch("G3"), Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, .22), Sine(1.52, .3, .1), Noise(6, .14, .025)},
		Attack:   .003, Release: .12, Bend: 2, BendTime: .05, Reverb: .2, Unpitched: true,
	}}
	surf = instrument{level: .016, drum: Pitch("C6"), Patch: &synth.Patch{
		Partials: Partials{Noise(1, 1, 0), Noise(3, .5, 0)},
		Attack:   1, Release: 1.6, Reverb: .5, Unpitched: true,
	}}
	doum = instrument{level: .2, drum: Pitch("D2"), Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, .5), Sine(2.1, .35, .2), Noise(10, .06, .03)},
		Attack:   .003, Release: .25, Bend: 4, BendTime: .1, Reverb: .18, Unpitched: true,
	}}
	tek = instrument{level: .09, drum: Pitch("E5"), Patch: &synth.Patch{
		Partials: Partials{Sine(1, .8, .07), Sine(1.7, .5, .1), Noise(5, .9, .06)},
		Attack:   .002, Release: .05, Reverb: .25, Unpitched: true,
	}}
	zill = instrument{level: .016, drum: Pitch("F7"), Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, .9), Sine(1.013, .7, .8), Sine(2.41, .4, .4)},
		Attack:   .003, Release: .5, Reverb: .4, Unpitched: true,
	}}
	sleigh = instrument{level: .03, drum: Pitch("C8"), Patch: &synth.Patch{
		Partials: Partials{Noise(1.6, 1, .22), Sine(1, .25, .2), Sine(1.27, .25, .16), Sine(1.71, .2, .12)},
		Attack:   .008, Release: .1, Tremolo: synth.Wobble{Depth: .5, Hertz: 28}, Reverb: .35, Unpitched: true,
	}}
	kick = instrument{level: .24, drum: Pitch("A1"), Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, .38), Sine(2, .25, .14), Noise(16, .05, .03)},
		Attack:   .003, Release: .2, Bend: 16, BendTime: .14, Unpitched: true,
	}}
	tom = instrument{level: .17, drum: Pitch("A2"), Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, .5), Sine(1.6, .4, .25), Sine(2.3, .2, .16), Noise(6, .2, .07)},
		Attack:   .003, Release: .3, Bend: 6, BendTime: .3, Reverb: .3, Unpitched: true,
	}}
	woodblock = instrument{level: .125, drum: Pitch("A5"), Patch: &synth.Patch{
		Partials: Partials{Sine(1, 1, .09), Sine(1.58, .5, .06), Noise(2.6, .5, .035)},
		Attack:   .002, Release: .05, Reverb: .3, Unpitched: true,
	}}
	brush = instrument{level: .07, drum: Pitch("G3"), Patch: &synth.Patch{
		Partials: Partials{Sine(1, .9, .12), Noise(9, .8, .24), Noise(24, .5, .3)},
		Attack:   .004, Release: .15, Reverb: .3, Unpitched: true,
	}}
	shaker = instrument{level: .045, drum: Pitch("A8"), Patch: &synth.Patch{
		Partials: Partials{Noise(1, 1, .2)},
		Attack:   .014, Release: .05, Reverb: .12, Unpitched: true,
	}}
	cymbal = instrument{level: .008, drum: Pitch("F8"), Patch: &synth.Patch{
		Partials: Partials{Noise(1, 1, 0)},
		Attack:   1.3, Release: .7, Reverb: .5, Unpitched: true,
	}}
)
