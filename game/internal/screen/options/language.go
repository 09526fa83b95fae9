package options

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

const (
	languagesAcross, languagesDown = 3, 5

	languageNote text.Message = "AI models made the translations. No native speaker has checked them."
)

// languages is the tab that names each language in its own words. A button's label is its tag.
type languages struct{ pages screen.Pages }

func (l *languages) read(d *screen.Director) {
	at := l.pages.First()
	l.pages = screen.NewPages(1+len(d.Session.Languages), languagesAcross*languagesDown)
	l.pages.Show(at)
}

func (l *languages) update(d *screen.Director) {
	all, chosen := d.Session.Languages, d.Session.Language()
	if chosen != text.Auto {
		chosen = d.Session.Spoken // which may be a relative of it
	}
	l.pages.Turn(d, ui.Around(screen.Middle, optionsPanel.Y+410, 380, 42))
	for i := l.pages.First(); i < min(1+len(all), l.pages.First()+languagesAcross*languagesDown); i++ {
		// Translators: the choice that follows the system's language.
		w, tag := ui.Widget{Label: "{#language}Automatic"}, text.Auto
		if i > 0 {
			tag = all[i-1].Tag
			w.Label, w.Caption = text.Message(tag), all[i-1].Name
		}
		if tag == chosen {
			w.Icon, w.Value = art.IconTick, 1
		}
		if w.Rect = languageRect(i - l.pages.First()); d.UI.Press(w) {
			d.Session.SetLanguage(tag)
		}
	}
}

func languageRect(place int) draw.Rect {
	return ui.Around(screen.Middle+292*float32(place%languagesAcross-1), optionsPanel.Y+72+68*float32(place/languagesAcross), 268, 52)
}
