package score

// The accompaniments, from the stillest to the most driven.
var (
	hush = []part{
		{instrument: &pad, line: `*`, level: 1.1},
		{instrument: &bass, line: `r`, level: .7},
		{instrument: &harp, line: `1 2 3 4 - - 3 - | 1 2 3 4 - 3 2 -`, level: .9, pan: -.3},
	}

	drift = []part{
		{instrument: &pad, line: `*`, level: 1},
		{instrument: &bass, line: `r - - - - - f -`, level: .8},
		{instrument: &keys, line: `* - - - - - . . | * - - * - - . .`, level: 1, pan: .15},
		{instrument: &shaker, line: `. . X . . x X .`, level: .7, pan: .4},
		{instrument: &kick, line: `X . . .`, level: .55},
	}

	stroll = []part{
		{instrument: &pad, line: `*`, level: .85},
		{instrument: &bass, line: `r - . r - . f - | r - . r - . o f`, level: 1},
		{instrument: &keys, line: `. . * . . * - .`, level: 1, pan: .15},
		{instrument: &shaker, line: `x X x X x X x X`, level: .8, pan: .4},
		{instrument: &kick, line: `X . . x . . . . | X . . x . . x .`, level: .8},
		{instrument: &woodblock, line: `. . . . . . X . | . . x . . . X .`, level: .8, pan: -.3},
	}

	skip = []part{
		{instrument: &pad, line: `*`, level: .55},
		{instrument: &bass, line: `r - . . . . o . f - . . r . f . | r - . . . . o . f - . r - . o .`, level: 1.15},
		{instrument: &keys, line: `. . * . . . * . . . * . . * . .`, level: 1.2, pan: .15},
		{instrument: &shaker, line: `x . X x x . X x x . X x x . X x`, level: .8, pan: .4},
		{instrument: &kick, line: `X . X .`, level: .75},
		{instrument: &woodblock, line: `. . . . X . . x . . . . X . . . | . . . . X . . x . . x . X . x .`, level: .8, pan: -.3},
	}

	stride = []part{
		{instrument: &pad, line: `*`, level: 1.1},
		{instrument: &bass, line: `r - - r f - r o | r - - r f - o f`, level: .9},
		{instrument: &keys, line: `* - - * - - * .`, level: .9, pan: .15},
		{instrument: &shaker, line: `x x X x x x X x x x X x x x X x`, level: .8, pan: .4},
		{instrument: &kick, line: `X . . x X . . .`, level: .85},
		{instrument: &brush, line: `. X . X | . X . X | . X . X | . . . . X . . . . . . x X . x x`, level: .9, pan: -.15},
	}

	storm = []part{
		{instrument: &pad, line: `*`, level: 1.1},
		{instrument: &bass, line: `r - . r - . r . r - . r - . o f`, level: 1},
		{instrument: &spiccato, line: `2 1 1 3 1 1 2 1 2 1 1 3 1 1 4 3`, level: .9, pan: .35},
		{instrument: &shaker, line: `X x x X x x X x X x x X x x X x`, level: .9, pan: .4},
		{instrument: &kick, line: `X . . x . . X . X . . x . . X .`, level: .85},
		{instrument: &brush, line: `. X . X`, level: 1.2, pan: -.15},
		{instrument: &tom, line: `X . . . | . . . . . . x X | X . . . | . . . . . . . . X . x x X x X X`, level: .9, pan: -.3},
	}
)

// swell carries the last bar of a verse into the next.
var swell = []part{{instrument: &cymbal, line: `. | . | . | . | . | . | . | . X`, level: 1, pan: -.2}}

// twinkle is a few high notes in the gaps that the melodies leave.
var twinkle = []part{{instrument: &celesta, line: `. | . | . | . . . . . 6 7 8`, level: .36, pan: .5, octave: 1}}

// danger comes in as the city's health runs out: a heartbeat, a restless low line and a shiver above.
var danger = []part{
	{instrument: &tom, line: `X . x . . . . . X . x . . . . .`, level: 1.3, octave: -1, layer: tense},
	{instrument: &spiccato, line: `r r r r r r r r r r r r r r r r`, level: 1.2, pan: -.2, layer: tense},
	{instrument: &shiver, line: `7`, level: 1.2, pan: .45, layer: tense},
}

// The first ripe plant adds a harp and the second bells, in one of three figures. The third adds the tune's second line.
var (
	ripples = []part{
		{instrument: &harp, line: `1 2 3 4 6 4 3 2`, level: 1, pan: -.4, layer: oneRipe},
		{instrument: &celesta, line: `. . . . . 7 . 6 | . . . . 8 . 7 .`, level: .36, pan: .6, octave: 1, layer: twoRipe},
	}
	raindrops = []part{
		{instrument: &harp, line: `1 . . 3 . . 4 . . 2 . . 6 . 4 .`, level: 1.2, pan: -.4, layer: oneRipe},
		{instrument: &celesta, line: `. 6 . . . 7 . . | . 6 . . . 8 7 .`, level: .36, pan: .6, octave: 1, layer: twoRipe},
	}
	cascades = []part{
		{instrument: &harp, line: `1 2 3 4 6 - . . 6 4 3 2 3 - . .`, level: 1, pan: -.4, layer: oneRipe},
		{instrument: &celesta, line: `. . 7 . . . 6 . | . . 8 . . 7 6 5`, level: .36, pan: .6, octave: 1, layer: twoRipe},
	}
)
