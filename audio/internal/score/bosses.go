package score

// Each boss has a tune, an accompaniment and a leading instrument of its own. Its piece opens with all three,
// and then sets one of the day's tunes over the same accompaniment.
var (
	onTheremin = part{instrument: &theremin, level: 1}
	onBassoon  = part{instrument: &bassoon, level: 1, octave: -1}
	onWhale    = part{instrument: &whale, level: 1}
)

// Geode returns the geode's piece: glittering figures over a tread of stone.
func Geode() Piece {
	return Piece{
		arrange(facets, onCelesta, quarry, raindrops, danger, swell),
		arrange(rally, onKalimba, quarry, cascades, danger),
		arrange(facets, onMarimba, quarry, ripples, danger, swell),
	}
}

var facets = tune{
	chords: `Dm | C | Bb | C | Dm | F | Gm7 | Am7`,
	melody: `
		D5 A5 F5 D6 A5 F5 A5 - | G5 C5 E5 C6 G5 E5 G5 - | F5 Bb4 D5 Bb5 F5 D5 F5 G5 | E5 - G5 - C5 - . . |
		D5 A5 F5 D6 A5 F5 A5 - | C6 F5 A5 C6 A5 F5 C5 - | D5 G5 Bb5 D6 Bb5 G5 F5 D5 | E5 - A5 - A4 - . .`,
	counter: `F4 - D4 - | E4 - G4 - | F4 - D4 - | C4 | F4 - D4 - | C4 - F4 - | D4 - Bb3 - | C4 - E4 -`,
}

var quarry = []part{
	{instrument: &pad, line: `*`, level: .9},
	{instrument: &bass, line: `r - . r r - . . | r - . r r - f o`, level: 1.1},
	{instrument: &spiccato, line: `. 1 . 3 . 1 4 3`, level: .9, pan: .35},
	{instrument: &kick, line: `X . . x X . . .`, level: .95},
	{instrument: &tom, line: `. X . X | . . X . . . X x`, level: .8, pan: -.3},
	{instrument: &woodblock, line: `. . x . . . x x . . x . . x . x`, level: .9, pan: .2},
}

// Reaver returns the reaver's piece: a caper, on tiptoe over a walking bass.
func Reaver() Piece {
	return Piece{
		arrange(heist, onTheremin, prowl, raindrops, danger),
		arrange(mischief, onTheremin, prowl, cascades, danger, swell),
		arrange(heist, onLowHorn, prowl, ripples, danger, twinkle),
	}
}

var heist = tune{
	chords: `Dm | Dm | Gm7 | Dm | Bb | Am7 | Gm7 Am7 | Dm`,
	melody: `
		A4 D5 . E5 F5 - . . | A5 - - G5 F5 . D5 .  | G4 Bb4 . C5 D5 - . . | F5 - E5 D5 A4 - . . |
		D5 F5 . G5 Bb5 - . . | A5 - - G5 E5 . C5 . | D5 . G5 . E5 . C5 E5 | D5 - - - . . . .`,
	counter: `D4 | F4 - D4 - | Bb3 | A3 - D4 - | F4 | E4 | D4 - C4 - | . . A3 C4 D4 - - -`,
}

var prowl = []part{
	{instrument: &pad, line: `*`, level: .5},
	{instrument: &bass, line: `r . f . o . f . | r . f . o f r f`, level: 1.45},
	{instrument: &keys, line: `. . . * . . . . . . * - . . . .`, level: 1.5, pan: .15},
	{instrument: &shaker, line: `X . . x X . . x X . . x X . x x`, level: 1, pan: .4},
	{instrument: &kick, line: `X . . . . x X .`, level: .8},
	{instrument: &brush, line: `. X . X`, level: 1.1, pan: -.25},
}

// Briar returns the briar's piece: a reed that creeps by steps through a rattle of sticks.
func Briar() Piece {
	return Piece{
		arrange(thicket, onBassoon, tangle, raindrops, danger),
		arrange(fireflies, onBassoon, tangle, cascades, danger, swell),
		arrange(thicket, onFlute, tangle, ripples, danger),
	}
}

var thicket = tune{
	chords: `Gm7 | Dm | Gm7 | Am7 | Bb | Dm | Gm7 | Am7`,
	melody: `
		G4 A4 Bb4 . A4 Bb4 D5 . | F5 E5 D5 . E5 D5 A4 . | G4 A4 Bb4 . D5 E5 F5 . | E5 - - C5 E5 - . . |
		F5 E5 F5 . D5 C5 Bb4 .  | D5 E5 F5 . A5 G5 F5 . | G5 F5 D5 . Bb4 A4 G4 . | A4 - C5 - A4 - . .`,
	counter: `D4 | F4 | D4 - G4 - | E4 | D4 | F4 - D4 - | Bb3 | C4`,
}

var tangle = []part{
	{instrument: &pad, line: `*`, level: .7},
	{instrument: &bass, line: `r - . f - . o .`, level: 1.1},
	{instrument: &marimba, line: `1 . 3 2 . 4 . 3 1 . 3 2 . 4 3 .`, level: .42, pan: .35},
	{instrument: &woodblock, line: `X . . x . . X . . x . . X . x x`, level: .9, pan: -.35},
	{instrument: &tom, line: `X . . x . . X .`, level: .8, pan: -.1},
	{instrument: &shaker, line: `. x X x`, level: .9, pan: .4},
}

// Suneater returns the suneater's piece: a slow march under a tolling bell.
func Suneater() Piece {
	return Piece{
		arrange(totality, onLowHorn, dirge, raindrops, danger, swell),
		arrange(thicket, onHorn, dirge, cascades, danger),
		arrange(totality, onHorn, storm, ripples, danger, swell),
	}
}

var totality = tune{
	chords: `Dm | Bb | Gm7 | Dm | Bb | C | Gm7 Am7 | Dm`,
	melody: `
		D5 - - - - - A4 D5 | F5 - - - - - E5 D5 | G5 - - F5 D5 - Bb4 - | A4 - - - - - . . |
		D5 - - - - - F5 G5 | G5 - - - E5 - C5 - | Bb5 - G5 - A5 - E5 - | D5 - - - - - . .`,
	counter: `A3 - F4 - | D4 | Bb3 - D4 - | . . D4 E4 F4 - D4 - | F4 | E4 | D4 - C4 - | A3`,
}

var dirge = []part{
	{instrument: &pad, line: `*`, level: 1.2},
	{instrument: &bass, line: `r - - r r - . .`, level: .85},
	{instrument: &knell, line: `r - . .`, level: 1, pan: -.2, octave: 2},
	{instrument: &spiccato, line: `r . r r r . r r r . r r f . o o`, level: .8, pan: .35, octave: 1},
	{instrument: &kick, line: `X . . x X . . .`, level: .85},
	{instrument: &tom, line: `. . . . . . X x | . . . . . . . . . . x x X . X X`, level: .9, pan: -.3},
}

// Leviathan returns the leviathan's piece: long calls over a harp that rolls like the sea.
func Leviathan() Piece {
	return Piece{
		arrange(fathoms, onWhale, tide, raindrops, danger, swell),
		arrange(soaring, onLowHorn, tide, raindrops, danger, twinkle),
		arrange(fathoms, onHorn, storm, cascades, danger, swell),
	}
}

var fathoms = tune{
	chords: `Dm | F | C | Gm7 | Dm | F | Bb C | Dm`,
	melody: `
		D4 - A4 - - - - G4 | A4 - C5 - - - - - | G4 - - - C5 - E5 - | D5 - - - - - . . |
		F5 - - - D5 - A4 - | C5 - - - F5 - A5 - | F5 - - D5 E5 - - C5 | D5 - - - - - . .`,
	counter: `F4 | F4 - C4 - | E4 | . . Bb3 C4 D4 - F4 - | D4 | C4 | D4 - E4 - | F4 - D4 -`,
}

var tide = []part{
	{instrument: &pad, line: `*`, level: 1.1},
	{instrument: &bass, line: `r - - - - - f o`, level: .85},
	{instrument: &harp, line: `1 2 3 4 6 7 6 4 3 2 3 4 6 4 3 2`, level: .75, pan: .3},
	{instrument: &kick, line: `X . . . . . x .`, level: .9},
	{instrument: &tom, line: `. . . x X . . . | . . . x X . x x`, level: .9, pan: -.3},
	{instrument: &cymbal, line: `. X | .`, level: .9, pan: -.3},
}
