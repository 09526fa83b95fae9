package replay

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"

	"duskbloom/game/internal/text"
)

// A file is a line that names its kind, the format's version, four sections that each begin with their
// length, and a CRC-32 of all that. Numbers are 32 bits, little-endian. The sections are the header
// as JSON, the commands, the hashes, and for a season its state as JSON.
const (
	replayFile = "Duskbloom replay"
	seasonFile = "Duskbloom season"

	formatVersion = 3
	sections      = 4
)

// MaxSize is the length of the largest file that is read: 24 hours with a new command in every tick fit in it.
const MaxSize = 64 << 20

// maxJSON bounds the sections that are slow to parse. Real ones take a few kilobytes, and a hundred bytes a day, and their packs' definitions.
const maxJSON = 4 << 20

// ErrNewer is wrapped by the error for a file in a later format than this release knows.
var ErrNewer error = text.Error("it was written by a newer release of Duskbloom")

var (
	errForeign  = map[string]text.Error{replayFile: "this is not a Duskbloom replay", seasonFile: "this is not a Duskbloom season"}
	errCutOff   = text.Error("the file is cut off")
	errAltered  = text.Error("the file is damaged or has been altered")
	errTooLarge = text.Error("the file is too large for 24 hours of play")
)

// Encode returns the replay as a file's contents.
func (r *Replay) Encode() []byte { return r.pack(replayFile, nil) }

// Decode reads what [Replay.Encode] wrote. It succeeds for a replay that can no longer be played; see [Replay.Playable].
func Decode(data []byte) (*Replay, error) {
	r, _, err := unpack(replayFile, data)
	return r, err
}

// Load reads a replay file. Its errors name the file.
func Load(path string) (*Replay, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() > MaxSize {
		return nil, fmt.Errorf("%s: %w", path, errTooLarge)
	}
	data, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if err != nil {
		return nil, err
	}
	r, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

func (r *Replay) pack(kind string, state []byte) []byte {
	header, _ := json.Marshal(r.Header) // nothing in a Header can fail to marshal
	return frame(kind, [sections][]byte{header, r.commands, r.hashes, state})
}

func frame(kind string, parts [sections][]byte) []byte {
	data := binary.LittleEndian.AppendUint32([]byte(kind+"\n"), formatVersion)
	for _, part := range parts {
		data = append(binary.LittleEndian.AppendUint32(data, uint32(len(part))), part...)
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func unframe(kind string, data []byte) (parts [sections][]byte, err error) {
	rest, named := bytes.CutPrefix(data, []byte(kind+"\n"))
	switch {
	case len(data) == 0:
		return parts, text.Error("the file is empty")
	case len(data) > MaxSize:
		return parts, errTooLarge
	case !named && !bytes.HasPrefix([]byte(kind), data):
		return parts, errForeign[kind]
	case !named || len(rest) < 4:
		return parts, errCutOff
	}
	if version := binary.LittleEndian.Uint32(rest); version > formatVersion {
		return parts, fmt.Errorf("%w, in format %d", ErrNewer, version)
	}
	rest = rest[4:]
	for i := range parts {
		if len(rest) < 4 || uint64(binary.LittleEndian.Uint32(rest)) > uint64(len(rest)-4) {
			return parts, errCutOff
		}
		end := 4 + binary.LittleEndian.Uint32(rest)
		parts[i], rest = rest[4:end], rest[end:]
	}
	if len(rest) < 4 {
		return parts, errCutOff
	}
	if len(rest) > 4 || binary.LittleEndian.Uint32(rest) != crc32.ChecksumIEEE(data[:len(data)-4]) {
		return parts, errAltered
	}
	return parts, nil
}

func unpack(kind string, data []byte) (r *Replay, state []byte, err error) {
	parts, err := unframe(kind, data)
	if err != nil {
		return nil, nil, err
	}
	if len(parts[0]) > maxJSON || len(parts[3]) > maxJSON {
		return nil, nil, errAltered
	}
	r = &Replay{commands: slices.Clone(parts[1]), hashes: slices.Clone(parts[2])}
	if err := json.Unmarshal(parts[0], &r.Header); err != nil {
		return nil, nil, fmt.Errorf("its header cannot be read: %w", err)
	}
	r.Options.Edition = r.Edition
	if err := r.Options.Validate(); err != nil {
		return nil, nil, err
	}
	switch ticks := r.Result.Ticks; {
	case ticks > MaxTicks:
		return nil, nil, text.Error("it is longer than 24 hours of play")
	case ticks < 0 || countTicks(r.commands) != ticks || len(r.hashes) != 4*(ticks/hashEvery):
		return nil, nil, errAltered
	}
	return r, parts[3], nil
}
