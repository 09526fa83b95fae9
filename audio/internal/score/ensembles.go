package score

// An ensemble is a landscape's band. All play the same week of tunes, each in its own way.
type ensemble struct {
	// Who takes the melody.
	plucked, struck, chimed, strummed, wind, lowWind, brass, lowBrass part
	// The accompaniments, from the stillest to the most driven.
	drift, stroll, skip, stride []part
}

var lakeside = ensemble{
	plucked: onKalimba, struck: onMarimba, chimed: onCelesta, strummed: onHarp,
	wind: onFlute, lowWind: onLowFlute, brass: onHorn, lowBrass: onLowHorn,
	drift: drift, stroll: stroll, skip: skip, stride: stride,
}

// oasis is a lute, a dulcimer and reeds, over a goblet drum that leans on the off beat.
var oasis = ensemble{
	plucked:  part{instrument: &lute, level: 1.1, octave: -1},
	struck:   part{instrument: &dulcimer, level: 1},
	chimed:   part{instrument: &dulcimer, level: 1.15},
	strummed: part{instrument: &lute, level: 1},
	wind:     part{instrument: &reedFlute, level: 1},
	lowWind:  part{instrument: &reedFlute, level: 1.15, octave: -1},
	brass:    part{instrument: &shawm, level: 1},
	lowBrass: part{instrument: &shawm, level: 1.1, octave: -1},
	drift: []part{
		{instrument: &pad, line: `*`, level: 1.15},
		{instrument: &bass, line: `r - - - - - r -`, level: .95},
		{instrument: &lute, line: `. . 1 2 3 - . . | . . 3 2 1 - . .`, level: .5, pan: .35},
		{instrument: &doum, line: `X . . x . . . .`, level: .7},
		{instrument: &zill, line: `. . . X`, level: .8, pan: .4},
	},
	stroll: []part{
		{instrument: &pad, line: `*`, level: .6},
		{instrument: &bass, line: `r r - . r - f .`, level: 1},
		{instrument: &lute, line: `. * . * . . * .`, level: .24, pan: .3},
		{instrument: &doum, line: `X x . . X . . .`, level: .9},
		{instrument: &tek, line: `. . . . x x X . . . x x X . x x`, level: 1, pan: -.3},
		{instrument: &zill, line: `. | . . . X`, level: 1, pan: .4},
	},
	skip: []part{
		{instrument: &pad, line: `*`, level: .5},
		{instrument: &bass, line: `r - . r f - o . r - . r f - . .`, level: 1.1},
		{instrument: &dulcimer, line: `. . 3 3 . . 2 . . . 3 3 . . 4 .`, level: .35, pan: .35},
		{instrument: &doum, line: `X . . x X . . . X . . x X . . .`, level: .8},
		{instrument: &tek, line: `. . x . . . X . . . x . . . X x`, level: 1, pan: -.3},
		{instrument: &zill, line: `. X . x`, level: .8, pan: .4},
	},
	stride: []part{
		{instrument: &pad, line: `*`, level: .8},
		{instrument: &bass, line: `r - . r r - f o`, level: .95},
		{instrument: &lute, line: `1 . 1 3 . 1 2 . 1 . 1 3 . 4 3 2`, level: .42, pan: .35},
		{instrument: &doum, line: `X . . X X . . .`, level: .9},
		{instrument: &tek, line: `. . X . x x . . . . x x X . x x | . . X . x x . . . . X x X x X x`, level: 1, pan: -.3},
		{instrument: &zill, line: `x x X . x x X .`, level: .7, pan: .4},
	},
}

// fjord is a fiddle, a lyre and glass, over voices, sleigh bells and a slow frame drum.
var fjord = ensemble{
	plucked:  part{instrument: &fiddle, level: 1},
	struck:   part{instrument: &glass, level: 1},
	chimed:   part{instrument: &glass, level: .9},
	strummed: onCelesta,
	wind:     part{instrument: &harp, level: 2.1},
	lowWind:  part{instrument: &fiddle, level: 1.1, octave: -1},
	brass:    onHorn,
	lowBrass: part{instrument: &cello, level: 1.9, octave: -1},
	drift: []part{
		{instrument: &choir, line: `*`, level: 1.1},
		{instrument: &bass, line: `r`, level: .75},
		{instrument: &glass, line: `. 5 . . | . . 7 .`, level: .3, pan: .4},
		{instrument: &tom, line: `X | .`, level: .7, pan: -.2, octave: -1},
	},
	stroll: []part{
		{instrument: &choir, line: `*`, level: 1},
		{instrument: &bass, line: `r - f -`, level: .85},
		{instrument: &harp, line: `. 1 3 . 2 4 . 3`, level: .7, pan: .3},
		{instrument: &tom, line: `X . . . x . . x`, level: .7, pan: -.2, octave: -1},
		{instrument: &sleigh, line: `. X . X`, level: .9, pan: -.4},
	},
	skip: []part{
		{instrument: &choir, line: `*`, level: .8},
		{instrument: &bass, line: `r . f . r . f o`, level: 1.15},
		{instrument: &spiccato, line: `. * . * . * . .`, level: .4, pan: .3},
		{instrument: &tom, line: `X . X x`, level: .6, pan: -.2, octave: -1},
		{instrument: &sleigh, line: `X . x x X . x x X . x x X . x .`, level: .8, pan: -.4},
	},
	stride: []part{
		{instrument: &choir, line: `*`, level: 1.1},
		{instrument: &bass, line: `r - - r - - f -`, level: .9},
		{instrument: &spiccato, line: `1 . 3 1 . 3 4 . 1 . 3 1 . 3 2 .`, level: .75, pan: .3},
		{instrument: &tom, line: `X . . X . . x x`, level: .8, pan: -.2, octave: -1},
		{instrument: &sleigh, line: `X x X x X x X x`, level: .9, pan: -.4},
	},
}

// highmoor is a whistle, pipes and a cittern that play reels, over a drone, a frame drum, bones and the wind.
var highmoor = ensemble{
	plucked:  part{instrument: &whistle, level: 1},
	struck:   part{instrument: &cittern, level: 1.15},
	chimed:   part{instrument: &harp, level: 2.1},
	strummed: part{instrument: &fiddle, level: 1},
	wind:     part{instrument: &pipes, level: 1},
	lowWind:  part{instrument: &whistle, level: 1.15, octave: -1},
	brass:    part{instrument: &pipes, level: 1.05},
	lowBrass: part{instrument: &pipes, level: 1.1, octave: -1},
	drift: []part{
		{instrument: &pad, line: `*`, level: 1},
		{instrument: &drone, line: `r`, level: 1.3},
		{instrument: &bass, line: `r - - -`, level: .7},
		{instrument: &cittern, line: `1 . 3 4 . 3 . . | 1 . 3 2 . . . .`, level: .45, pan: .35},
		{instrument: &bodhran, line: `X . . . . . x x`, level: .7},
		{instrument: &gust, line: `X | . | . | .`, level: 1, pan: -.4},
	},
	stroll: []part{
		{instrument: &drone, line: `r`, level: 1.2, octave: 1},
		{instrument: &bass, line: `r - - . f - - .`, level: .9},
		{instrument: &cittern, line: `* . . * * . * .`, level: .26, pan: .3},
		{instrument: &bodhran, line: `X . . x x . x . X . . x x . x .`, level: .85},
		{instrument: &bones, line: `. . . . X . . x . . . . X . x x`, level: .9, pan: -.35},
		{instrument: &gust, line: `. | . | X | .`, level: .9, pan: -.4},
	},
	skip: []part{
		{instrument: &drone, line: `r`, level: 1, octave: 1},
		{instrument: &bass, line: `r - . f r - . f`, level: 1},
		{instrument: &cittern, line: `1 . . 3 4 . . 3 1 . . 3 2 . . 3`, level: .5, pan: .35},
		{instrument: &bodhran, line: `X . . x X . . x X . . x X . x x`, level: .8},
		{instrument: &bones, line: `. . x x X . . . . . x x X . . x`, level: 1, pan: -.35},
	},
	stride: []part{
		{instrument: &drone, line: `r`, level: 1.2, octave: 1},
		{instrument: &bass, line: `r - f - r - f o`, level: .9},
		{instrument: &cittern, line: `* . * * . * * .`, level: .24, pan: .3},
		{instrument: &fiddle, line: `3 - - 2 | 1 - 2 -`, level: .35, pan: -.3},
		{instrument: &bodhran, line: `X . x x X . x . X . x x X x x x`, level: .85},
		{instrument: &bones, line: `. . X . . . X . . . X . . x X x`, level: 1, pan: -.35},
	},
}

// tidewater is a steel pan, a squeezebox and an ocarina that play calypsos, over a ukulele, congas and the surf.
var tidewater = ensemble{
	plucked:  part{instrument: &steelPan, level: 1},
	struck:   part{instrument: &squeezebox, level: 1.1},
	chimed:   part{instrument: &steelPan, level: 1.05},
	strummed: part{instrument: &ukulele, level: 1.3},
	wind:     part{instrument: &ocarina, level: 1},
	lowWind:  part{instrument: &squeezebox, level: 1.15, octave: -1},
	brass:    part{instrument: &squeezebox, level: 1.15},
	lowBrass: part{instrument: &steelPan, level: 1.15, octave: -1},
	drift: []part{
		{instrument: &squeezebox, line: `*`, level: .24, pan: -.15},
		{instrument: &bass, line: `r - - f - - r -`, level: .85},
		{instrument: &ukulele, line: `. 1 2 4 . 3 2 .`, level: .5, pan: .35},
		{instrument: &conga, line: `. . . x . . X .`, level: .7, pan: -.3},
		{instrument: &surf, line: `X . | .`, level: 1.2},
	},
	stroll: []part{
		{instrument: &pad, line: `*`, level: .5},
		{instrument: &bass, line: `r - - f - - o -`, level: 1},
		{instrument: &ukulele, line: `* . * * . * * .`, level: .24, pan: .3},
		{instrument: &conga, line: `. . x . . . X X . . x . . . X .`, level: .8, pan: -.3},
		{instrument: &kick, line: `X . X .`, level: .55},
		{instrument: &surf, line: `X . | . | . | .`, level: 1},
	},
	skip: []part{
		{instrument: &bass, line: `r - . f - . r .`, level: 1.15},
		{instrument: &ukulele, line: `. . * * . . * . . . * * . . * .`, level: .3, pan: .3},
		{instrument: &steelPan, line: `. . . 1 . . 3 . | . . . 2 . . 1 .`, level: .35, pan: -.25},
		{instrument: &conga, line: `X . . x . . X . . . x . X . x x`, level: .85, pan: -.3},
		{instrument: &shaker, line: `X . x x X . x x X . x x X . x x`, level: .7, pan: .4},
		{instrument: &kick, line: `X . X .`, level: .6},
	},
	stride: []part{
		{instrument: &squeezebox, line: `. * . * . * . *`, level: .3, pan: -.2},
		{instrument: &bass, line: `r - - f r - f o`, level: 1},
		{instrument: &ukulele, line: `1 . 3 4 . 3 4 . 1 . 3 4 . 3 2 .`, level: .45, pan: .35},
		{instrument: &conga, line: `. . x x . . X X . . x x . X . X`, level: .85, pan: -.3},
		{instrument: &woodblock, line: `X . . X . . X . | . . X . X . . .`, level: .55, pan: .3},
		{instrument: &kick, line: `X . . x X . . .`, level: .75},
		{instrument: &surf, line: `. | . | . | X .`, level: 1},
	},
}
