package picture

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"time"
)

// Frame is one picture of a clip.
type Frame struct {
	Picture *image.RGBA
	Lasts   time.Duration
}

// Clip is a GIF that is being put together. Each frame has a palette of its own.
type Clip struct {
	gif    gif.GIF
	length time.Duration
	began  int // when the last frame did, in hundredths of a second
}

// Add appends a frame, unless it comes too soon after the last, which then lasts that much longer.
func (c *Clip) Add(frame Frame) {
	const shortest = 2 // browsers slow anything quicker to a tenth of a second
	if now := c.hundredths(); len(c.gif.Image) == 0 || now-c.began >= shortest {
		c.gif.Image, c.gif.Delay, c.began = append(c.gif.Image, reduce(frame.Picture)), append(c.gif.Delay, 0), now
	}
	c.length += frame.Lasts
	c.gif.Delay[len(c.gif.Delay)-1] = max(c.hundredths()-c.began, shortest)
}

func (c *Clip) hundredths() int {
	const unit = 10 * time.Millisecond
	return int(c.length.Round(unit) / unit)
}

// Save writes the clip, which loops, making its folder if need be.
func (c *Clip) Save(path string) error {
	var encoded bytes.Buffer
	if err := gif.EncodeAll(&encoded, &c.gif); err != nil {
		return err
	}
	return write(path, encoded.Bytes())
}

// cell is a colour with six bits a channel.
type cell [3]uint8

func (c cell) index() int { return int(c[0])<<12 | int(c[1])<<6 | int(c[2]) }

// bayer dithers in a pattern that stays still from frame to frame.
var bayer = [4][4]int{{-8, 0, -6, 2}, {4, -4, 6, -2}, {-5, 3, -7, 1}, {7, -1, 5, -3}}

// reduce returns a picture in 256 colours.
func reduce(from *image.RGBA) *image.Paletted {
	to := image.NewPaletted(from.Rect, medianCut(from))
	nearest := make([]int16, 1<<18) // one more than the index, once it has been looked for
	for i := range to.Pix {
		var c cell
		for channel := range c {
			c[channel] = uint8(min(max(int(from.Pix[4*i+channel])+bayer[i/to.Stride%4][i%to.Stride%4]*2/3, 0), 255) >> 2)
		}
		if nearest[c.index()] == 0 {
			nearest[c.index()] = 1 + int16(to.Palette.Index(color.RGBA{c[0]<<2 + 2, c[1]<<2 + 2, c[2]<<2 + 2, 255}))
		}
		to.Pix[i] = uint8(nearest[c.index()] - 1)
	}
	return to
}

// box is some of a picture's pixels, which will share a colour.
type box struct {
	pixels [][3]uint8
	mean   [3]float64
	axis   int     // that they differ most along
	spread float64 // along it
}

func newBox(pixels [][3]uint8) box {
	b := box{pixels: pixels}
	for axis := range b.mean {
		var sum, squares float64
		for _, p := range pixels {
			sum, squares = sum+float64(p[axis]), squares+float64(p[axis])*float64(p[axis])
		}
		b.mean[axis] = sum / float64(len(pixels))
		if spread := squares - sum*b.mean[axis]; spread > b.spread {
			b.axis, b.spread = axis, spread
		}
	}
	return b
}

// medianCut finds a palette by halving whichever box of a sample of the pixels is the most varied.
func medianCut(from *image.RGBA) (palette color.Palette) {
	const sample = 20_000
	var pixels [][3]uint8
	for i, stride := 0, len(from.Pix)/4/sample|1; i < len(from.Pix); i += 4 * stride {
		pixels = append(pixels, [3]uint8(from.Pix[i:]))
	}
	boxes := []box{newBox(pixels)}
	for len(boxes) < 256 {
		slices.SortFunc(boxes, func(a, b box) int { return cmp.Compare(b.spread, a.spread) })
		b := boxes[0]
		if b.spread < 0.5 {
			break
		}
		slices.SortFunc(b.pixels, func(p, q [3]uint8) int { return cmp.Compare(p[b.axis], q[b.axis]) })
		half := slices.IndexFunc(b.pixels, func(p [3]uint8) bool { return float64(p[b.axis]) > b.mean[b.axis] })
		boxes = append(boxes[1:], newBox(b.pixels[:half]), newBox(b.pixels[half:]))
	}
	for _, b := range boxes {
		palette = append(palette, color.RGBA{uint8(b.mean[0] + 0.5), uint8(b.mean[1] + 0.5), uint8(b.mean[2] + 0.5), 255})
	}
	return palette
}
