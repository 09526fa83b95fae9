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

// Week returns the piece for play at the lakeside.
func Week() Piece { return lakeside.week() }

// OasisWeek returns the piece for play at the oasis.
func OasisWeek() Piece { return oasis.week() }

// FjordWeek returns the piece for play at the fjord.
func FjordWeek() Piece { return fjord.week() }

// HighmoorWeek returns the piece for play at Highmoor.
func HighmoorWeek() Piece { return highmoor.week() }

// TidewaterWeek returns the piece for play at Tidewater.
func TidewaterWeek() Piece { return tidewater.week() }

// week is seven days of DayVerses each, no two arranged alike.
func (e *ensemble) week() Piece {
	return Piece{
		arrange(theme, e.plucked, e.stroll, ripples, danger, swell),
		arrange(soaring, e.wind, e.stride, ripples, danger),
		arrange(homeward, e.plucked, e.stride, cascades, danger, twinkle),

		arrange(mischief, e.struck, e.skip, raindrops, danger),
		arrange(stargazing, e.wind, e.drift, ripples, danger, swell),
		arrange(theme, e.struck, e.stroll, raindrops, danger),

		arrange(stargazing, e.chimed, e.drift, raindrops, danger),
		arrange(theme, e.wind, e.stroll, cascades, danger, swell),
		arrange(soaring, e.plucked, e.stride, ripples, danger),

		arrange(fireflies, e.strummed, e.stroll, raindrops, danger),
		arrange(mischief, e.plucked, e.skip, cascades, danger, swell),
		arrange(homeward, e.wind, e.stride, ripples, danger),

		arrange(lullaby, e.struck, e.skip, raindrops, danger),
		arrange(fireflies, e.lowWind, e.drift, cascades, danger, twinkle, swell),
		arrange(soaring, e.chimed, e.stride, cascades, danger),

		arrange(eclipse, e.plucked, e.drift, ripples, danger),
		arrange(mischief, e.wind, e.stroll, raindrops, danger, swell),
		arrange(rally, e.struck, e.stride, cascades, danger),

		arrange(theme, e.lowBrass, e.skip, cascades, danger, twinkle),
		arrange(rally, e.wind, e.stride, raindrops, danger, swell),
		arrange(homeward, e.brass, e.stride, ripples, danger, twinkle),
	}
}
