package progress

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"

	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// Code names a season.
//
// Written down, it is these bytes in base 32. Numbers are little-endian.
//
//	1    9 + the generation, in the top five bits, so that the first letter is A for the first; then the flags
//	1    the gardener's place in the generation, in the top four bits; then the rung
//	1-5  a varint: the withheld things' bits, times the number of towns if there are any, plus the town's
//	     place; and below that two bits for the difficulty
//	4    the seed, or 8 with hasLongSeed
//	2+2  with hasWorld: the seconds in a day, and the city's health
//	4    with hasPacks: their fingerprint
//	2    the low half of a CRC-32 of all that
//
// Release 1.1.0 wrote only the gardener and rung, the seed and one byte of the CRC. Its codes begin with a digit.
type Code struct {
	Seed     uint64
	Gardener string
	Rung     int

	// A code of release 1.1.0 has none of the rest. It means the whole of the first generation, with the player's own options.

	sim.Stock
	Town                     string // from edition 3
	Difficulty               sim.Difficulty
	RoundSeconds, CityHealth int
}

// The flags of a code.
const (
	hasLongSeed = 1 << iota
	hasWorld
	hasPacks
)

// digits is how many of [CodeLetters] are digits.
const digits = 10

var codeEncoding = base32.NewEncoding(CodeLetters).WithPadding(base32.NoPadding)

// Why some letters are no code.
var (
	ErrCodeShort = text.Error("that is not a season's code: it is too short")
	errCodeLong  = text.Error("that is not a season's code: it is too long")
	errCodeSlip  = text.Error("that is not a season's code: one letter is wrong")
	errCodeNewer = text.Error("that code is mistyped, or is from a newer version of the game")
	errCodePacks = text.Error("that code needs a pack that is not here, or another version of one")
)

// CodeOf returns the code of a season, if it has one. Its options must name its town. A season stored by release 1.1.0 has the code that it had then.
func CodeOf(o sim.Options) (_ Code, has bool) {
	c := Code{Seed: o.Seed, Gardener: o.Gardener, Rung: o.Rung}
	if o.Stock.Generation != 0 {
		c.Stock, c.Difficulty, c.RoundSeconds, c.CityHealth = o.Stock, o.Difficulty, o.RoundSeconds, o.CityHealth
		c.Town = o.Town
	}
	return c, o.Mode == sim.ModeSeason && !o.Daily && c.known() && c.Edition() == o.Edition
}

// known reports whether this release has all that the code names.
func (c Code) known() bool {
	if c.Generation < 0 || c.Generation > len(generations()) {
		return false
	}
	g := c.generation()
	return slices.Contains(g.Gardeners, c.Gardener) && slices.Contains(g.towns(), c.Town) && c.Rung <= g.Rungs && c.Withheld>>len(g.Lockable) == 0 &&
		c.Options(sim.DefaultOptions(sim.ModeSeason, 0)).Validate() == nil
}

func (c Code) generation() *generation { return &generations()[max(c.Generation, 1)-1] }

// Edition returns the edition of the rules that the season is played by.
func (c Code) Edition() sim.Edition { return c.generation().Edition }

// FixesOptions reports whether the code holds the difficulty, the length of a day and the city's health.
func (c Code) FixesOptions() bool { return c.Generation != 0 }

// Playable refuses a code that needs other packs than those of a fingerprint.
func (c Code) Playable(packs uint32) error {
	if c.Packs != 0 && c.Packs != packs {
		return errCodePacks
	}
	return nil
}

// Options returns a player's own options, with all that the code fixes in their place.
func (c Code) Options(own sim.Options) sim.Options {
	o := own
	o.Mode, o.Edition, o.Chosen, o.Town = sim.ModeSeason, c.Edition(), true, c.Town
	o.Seed, o.Gardener, o.Rung, o.Stock = c.Seed, c.Gardener, c.Rung, sim.Stock{Generation: 1}
	if c.FixesOptions() {
		o.Stock, o.Difficulty, o.RoundSeconds, o.CityHealth = c.Stock, c.Difficulty, c.RoundSeconds, c.CityHealth
	}
	return o
}

// The day and the city of a code without hasWorld.
const usualSeconds, usualHealth = 60, 100

func (c Code) String() string {
	le := binary.LittleEndian
	ladder := byte(slices.Index(c.generation().Gardeners, c.Gardener)<<4 | c.Rung)
	seed := le.AppendUint64(nil, c.Seed)
	flags := byte(hasLongSeed)
	if c.Seed <= math.MaxUint32 {
		seed, flags = seed[:4], 0
	}
	if !c.FixesOptions() {
		data := append([]byte{ladder}, seed...)
		return Grouped(codeEncoding.EncodeToString(append(data, byte(crc32.ChecksumIEEE(data)))))
	}
	towns := c.generation().towns()
	setting := uint64(c.Withheld)*uint64(len(towns)) + uint64(slices.Index(towns, c.Town))
	data := append(binary.AppendUvarint([]byte{0, ladder}, setting<<2|uint64(c.Difficulty)), seed...)
	if c.RoundSeconds != usualSeconds || c.CityHealth != usualHealth {
		data, flags = le.AppendUint16(le.AppendUint16(data, uint16(c.RoundSeconds)), uint16(c.CityHealth)), flags|hasWorld
	}
	if c.Packs != 0 {
		data, flags = le.AppendUint32(data, c.Packs), flags|hasPacks
	}
	data[0] = byte(digits-1+c.Generation)<<3 | flags
	return Grouped(codeEncoding.EncodeToString(le.AppendUint16(data, uint16(crc32.ChecksumIEEE(data)))))
}

// decode reads letters of [CodeLetters]. It takes the fields as they come, and then checks every
// letter at once, by writing the code again.
func decode(letters string) (Code, error) {
	const zeros = "0000000000000000000000000000000000000000" // so that no field lies past the end
	data, _ := codeEncoding.DecodeString((letters + zeros)[:len(zeros)])
	take := func(size int) uint64 {
		var field [8]byte
		data = data[copy(field[:size], data):]
		return binary.LittleEndian.Uint64(field[:])
	}
	var c Code
	var flags uint64
	if first := int(data[0] >> 3); first >= digits {
		c.Generation, flags = first-digits+1, take(1)
	} else if len(letters) > ShortestCode {
		flags = hasLongSeed
	}
	if c.Generation > len(generations()) {
		return Code{}, errCodeNewer
	}
	ladder, gardeners := int(take(1)), c.generation().Gardeners
	c.Gardener, c.Rung = gardeners[ladder>>4%len(gardeners)], ladder&15
	if c.FixesOptions() {
		bits, size := binary.Uvarint(data[:5])
		data = data[size:]
		towns := c.generation().towns()
		c.Withheld, c.Town = uint32(bits>>2/uint64(len(towns))), towns[bits>>2%uint64(len(towns))]
		c.Difficulty, c.RoundSeconds, c.CityHealth = sim.Difficulty(bits&3), usualSeconds, usualHealth
	}
	if c.Seed = take(4); flags&hasLongSeed != 0 {
		c.Seed |= take(4) << 32
	}
	if flags&hasWorld != 0 {
		c.RoundSeconds, c.CityHealth = int(take(2)), int(take(2))
	}
	if flags&hasPacks != 0 {
		c.Packs = uint32(take(4))
	}
	switch again := Letters(c.String()); {
	case len(letters) < len(again):
		return Code{}, ErrCodeShort
	case len(letters) > len(again):
		return Code{}, errCodeLong
	case letters != again:
		return Code{}, errCodeSlip
	case !c.known():
		return Code{}, errCodeNewer
	}
	return c, nil
}
