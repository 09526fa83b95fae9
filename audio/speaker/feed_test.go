package speaker

import (
	"testing"
	"time"

	"duskbloom/audio"
)

// gulper stands for Oto: a queue that is topped up after each gulp of the device's.
type gulper struct {
	feed            feed
	waiting, length int // bytes
	scratch         [longestQueue * frameBytes]byte
}

func newGulper() *gulper {
	g := &gulper{feed: feed{mixer: menuMixer()}}
	g.feed.start(nil, g)
	return g
}

func (g *gulper) BufferedSize() int       { return g.waiting }
func (g *gulper) SetBufferSize(bytes int) { g.length = bytes }

// play returns how many of the gulps came short.
func (g *gulper) play(gulp, frames int) (short int) {
	for range frames / gulp {
		for g.waiting < g.length {
			n, _ := g.feed.Read(g.scratch[:g.length])
			g.waiting += n
		}
		if g.waiting -= gulp * frameBytes; g.waiting < 0 {
			g.waiting, short = 0, short+1
		}
	}
	return short
}

func menuMixer() *audio.Mixer {
	mixer := audio.NewMixer()
	mixer.Set(audio.Mix{Piece: audio.MenuMusic, Master: 100, Music: 100})
	return mixer
}

func TestTheQueueGrowsToAnyGulpAndShrinksAgain(t *testing.T) {
	g := newGulper()
	for _, gulp := range []int{288, 2048, 8192, 1024, 128} {
		if short := g.play(gulp, 2*stretch+audio.SampleRate); short > 2 {
			t.Errorf("%d gulps of %d frames came short", short, gulp)
		}
		if got, want := g.length/frameBytes, max(gulp+margin, shortestQueue); got != want {
			t.Errorf("gulps of %d frames settled on a queue of %d, want %d", gulp, got, want)
		}
	}
}

func TestNoSystemIsLeftWithOtosLongBuffer(t *testing.T) {
	t.Setenv("PULSE_LATENCY_MSEC", "")
	for _, system := range []string{"linux", "darwin", "windows"} {
		if held := deviceBuffer(system); held <= 0 || held > 50*time.Millisecond {
			t.Errorf("on %s the device holds %v", system, held)
		}
	}
}

func TestFeedingAllocatesNothing(t *testing.T) {
	g := newGulper()
	if allocations := testing.AllocsPerRun(1, func() { g.play(288, audio.SampleRate) }); allocations > 0 {
		t.Errorf("%v allocations in a second", allocations)
	}
}
