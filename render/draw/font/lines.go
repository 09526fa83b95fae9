package font

import (
	"slices"
	"strings"
	"unsafe"
)

// LineHeight is the distance from one line to the next.
const LineHeight = 1.3

// Style is how text is laid out.
type Style struct {
	// Face, unless nil, is tried ahead of the font's own.
	Face *Face
	// Tracking is extra room between letters.
	Tracking float32
	// Width, unless it is 0, is where lines wrap.
	Width float32
	// Anchor is the share of each line that lies left of the origin.
	Anchor float32
}

// Set lays text out, with the middle of its first line's capitals at the origin. It returns the width of the
// longest line, and how many there are. Unless put is nil it is given each glyph's number and pen, and must not use the font.
func (f *Font) Set(text string, style Style, put func(glyph int, x, y float32)) (width float32, lines int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for more := true; more; {
		var part string
		part, text, more = strings.Cut(text, "\n")
		p := f.paragraph(part, style.Face)
		for rest := p.clusters; ; {
			var line []cluster
			line, rest = cutLine(rest, style)
			length := lengthOf(line, style.Tracking)
			if put != nil {
				f.putLine(p, line, -length*style.Anchor, p.capHeight/2+float32(lines)*LineHeight, style.Tracking, put)
			}
			if width, lines = max(width, length), lines+1; len(rest) == 0 {
				break
			}
		}
	}
	return width, lines
}

// LongestWord returns the width of the longest piece of text that has no place for a line to break.
func (f *Font) LongestWord(text string, style Style) (longest float32) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for part := range strings.SplitSeq(text, "\n") {
		var length float32
		for _, c := range f.paragraph(part, style.Face).clusters {
			if c.opens {
				length = 0
			}
			if length += c.advance + style.Tracking; !c.space {
				longest = max(longest, length-style.Tracking)
			}
		}
	}
	return longest
}

type paragraphKey struct {
	face *Face
	text string
}

// mostCached is how many clusters are kept, in about 5 MB. Past it they are all forgotten, and those in use come back.
const mostCached = 1 << 17

// paragraph returns the shape of text, and leaves its digits in f.digits.
func (f *Font) paragraph(text string, lead *Face) *paragraph {
	f.key, f.digits = append(f.key[:0], text...), f.digits[:0]
	for i, c := range f.key {
		switch {
		case c > '9' && c != '\x7F':
		case c >= '0' && c <= '9':
			f.key[i], f.digits = '0', append(f.digits, c-'0')
		case c < ' ' || c == '\x7F':
			f.key[i] = ' '
		}
	}
	if p := f.paragraphs[paragraphKey{lead, unsafe.String(unsafe.SliceData(f.key), len(f.key))}]; p != nil {
		return p
	}
	return f.remember(lead)
}

// remember shapes and keeps the text in f.key.
func (f *Font) remember(lead *Face) *paragraph {
	const overhead = 8 // of a paragraph, in clusters
	if f.cached > mostCached {
		f.forget()
	}
	var p *paragraph
	text := string(f.key)
	f.guard(func() { p = f.shape(text, lead) })
	f.paragraphs[paragraphKey{lead, text}] = p
	f.cached += len(p.clusters) + overhead
	return p
}

func (f *Font) forget() {
	clear(f.paragraphs)
	f.cached = 0
}

func lengthOf(line []cluster, tracking float32) (length float32) {
	for i := range line {
		length += line[i].advance + tracking
	}
	return max(length-tracking, 0)
}

// cutLine cuts off as much as fits: up to the last place where a line may begin, or else inside a word too long for any line.
func cutLine(all []cluster, style Style) (line, rest []cluster) {
	const slack = 1e-4 // so that text fits the width that it was measured at
	if style.Width <= 0 {
		return all, nil
	}
	end, opening, length, inked := len(all), 0, -style.Tracking, false
	for i := range all {
		c := &all[i]
		if c.opens && inked {
			opening = i
		}
		if length += c.advance + style.Tracking; i > 0 && !c.space && length > style.Width+slack {
			if end = opening; end == 0 {
				end = i
			}
			break
		}
		inked = inked || !c.space
	}
	line, rest = all[:end], all[end:]
	for len(line) > 0 && line[len(line)-1].space {
		line = line[:len(line)-1]
	}
	return line, rest
}

func (f *Font) putLine(p *paragraph, line []cluster, x, y, tracking float32, put func(glyph int, x, y float32)) {
	if p.reordered {
		f.reorder(line)
	}
	for i := range line {
		c := &line[i]
		if p.reordered {
			c = &line[f.order[i]]
		}
		glyphs := p.glyphs[c.from:c.to]
		if c.digit > 0 {
			glyphs = p.digits[f.digits[c.digit-1]:][:1]
			if glyphs[0].number < 0 {
				for _, digit := range p.digits { // all at once, so that counting makes no more
					f.enrol(digit.glyph)
				}
			}
		}
		for _, g := range glyphs {
			number := g.number
			if number < 0 {
				number = f.enrol(g.glyph)
			}
			put(number, x+g.x, y+g.y)
		}
		x += c.advance + tracking
	}
}

// reorder leaves in f.order a line's clusters from left to right, by rule L2 of Unicode's bidirectional algorithm.
func (f *Font) reorder(line []cluster) {
	f.order = f.order[:0]
	var deepest int8
	for i, c := range line {
		f.order, deepest = append(f.order, int32(i)), max(deepest, int8(c.level))
	}
	for level := deepest; level > 0; level-- {
		for from := 0; from < len(line); from++ {
			to := from
			for to < len(line) && int8(line[f.order[to]].level) >= level {
				to++
			}
			slices.Reverse(f.order[from:to])
			from = to
		}
	}
}
