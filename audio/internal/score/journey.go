package score

// The journey's tunes.
var (
	// footpath ambles by steps, and stops to look about.
	footpath = tune{
		chords: `F | Bbmaj7 | F | C | Dm | Bbmaj7 | Gm7 | Csus C`,
		melody: `
			C5 - A4 C5 D5 - C5 - | F5 - - D5 - - . . | C5 - A4 C5 D5 - F5 -  | G5 - - - . . . . |
			A5 - G5 F5 D5 - F5 - | D5 - - C5 - - . . | Bb4 - C5 D5 F5 - D5 - | C5 - - - - - . .`,
		counter: `.`,
	}

	// supper is a round dance, for a town that has eaten.
	supper = tune{
		chords: `F | Bb | F | C | F | Bb | Gm7 C | F`,
		melody: `
			F5 . F5 G5 A5 - F5 C5 | D5 F5 Bb5 - - A5 G5 F5 | A5 - F5 - C5 D5 F5 A5 | G5 - - E5 C5 . D5 E5 |
			F5 . F5 G5 A5 - C6 -  | D6 - Bb5 - F5 - G5 A5  | Bb5 A5 G5 F5 G5 - C5 E5 | F5 - F5 - F5 - . .`,
		counter: `.`,
	}

	// daybreak is the game's motto at half the pace, and this time it goes on climbing.
	daybreak = tune{
		chords: `F | Dm | Bbmaj7 | C | Dm | Bb | Csus C | F`,
		melody: `
			A4 - - C5 | F5 - - - - - E5 F5 | A5 - - F5 | G5 - - - - - F5 G5 |
			A5 - - C6 | D6 - - - - C6 Bb5 A5 | G5 - F5 - G5 - - - | F5 - - -`,
		counter: `.`,
	}
)

var (
	amble = []part{
		{instrument: &pad, line: `*`, level: .9},
		{instrument: &bass, line: `r - f -`, level: .75},
		{instrument: &lute, line: `1 . 3 2 . 4 3 .`, level: .4, pan: .3},
		{instrument: &shaker, line: `. x . X`, level: .6, pan: -.4},
	}

	// feast has a player from each town.
	feast = []part{
		{instrument: &choir, line: `*`, level: .6},
		{instrument: &bass, line: `r . f . r . f o`, level: 1.1},
		{instrument: &dulcimer, line: `. 3 . 2 . 3 . 4`, level: .35, pan: .35},
		{instrument: &keys, line: `. * . * . * . *`, level: .9, pan: -.15},
		{instrument: &doum, line: `X . X x`, level: .75},
		{instrument: &sleigh, line: `x X x X x X x X`, level: .8, pan: -.4},
	}

	sunrise = []part{
		{instrument: &choir, line: `*`, level: 1.1},
		{instrument: &bass, line: `r`, level: .75},
		{instrument: &harp, line: `1 2 3 4 6 4 3 2`, level: .8, pan: -.3},
		{instrument: &glass, line: `. | . . 7 .`, level: .3, pan: .4},
	}
)

// Map returns the piece for the journey's map.
func Map() Piece {
	return Piece{
		arrange(footpath, onKalimba, amble),
		arrange(stargazing, onLowFlute, amble, twinkle),
		arrange(footpath, onFlute, hush, twinkle),
	}
}

// TownWon returns the piece for a town that has been saved.
func TownWon() Piece {
	return Piece{
		arrange(supper, fjord.plucked, feast, swell),
		arrange(supper, onHorn, feast, twinkle),
	}
}

// Ending returns the piece for the end of the journey: one flute, then every town's band, and then the theme.
func Ending() Piece {
	return Piece{
		arrange(daybreak, onFlute, sunrise, swell),
		arrange(daybreak, onHorn, stride, twinkle, swell),
		arrange(homeward, fjord.plucked, feast, twinkle),
		arrange(theme, onCelesta, sunrise),
	}
}
