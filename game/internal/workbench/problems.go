package workbench

import (
	"slices"
	"strings"

	"duskbloom/game/internal/workbench/panel"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// source is who found a problem. Each replaces only its own.
type source uint8

const (
	inShaders source = iota
	inRules
	inPassing  // warnings, which have stopped nothing
	inChannels // likewise
	sources
)

// problems is all that is wrong with the files now.
type problems struct {
	log    func(string)
	found  [sources][]problem
	card   draw.Rect // where they were last drawn
	looked int       // the look's count of changes, when its channels were last looked at
}

type problem struct {
	text   string
	placed string // the same, with the file's whole path
	code   string // the line at fault, if it is a shader's
}

// set replaces a source's problems and logs those that are new. Where gives
// a file's whole path, which editors and terminals can follow.
func (ps *problems) set(from source, list []shaders.Problem, where func(shaders.Problem) (path, code string)) {
	var next []problem
	for _, p := range list {
		path, code := where(p)
		whole := shaders.Problem{File: path, Line: p.Line, Message: p.Message}
		brief := shaders.Problem{File: shorten(path), Line: p.Line, Message: shorten(p.Message)}
		shown := problem{shorten(p.Error()), brief.Error(), shorten(strings.Join(strings.Fields(code), " "))}
		if !slices.Contains(ps.found[from], shown) {
			ps.log(whole.Error())
		}
		next = append(next, shown)
	}
	ps.found[from] = next
}

// warnOfChannels follows the look as it is tuned, since wiring a channel compiles nothing.
func (wb *Workbench) warnOfChannels() {
	l, ps := &wb.looks, &wb.problems
	if ps.looked == l.changes || l.set != wb.files.sound {
		return
	}
	var warnings []shaders.Problem
	for _, e := range l.set.Effects() {
		if e == l.set.Sky() || slices.Contains(l.stack.Effects, e.File) {
			warnings = append(warnings, e.Unwired(wb.showing().values, l.stack.Textures)...)
		}
	}
	ps.looked = l.changes
	ps.set(inChannels, warnings, func(p shaders.Problem) (path, code string) { return l.set.Path(p.File), "" })
}

func shorten(text string) string {
	const most = 260
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

// Problems lists what is wrong with the files, each as file:line: message, with the warnings last.
func (wb *Workbench) Problems() (list []string) {
	for _, found := range wb.problems.found {
		for _, p := range found {
			list = append(list, p.text)
		}
	}
	return list
}

// Faults counts the problems that have left something out, or as it was before.
func (wb *Workbench) Faults() int {
	return len(wb.problems.found[inShaders]) + len(wb.problems.found[inRules])
}

// draw puts the first few on a card that stands at the bottom of some room.
func (ps *problems) draw(b *draw.Batch, room draw.Rect) {
	const padding = 10
	ps.card = draw.Rect{}
	if !slices.ContainsFunc(ps.found[:], func(found []problem) bool { return len(found) > 0 }) {
		return
	}
	width := room.W - 2*padding
	ps.lines(width, func(text string, indent float32, style draw.Style) {
		w, h := b.Atlas.Measure(text, style)
		ps.card.W, ps.card.H = max(ps.card.W, indent+w+2*padding), ps.card.H+h+2
	})
	ps.card.H += padding
	ps.card.X, ps.card.Y = room.X, min(room.Y, room.Y+room.H-ps.card.H)
	panel.Card(b, ps.card)
	y := ps.card.Y + padding + 3
	ps.lines(width, func(text string, indent float32, style draw.Style) {
		y += b.Text(text, ps.card.X+padding+indent, y, style) + 2
	})
}

// lines gives the card's paragraphs, once to be measured and once to be drawn.
func (ps *problems) lines(width float32, each func(text string, indent float32, style draw.Style)) {
	const most, indent = 3, 14
	message, code := panel.Plain, panel.Plain
	message.Color, message.Width, code.Width = panel.Bad, width, width-indent
	count := 0
	for from, found := range ps.found {
		if source(from) == inPassing {
			message.Color = panel.Amber
		}
		for _, p := range found {
			if count++; count > most {
				each("Standard error lists more.", 0, panel.Dim)
				return
			}
			if each(p.placed, 0, message); p.code != "" && count == 1 {
				each(p.code, indent, code)
			}
		}
	}
	if count > len(ps.found[inPassing])+len(ps.found[inChannels]) {
		each("Whatever is at fault stays as it last worked, or is left out.", 0, panel.Dim)
	}
}
