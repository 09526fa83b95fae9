package game

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
)

// traveller has a bot's mind and one device: whatever the bot wants is done through the screens and the pilot.
type traveller struct {
	*player
	device input.Device
}

// pass is a frame that is not drawn.
func (h traveller) pass(took time.Duration) {
	h.Update(&h.in, took)
	h.in.NextFrame()
}

func (h traveller) strike(b input.Button) {
	h.in.Press(b)
	h.in.Release(b)
}

func (h traveller) has(label string) bool { return slices.Contains(h.labels(), label) }

// choose presses a widget. Keys and pads wander to it.
func (h traveller) choose(label string) {
	h.t.Helper()
	if h.wait(1); h.device == input.Mouse {
		h.click(label)
		return
	}
	ways, accept := []input.Button{input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight}, input.KeyEnter
	if h.device == input.Gamepad {
		ways, accept = []input.Button{input.PadUp, input.PadDown, input.PadLeft, input.PadRight}, input.PadA
	}
	there := func(w ui.Widget) bool { return w.Focused && w.Label.English() == label }
	for moves, random := 0, rand.New(rand.NewPCG(1, 1)); !slices.ContainsFunc(h.director.Widgets(), there); moves++ {
		if moves == 5000 {
			h.t.Fatalf("the focus never reaches %q among %q", label, h.labels())
		}
		h.strike(ways[random.IntN(len(ways))])
		h.pass(0)
	}
	h.tap(accept)
	h.frame()
}

// playLevel plays the one on show to its result.
func (h traveller) playLevel() {
	h.t.Helper()
	w, name := h.session.Run.World, "keys"
	if h.device == input.Mouse {
		name = "expert"
	}
	mind, _ := bot.New(name, w.Options.Seed)
	for frames, thought := 0, -1; h.director.Name() != "gameover"; frames++ {
		switch screen := h.director.Name(); {
		case frames > bot.TimeLimit(sim.ModeJourney):
			h.t.Fatalf("%v never ends: on %s with %q", w.Level(), screen, h.director.Prompt())
		case screen == "talk":
			h.choose("Next")
		case screen == "shop":
			h.shop(mind.Command(w))
		case w.Phase != sim.PhasePlaying:
			h.in.ReleaseAll()
		case w.Tick == thought:
		case h.device == input.Mouse:
			thought = w.Tick
			h.useMouse(mind.Command(w), mind.Errand())
		default:
			thought = w.Tick
			h.useButtons(mind.Command(w))
		}
		h.pass(frameTime)
	}
}

func (h traveller) useMouse(cmd sim.Command, errand int) {
	switch g := &h.world().Gardener; {
	case cmd.Click:
		h.in.MovePointer(input.Point{X: float32(cmd.X), Y: float32(cmd.Y)})
	case errand != sim.NoBed && g.Errand == sim.NoBed && !g.Busy():
		h.in.MovePointer(input.Point{X: sim.BedX(errand).Float(), Y: sim.FeetY})
	default:
		return
	}
	h.strike(input.MouseLeft)
}

func (h traveller) useButtons(cmd sim.Command) {
	button := func(a input.Action) input.Button { return h.session.Settings.Bindings.On(h.device, a) }
	hold := func(a input.Action, down bool) {
		if b := button(a); !down {
			h.in.Release(b)
		} else if !h.in.Held(b) {
			h.in.Press(b)
		}
	}
	hold(input.Left, cmd.Move < 0)
	hold(input.Right, cmd.Move > 0)
	hold(input.Tend, cmd.Hold && !cmd.Press)
	if cmd.Press {
		h.strike(button(input.Tend))
	}
	for taps := 0; cmd.Lock != 0 && taps < sim.MaxMeteors; taps++ {
		h.strike(button(input.NextTarget))
		h.pass(0)
		if at := h.session.Run.Pilot.Sights.At; h.world().Pick(int(at.X), int(at.Y), 0).ID == cmd.Lock {
			h.strike(button(input.Pop))
			return
		}
	}
}

func (h traveller) shop(cmd sim.Command) {
	h.t.Helper()
	h.wait(2)
	switch {
	case cmd.Choice == sim.ChooseDecline:
		h.choose("Decline")
	case h.has("Accept"):
		h.choose("Accept")
	case cmd.Choice == sim.ChooseNextDay:
		h.choose("Next day")
	case cmd.Choice == sim.ChooseForecast:
		h.choose([...]string{sim.PlainDay: "Plain day", sim.HardDay: "Hard day"}[cmd.Item])
	case h.world().Market.Offers[cmd.Item].Card != nil:
		h.choose(describe.CardTitle(h.world().Market.Offers[cmd.Item].Card).String())
	default:
		h.choose(describe.Title(h.world().Market.Offers[cmd.Item].Seed).String())
		if h.choose("Bed " + strconv.Itoa(int(cmd.Bed)+1)); h.has("Graft") {
			h.choose("Graft")
		}
	}
}
