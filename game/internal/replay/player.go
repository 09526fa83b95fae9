package replay

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"duskbloom/game/internal/sim"
)

// Player plays a replay back, and checks it against its hashes as it goes.
type Player struct {
	World *sim.World

	replay   *Replay
	commands []byte // those still to come
	run      sim.Command
	runTicks int
	steps    int
	err      error
}

// NewPlayer sets up a replay's game, or says why it cannot be played.
func NewPlayer(r *Replay) (*Player, error) {
	if err := r.Playable(); err != nil {
		return nil, err
	}
	rules, _ := r.rules()
	p := &Player{World: sim.New(r.Options, rules), replay: r, commands: r.commands}
	p.check()
	return p, nil
}

// Done reports whether the replay has ended, or gone astray.
func (p *Player) Done() bool { return p.err != nil || p.steps == p.replay.Result.Ticks }

// Err returns nil, or the first point at which the game differed from the recording.
func (p *Player) Err() error { return p.err }

// Step plays one tick. Once the replay is done it only clears the world's events.
func (p *Player) Step() {
	if p.Done() {
		p.World.Events = p.World.Events[:0]
		return
	}
	if p.runTicks == 0 {
		p.run, p.runTicks, p.commands = nextRun(p.commands)
	}
	p.runTicks--
	p.steps++
	p.World.Step(p.run)
	p.check()
}

func (p *Player) check() {
	same := p.World.Tick == p.steps
	if p.steps > 0 && p.steps%hashEvery == 0 {
		recorded := binary.LittleEndian.Uint32(p.replay.hashes[4*(p.steps/hashEvery-1):])
		same = same && uint32(p.World.Hash()) == recorded
	}
	if p.steps == p.replay.Result.Ticks {
		same = same && agrees(p.World, p.replay.Result)
	}
	if !same {
		p.err = fmt.Errorf("the game differs from its recording at tick %d (%.1f s)", p.steps, sim.Ticks(p.steps).Seconds())
	}
}

// agrees reports whether a world's result is the recorded one, in every field that the recording has.
func agrees(w *sim.World, recorded sim.Result) bool {
	var actual, overlaid sim.Result       // read back as a file's would be, with kinds that are only names
	fields, _ := json.Marshal(w.Result()) // nothing in a Result can fail to marshal
	recordedFields, _ := json.Marshal(recorded)
	err := errors.Join(json.Unmarshal(fields, &actual), json.Unmarshal(fields, &overlaid), json.Unmarshal(recordedFields, &overlaid))
	return err == nil && reflect.DeepEqual(overlaid, actual)
}

// Verify plays a replay to its end, and fails at the first state that differs from the recorded one.
// The result is the recorded one, with whatever an older file lacks filled in if the replay holds.
func (r *Replay) Verify() (sim.Result, error) {
	p, err := NewPlayer(r)
	if err != nil {
		return r.Result, err
	}
	for !p.Done() {
		p.Step()
	}
	if p.Err() != nil {
		return r.Result, p.Err()
	}
	return p.World.Result(), nil
}

// next returns the command that the next step will play.
func (p *Player) next() sim.Command {
	if p.runTicks > 0 {
		return p.run
	}
	cmd, _, _ := nextRun(p.commands)
	return cmd
}

// copyTo brings another player to the same point, in its own world.
func (p *Player) copyTo(other *Player) {
	world := other.World
	p.World.CopyTo(world)
	*other = *p
	other.World = world
}
