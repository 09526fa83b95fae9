package ui

import "duskbloom/render/draw"

// Readable is the least size of text: 6.5 pixels in the smallest window. Fit would rather wrap than go below it.
const Readable = 13

// Box draws text as large as its style and a box allow: wrapped at the width, and centred on y within the height.
func Box(b *draw.Batch, text string, x, y, width, height float32, s draw.Style) {
	s, _, tall := Boxed(b.Atlas, text, width, height, s)
	b.Text(text, x, y-(tall-s.LineHeight())/2, s)
}

// Boxed returns the style in which Box would draw text, and the room that it takes.
func Boxed(atlas *draw.Atlas, text string, width, height float32, s draw.Style) (fitted draw.Style, wide, tall float32) {
	fitted = Fitted(atlas, text, width, s)
	if _, tall = atlas.Measure(text, fitted); fitted.Size < s.Size || tall > height {
		if wrapped := atlas.Squeeze(text, height, Wrapped(s, width)); wrapped.Size > fitted.Size || tall > height {
			fitted = wrapped
		}
	}
	wide, tall = atlas.Measure(text, fitted)
	return fitted, wide, tall
}

// Fit draws one line of text, smaller than its style if it needs to be to fit the width. Only one that would
// then be too small to read takes two lines.
func Fit(b *draw.Batch, text string, x, y, width float32, s draw.Style) {
	if fitted := Fitted(b.Atlas, text, width, s); fitted.Size >= min(s.Size, Readable) {
		b.Text(text, x, y, fitted)
	} else {
		s.Size = min(s.Size, Readable+1)
		Box(b, text, x, y, width, 2*s.LineHeight(), s)
	}
}

// FitBytes is [Fit] for text built in a reused buffer.
func FitBytes(b *draw.Batch, text []byte, x, y, width float32, s draw.Style) {
	if w, _ := b.Atlas.MeasureBytes(text, s); w > width {
		s.Size *= width / w
	}
	b.Bytes(text, x, y, s)
}

// Fitted shrinks a style until the text is no wider than width.
func Fitted(atlas *draw.Atlas, text string, width float32, s draw.Style) draw.Style {
	if w, _ := atlas.Measure(text, s); w > width {
		s.Size *= width / w
	}
	return s
}
