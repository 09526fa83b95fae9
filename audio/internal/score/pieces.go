package score

// A Piece is verses played in a ring.
type Piece []verse

// DayVerses is how many verses last a day of 60 seconds.
const DayVerses = 3

// Who may take the melody.
var (
	onKalimba  = part{instrument: &kalimba, level: 1}
	onMarimba  = part{instrument: &marimba, level: 1}
	onCelesta  = part{instrument: &celesta, level: 1}
	onFlute    = part{instrument: &flute, level: 1}
	onLowFlute = part{instrument: &flute, level: 1.15, octave: -1}
	onHarp     = part{instrument: &harp, level: 2.1}
	onHorn     = part{instrument: &horn, level: 1}
	onLowHorn  = part{instrument: &horn, level: 1.1, octave: -1}
)

// Menu returns the piece for the menus: a lullaby that hints at the day's tunes.
func Menu() Piece {
	return Piece{
		arrange(lullaby, onCelesta, hush),
		arrange(fireflies, onFlute, hush, twinkle),
		arrange(lullaby, onFlute, drift, twinkle, swell),
		arrange(theme, onKalimba, drift),
		arrange(stargazing, onHarp, hush, twinkle),
	}
}

// Week returns the piece for play: seven days of DayVerses each, no two arranged alike.
func Week() Piece {
	return Piece{
		arrange(theme, onKalimba, stroll, ripples, danger, swell),
		arrange(soaring, onFlute, stride, ripples, danger),
		arrange(homeward, onKalimba, stride, cascades, danger, twinkle),

		arrange(mischief, onMarimba, skip, raindrops, danger),
		arrange(stargazing, onFlute, drift, ripples, danger, swell),
		arrange(theme, onMarimba, stroll, raindrops, danger),

		arrange(stargazing, onCelesta, drift, raindrops, danger),
		arrange(theme, onFlute, stroll, cascades, danger, swell),
		arrange(soaring, onKalimba, stride, ripples, danger),

		arrange(fireflies, onHarp, stroll, raindrops, danger),
		arrange(mischief, onKalimba, skip, cascades, danger, swell),
		arrange(homeward, onFlute, stride, ripples, danger),

		arrange(lullaby, onMarimba, skip, raindrops, danger),
		arrange(fireflies, onLowFlute, drift, cascades, danger, twinkle, swell),
		arrange(soaring, onCelesta, stride, cascades, danger),

		arrange(eclipse, onKalimba, drift, ripples, danger),
		arrange(mischief, onFlute, stroll, raindrops, danger, swell),
		arrange(rally, onMarimba, stride, cascades, danger),

		arrange(theme, onLowHorn, skip, cascades, danger, twinkle),
		arrange(rally, onFlute, stride, raindrops, danger, swell),
		arrange(homeward, onHorn, stride, ripples, danger, twinkle),
	}
}

// Finale returns the piece for the mother comet: the theme in the minor, fighting its way back to the major.
func Finale() Piece {
	return Piece{
		arrange(eclipse, onHorn, storm, raindrops, danger),
		arrange(rally, onHorn, storm, cascades, danger, swell),
		arrange(soaring, onFlute, storm, ripples, danger, twinkle),
		arrange(mischief, onMarimba, storm, raindrops, danger, swell),
	}
}
