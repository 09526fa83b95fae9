package audio

import "math"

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

// pack fits all of a mix but its piece into one word, a byte for each field, so that it crosses between goroutines whole.
func (m Mix) pack() (word uint64) {
	var flags int
	if m.Muffled {
		flags |= muffledFlag
	}
	if m.Asleep {
		flags |= asleepFlag
	}
	for i, field := range [...]int{
		(max(m.Day, 1)-1)%weekDays + 1, min(m.Ripe, 255), int(clamp(m.Tension, 0, 1) * 255),
		flags, min(m.Master, 100), min(m.Music, 100), min(m.Effects, 100),
	} {
		word |= uint64(max(field, 0)) << (8 * i)
	}
	return word
}

const (
	muffledFlag = 1 << iota
	asleepFlag
)

func unpack(piece Piece, word uint64) Mix {
	field := func(i int) int { return int(uint8(word >> (8 * i))) }
	return Mix{
		Piece: piece, Day: field(0), Ripe: field(1), Tension: float32(field(2)) / 255,
		Muffled: field(3)&muffledFlag != 0, Asleep: field(3)&asleepFlag != 0,
		Master: field(4), Music: field(5), Effects: field(6),
	}
}

// clamp takes NaN for 0.
func clamp(x, low, high float32) float32 {
	if math.IsNaN(float64(x)) {
		return 0
	}
	return min(max(x, low), high)
}

// gainOf makes a volume of 50 sound half as loud as 100, which is 10 dB down.
func gainOf(volume int) float32 { return float32(math.Pow(float64(volume)/100, 1.66)) }
