package replay

import (
	"encoding/binary"
	"iter"

	"duskbloom/game/internal/sim"
)

// A run is a command and the number of ticks for which it was repeated. It is stored as that number
// (a varint), a byte of these flags, and then the click, the lock, the choice and what that is about, if it has them.
const (
	flagLeft = 1 << iota
	flagRight
	flagHold
	flagPress
	flagClick
	flagLock
	flagChoice
	flagAbout
)

const (
	clickSize  = 5
	lockSize   = 4
	longestRun = binary.MaxVarintLen32 + 1 + clickSize + lockSize + 1 + 2
)

// essence drops what the rules ignore, so that a wandering cursor does not break a run.
func essence(cmd sim.Command) sim.Command {
	if cmd.Move = max(-1, min(cmd.Move, 1)); !cmd.Click {
		cmd.X, cmd.Y, cmd.Blend = 0, 0, 0
	}
	if cmd.Choice == sim.ChooseNothing {
		cmd.Item, cmd.Bed = 0, 0
	}
	return cmd
}

func appendRun(data []byte, cmd sim.Command, ticks int) []byte {
	if ticks == 0 {
		return data
	}
	var flags byte
	about := cmd.Item|cmd.Bed != 0
	for i, set := range [...]bool{cmd.Move < 0, cmd.Move > 0, cmd.Hold, cmd.Press, cmd.Click, cmd.Lock != 0, cmd.Choice != 0, about} {
		if set {
			flags |= 1 << i
		}
	}
	data = append(binary.AppendUvarint(data, uint64(ticks)), flags)
	if cmd.Click {
		data = binary.LittleEndian.AppendUint16(data, uint16(cmd.X))
		data = binary.LittleEndian.AppendUint16(data, uint16(cmd.Y))
		data = append(data, byte(cmd.Blend))
	}
	if cmd.Lock != 0 {
		data = binary.LittleEndian.AppendUint32(data, uint32(cmd.Lock))
	}
	if cmd.Choice != 0 {
		data = append(data, byte(cmd.Choice))
	}
	if about {
		data = append(data, cmd.Item, cmd.Bed)
	}
	return data
}

// nextRun reads one run and returns what follows it. Its ticks are 0 if the data do not start with a whole run.
func nextRun(data []byte) (cmd sim.Command, ticks int, rest []byte) {
	count, n := binary.Uvarint(data)
	if n <= 0 || n == len(data) || count > uint64(MaxTicks) {
		return cmd, 0, nil
	}
	// Reading from a padded copy leaves one check of the length, at the end.
	var run [longestRun]byte
	copy(run[:], data[n:])
	flags, used := run[0], 1
	cmd.Move = int8(flags&flagRight/flagRight) - int8(flags&flagLeft)
	cmd.Hold, cmd.Press, cmd.Click = flags&flagHold != 0, flags&flagPress != 0, flags&flagClick != 0
	if cmd.Click {
		cmd.X, cmd.Y = int16(binary.LittleEndian.Uint16(run[used:])), int16(binary.LittleEndian.Uint16(run[used+2:]))
		cmd.Blend = sim.Blend(run[used+4])
		used += clickSize
	}
	if flags&flagLock != 0 {
		cmd.Lock = sim.ID(binary.LittleEndian.Uint32(run[used:]))
		used += lockSize
	}
	if flags&flagChoice != 0 {
		cmd.Choice = sim.Choice(run[used])
		used++
	}
	if flags&flagAbout != 0 {
		cmd.Item, cmd.Bed = run[used], run[used+1]
		used += 2
	}
	if n+used > len(data) {
		return cmd, 0, nil
	}
	return cmd, int(count), data[n+used:]
}

// each yields the replay's command for every tick.
func (r *Replay) each() iter.Seq[sim.Command] {
	return func(yield func(sim.Command) bool) {
		for cmd, ticks, rest := nextRun(r.commands); ticks > 0; cmd, ticks, rest = nextRun(rest) {
			for range ticks {
				if !yield(cmd) {
					return
				}
			}
		}
	}
}

// countTicks returns the length of a list of runs, or -1 if it is malformed.
func countTicks(data []byte) (total int) {
	for len(data) > 0 && total <= MaxTicks {
		var ticks int
		if _, ticks, data = nextRun(data); ticks == 0 {
			return -1
		}
		total += ticks
	}
	return total
}
