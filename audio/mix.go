package audio

// A Piece names a piece of music.
type Piece uint8

// The pieces. A change of piece cross-fades, and starts the new one from its first bar.
const (
	NoMusic Piece = iota
	MenuMusic
	PlayMusic
	FinaleMusic
)

// A Mix is everything that lasts about the sound, as the game wants it now. Values out of range are clamped.
type Mix struct {
	Piece   Piece
	Day     int     // from 1 (0 counts as 1); each day has its own arrangement of PlayMusic
	Ripe    int     // how many plants are ripe; each of the first three adds a voice
	Tension float32 // 0 when the city is safe, 1 when it is about to fall

	Muffled bool // the music plays as if behind a door
	Asleep  bool // the music fades, holds its place and costs nothing; cues still play

	Master, Music, Effects int // volumes, 0 to 100
}
