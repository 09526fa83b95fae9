package game

import (
	"testing"
	"time"
)

func TestMidnightNeverSpendsADailyThatWasNotOnShow(t *testing.T) {
	p, now := atMenu(t, ""), time.Date(2026, time.December, 30, 23, 59, 0, 0, time.UTC)
	p.session.Now = func() time.Time { return now }
	wantUnspent := func(how string) {
		t.Helper()
		if _, spent := p.session.TodaysDaily(); spent {
			t.Fatalf("%s spent the try of %v", how, now)
		}
	}
	p.click("Play")
	now = now.AddDate(0, 0, 1)
	p.click("Daily")
	p.expect("modes")
	wantUnspent("a click on yesterday's card")

	p.click("Daily")
	p.until("gameover")
	p.wait(2)
	p.click("Back to menu", "Play", "Daily")
	now = now.AddDate(0, 0, 1)
	p.click("Try again")
	wantUnspent("Try again")

	p.until("gameover")
	p.wait(2)
	p.click("Play again")
	wantUnspent("Play again")

	p.click("Pause", "Menu", "Play")
	now = now.AddDate(0, 0, 1)
	p.frame()
	if p.click("Daily"); p.director.Name() != "play" || p.world().Options.Seed != 20270102 {
		t.Errorf("a screen that has stood open past midnight gives %+v", p.world().Options)
	}
}
