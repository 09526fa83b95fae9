// Package faces draws the portraits of those who speak, and finds their voices.
//
// A face is a head with nothing on it, and a look that says where its eyes and mouth are. The features are shared,
// so each mood is one row of a table and not one more picture of every character.
package faces

import (
	"cmp"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sounds"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

const (
	faceSize = 96
	neckY    = 22 // the head turns about this height
	// lesserEye is the size under which an eye has no brow, and stays open for joy.
	lesserEye = 0.6
)

var sides = [...]float32{-1, 1}

// Voice returns the babble, about a second long, with which someone begins a line.
func Voice(name string, mood Mood) audio.Cue {
	return audio.Cue{Sound: sounds.Of(name, sounds.Any, sounds.Speak), Step: expressions[mood].step}
}

// Draw draws a character, a gardener or a caller in a square of the given size centred on x, y. It blinks and breathes by
// the clock. Anything else is shown as its figure, and a name that has gone as a stand-in.
func Draw(b *draw.Batch, name string, mood Mood, talking bool, x, y, size, clock float32) {
	l, mark := look.Named(name), b.Mark()
	p := portrait{batch: b, Face: &l.Face, expression: &expressions[mood], mood: mood, t: clock + look.Phase(name)}
	if talking {
		p.jaw = curve.Unit(0.5 + 0.5*curve.Sin(p.t*27) + 0.35*curve.Sin(p.t*11))
	}
	if l.Face.Head == 0 && l.Form != look.Character && l.Form != look.Card {
		cast.Figure(b, l, x, y-0.02*size*p.jaw, size, p.t)
		return
	}
	p.draw(l)
	art.Minify(b.Atlas, b.Since(mark).Scale(0, 0, size/faceSize, size/faceSize).Move(x, y))
}

// A portrait is a face at one moment, drawn about the origin.
type portrait struct {
	*look.Face
	*expression
	batch  *draw.Batch
	mood   Mood
	t, jaw float32 // jaw is how far a syllable has opened the mouth, from 0 to 1
}

func (p portrait) draw(l *look.Look) {
	b := p.batch
	whole := [moods]draw.Picture{Glad: p.Glad, Worried: p.Worried, Sad: p.Sad}[p.mood]
	breath, body := curve.Sin(p.t*2.2), b.Mark()
	p.put(p.Bust, 0, 0.4*breath, 1, 0, 1)
	head := b.Mark()
	for _, side := range sides {
		p.put(p.Ears, side*p.Ear[0], p.Ear[1], 1, p.ears+0.05*curve.Sin(p.t*2.2-1)-0.08*p.jaw, side)
	}
	p.put(cmp.Or(whole, p.Head, l.Picture, art.FeatureStandIn), 0, 0, 1, 0, 1)
	b.Since(body).Tint(l.Tint.Color)
	if whole == 0 {
		p.features()
	}
	hop := p.bounce * max(0, curve.Sin(p.t*6))
	b.Since(head).Turn(0, neckY, p.tilt+0.025*curve.Sin(p.t*0.9)).Move(0, p.sink+0.7*breath-hop-1.2*p.jaw)
}

// put draws a part that a face may lack. On the left, where side is -1, it is mirrored.
func (p portrait) put(part draw.Picture, x, y, scale, angle, side float32) {
	p.paint(part, x, y, scale, angle, side, draw.White)
}

func (p portrait) paint(part draw.Picture, x, y, scale, angle, side float32, c draw.Color) {
	if part != 0 {
		p.batch.Add(draw.Sprite{Picture: part, X: x, Y: y, ScaleX: side * scale, ScaleY: scale, Angle: side * angle, Color: c})
	}
}

func (p portrait) features() {
	if len(p.Eyes) == 0 {
		return
	}
	for _, e := range p.Eyes {
		mark := p.batch.Mark()
		p.eye(e)
		p.batch.Since(mark).Scale(0, 0, e.Size, e.Size).Move(e.X, e.Y)
	}
	mouth, mark := p.mouth, p.batch.Mark()
	if p.jaw > 0.45 {
		mouth = p.talking
	}
	p.put(mouth, 0, 0, 1, 0, 1)
	p.batch.Since(mark).Scale(0, 0, p.Mouth.Size*(1-0.15*p.jaw), p.Mouth.Size*(1+0.1*p.jaw)).Move(p.Mouth.X, p.Mouth.Y)

	first, fall := p.Eyes[0], curve.Fract(p.t*0.45)
	switch p.mood {
	case Sad: // a tear
		p.put(art.FeatureTear, first.X-6*first.Size, first.Y+12*first.Size+8*fall*fall, curve.Unit(4*curve.Hump(fall)), 0, 1)
	case Worried: // a bead of sweat
		p.put(art.FeatureTear, 25, -16+7*fall, curve.Unit(4*curve.Hump(fall)), -0.2, 1)
	}
	p.put(p.Front, 0, -0.6*p.jaw, 1, 0, 1)
}

// eye draws one at size 1. The lesser ones blink a moment after the others.
func (p portrait) eye(e look.Eye) {
	lesser, side := e.Size < lesserEye, curve.Lerp(-1, 1, curve.If(e.X > 0))
	slant := p.slant * curve.If(e.X != 0)
	blinking := curve.Fract((p.t-0.1*curve.If(lesser))/3.7) > 0.965
	switch {
	case p.mood == Glad && !lesser && e.X != 0: // one arch alone would read as a frown
		p.put(art.FeatureArch, 0, 0, 1, 0, 1)
	case blinking:
		p.put(art.FeatureShut, 0, 0, 1, 0, 1)
	default:
		p.put(art.FeatureEye, 0, 0, 1, 0, 1)
		p.put(art.FeatureIris, 2*curve.Sin(p.t*p.roving), p.gazeY+0.4, p.pupil, 0, 1)
		if p.mood == Sad || p.Sleepy && p.mood == Plain {
			p.paint(art.FeatureLid, 0, 0, 1, max(slant, 0), side, cmp.Or(p.Skin.Color, draw.White))
		}
	}
	switch y := p.browY - 1.2*p.jaw; {
	case lesser:
	case e.X == 0: // one eye has both brows
		for _, side := range sides {
			p.paint(art.FeatureBrow, 8*side, y+1, 0.8, 1.4*p.slant, side, p.Brows.Color)
		}
	default:
		p.paint(art.FeatureBrow, 1.5*side, y, 1, slant, side, p.Brows.Color)
	}
}
