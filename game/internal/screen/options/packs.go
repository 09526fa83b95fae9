package options

import (
	"os"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/mods"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

const (
	packRows    = 5   // that there is room for; with more packs, the last turns the pages
	faultsShown = 2   // of one pack
	longestLine = 180 // letters, of a stranger's text
)

// packs is the tab that turns packs on and off.
type packs struct {
	version int // of the library, when the rows were written
	rows    []packRow
	pages   screen.Pages
	rowsAt  int // the place of the first row's widget
	chosen  int // the row that is explained

	folder, ranking string
}

type packRow struct {
	*mods.Entry
	title                  text.Message
	caption, about, faults string
}

// read writes the rows afresh. The folder is made, so that a player who is told of it finds it.
func (p *packs) read(library *mods.Library) {
	p.version, p.rows = library.Version, nil
	for _, e := range library.Entries {
		p.rows = append(p.rows, rowOf(e))
	}
	first := p.pages.First()
	p.pages = screen.NewPages(len(p.rows), packRows-int(curve.If(len(p.rows) > packRows)))
	p.pages.Show(first)
	p.ranking = text.If(library.Book.Fingerprint != 0, "Rounds with these packs have their own scores, under “{mark}”. The daily uses no packs.",
		text.Str("mark", describe.PacksMark(library.Book.Fingerprint)))
	p.folder = text.Format("Drop a pack's folder or zip on this window.")
	if library.Folder != "" && os.MkdirAll(library.Folder, 0o755) == nil {
		p.folder = text.Format("Drop a pack's folder or zip on this window, or put it in {folder}", text.Str("folder", pack.Plain(library.Folder)))
	}
}

func rowOf(e *mods.Entry) packRow {
	row := packRow{Entry: e, title: text.Message(cut(e.Title(), 40))}
	var state text.Message
	switch {
	case e.Missing():
		state = "not found"
	case e.Stale():
		state = "last good version"
	case e.InUse == nil && e.Faults != nil:
		state = "cannot be used"
	case e.Faults != nil:
		state = "works, with faults"
	case e.Given():
		state = "until you quit"
	}
	row.caption = text.Dots(string(row.title), state.String())
	if p := e.Pack(); p != nil {
		row.about = text.Sentences(cut(text.Message(p.About).String(), longestLine), text.If(p.Author != "", "By {author}.", text.Str("author", cut(p.Author, 40))),
			text.Format("Codes call it “{name}”.", text.Str("name", p.Name)))
	}
	if e.Missing() {
		row.faults = text.Format("It is no longer at {path}. Turn it off to take it off the list.", text.Str("path", cut(e.Path, longestLine)))
	}
	if e.Faults != nil {
		row.faults = text.Format("In {path}:", text.Str("path", cut(e.Path, longestLine)))
	}
	for _, fault := range e.Faults[:min(len(e.Faults), faultsShown)] {
		row.faults = text.Lines(row.faults, cut(e.Short(fault), 2*longestLine))
	}
	if more := len(e.Faults) - faultsShown; more > 0 {
		row.faults = text.Lines(row.faults, text.Plural{"“duskbloom pack check” names {count} more."}.Format(more))
	}
	return row
}

// cut makes a stranger's text one line of so many letters at most.
func cut(words string, most int) string {
	if letters := []rune(pack.Plain(words)); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return pack.Plain(words)
}

func (p *packs) update(d *screen.Director, rows *ui.Stack) {
	library := d.Session.Packs
	if p.version != library.Version || p.folder == "" {
		p.read(library)
	}
	p.pages.Turn(d, ui.Around(screen.Middle, optionsPanel.Y+53+51*(packRows-1), 380, 42))
	p.rowsAt = len(d.UI.Widgets)
	shown := screen.OnPage(&p.pages, p.rows)
	for i, row := range shown {
		on := row.On
		if d.UI.Toggle(rows.Next(), row.title, &on); on != row.On {
			library.Turn(row.Entry, on)
		}
		w := &d.UI.Widgets[p.rowsAt+i]
		if w.Caption = row.caption; w.Focused {
			p.chosen = i
		}
	}
	p.chosen = max(0, min(p.chosen, len(shown)-1))
}

func (p *packs) draw(d *screen.Director, b *draw.Batch) {
	const width = 756
	if len(p.rows) == 0 {
		b.Text(text.Format("A pack adds cards, plants, gardeners or bosses. You have none yet.\nTo make your own, run “duskbloom pack new my-pack”."),
			screen.Middle, optionsPanel.Y+200, ui.Centred(ui.Wrapped(ui.Body, width)))
		return
	}
	shown := screen.OnPage(&p.pages, p.rows)
	for i, row := range shown {
		if r := d.UI.Widgets[p.rowsAt+i].Rect; row.faults != "" {
			b.Place(art.IconWarning, r.X+r.W+26, r.Y+r.H/2, 0.7, draw.White)
		}
	}
	row, top := &shown[p.chosen], optionsPanel.Y+304
	ui.Plate(b, draw.Rect{X: screen.Middle - 400, Y: top - 20, W: 800, H: 116}, ui.Plum.Fade(0.55))
	words, style := row.about, ui.Wrapped(ui.Sized(ui.Body, 18), width)
	if row.faults != "" {
		words, style.Color = row.faults, ui.Gold
	}
	b.Text(words, screen.Middle-width/2, top, b.Atlas.Squeeze(words, 100, style))
	ui.Fit(b, p.ranking, screen.Middle, top+114, optionsPanel.W-120, ui.Centred(ui.Coloured(ui.Aside, ui.Mint)))
}
