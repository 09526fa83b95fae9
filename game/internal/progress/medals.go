package progress

import (
	"slices"
	"time"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/sim"
)

// Medal is what the score of a dusk or a daily has earned.
type Medal int

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

func (m Medal) String() string { return [...]string{"no", "bronze", "silver", "gold"}[m] }

// Par is the scores that earn the medals, the lowest first. Rounds other than a dusk or a daily have the zero Par, and no medals.
type Par [Gold]int

// ParOf has three bots play the very round. Luck can put a lesser bot ahead, so their scores are sorted.
func ParOf(o sim.Options, rules *sim.Rules) (par Par) {
	if o.Mode != sim.ModeDusk && !o.Daily {
		return par
	}
	o.Opening = 0 // so that the marks are the same for everyone
	for i, name := range [...]string{"novice", "average", "expert"} {
		player, _ := bot.New(name, o.Seed) // names that the package always has
		w := sim.New(o, rules)
		player.Play(w, w.Step)
		par[i] = max(1, w.Score)
	}
	slices.Sort(par[:])
	return par
}

// Medal returns the best medal that a score reaches.
func (p Par) Medal(points int) (m Medal) {
	for _, mark := range p {
		m += Medal(when(mark > 0 && points >= mark, 1))
	}
	return m
}

// DailySeed returns the seed of the daily at a moment.
func DailySeed(now time.Time) uint64 {
	year, month, day := now.UTC().Date()
	return sim.DailySeed(year, int(month), day)
}

// Streak counts the days in a row whose daily was played, up to today. While today's is still to play, it counts up to yesterday.
func Streak(now time.Time, played func(dailySeed uint64) bool) (days int) {
	day := now.UTC()
	if !played(DailySeed(day)) {
		day = day.AddDate(0, 0, -1)
	}
	for played(DailySeed(day.AddDate(0, 0, -days))) {
		days++
	}
	return days
}
