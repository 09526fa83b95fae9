package overlay

import (
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/game/internal/overlay/panel"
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
func (o *Overlay) Problems() (list []string) {
	for _, found := range o.problems.found {
		for _, p := range found {
			list = append(list, p.text)
		}
	}
	return list
}

// draw puts the first few on a card beside the panel.
func (ps *problems) draw(b *draw.Batch, beside draw.Rect) {
	const most, width, padding = 4, 620, 12
	count := 0
	for _, found := range ps.found {
		count += len(found)
	}
	if count == 0 {
		return
	}
	card := draw.Rect{X: 8, Y: 76, W: width}
	if beside.X < card.X+card.W {
		card.X = field.W - width - 8
	}
	message, code := panel.Plain, panel.Dim
	message.Size, message.Color, message.Width, code.Width = 13.5, panel.Bad, width-2*padding, width-3*padding

	// The card's height is known only once its text is laid out, so that is done twice.
	mark := b.Mark()
	for range 2 {
		b.Sprites = b.Sprites[:mark]
		panel.Card(b, card)
		b.Rect(draw.Rect{X: card.X, Y: card.Y + 6, W: 3, H: max(card.H-12, 0)}, panel.Bad)
		x, y, shown := card.X+padding, card.Y+padding+5, 0
		for _, found := range ps.found {
			for _, p := range found[:min(len(found), most-shown)] {
				shown++
				y += b.Text(p.text, x, y, message)
				if p.code != "" {
					y += b.Text(p.code, x+padding, y, code)
				}
				y += 4
			}
		}
		note := "The last good version is still running."
		if count > shown {
			note = "The last good version is still running. There are more on standard error."
		}
		b.Text(note, x, y, code)
		card.H = y + padding + 4 - card.Y
	}
}
