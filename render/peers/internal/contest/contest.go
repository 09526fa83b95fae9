// Package contest is what the runner and the engines agree on.
//
// An engine is started with the path of a scene file. It draws one frame, and
// then obeys lines from its standard input until that closes, answering the first
// frame and each line with "ok" and a number:
//
//	run N      step and draw Lead+N frames; the number is the seconds the last N took
//	move N     step N times without drawing
//	shot PATH  draw without stepping, and write the pixels to PATH as RGBA, top row first
package contest

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"strconv"
	"strings"

	"duskbloom/render/draw"
	"duskbloom/render/internal/scene"
)

// Lead is how many untimed frames begin a run, to fill any engine's pipeline.
const Lead = 2

// Stage is what a scene file holds.
type Stage struct {
	Window image.Point
	// Still says that the bodies never change, so an engine may prepare them once.
	// It must draw them in every frame all the same.
	Still  bool
	Atlas  *draw.Atlas
	Bodies scene.Scene
}

// A scene file is little-endian: a header, the atlas's premultiplied texels, its
// pictures, and the bodies.
type (
	header  struct{ WindowWidth, WindowHeight, Still, Width, Height, Pictures, Bodies int32 }
	picture struct {
		X, Y, W, H int32
		Quad       draw.Rect
	}
	body struct {
		scene.Body
		_ uint16
	}
)

// Save writes a scene file.
func (s Stage) Save(path string) error {
	pictures, bodies := make([]picture, len(s.Atlas.Pictures)), make([]body, len(s.Bodies))
	for i, region := range s.Atlas.Pictures {
		at := region.Texels
		pictures[i] = picture{int32(at.Min.X), int32(at.Min.Y), int32(at.Dx()), int32(at.Dy()), region.Quad}
	}
	for i := range bodies {
		bodies[i].Body = s.Bodies[i]
	}
	size := s.Atlas.Image.Rect.Size()
	h := header{int32(s.Window.X), int32(s.Window.Y), 0, int32(size.X), int32(size.Y), int32(len(pictures)), int32(len(bodies))}
	if s.Still {
		h.Still = 1
	}
	var out bytes.Buffer
	for _, part := range []any{h, s.Atlas.Image.Pix, pictures, bodies} {
		if err := binary.Write(&out, binary.LittleEndian, part); err != nil {
			return err
		}
	}
	return os.WriteFile(path, out.Bytes(), 0o644)
}

// Load reads a scene file.
func Load(path string) (Stage, error) {
	in, err := os.Open(path)
	if err != nil {
		return Stage{}, err
	}
	defer in.Close()
	var h header
	if err := binary.Read(in, binary.LittleEndian, &h); err != nil {
		return Stage{}, err
	}
	atlas := &draw.Atlas{Image: image.NewRGBA(image.Rect(0, 0, int(h.Width), int(h.Height)))}
	pictures, bodies := make([]picture, h.Pictures), make([]body, h.Bodies)
	for _, part := range []any{atlas.Image.Pix, pictures, bodies} {
		if err := binary.Read(in, binary.LittleEndian, part); err != nil {
			return Stage{}, err
		}
	}
	for _, p := range pictures {
		atlas.Pictures = append(atlas.Pictures, draw.Region{Texels: image.Rect(int(p.X), int(p.Y), int(p.X+p.W), int(p.Y+p.H)), Quad: p.Quad})
	}
	s := make(scene.Scene, len(bodies))
	for i := range bodies {
		s[i] = bodies[i].Body
	}
	return Stage{image.Pt(int(h.WindowWidth), int(h.WindowHeight)), h.Still != 0, atlas, s}, nil
}

// Step moves the bodies on by a frame, unless they are still.
func (s Stage) Step() {
	if !s.Still {
		s.Bodies.Step()
	}
}

// Order is a line from the runner.
type Order struct {
	Verb  string
	Count int
	Path  string
}

var input = bufio.NewScanner(os.Stdin)

// Next answers the last order and waits for another. It reports false when there are no more.
func Next(answer float64) (Order, bool) {
	fmt.Println("ok", answer)
	if !input.Scan() {
		return Order{}, false
	}
	verb, argument, _ := strings.Cut(input.Text(), " ")
	count, _ := strconv.Atoi(argument)
	return Order{verb, count, argument}, true
}
