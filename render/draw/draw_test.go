package draw_test

import (
	"math"
	"strings"
	"sync"
	"testing"
	"unsafe"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"duskbloom/render/draw"
	"duskbloom/render/draw/font"
	"duskbloom/render/draw/pack"
)

var base = sync.OnceValues(func() (*draw.Atlas, error) { return pack.Base(1024) })

func newBatch(t *testing.T) *draw.Batch {
	atlas, err := base()
	if err != nil {
		t.Fatal(err)
	}
	return &draw.Batch{Atlas: atlas}
}

func TestSqueezedTextFitsItsHeightWithItsWordsWhole(t *testing.T) {
	atlas, style := &draw.Atlas{Font: font.New()}, draw.Style{Size: 20, Width: 140}
	for _, c := range []struct {
		text          string
		height, lines float32
	}{{"It fits", 26, 1}, {"Two lines are made of these few words", 40, 2}, {"Sonnenbeerenbeet", 100, 1}, {strings.Repeat("w", 24), 100, 3}} {
		fitted := atlas.Squeeze(c.text, c.height, style)
		if _, tall := atlas.Measure(c.text, fitted); tall > c.height || tall != c.lines*fitted.LineHeight() || fitted.Size < 12 || fitted.Size > 20 {
			t.Errorf("%q is %v tall at the size %v", c.text, tall, fitted.Size)
		}
	}
}

func TestRecordsHaveTheSizesThatTheShadersRead(t *testing.T) {
	if sprite, particle := unsafe.Sizeof(draw.Sprite{}), unsafe.Sizeof(draw.Particle{}); sprite != 32 || particle != 64 {
		t.Errorf("a sprite is %d bytes and a particle %d, want 32 and 64", sprite, particle)
	}
}

func TestColoursStayPremultipliedAndInRange(t *testing.T) {
	orange := draw.Hex(0xFF8000)
	for name, pair := range map[string][2]draw.Color{
		"fade":      {orange.Fade(0.5), {128, 64, 0, 128}},
		"overshoot": {orange.Fade(7), orange},
		"negative":  {orange.Fade(-1), orange.Fade(0)},
		"NaN":       {orange.Fade(float32(math.NaN())), orange.Fade(0)},
		"additive":  {orange.Additive(), {255, 128, 0, 0}},
		"mix":       {orange.Mix(draw.White, 0.5), {255, 192, 128, 255}},
		"times":     {orange.Times(draw.White), orange},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s = %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestAGroupChangesOnlyWhatCameAfterItsMark(t *testing.T) {
	b := newBatch(t)
	b.Place(draw.Disc, 20, 10, 1, draw.White)
	before, mark := b.Sprites[0], b.Mark()
	b.Place(draw.Disc, 20, 10, 1, draw.White)
	b.Since(mark).Turn(10, 10, math.Pi/2).Scale(0, 0, -2, 3).Move(1, 1).Fade(0.5).Tint(draw.Black)
	want := []draw.Sprite{before, {
		X: -19, Y: 61, ScaleX: -2, ScaleY: 3, Angle: -math.Pi / 2,
		Color: draw.White.Fade(0.5), Tint: draw.Black, Picture: draw.Disc,
	}}
	if diff := cmp.Diff(want, b.Sprites, cmpopts.EquateApprox(0, 1e-4), cmpopts.IgnoreUnexported(draw.Sprite{})); diff != "" {
		t.Error(diff)
	}
}

func TestNumbersGetCommas(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", -999: "-999", 1240: "1,240", -100000: "-100,000", math.MinInt32: "-2,147,483,648"} {
		if got := string(draw.AppendNumber(nil, n)); got != want {
			t.Errorf("%d is written %q, want %q", n, got, want)
		}
	}
}

func TestWrappedTextFitsItsWidthAndLosesNoLetter(t *testing.T) {
	b := newBatch(t)
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("Wié語Ж.   \n"))).Draw(t, "text")
		style := draw.Style{Size: 20, Color: draw.White, Align: draw.Right, Width: rapid.Float32Range(25, 300).Draw(t, "width")}
		b.Reset()
		drawn := b.Text(text, 0, 0, style)
		letters := 0
		for _, r := range text {
			if r > ' ' {
				letters++
			}
		}
		width, height := b.Atlas.Measure(text, style)
		if len(b.Sprites) != letters || drawn != height || width > style.Width+0.01 {
			t.Fatalf("%d of %d letters, %g wide, and %g high against a measured %g", len(b.Sprites), letters, width, drawn, height)
		}
	})
}

func TestLinesBreakBetweenWords(t *testing.T) {
	b := newBatch(t)
	style := draw.Style{Size: 20}
	want, _ := b.Atlas.Measure("one two", style)
	style.Width = want + 20
	if width, height := b.Atlas.Measure("one two three", style); width != want || height != 2*style.LineHeight() {
		t.Errorf("wrapped to %gx%g, want two lines of at most %g", width, height, want)
	}
}

func TestNoVerbAllocates(t *testing.T) {
	b := newBatch(t)
	r, style := draw.Rect{W: 90, H: 30}, draw.Style{Size: 9, Width: 40, Outline: draw.Black, Shadow: draw.Black, Align: draw.Centre}
	allocs := testing.AllocsPerRun(5, func() {
		b.Reset()
		b.Frame(r, 1, draw.White)
		b.Line(0, 0, 9, 9, 1, draw.White)
		b.NineSlice(draw.Disc, r, 1, draw.White)
		b.Crop(draw.Disc, r, 0.5, draw.White)
		b.Text("Жук walks\naway", 0, 0, style)
		b.Number(1234567, 0, 0, style)
		var buf [8]byte
		b.Atlas.MeasureBytes(append(buf[:0], "0:37"...), style)
		b.Since(0).Turn(0, 0, 1).Fade(0.5)
	})
	if allocs != 0 {
		t.Errorf("%g allocations", allocs)
	}
}

func TestParticlesLeaveTheRingWhenDeadOrCrowdedOut(t *testing.T) {
	p := draw.NewParticles(3)
	for _, step := range []struct {
		emit    []draw.Particle
		seconds float32
		want    int
	}{
		{[]draw.Particle{{Life: 1}, {Life: 3}}, 0.5, 2},
		{nil, 1, 1},
		{[]draw.Particle{{Life: 1, Birth: 5}}, 2, 1},
		{nil, 5, 0},
		{[]draw.Particle{{Life: 1}, {Life: 1}, {Life: 1}, {Life: 1}}, float32(math.NaN()), 3},
		{nil, 4096, 0},
	} {
		for _, particle := range step.emit {
			p.Emit(particle)
		}
		if p.Advance(step.seconds); p.Len() != step.want {
			t.Errorf("at %g s there are %d, want %d", p.Clock(), p.Len(), step.want)
		}
	}
}
