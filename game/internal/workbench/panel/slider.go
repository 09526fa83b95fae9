package panel

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"duskbloom/input"
	"duskbloom/render/draw"
)

// Number describes a slider.
type Number struct {
	Label, Help string
	Min, Max    float32
	Rest        float32 // what the reset button gives
	Reach       float32 // unless 0, the bar is marked from there to 0
	Step        float32 // that a drag moves by, unless it is 0
	Curved      bool    // its low end has more of the bar
	Whole       bool
	Rounded     bool // shows few decimals, even of a value that has more
	Marked      bool // draws the eye to it
	Faint       bool // it has no effect
}

const (
	valueWidth = 56
	// ResetWidth is the room for a ResetButton.
	ResetWidth = 13
)

// Slider adds a row with a bar to drag, a value to type and a reset button. It
// returns the value, and whether any of the three gave it.
func (p *Panel) Slider(n Number, value float32) (float32, bool) {
	bar, ok := p.Row(1)
	if !ok {
		return value, false
	}
	return p.SliderIn(bar, n, value)
}

// SliderIn is Slider in a place of the caller's choosing.
func (p *Panel) SliderIn(bar draw.Rect, n Number, value float32) (float32, bool) {
	reset, box := CutRight(&bar, ResetWidth), CutRight(&bar, valueWidth)

	did := p.add(bar, n.Label, "")
	p.Help(n.Help)
	touched := did.Pointed
	if touched && (!p.fine() || n.Step > 0) {
		value = n.round(float64(n.Min)+math.Pow(float64(max(p.pointer.X-bar.X, 0)/bar.W), n.power())*n.span(), 0)
	} else if touched && !did.began && p.moved.X != 0 {
		value = n.round(float64(value)+float64(p.moved.X/bar.W)*n.span()/10, 1)
	}
	p.scratch = n.appendValue(p.scratch[:0], value)
	p.shows(p.scratch)
	p.paintBar(bar, n, value, did.glow)

	if typed, done := p.Field(box, n.Label, p.scratch); done {
		value, touched = p.typedNumber(n, typed, value), true
	}
	p.Help("Click to type a value. Shift makes a drag ten times finer.")
	if p.ResetButton(reset, n.Label, value != n.Rest) {
		value, touched = n.Rest, true
	}
	return value, touched
}

func (p *Panel) fine() bool { return p.in.Held(input.KeyLeftShift) || p.in.Held(input.KeyRightShift) }

func (p *Panel) paintBar(bar draw.Rect, n Number, value, glow float32) {
	x := func(v float32) float32 {
		return bar.X + 1 + (bar.W-2)*float32(math.Pow(min(max((float64(v)-float64(n.Min))/n.span(), 0), 1), 1/n.power()))
	}
	p.plate(bar, controlColour.Mix(hoverColour, glow))
	from, to := x(0), x(value)
	if n.Reach != 0 {
		p.Batch.Rect(draw.Rect{X: x(n.Reach), Y: bar.Y + 1, W: from - x(n.Reach), H: bar.H - 2}, fillColour.Fade(0.35))
	}
	p.Batch.Rect(draw.Rect{X: min(from, to), Y: bar.Y + 1, W: max(from, to) - min(from, to), H: bar.H - 2}, fillColour)
	p.Batch.Rect(draw.Rect{X: to - 1, Y: bar.Y + bar.H - 4, W: 2, H: 4}, Accent)
	if value != n.Rest {
		p.Batch.Rect(draw.Rect{X: x(n.Rest) - 1, Y: bar.Y + bar.H - 4, W: 2, H: 4}, Amber)
	}
	p.rowLabel(bar, n.Label, n.Marked, n.Faint)
}

func (p *Panel) rowLabel(r draw.Rect, label string, marked, faint bool) {
	style := Plain
	if faint {
		style.Color = style.Color.Fade(0.4)
	}
	if marked {
		p.Batch.Frame(r, 1, Accent)
	}
	p.label(r, label, style)
}

// ResetButton adds the dot that marks a value as changed, if it is, and reports whether it was clicked.
func (p *Panel) ResetButton(r draw.Rect, label string, changed bool) bool {
	if !changed {
		p.Cover(draw.Rect{}) // keeps the later widgets' places
		return false
	}
	did := p.add(r, label, " reset")
	p.Help("Changed. Click to put it back.")
	x, y := r.Centre()
	p.Batch.Circle(x, y, 3.5+2*did.glow, Amber)
	return did.Activated
}

func (n Number) span() float64 { return float64(n.Max) - float64(n.Min) }

func (n Number) power() float64 {
	if n.Curved {
		return 2
	}
	return 1
}

// decimals is how many it takes to tell a bar's neighbouring pixels apart.
// It is negative for whole numbers that go by tens or more.
func (n Number) decimals() int {
	places := int(math.Ceil(1 + n.power() - math.Log10(n.span())))
	if n.Whole {
		return min(places, 0)
	}
	return max(places, 0)
}

func (n Number) stepDecimals() int {
	if n.Step <= 0 {
		return 0
	}
	return int(math.Ceil(-math.Log10(float64(n.Step)) - 1e-6))
}

// round keeps dragged values short, so that the files they are saved in stay readable.
func (n Number) round(value float64, finer int) float32 {
	places := n.decimals() + 2*finer
	if n.Whole {
		places = min(places, 0)
	}
	if step := float64(n.Step); step > 0 && finer == 0 {
		value = float64(n.Min) + math.Round((value-float64(n.Min))/step)*step
		places = max(places, n.stepDecimals()+2)
	}
	scale := math.Pow10(places)
	return clamp(float32(math.Round(value*scale)/scale), n.Min, n.Max)
}

func (n Number) appendValue(to []byte, value float32) []byte {
	if n.Rounded || n.Step == 0 && n.round(float64(value), 0) == value {
		return strconv.AppendFloat(to, float64(value), 'f', max(n.decimals(), n.stepDecimals(), 0), 32)
	}
	return strconv.AppendFloat(to, float64(value), 'g', 6, 32)
}

// typedNumber returns the number that was typed, or else the old one.
func (p *Panel) typedNumber(n Number, typed string, old float32) float32 {
	text := typed
	if n.Whole {
		text = strings.ReplaceAll(text, ",", "") // between thousands; elsewhere a comma is a decimal point
	}
	x, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", "."), 32)
	if err != nil || math.IsNaN(x) {
		p.Complain(fmt.Sprintf("%q is not a number, so %s is unchanged.", typed, n.Label))
		return old
	}
	if n.Whole {
		x = math.Round(x)
	}
	value := clamp(float32(x), n.Min, n.Max)
	if value != float32(x) {
		p.Complain(fmt.Sprintf("%s goes from %g to %g, so it is set to %g.", n.Label, n.Min, n.Max, value))
	}
	return value
}
