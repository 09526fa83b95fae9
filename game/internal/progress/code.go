package progress

import (
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	"duskbloom/game/internal/sim"
)

// CodeLetters is Crockford's alphabet, which has no two letters that are easily mistaken.
const CodeLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// The lengths of a code, in letters: with a seed that the game drew, and with any seed at all.
const (
	ShortCode = 10
	LongCode  = 16
)

var (
	codeEncoding = base32.NewEncoding(CodeLetters).WithPadding(base32.NoPadding)
	misreadings  = strings.NewReplacer("O", "0", "I", "1", "L", "1")
)

// Code names a season.
type Code struct {
	Seed     uint64
	Gardener sim.Card
	Rung     int
}

// CodeOf returns the code of a season that has a gardener.
func CodeOf(o sim.Options) Code { return Code{o.Seed, o.Gardener, o.Rung} }

// String spells out a byte for the gardener and rung, four or eight for the seed, and one that catches slips.
func (c Code) String() string {
	data := binary.LittleEndian.AppendUint64([]byte{byte(slices.Index(sim.Gardeners(), c.Gardener)<<4 | c.Rung)}, c.Seed)
	if c.Seed <= math.MaxUint32 {
		data = data[:1+4]
	}
	return Grouped(codeEncoding.EncodeToString(append(data, byte(crc32.ChecksumIEEE(data)))))
}

// Grouped puts a hyphen after every five letters.
func Grouped(letters string) string {
	const group = 5
	if len(letters) <= group {
		return letters
	}
	return letters[:group] + "-" + Grouped(letters[group:])
}

// Letters returns the letters of a code that a text holds, in whatever case and with O for 0 or I for 1.
func Letters(text string) string {
	return strings.Map(func(r rune) rune {
		if !strings.ContainsRune(CodeLetters, r) {
			return -1
		}
		return r
	}, misreadings.Replace(strings.ToUpper(text)))
}

// ParseCode reads a code.
func ParseCode(text string) (Code, error) {
	letters := Letters(text)
	if len(letters) != ShortCode && len(letters) != LongCode {
		return Code{}, fmt.Errorf("a code has %d letters, or now and then %d", ShortCode, LongCode)
	}
	data, _ := codeEncoding.DecodeString(letters) // its letters and its length are sound
	body, check := data[:len(data)-1], data[len(data)-1]
	if check != byte(crc32.ChecksumIEEE(body)) {
		return Code{}, errors.New("that is no season's code: one of its letters is wrong")
	}
	var seed [8]byte
	copy(seed[:], body[1:])
	gardener, rung := int(body[0]>>4), int(body[0]&15)
	if gardener >= len(sim.Gardeners()) || rung > len(sim.Rungs()) {
		return Code{}, errors.New("that code is mistyped, or is from a newer version of the game")
	}
	return Code{binary.LittleEndian.Uint64(seed[:]), sim.Gardeners()[gardener], rung}, nil
}

// FindCode returns the code that a text is, or the last one among its words.
func FindCode(text string) (Code, bool) {
	for _, word := range slices.Backward(append(strings.Fields(text), text)) {
		if code, err := ParseCode(word); err == nil {
			return code, true
		}
	}
	return Code{}, false
}
