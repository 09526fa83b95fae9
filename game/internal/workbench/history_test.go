package workbench

import (
	"testing"
	"time"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// played returns a bench over a round that a bot has played for some ticks, and the world's hash at each.
func played(t *testing.T, ticks int) (*bench, map[int]uint64) {
	b, hashes := newBench(t, Config{DataDir: t.TempDir()}), map[int]uint64{}
	player, err := bot.New("average", 1)
	if err != nil {
		t.Fatal(err)
	}
	r := round.New(b.world.World, player)
	b.world.Round, b.world.View = r, r.View
	for b.frame(); r.World.Tick < ticks; hashes[r.World.Tick] = r.World.Hash() {
		r.Tick()
		r.View.Advance(1 / float32(sim.Second))
	}
	return b, hashes
}

// onShow returns the world that the screens would be given to draw.
func (b *bench) onShow() (tick int, hash uint64) {
	b.Dress(b.list, b.world)
	defer b.Draw(b.list)
	return b.world.World.Tick, b.world.World.Hash()
}

func TestARoundCanBeRewoundAndPlayedOnFromThere(t *testing.T) {
	b, hashes := played(t, historyTicks+200)
	b.click("Freeze")
	now, clock := b.world.World.Tick, b.list.Time
	for _, seconds := range []struct {
		typed string
		ticks int
	}{{"-15", historyTicks - 1}, {"-2", 120}, {"-5", 300}, {"-4.5", 270}} {
		b.enter("Rewind", seconds.typed)
		if tick, hash := b.onShow(); tick != now-seconds.ticks || hash != hashes[tick] || b.world.World.Tick != now {
			t.Errorf("%s s from tick %d shows tick %d, and the round is at %d", seconds.typed, now, tick, b.world.World.Tick)
		}
	}
	if back := clock - b.list.Time; back < 4.4 || back > 4.6 {
		t.Errorf("the shaders' clock went back %g s", back)
	}
	b.click("Back", "Back", "Step", "Freeze")
	if w := b.world.World; w.Tick > now-265 || w.Tick < now-271 || !w.Tampered {
		t.Errorf("it plays on at tick %d of %d, tampered = %v", w.Tick, now, w.Tampered)
	}
	b.enter("Rewind", "-3")
	if tick, hash := b.onShow(); tick != b.world.World.Tick-180 || hash != hashes[tick] {
		t.Errorf("a second rewind shows tick %d", tick)
	}
}

func TestAClipLastsAsLongAsItTookToPlay(t *testing.T) {
	for _, speed := range []int{50, 85, 150} {
		b, _ := played(t, 400)
		b.world.World.Options.Speed = speed
		b.tap(input.KeyLeftControl, input.KeyF12)
		first, _ := b.onShow()
		var lasts time.Duration
		for clip := b.Clip(); !clip.Last; clip = b.Clip() {
			lasts += clip.Lasts
		}
		last, _ := b.onShow()
		took := time.Duration(last-first) * time.Second / 60 * 100 / time.Duration(speed)
		if (lasts-took).Abs() > time.Millisecond || (lasts-4*time.Second).Abs() > 150*time.Millisecond {
			t.Errorf("at %d%%, what took %v to play lasts %v", speed, took, lasts)
		}
	}
}

func TestAClipShowsTheLastSecondsAndLeavesTheRoundAlone(t *testing.T) {
	b, _ := played(t, 400)
	hash := b.world.World.Hash()
	b.tap(input.KeyLeftControl, input.KeyF12)
	first, _ := b.onShow()
	frames := 1
	for ; !b.Clip().Last; frames++ {
		if b.frame(); len(b.list.Overlay.Sprites) == 0 || b.list.Stage.W > 0 || frames > 100 {
			t.Fatalf("frame %d has no progress bar, is docked, or is one too many", frames)
		}
	}
	if last, _ := b.onShow(); frames != 80 || last-first != 237 || b.world.World.Hash() != hash || b.world.World.Tampered {
		t.Errorf("%d frames, from tick %d to %d, or the round has changed", frames, first, last)
	}
}
