package menu

import (
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/journey"
	"duskbloom/game/internal/screen/play"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// waiting returns what the main menu's Continue would take up, in words, or nothing: a season, or else the journey.
func waiting(d *screen.Director) string {
	if saved := d.Session.SavedSeason(); saved != nil {
		return savedPlace(saved.World)
	}
	level := d.Session.NextLevel(d.Session.Packs.Book.Journey())
	if level == nil || d.Session.IsNew() {
		return ""
	}
	return text.Dots(text.Format("Journey"), journey.Title(level))
}

func savedPlace(w *sim.World) string {
	where := text.Message("Season, night {day}")
	if w.Phase == sim.PhasePlaying {
		where = "Season, day {day}"
	}
	return text.Format(where, text.Int("day", w.Day))
}

// carryOn looks again, since another copy of the game may have played meanwhile.
func carryOn(d *screen.Director) {
	if d.Session.Store.Refresh(); d.Session.SavedSeason() == nil {
		journey.Continue(d)
		return
	}
	d.Session.Continue(d.Session.SavedSeason(), d.UI.Device())
	play.ShowPhase(d)
}

// ExplainLock answers a choice of a season before they are open.
func ExplainLock(d *screen.Director) { explainLock(d, modeCard{mode: sim.ModeSeason}) }

func explainLock(d *screen.Director, wanted modeCard) {
	first := d.Session.Packs.Book.Journey().Stops[0].Town
	screen.Ask(d, "Not open yet", text.Format("Seasons open once you have saved {town}. If you know your way, you can open everything now.", text.Msg("town", describe.CardTitle(first))),
		screen.Answer{Label: "Journey", Do: journey.Map},
		screen.Answer{Label: "Open everything", Do: func(d *screen.Director) { d.Settings.OpenEverything = true; showModes(d).pick(d, wanted) }})
}
