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

	mouse := hands["mouse"]
	p.click("Daily")
	mouse.takeAPacket(p)
	mouse.skipSeason(p)
	p.click("Back to menu", "Play", "Daily")
	now = now.AddDate(0, 0, 1)
	p.click("Try again")
	mouse.takeAPacket(p)
	wantUnspent("Try again")

	mouse.skipSeason(p)
	p.click("Play again")
	mouse.takeAPacket(p)
	wantUnspent("Play again")

	p.click("Pause", "Menu", "Play")
	now = now.AddDate(0, 0, 1)
	p.frame()
	p.click("Daily", "Today's daily")
	if mouse.takeAPacket(p); p.world().Options.Seed != 20270102 {
		t.Errorf("a screen that has stood open past midnight gives %+v", p.world().Options)
	}
}
