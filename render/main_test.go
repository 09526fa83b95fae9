package render_test

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/render"
	"duskbloom/render/draw"
	"duskbloom/render/draw/font"
	"duskbloom/render/draw/pack"
	"duskbloom/render/internal/window"
	"duskbloom/render/xvfb"
)

const width, height = 1280, 720

var (
	screen   *glfw.Window
	noScreen error
)

func init() { runtime.LockOSThread() }

// TestMain opens the one window. Each test borrows its context in turn.
func TestMain(m *testing.M) {
	// Mesa is held to what macOS has. The end-to-end tests run it at its own level.
	os.Setenv("MESA_GL_VERSION_OVERRIDE", "4.1FC")
	os.Setenv("MESA_GLSL_VERSION_OVERRIDE", "410")
	stop, err := xvfb.Ensure()
	if noScreen = err; err == nil {
		defer stop()
		screen, noScreen = window.Open(width, height)
	}
	if noScreen == nil {
		defer glfw.Terminate()
		if noScreen = gl.Init(); noScreen == nil {
			fmt.Println("gl:", gl.GoStr(gl.GetString(gl.RENDERER))) // benchstat reads this as a setting
			fmt.Println("gl-version:", gl.GoStr(gl.GetString(gl.VERSION)))
		}
		glfw.DetachCurrentContext()
	}
	m.Run()
}

// open returns a new renderer, and fails the test if it ends with a GL error, a leak or a refused program.
func open(t testing.TB, atlas *draw.Atlas) *render.Renderer {
	t.Helper()
	if noScreen != nil {
		if xvfb.Required() {
			t.Fatal(noScreen)
		}
		t.Skip(noScreen)
	}
	runtime.LockOSThread()
	screen.MakeContextCurrent()
	t.Cleanup(func() {
		glfw.DetachCurrentContext()
		runtime.UnlockOSThread()
	})
	r, err := render.New(atlas)
	if err != nil {
		t.Fatal(err)
	}
	r.KeepHeap()
	t.Cleanup(func() {
		r.Close()
		if err := r.Err(); err != nil {
			t.Error(err)
		}
		for _, refusal := range r.Refusals() {
			if slices.Contains([]string{".vert", ".frag"}, path.Ext(refusal.Cause.File)) {
				t.Error(refusal.Cause)
			}
		}
		if left := r.Objects(); left != 0 {
			t.Errorf("%d GL objects outlive Close", left)
		}
	})
	return r
}

func TestMesaIsHeldToApplesLevel(t *testing.T) {
	r, list := blank(t)
	if version := gl.GoStr(gl.GetString(gl.VERSION)); !strings.Contains(version, "Mesa") {
		t.Skip("the driver is ", version)
	}
	shadedSquare(r, list, &draw.Shader{Name: "later", Fragment: "#version 420 core\nout vec4 c; void main() { c = vec4(1); }"})
	if r.Err() == nil {
		t.Error("GLSL 4.20 was let through")
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var baseAtlas = sync.OnceValue(func() *draw.Atlas { return must(pack.Base(2048)) })

// blank returns a renderer and an empty list, on the low tier, of the built-in pictures.
func blank(t testing.TB) (*render.Renderer, *draw.List) {
	t.Helper()
	atlas := baseAtlas()
	atlas.Font = font.New() // with no glyphs of earlier tests to upload
	list := draw.NewList(atlas, width, height)
	list.Quality = draw.Low
	return open(t, atlas), list
}

func shoot(r *render.Renderer, list *draw.List) *image.RGBA {
	return must(r.Snapshot(list, width, height))
}

// gap is the largest difference between two colours' channels.
func gap(a, b color.RGBA) int {
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))
}

func wantPixel(t *testing.T, img *image.RGBA, x, y int, rgb uint32, what string) {
	t.Helper()
	if got := img.RGBAAt(x, y); gap(got, color.RGBA(draw.Hex(rgb))) > 4 {
		t.Errorf("%s: pixel %d,%d is #%02X%02X%02X, want #%06X", what, x, y, got.R, got.G, got.B, rgb)
	}
}

// differing counts the pixels that are further apart than tolerance, and returns their bounds.
func differing(a, b *image.RGBA, tolerance int) (count int, bounds image.Rectangle) {
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if gap(a.RGBAAt(x, y), b.RGBAAt(x, y)) > tolerance {
				count, bounds = count+1, bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return count, bounds
}

// lit is differing against black.
func lit(img *image.RGBA, above int) (count int, bounds image.Rectangle) {
	return differing(img, image.NewRGBA(img.Rect), above)
}
