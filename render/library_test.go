package render_test

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"duskbloom/render/draw"
	"duskbloom/render/draw/font"
	"duskbloom/render/draw/pack"
)

func TestTheBackgroundFillsTheViewAndNotTheBars(t *testing.T) {
	r, list := blank(t)
	list.Background = draw.Hex(0x336699)
	for _, effects := range [][]draw.Effect{nil, {{Shader: pass("", "texture(source, uv)")}}} {
		list.Reset()
		list.Effects = effects
		img := must(r.Snapshot(list, 200, 72))
		wantPixel(t, img, 100, 36, 0x336699, "the view")
		wantPixel(t, img, 10, 36, 0, "a bar")
	}
}

func TestTextWithNoColourIsWhiteAndTextFadedOutIsNotSeen(t *testing.T) {
	r, list := blank(t)
	list.Interface.Text("I", 300, 360, draw.Style{Size: 200, Align: draw.Centre})
	list.Interface.Text("I", 900, 360, draw.Style{Size: 200, Align: draw.Centre, Color: red.Fade(0), Outline: red.Fade(0).Fade(0.5)})
	img := shoot(r, list)
	wantPixel(t, img, 300, 360, 0xFFFFFF, "no colour")
	if _, bounds := lit(img, 0); bounds.Max.X > 400 {
		t.Errorf("something shows within %v", bounds)
	}
}

func TestAccentsStandAboveAndBelowTheirLetters(t *testing.T) {
	r, list := blank(t)
	ink := func(text string) image.Rectangle {
		list.Reset()
		list.Interface.Text(text, 100, 360, draw.Style{Size: 100})
		_, bounds := lit(shoot(r, list), 127)
		return bounds
	}
	if plain, accented := ink("ơe").Union(ink("e")), ink("ơệ"); accented.Max.Y < plain.Max.Y+10 || ink("ế").Min.Y > ink("e").Min.Y-20 {
		t.Errorf("e covers %v, and ệ %v", plain, accented)
	}
}

func TestGlyphsPastTheFirstPagesRoomLookTheSame(t *testing.T) {
	atlas := must(pack.Base(2048))
	r, list := open(t, atlas), draw.NewList(atlas, width, height)
	list.Quality = draw.Low
	word := func(face *font.Face) *image.RGBA {
		list.Reset()
		list.Interface.Rect(draw.Rect{X: 90, Y: 350, W: 99, H: 9}, blue)
		list.Interface.Text("Жук 42", 100, 360, draw.Style{Size: 150, Color: green, Outline: red, Face: face})
		return shoot(r, list)
	}
	early, calls := word(font.Comfortaa), r.Stats().DrawCalls
	for letter := rune(0x100); letter < 0x500; letter++ {
		list.Interface.Text(string(letter), 0, 0, draw.Style{Size: 1})
	}
	again := *font.Comfortaa // whose glyphs are made anew
	late := word(&again)
	if count, where := differing(early, late, 8); count > 40 || calls != 1 || r.Stats().DrawCalls != 2 {
		t.Errorf("%d pixels differ within %v; they took %d and %d draw calls, want 1 and 2", count, where, calls, r.Stats().DrawCalls)
	}
	if count, _ := differing(early, word(font.Comfortaa), 0); count > 0 {
		t.Errorf("%d pixels of the first glyphs have changed", count)
	}
}

func TestAFontThatCannotBeReadIsReportedAndTheTextStillShows(t *testing.T) {
	r, list := blank(t)
	list.Interface.Text("I", 300, 360, draw.Style{Size: 200, Align: draw.Centre, Face: font.File("absent.ttf")})
	wantPixel(t, shoot(r, list), 300, 360, 0xFFFFFF, "the letter")
	if err := r.Err(); err == nil || !strings.Contains(err.Error(), "absent.ttf") {
		t.Errorf("error = %v", err)
	}
}

// chequers returns a square of single texels in two colours.
func chequers(side int, even, odd draw.Color) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		img.SetRGBA(i%side, i/side, color.RGBA([]draw.Color{even, odd}[(i%side+i/side)%2]))
	}
	return img
}

func TestEachPageHasItsOwnFilter(t *testing.T) {
	small, large := chequers(2, red, green), chequers(250, red, green)
	atlas, smooth, _ := pack.Images(small, large)
	sharp := must(pack.Add(atlas, draw.Nearest, small))
	shrinking := must(pack.Add(atlas, draw.Mipmap, chequers(250, blue, blue), large, chequers(250, blue, blue), chequers(250, blue, blue)))
	r, list := open(t, atlas), draw.NewList(atlas, width, height)
	list.Quality = draw.Low
	list.World.Place(smooth[0], 100, 100, 50, draw.White)
	list.World.Place(sharp[0], 300, 100, 50, draw.White)
	list.World.Place(smooth[1], 500, 100, 0.13, draw.White)
	list.World.Place(shrinking[1], 700, 100, 0.13, draw.White)
	list.World.Place(shrinking[1], 900, 100, 0.024, draw.White)
	img := shoot(r, list)
	wantPixel(t, img, 100, 100, 0x808000, "smooth, where four texels meet")
	wantPixel(t, img, 299, 99, 0xFF0000, "nearest, on one side")
	wantPixel(t, img, 300, 99, 0x00FF00, "nearest, on the other")
	speckle := func(area image.Rectangle) (most int) {
		for i := range area.Dx() * area.Dy() {
			most = max(most, gap(img.RGBAAt(area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()), color.RGBA{128, 128, 0, 255}))
		}
		return most
	}
	if plain, mipmapped := speckle(image.Rect(490, 90, 510, 110)), speckle(image.Rect(690, 90, 710, 110)); plain < 60 || mipmapped > 4 {
		t.Errorf("shrunk, it is up to %d from its mean colour, and %d with mipmaps", plain, mipmapped)
	}
	for i := range 100 {
		if c := img.RGBAAt(895+i%10, 95+i/10); c.B > 0 {
			t.Fatalf("a neighbour's blue shows in %v", c)
		}
	}
}

func TestABatchIsDrawnIntoATargetAndPastedUpright(t *testing.T) {
	r, list := blank(t)
	screen, corner := &draw.Target{Width: 4, Height: 2, Nearest: true}, &draw.Target{Scale: 0.25}
	fill := func() {
		list.Reset()
		list.Into(screen).Rect(draw.Rect{W: 1, H: 1}, red)
		list.Into(corner).Paste(screen, whole, draw.White)
		list.Into(screen).Rect(draw.Rect{X: 3, Y: 1, W: 1, H: 1}, green.Fade(0.5))
		list.World.Rect(whole, blue)
		list.World.Paste(screen, draw.Rect{W: 400, H: 200}, draw.White)
		list.World.Circle(600, 100, 20, red)
		list.Interface.Paste(corner, draw.Rect{Y: 400, W: 400, H: 200}, draw.White)
	}
	fill()
	img := shoot(r, list)
	for _, top := range []int{0, 400} {
		wantPixel(t, img, 1, top+1, 0xFF0000, "its top left")
		wantPixel(t, img, 97, top+97, 0xFF0000, "the end of that texel")
		wantPixel(t, img, 103, top+50, 0x0000FF, "where it is clear")
		wantPixel(t, img, 399, top+199, 0x008080, "its bottom right, half clear")
	}
	wantPixel(t, img, 600, 100, 0xFF0000, "a sprite after it")
	if allocations := testing.AllocsPerRun(5, func() { fill(); r.Draw(list, 128, 72) }); allocations > 0 {
		t.Errorf("a frame allocates %g times", allocations)
	}
}

func TestATargetStartsClearUnlessItIsKeptAndMayBePastedIntoItself(t *testing.T) {
	r, list := blank(t)
	for keep, want := range map[bool]uint32{false: 0, true: 0xFF0000} {
		paper := &draw.Target{Width: 100, Height: 100, Keep: keep}
		list.Reset()
		list.Into(paper).Rect(draw.Rect{W: 20, H: 20}, red)
		shoot(r, list)
		list.Reset()
		list.Into(paper).Paste(paper, draw.Rect{X: 50, W: 100, H: 100}, draw.White)
		list.World.Paste(paper, draw.Rect{W: 100, H: 100}, draw.White)
		img := shoot(r, list)
		wantPixel(t, img, 10, 10, want, "the last frame's square")
		wantPixel(t, img, 60, 10, want, "its copy")
	}
}

func TestTrianglesBlendTheirCornersAndMeetWithNoSeam(t *testing.T) {
	r, list := blank(t)
	list.World.Triangle(draw.Corner{Color: red}, draw.Corner{X: 400, Color: green}, draw.Corner{Y: 400, Color: blue})
	mark := list.World.Mark()
	list.World.Polygon(draw.White.Fade(0.5), draw.Point{}, draw.Point{X: 200}, draw.Point{X: 200, Y: 200}, draw.Point{Y: 200})
	list.World.Since(mark).Move(600, 100)
	list.World.Polyline(10, green, draw.Point{X: 100, Y: 500}, draw.Point{X: 300, Y: 500}, draw.Point{X: 300, Y: 700})
	img := shoot(r, list)
	wantPixel(t, img, 0, 0, 0xFF0000, "a corner")
	wantPixel(t, img, 133, 133, 0x555555, "the middle")
	wantPixel(t, img, 201, 201, 0, "outside")
	for i := 0; i < 200*200 && !t.Failed(); i++ {
		wantPixel(t, img, 600+i%200, 100+i/200, 0x808080, "the square")
	}
	for _, at := range []image.Point{{200, 500}, {302, 497}, {300, 600}} {
		wantPixel(t, img, at.X, at.Y, 0x00FF00, "the line")
	}
	if calls := r.Stats().DrawCalls; calls != 2 {
		t.Errorf("%d draw calls, want one for the triangles and one for the line", calls)
	}
}

func TestTrianglesAndShadersThatAskAreLitLikeSprites(t *testing.T) {
	r, list := blank(t)
	own := &draw.Shader{Name: "own", Fragment: "#version 410 core\nout vec4 c; vec4 inLight(vec4 color);\nvoid main() { c = inLight(vec4(0.25, 0.25, 0.25, 1)); }"}
	grey, place := draw.Hex(0x404040), draw.Rect{X: 95, Y: 95, W: 10, H: 10}
	for name, add := range map[string]func(b *draw.Batch){
		"sprite": func(b *draw.Batch) { b.Rect(place, grey) },
		"shader": func(b *draw.Batch) { b.Shade(own); b.Rect(place, red) },
		"triangle": func(b *draw.Batch) {
			b.Polygon(grey, draw.Point{X: 90, Y: 90}, draw.Point{X: 120, Y: 90}, draw.Point{X: 90, Y: 120})
		},
	} {
		for _, c := range []struct {
			in    *draw.Batch
			glows bool
			want  uint32
		}{{&list.World, false, 0x602020}, {&list.World, true, 0x404040}, {&list.Interface, false, 0x404040}} {
			list.Reset()
			list.Ambient = draw.Hex(0x808080)
			list.Light(draw.Light{X: 100, Y: 100, Radius: 400, Color: red, Strength: 1})
			if add(c.in); c.glows {
				c.in.Since(0).Glow()
			}
			wantPixel(t, shoot(r, list), 100, 100, c.want, name)
		}
	}
}

func TestATurnedCameraTurnsAllThatIsBeneathTheInterface(t *testing.T) {
	r, list := blank(t)
	for _, sky := range []bool{false, true} {
		list.Reset()
		list.Sky.On, list.Camera = sky, draw.Camera{X: 30, Y: -20, Zoom: 1.5, Angle: math.Pi / 2}
		list.Scenery.Rect(whole, draw.Hex(0x404040))
		list.Scenery.Circle(570, 340, 10, blue)
		list.World.Circle(770, 340, 10, red) // 100 to the camera's right, and so above it
		list.World.Polygon(green, draw.Point{X: 660, Y: 430}, draw.Point{X: 690, Y: 430}, draw.Point{X: 660, Y: 460})
		list.World.Clip(draw.Rect{X: 660, Y: 200, W: 20, H: 60})
		list.World.Rect(whole, green)
		list.Light(draw.Light{X: 770, Y: 540, Radius: 100, Color: red, Strength: 1})
		list.Particles = draw.NewParticles(1)
		list.Particles.Emit(draw.Particle{X: 570, Y: 540, Life: 1, StartScale: 9, StartColor: blue})
		list.Interface.Circle(50, 50, 10, red)
		img := shoot(r, list)
		wantPixel(t, img, 640, 210, 0xFF0000, "a sprite")
		wantPixel(t, img, 640, 510, 0x0000FF, "the scenery")
		wantPixel(t, img, 790, 360, 0x00FF00, "a triangle")
		wantPixel(t, img, 435, 360, 0x00FF00, "inside a clip")
		wantPixel(t, img, 475, 380, 0x404040, "outside it")
		wantPixel(t, img, 940, 210, 0x7E4040, "a light")
		wantPixel(t, img, 940, 510, 0x0000FF, "a particle")
		wantPixel(t, img, 50, 50, 0xFF0000, "the interface")
	}
	x, y := list.Project(770, 340)
	backX, backY := list.Unproject(640, 210)
	if seen := list.Seen(); math.Hypot(float64(x-640), float64(y-210)) > 0.01 || math.Hypot(float64(backX-770), float64(backY-340)) > 0.01 || math.Abs(float64(seen.W-480)) > 0.01 {
		t.Errorf("the sprite projects to %g,%g and back to %g,%g; %v is seen", x, y, backX, backY, seen)
	}
}
