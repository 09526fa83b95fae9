package score

// The day's tunes. The theme's first bar is the game's motto: the splash, the last fanfare and the finale quote it.
var (
	theme = tune{
		chords: `F | Am7 | Bbmaj7 | Csus C | F | Dm | Gm7 C | F`,
		melody: `
			A4 - C5 F5 - - E5 F5 | G5 - - E5 - - C5 - | D5 - F5 A5 - - G5 F5  | G5 - - - - - . . |
			A4 - C5 F5 - - E5 F5 | A5 - - F5 - - D5 - | Bb4 - D5 F5 E5 - D5 E5 | F5 - - - - - . .`,
		counter: `
			F4 - - C4 | E4 - - G4 | F4 - D4 - | . . C4 D4 E4 - G4 - |
			F4 - - C4 | D4 - F4 - | G4 - - -  | . . A4 G4 F4 - C4 -`,
	}

	// homeward is the theme with an ending that reaches higher before it settles.
	homeward = tune{
		chords: `F | Am7 | Bbmaj7 | Csus C | Dm | Gm7 | Bbmaj7 C | F`,
		melody: `
			A4 - C5 F5 - - E5 F5 | G5 - - E5 - - C5 -  | D5 - F5 A5 - - G5 F5 | G5 - - - - E5 D5 C5 |
			A4 - D5 F5 - - G5 A5 | Bb5 - - A5 - - F5 - | D5 - F5 A5 G5 - - E5 | F5 - - - - - . .`,
		counter: `
			F4 - - C4 | E4 - - G4 | F4 - D4 - | C4 - E4 - |
			F4 - D4 - | D4 - G4 - | F4 - E4 - | . . C4 D4 F4 - - -`,
	}

	// soaring answers the theme's climbs with long notes that fall.
	soaring = tune{
		chords: `Bbmaj7 | C | Am7 | Dm | Gm7 | Am7 | Bbmaj7 | Csus C`,
		melody: `
			A5 - - - - G5 F5 D5  | G5 - - - . E5 F5 G5 | C6 - - - - A5 G5 E5 | F5 - - - . D5 E5 F5 |
			Bb5 - - - - A5 G5 D5 | E5 - G5 - A5 - C6 - | D6 - - C6 - - A5 -  | G5 - - - - - . .`,
		counter: `
			. D4 F4 - | . E4 G4 - | . E4 A4 - | . A4 F4 - |
			. D4 G4 - | A4 - E4 - | F4 - - D4 | F4 - E4 -`,
	}

	// mischief is low and clipped, in the minor.
	mischief = tune{
		chords: `Dm | Bbmaj7 | F | C | Dm | Bbmaj7 | Gm7 | Csus C`,
		melody: `
			D5 . D5 C5 D5 . A4 . | F5 - D5 - . C5 D5 . | C5 . C5 A4 C5 . F4 . | G4 - A4 G4 - - . . |
			D5 . D5 C5 D5 . A4 . | F5 - D5 - . F5 G5 . | A5 - G5 F5 D5 - F5 - | G5 - - - E5 - . .`,
		counter: `
			F4 | D4 - F4 - | A3 - C4 - | . . . . . C4 D4 E4 |
			F4 | D4 - F4 - | D4 - Bb3 - | C4`,
	}

	// stargazing leaves room to breathe.
	stargazing = tune{
		chords: `Bbmaj7 | Am7 | Gm7 | F | Bbmaj7 | Am7 Dm | Gm7 | Csus C`,
		melody: `
			. . D5 F5 A5 - - -  | . . C5 E5 G5 - - - | . . Bb4 D5 F5 - G5 - | C5 - A4 - - - . . |
			. . D5 F5 A5 - C6 - | G5 - - E5 F5 - - - | . . D5 F5 Bb5 - A5 - | G5 - - - - - . .`,
		counter: `
			F4 | E4 | D4 | . . C4 D4 F4 - G4 - |
			F4 | E4 - D4 - | Bb3 - D4 - | F4 - E4 -`,
	}
)

// The menu's tunes.
var (
	lullaby = tune{
		chords: `F | Bbmaj7 | F | Csus C | Dm | Bbmaj7 | Gm7 C | F`,
		melody: `
			C5 - - - A4 - C5 - | D5 - - F5 - - - -  | C5 - - - A4 - G4 F4  | G4 - - - - - . . |
			C5 - - - A4 - C5 - | D5 - - F5 - - A5 - | G5 - F5 D5 E5 - C5 - | F5 - - - - - . .`,
		counter: `.`,
	}

	fireflies = tune{
		chords: `Dm | Am7 | Bb | F | Gm7 | Am7 | Bbmaj7 | Csus C`,
		melody: `
			. A5 G5 A5 F5 - D5 -  | E5 - - G5 - - C5 -  | . F5 E5 F5 D5 - Bb4 - | C5 - - F5 - - A4 - |
			. D5 C5 D5 Bb4 - G4 - | A4 - C5 - E5 - G5 - | A5 - - F5 - - D5 -    | F5 - - - E5 - . .`,
		counter: `.`,
	}
)

// The finale's tunes.
var (
	// eclipse is the theme in the minor.
	eclipse = tune{
		chords: `Dm | Am7 | Bb | C | Dm | Gm7 | Bbmaj7 C | Dm`,
		melody: `
			F4 - A4 D5 - - C5 D5 | E5 - - C5 - - A4 - | Bb4 - D5 F5 - - E5 D5 | E5 - - - - - . . |
			F4 - A4 D5 - - C5 D5 | G5 - - F5 - - D5 - | D5 - F5 A5 G5 - E5 C5 | D5 - - - - - . .`,
		counter: `
			D4 - - A3 | C4 - E4 - | D4 - Bb3 - | . . G3 A3 C4 - E4 - |
			D4 - - A3 | Bb3 - D4 - | F4 - E4 -  | . . F4 E4 D4 - A3 -`,
	}

	rally = tune{
		chords: `Gm7 | Dm | Gm7 | Am7 | Bbmaj7 | C | Bbmaj7 | Csus C`,
		melody: `
			G4 G4 . Bb4 D5 - Bb4 D5 | F5 - - D5 - - A4 - | Bb4 Bb4 . D5 G5 - D5 G5 | A5 - - E5 - - C5 - |
			D5 D5 . F5 A5 - F5 A5   | G5 - - E5 - - G5 - | A5 - - F5 - - A5 -      | G5 - - - - - . .`,
		counter: `Bb3 | A3 | D4 | C4 | F4 | E4 | D4 | F4 - E4 -`,
	}
)
