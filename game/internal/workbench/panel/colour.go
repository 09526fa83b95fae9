package panel

import (
	"encoding/hex"
	"fmt"
	"math"
	"strings"

	"duskbloom/input"
	"duskbloom/render/draw"
)

// RGB is a colour with channels from 0 to 1.
type RGB [3]float32

// Colour describes a colour control.
type Colour struct {
	Label, Help   string
	Rest          RGB // what the reset button gives
	Marked, Faint bool
}

// Colour adds a row with a swatch that opens a picker, a hex value to type and
// a reset button. It returns the colour, and whether any of the three gave it.
func (p *Panel) Colour(c Colour, value RGB) (RGB, bool) {
	row, ok := p.Row(1)
	if !ok {
		return value, false
	}
	reset, box := CutRight(&row, ResetWidth), CutRight(&row, valueWidth)

	did := p.add(row, c.Label, "")
	p.Help(c.Help)
	value, touched := p.picker.follow(c.Label, row, value, did.Activated)
	p.scratch = value.appendHex(p.scratch[:0])
	p.shows(p.scratch)
	p.plate(row, controlColour.Mix(hoverColour, did.glow))
	name := row
	swatch := CutRight(&name, 64).Inset(2)
	p.plate(swatch, value.color())
	if value != c.Rest {
		swatch.W = 12
		p.Batch.Rect(swatch, c.Rest.color())
	}
	p.rowLabel(name, c.Label, false, c.Faint)
	if c.Marked || p.picker.label == c.Label {
		p.Batch.Frame(row, 1, Accent)
	}

	if typed, done := p.Field(box, c.Label, p.scratch); done {
		if parsed, ok := parseHex(typed); ok {
			value, touched = parsed, true
		} else {
			p.Complain(fmt.Sprintf("%q is not a colour such as #FFD98A, so %s is unchanged.", typed, c.Label))
		}
	}
	p.Help("Click to type a colour in hex.")
	if p.ResetButton(reset, c.Label, value != c.Rest) {
		value, touched = c.Rest, true
	}
	return value, touched
}

func (c RGB) bytes() (b [3]byte) {
	for i, channel := range c {
		b[i] = byte(clamp(channel, 0, 1)*255 + 0.5)
	}
	return b
}

func fromBytes(b []byte) RGB {
	return RGB{float32(b[0]) / 255, float32(b[1]) / 255, float32(b[2]) / 255}
}

func (c RGB) color() draw.Color {
	b := c.bytes()
	return draw.Color{R: b[0], G: b[1], B: b[2], A: 255}
}

func (c RGB) appendHex(to []byte) []byte {
	const digits = "0123456789ABCDEF"
	to = append(to, '#')
	for _, b := range c.bytes() {
		to = append(to, digits[b>>4], digits[b&15])
	}
	return to
}

func parseHex(text string) (RGB, bool) {
	text = strings.TrimPrefix(strings.TrimPrefix(text, "#"), "0x")
	if len(text) == 3 {
		text = string([]byte{text[0], text[0], text[1], text[1], text[2], text[2]})
	}
	b, err := hex.DecodeString(text)
	if err != nil || len(b) != 3 {
		return RGB{}, false
	}
	return fromBytes(b), true
}

// hsv is a colour by hue, saturation and value, each from 0 to 1.
type hsv struct{ h, s, v float32 }

// rgb rounds to eight bits a channel, so that the hex that is shown and saved is exact.
func (c hsv) rgb() RGB {
	var out RGB
	for i, n := range [3]float32{5, 3, 1} {
		k := float32(math.Mod(float64(n+c.h*6), 6))
		out[i] = c.v - c.v*c.s*clamp(min(k, 4-k), 0, 1)
	}
	b := out.bytes()
	return fromBytes(b[:])
}

// set moves to a colour, and keeps the hue of a grey and the saturation of black.
func (c *hsv) set(to RGB) {
	r, g, b := to[0], to[1], to[2]
	c.v = max(r, g, b)
	chroma := c.v - min(r, g, b)
	if c.v > 0 {
		c.s = chroma / c.v
	}
	switch {
	case chroma == 0:
	case c.v == r:
		c.h = float32(math.Mod(float64((g-b)/chroma+6), 6)) / 6
	case c.v == g:
		c.h = ((b-r)/chroma + 2) / 6
	default:
		c.h = ((r-g)/chroma + 4) / 6
	}
}

// picker is the popup beside the one colour row that is open.
type picker struct {
	label     string
	row, card draw.Rect
	colour    hsv
	moved     bool // since its row last asked
	seen      bool
}

// follow keeps the picker and a row in step, and returns the row's colour.
func (k *picker) follow(label string, row draw.Rect, value RGB, clicked bool) (RGB, bool) {
	if clicked && k.label == label {
		k.label = ""
	} else if clicked {
		*k = picker{label: label}
		k.colour.set(value)
	}
	if k.label != label {
		return value, false
	}
	moved := k.moved
	k.row, k.seen, k.moved = row, true, false
	if moved {
		return k.colour.rgb(), true
	}
	if k.colour.rgb() != value {
		k.colour.set(value)
	}
	return value, false
}

func (k *picker) closeOnClickOutside(in *input.Snapshot) {
	for _, p := range in.Presses {
		if p.Button == input.MouseLeft && !k.card.Contains(p.At.X, p.At.Y) && !k.row.Contains(p.At.X, p.At.Y) {
			k.label = ""
		}
	}
}

func (k *picker) lay(p *Panel) {
	if !k.seen {
		k.label = ""
		return
	}
	k.seen = false
	const w, h, barHeight = 180, 168, 14
	k.card = draw.Rect{X: p.frame.X - w - gap, Y: clamp(k.row.Y-padding, p.field.Y+margin, p.bottom()-h-margin), W: w, H: h}
	p.Cover(k.card)
	Card(&p.Batch, k.card)
	shades := k.card.Inset(padding)
	shades.H -= barHeight + 2*gap
	hues := draw.Rect{X: shades.X, Y: shades.Y + shades.H + 2*gap, W: shades.W, H: barHeight}
	across := clamp((p.pointer.X-shades.X)/shades.W, 0, 1)
	if p.add(shades, "Shade", "").Pointed {
		k.colour.s, k.colour.v, k.moved = across, 1-clamp((p.pointer.Y-shades.Y)/shades.H, 0, 1), true
	}
	if p.add(hues, "Hue", "").Pointed {
		k.colour.h, k.moved = across, true
	}
	k.paint(&p.Batch, shades, hues)
}

// paint makes its gradients of thin strips: columns of saturation under rows of darkness.
func (k *picker) paint(b *draw.Batch, shades, hues draw.Rect) {
	const strips = 80
	for i := range strips {
		t, w := (float32(i)+0.5)/strips, shades.W/strips
		x := shades.X + float32(i)*w
		b.Rect(draw.Rect{X: x, Y: shades.Y, W: w, H: shades.H}, hsv{k.colour.h, t, 1}.rgb().color())
		b.Rect(draw.Rect{X: x, Y: hues.Y, W: w, H: hues.H}, hsv{t, 1, 1}.rgb().color())
	}
	for i := range strips {
		h := shades.H / strips
		b.Rect(draw.Rect{X: shades.X, Y: shades.Y + float32(i)*h, W: shades.W, H: h}, draw.Black.Fade((float32(i)+0.5)/strips))
	}
	knob := func(x, y float32, c hsv) {
		b.Circle(x, y, 7, Well)
		b.Circle(x, y, 6, draw.White)
		b.Circle(x, y, 4.5, c.rgb().color())
	}
	knob(shades.X+k.colour.s*shades.W, shades.Y+(1-k.colour.v)*shades.H, k.colour)
	knob(hues.X+k.colour.h*hues.W, hues.Y+hues.H/2, hsv{k.colour.h, 1, 1})
}
