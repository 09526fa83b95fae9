package game

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/pilot"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

const (
	longestAnswer = 64 << 10 // bytes
	mostChoices   = 10_000   // in a night; a player that makes more is going round in circles
)

// Converse lets another program play the games, one after another. It writes each state to out as a line of JSON,
// reads a line from in in answer, and ends each game with its [Result]. docs/command-line.md describes the lines.
// The simulation's bot makes the steps that the player leaves to it, and warn is told of a game that is given up.
func Converse(s Simulation, in io.Reader, out io.Writer, warn func(string)) error {
	s.Bot = cmp.Or(s.Bot, "expert")
	options, rules, err := s.prepare()
	if err != nil {
		return err
	}
	c := &conversation{in: bufio.NewScanner(in), out: json.NewEncoder(out)}
	c.in.Buffer(nil, longestAnswer)
	for range s.Games {
		g := &remoteGame{}
		if g.bot, err = bot.New(s.Bot, options.Seed); err != nil {
			return err
		}
		g.begin(options, rules)
		err = c.play(g)
		if g.Bot = s.Bot; g.steered || g.World.Tick == 0 {
			g.Bot = "stdio"
		}
		if s.RecordFile != "" {
			err = errors.Join(err, s.writeReplay(g.Recorder))
		}
		if err != nil {
			return err
		}
		w := g.World
		if w.Phase != sim.PhaseOver {
			warn(fmt.Sprintf("the game of seed %d had not ended after %.0f minutes of play, and was given up", options.Seed, sim.Ticks(w.Tick).Seconds()/60))
		}
		if err := c.write(resultOf(w.Options, g.Bot, w.Result())); err != nil {
			return err
		}
		options.Seed++
	}
	return nil
}

// conversation is the two pipes to a player.
type conversation struct {
	in    *bufio.Scanner
	out   *json.Encoder
	lines int // read so far
}

func (c *conversation) play(g *remoteGame) error {
	for g.running() {
		state := g.state()
		if err := c.write(state); err != nil {
			return err
		}
		a, err := c.read()
		if err == nil {
			err = g.follow(&a, &state)
		}
		if err != nil {
			return fmt.Errorf("the player's line %d: %w", c.lines, err)
		}
	}
	return nil
}

func (c *conversation) write(line any) error {
	if err := c.out.Encode(line); err != nil {
		return fmt.Errorf("the player has stopped reading: %w", err)
	}
	return nil
}

func (c *conversation) read() (answer, error) {
	switch c.lines++; {
	case c.in.Scan():
		return parseAnswer(c.in.Bytes())
	case errors.Is(c.in.Err(), bufio.ErrTooLong):
		return answer{}, fmt.Errorf("it is longer than %d KiB", longestAnswer>>10)
	}
	return answer{}, cmp.Or(c.in.Err(), errors.New("the input ended in mid-game; answer each state until a line has \"outcome\""))
}

// remoteGame is one game that answers steer.
type remoteGame struct {
	*replay.Recorder
	bot   *bot.Bot
	pilot *pilot.Pilot
	keys  input.Snapshot
	down  []input.Button // since the last answer

	answered bool // so the packet is settled
	steered  bool // not every step was the bot's
	choices  int  // made tonight
}

func (g *remoteGame) begin(options sim.Options, rules *sim.Rules) {
	g.Recorder, g.pilot = replay.NewRecorder(sim.New(options, rules)), pilot.New(input.Keyboard)
}

func (g *remoteGame) running() bool {
	return g.World.Phase != sim.PhaseOver && g.World.Tick < bot.TimeLimit(g.World.Options.Mode)
}

// follow carries out the answer to a state.
func (g *remoteGame) follow(a *answer, to *stateLine) error {
	g.answered, g.steered = true, g.steered || !a.Bot
	switch w := g.World; {
	case a.Packet != nil:
		if len(to.Packets) == 0 {
			return errors.New(`"packet" answers only a state that has "packets"`)
		}
		options := w.Options
		if options.Opening = *a.Packet; *a.Packet < 0 || *a.Packet >= len(to.Packets) {
			return fmt.Errorf(`"packet" takes 0 to %d, not %d`, len(to.Packets)-1, *a.Packet)
		}
		g.begin(options, w.Rules)
	case w.Phase != sim.PhasePlaying:
		return g.choose(a, to.Choices)
	case a.Choose != nil:
		return errors.New(`"choose" answers only a state whose screen is "shop"`)
	default:
		g.playTicks(a)
	}
	return nil
}

func (g *remoteGame) choose(a *answer, choices []choice) error {
	switch g.choices++; {
	case g.choices > mostChoices:
		return fmt.Errorf(`the night has not ended after %d choices; {"choose":0} ends it`, mostChoices)
	case a.Bot:
		g.Step(g.bot.Command(g.World))
	case a.Choose == nil:
		return errors.New(`in the shop the answer is {"choose":N} or {"bot":true}`)
	case *a.Choose < 0 || *a.Choose >= len(choices):
		return fmt.Errorf(`"choose" takes 0 to %d here, not %d`, len(choices)-1, *a.Choose)
	default:
		g.Step(choices[*a.Choose].command)
	}
	return nil
}

var defaultBindings = input.DefaultBindings()

func (g *remoteGame) playTicks(a *answer) {
	w := g.World
	g.choices = 0
	g.down = a.press(&g.keys, g.down)
	for left := a.ticks(); left > 0 && w.Phase == sim.PhasePlaying && g.running(); left-- {
		g.pilot.Read(&g.keys, &defaultBindings, w, 0, 1/float32(sim.Second))
		g.keys.NextFrame()
		if a.Bot {
			g.Step(g.bot.Command(w))
		} else {
			g.Step(g.pilot.Command(w))
		}
	}
	if a.Bot || w.Phase != sim.PhasePlaying {
		g.pilot.Forget()
	}
	g.pilot.Read(&g.keys, &defaultBindings, w, 0, 0) // so that the next state's sights are on what is there now
}
