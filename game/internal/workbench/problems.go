package workbench

import (
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/game/internal/workbench/panel"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// source is who found a problem. Each replaces only its own.
type source uint8

const (
	inFolder source = iota
	inCompiler
	inLooks
	inRules
	sources
)

// problems is all that is wrong with the files now.
type problems struct {
	log   func(string)
	found [sources][]problem
	card  draw.Rect // where they were last drawn
}

type problem struct {
	file, text string
	code       string // the line at fault, if it is a shader's
}

// set replaces a source's problems and logs those that are new. The log has
// whole paths, which editors and terminals can follow.
func (ps *problems) set(from source, dir string, list []shaders.Problem, set *shaders.Set) {
	var next []problem
	for _, p := range list {
		shown := problem{file: p.File, text: shorten(p.Error())}
		if set != nil && p.Line > 0 {
			if lines := strings.Split(set.Source(p.File), "\n"); p.Line <= len(lines) {
				shown.code = shorten(strings.Join(strings.Fields(lines[p.Line-1]), " "))
			}
		}
		if !slices.Contains(ps.found[from], shown) {
			p.File = filepath.Join(dir, p.File)
			ps.log(p.Error())
		}
		next = append(next, shown)
	}
	ps.found[from] = next
}

func (ps *problems) forget(from source, files []string) {
	ps.found[from] = slices.DeleteFunc(ps.found[from], func(p problem) bool { return slices.Contains(files, p.file) })
}

func shorten(text string) string {
	const most = 220
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

// Problems lists what is wrong with the files, each as file:line: message.
func (wb *Workbench) Problems() (list []string) {
	for _, found := range wb.problems.found {
		for _, p := range found {
			list = append(list, p.text)
		}
	}
	return list
}

// draw puts the first few on a card beside the panel.
func (ps *problems) draw(b *draw.Batch, beside draw.Rect) {
	const widest, padding = 620, 12
	ps.card = draw.Rect{X: 8, Y: 76}
	if !slices.ContainsFunc(ps.found[:], func(found []problem) bool { return len(found) > 0 }) {
		return
	}
	ps.lines(widest, func(text string, indent float32, style draw.Style) {
		w, h := b.Atlas.Measure(text, style)
		ps.card.W, ps.card.H = max(ps.card.W, indent+w+2*padding), ps.card.H+h+2
	})
	if ps.card.H += padding; beside.X < ps.card.X+ps.card.W {
		ps.card.X = field.W - ps.card.W - ps.card.X
	}
	panel.Card(b, ps.card)
	b.Rect(draw.Rect{X: ps.card.X, Y: ps.card.Y + 6, W: 3, H: ps.card.H - 12}, panel.Bad)
	y := ps.card.Y + padding + 3
	ps.lines(widest, func(text string, indent float32, style draw.Style) {
		y += b.Text(text, ps.card.X+padding+indent, y, style) + 2
	})
}

// lines gives the card's paragraphs, once to be measured and once to be drawn.
func (ps *problems) lines(width float32, each func(text string, indent float32, style draw.Style)) {
	const most, indent = 4, 14
	message, code, note := panel.Plain, panel.Plain, panel.Dim
	message.Size, message.Color, message.Width, code.Width = 13.5, panel.Bad, width, width-indent
	count := 0
	for _, found := range ps.found {
		for _, p := range found {
			if count++; count > most {
				each("The last good version is still running. Standard error lists more faults.", 0, note)
				return
			}
			if each(p.text, 0, message); p.code != "" {
				each(p.code, indent, code)
			}
		}
	}
	each("The last good version is still running.", 0, note)
}
