package game

import (
	"slices"
	"testing"

	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

func TestAReplayWoundToAnImpactShowsNoGlareWithFlashesOff(t *testing.T) {
	path := recorded(t, "meteors")
	recording, _ := replay.Load(path)
	reel, err := replay.NewReel(recording)
	if err != nil {
		t.Fatal(err)
	}
	lights := func(whileWinding, whileDrawing bool) []draw.Light {
		p := launch(t, Config{ReplayFile: path})
		p.session.Settings.Flashes = whileWinding
		p.click("Pause")
		r := p.director.Round()
		before := *r.View.Settings
		if r.Seek(reel.Impacts[0] + 2); *r.View.Settings != before {
			t.Errorf("winding changed the view's settings from %+v to %+v", before, *r.View.Settings)
		}
		p.session.Settings.Flashes = whileDrawing
		p.Redraw()
		p.frame()
		return slices.Clone(p.last.List.Lights)
	}
	if on, off, turnedOff := lights(true, true), lights(false, false), lights(true, false); len(off) >= len(on) || len(turnedOff) != len(off) {
		t.Errorf("there are %d lights with flashes, %d without, and %d once they are turned off", len(on), len(off), len(turnedOff))
	}
}

// signOf returns a height near the top of a bed's sign, which is well clear of its plant.
func (p *player) signOf(bed int) (y float32, shown bool) {
	for ; y < sim.RootY; y++ {
		if at, on := p.director.Round().View.SignAt(sim.BedX(bed).Float(), y); on && at == bed {
			return y + 20, true
		}
	}
	return 0, false
}

func TestAClickOnAPlantsSignTendsThePlant(t *testing.T) {
	for _, textSize := range []int{100, 150} {
		p := launch(t, Config{Mode: "dusk", Seed: new(uint64(5))})
		p.session.Settings.TextSize = textSize
		w := p.world()
		for w.Tally.Harvested < 3 && w.Phase == sim.PhasePlaying {
			p.wait(0.5)
			for i := range w.Plants {
				if y, shown := p.signOf(i); shown && w.Chore(&w.Plants[i]) != sim.Idle {
					p.clickAt(sim.BedX(i).Float(), y)
					if hover := p.director.Round().View.Hover(); hover.ID == 0 && (!hover.Ground || hover.Bed != i) {
						t.Fatalf("the pointer on the sign of bed %d hovers over %+v", i, hover)
					}
					break
				}
			}
		}
		if w.Tally.Harvested < 3 || w.Tally.Misses > 0 {
			t.Errorf("at text size %d, clicks on signs made %+v", textSize, w.Tally)
		}
		p.clickAt(640, 380)
		if recording, _ := replay.Decode(p.Replay()); w.Tally.Misses != 1 {
			t.Errorf("a click on the sky made %d misses", w.Tally.Misses)
		} else if _, err := recording.Verify(); err != nil {
			t.Error(err)
		}
	}
}
