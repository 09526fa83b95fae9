package audio

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"

	"duskbloom/audio/soundtest"
)

// noClick is the most that Clip.Click may read: the hiss of the brightest drums, and a jump of 3% of full scale.
const noClick = -50

func mixerWith(mix Mix, cues ...Cue) *Mixer {
	m := NewMixer()
	m.Set(mix)
	for _, c := range cues {
		m.Play(c)
	}
	return m
}

func full(piece Piece) Mix { return Mix{Piece: piece, Master: 100, Music: 100, Effects: 100} }

// busiest is more than any game asks for: every layer, and a third of all sounds in every frame.
var busiest = Mix{Piece: allPieces()[len(allPieces())-1], Ripe: 10, Tension: 1, Master: 100, Music: 100, Effects: 100}

func cueEverything(m *Mixer, frame int) {
	for i := frame % 3; i < len(allSounds()); i += 3 {
		m.Play(Cue{Sound: allSounds()[i], Pan: float32(frame%3 - 1), Step: frame % 12})
	}
}

func TestTheBusiestMomentStaysUnderTheCeiling(t *testing.T) {
	m := mixerWith(busiest)
	var heard soundtest.Clip
	for frame := range 6 * 60 {
		cueEverything(m, frame)
		heard = append(heard, soundtest.Render(m, 1./60)...)
	}
	if peak := heard.Peak(); peak > -1.99 || peak < -2.5 {
		t.Errorf("the peak is %.2f dBFS, want the limiter's -2", peak)
	}
}

func TestVolumeZeroIsExactSilence(t *testing.T) {
	for name, mix := range map[string]Mix{
		"master":    {Piece: PlayMusic, Music: 100, Effects: 100},
		"each bus":  {Piece: PlayMusic, Master: 100},
		"below nil": {Piece: PlayMusic, Master: -5, Music: 100, Effects: 100},
	} {
		if !soundtest.Render(mixerWith(mix, Cue{Sound: Impact}), .5).Silent() {
			t.Errorf("%s: sound from the start", name)
		}
		m := mixerWith(full(PlayMusic), Cue{Sound: SeasonWon})
		soundtest.Render(m, .5)
		m.Set(mix)
		if !soundtest.Render(m, .5).Between(.1, .5).Silent() {
			t.Errorf("%s: sound after turning down", name)
		}
	}
}

func TestEachVolumeActsOnItsOwnBus(t *testing.T) {
	loudness := func(piece Piece, cue Sound, volumes [3]int) float64 {
		mix := Mix{Piece: piece, Master: volumes[0], Music: volumes[1], Effects: volumes[2]}
		return soundtest.Render(mixerWith(mix, Cue{Sound: cue}), .5).Loudness()
	}
	all := [3]int{100, 100, 100}
	for volumes, want := range map[[3]int][2]float64{
		{50, 100, 100}:  {-10, -10},
		{100, 50, 100}:  {-10, 0},
		{100, 100, 50}:  {0, -10},
		{999, 999, 999}: {0, 0},
	} {
		music := loudness(PlayMusic, Silent, volumes) - loudness(PlayMusic, Silent, all)
		effect := loudness(NoMusic, Pop, volumes) - loudness(NoMusic, Pop, all)
		if math.Abs(music-want[0]) > .1 || math.Abs(effect-want[1]) > .1 {
			t.Errorf("volumes %v move the music %.1f dB and an effect %.1f, want %v", volumes, music, effect, want)
		}
	}
}

func TestNoChangeOfMixClicks(t *testing.T) {
	for seed := range uint64(100) {
		r := rand.New(rand.NewPCG(seed, 0))
		volume := func() int { return []int{0, 30, 100, 100}[r.IntN(4)] }
		m := mixerWith(full(MenuMusic), Cue{Sound: LowHealth})
		heard := soundtest.Render(m, .1)
		for range 20 {
			m.Set(Mix{
				Piece: append(allPieces(), NoMusic)[r.IntN(len(allPieces())+1)], Day: r.IntN(10), Ripe: r.IntN(4), Tension: r.Float32(),
				Muffled: r.IntN(2) == 0, Asleep: r.IntN(4) == 0, Master: volume(), Music: volume(), Effects: volume(),
			})
			heard = append(heard, soundtest.Render(m, .12*r.Float64())...)
		}
		if click := heard.Click(); click > noClick {
			t.Errorf("seed %d: a click of %.0f dBFS", seed, click)
		}
	}
}

func TestNonsenseIsHarmless(t *testing.T) {
	nan := float32(math.NaN())
	mix := Mix{Piece: PlayMusic, Day: math.MaxInt, Ripe: math.MaxInt, Tension: nan, Master: 100, Music: 100, Effects: 100}
	m := mixerWith(mix, Cue{}, Cue{Sound: Pop, Pan: nan, Step: math.MinInt}, Cue{Sound: Pop, Pan: 1e30, Step: math.MaxInt})
	if peak := soundtest.Render(m, 1).Peak(); !(peak > -30 && peak < -2) {
		t.Errorf("the peak is %v dBFS", peak)
	}
	var none *Mixer
	none.Set(mix)
	none.Play(Cue{Sound: Pop})
}

func TestTheSizeOfTheBufferDoesNotChangeTheSound(t *testing.T) {
	want := soundtest.Render(mixerWith(full(PlayMusic), Cue{Sound: Water}), .5)
	m, got := mixerWith(full(PlayMusic), Cue{Sound: Water}), make(soundtest.Clip, len(want))
	for buffer := range slices.Chunk(got, 77) {
		m.Stream(buffer)
	}
	if !slices.Equal(got, want) {
		t.Error("buffers of 77 frames give other samples")
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	m, buffer, frame := NewMixer(), make([][2]float64, 800), 0
	// The mean of several runs, which rounds away a stray allocation of the runtime's own.
	allocations := testing.AllocsPerRun(4, func() {
		for range 120 {
			mix := busiest
			mix.Piece, mix.Muffled = allPieces()[frame/20%len(allPieces())], frame%50 < 25
			m.Set(mix)
			cueEverything(m, frame)
			m.Rest()
			m.Stream(buffer)
			frame++
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations in 120 frames", allocations)
	}
}

func TestRestLastsUntilThereIsSomethingToHear(t *testing.T) {
	asleep := full(PlayMusic)
	asleep.Asleep = true
	for name, wake := range map[string]func(*Mixer){
		"a cue":     func(m *Mixer) { m.Play(Cue{Sound: Hover}) },
		"a new mix": func(m *Mixer) { m.Set(full(PlayMusic)) },
	} {
		synctest.Test(t, func(t *testing.T) {
			m := mixerWith(asleep)
			soundtest.Render(m, .3)
			woke := make(chan bool, 1)
			go func() { m.Rest(); woke <- true }()
			m.Set(asleep)
			if synctest.Wait(); len(woke) > 0 {
				t.Fatal("woke with nothing to play")
			}
			wake(m)
			<-woke
			if soundtest.Render(m, .1).Silent() {
				t.Errorf("%s woke it to silence", name)
			}
		})
	}
}

func TestTheQueueKeepsOrderAcrossGoroutinesAndDropsOnlyWhenFull(t *testing.T) {
	var q queue
	for i := range len(q.cues) + 1 {
		q.push(Cue{Step: i})
	}
	done := make(chan bool, 1)
	go func() {
		for i := range 100_000 {
			q.push(Cue{Step: 1000 + i})
		}
		done <- true
	}()
	last, count := -1, 0
	for len(done) == 0 || !q.empty() {
		c, ok := q.pop()
		if !ok {
			continue
		}
		if count < len(q.cues) && c.Step != count || count >= len(q.cues) && c.Step <= max(last, 999) {
			t.Fatalf("cue number %d is %d, after %d", count, c.Step, last)
		}
		last, count = c.Step, count+1
	}
}

func BenchmarkStream(b *testing.B) {
	for _, scene := range []struct {
		name string
		mix  Mix
		cue  func(m *Mixer, frame int)
	}{
		{"menu", full(MenuMusic), func(*Mixer, int) {}},
		{"play", Mix{Piece: PlayMusic, Ripe: 3, Master: 100, Music: 100, Effects: 100}, func(m *Mixer, frame int) {
			if frame%10 == 0 {
				m.Play(Cue{Sound: allSounds()[frame/10%len(allSounds())]})
			}
		}},
		{"busiest", busiest, cueEverything},
	} {
		b.Run(scene.name, func(b *testing.B) {
			m, buffer := mixerWith(scene.mix), make([][2]float64, SampleRate/60)
			m.Stream(buffer)
			for frame := 0; b.Loop(); frame++ {
				scene.cue(m, frame)
				m.Stream(buffer)
			}
			b.ReportMetric(100*b.Elapsed().Seconds()*60/float64(b.N), "%core")
		})
	}
}
