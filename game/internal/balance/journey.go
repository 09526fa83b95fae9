package balance

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

// tries is the skies of a newcomer's three. The last is the gentler one, which two losses offer.
var tries = [...]sim.Difficulty{sim.Normal, sim.Normal, sim.Easy}

// journeyRows are the targets for the journey.
func journeyRows() []Row {
	return []Row{
		{"Can a newcomer finish the journey?", "`newcomer` passes its hardest level in three tries", percent.atLeast(90), inThreeTries},
		{"", "and the first five levels of the journey, each at the first try", percent.atLeast(100), lessonsAtOnce},
		{"", "Levels of the journey that `idle` ever passes", count.atMost(0), passedIdly},
	}
}

// levels returns those of the game's own journey, in order.
func (l *Lab) levels() (levels []*sim.Level) {
	for _, level := range rulebook.Base().Journey().Levels {
		levels = append(levels, l.Rules.LevelNamed(level.Name))
	}
	return levels
}

// atLevel has so many players of a bot try a level until they pass it, or their tries run out. Each game is a player's last.
func (l *Lab) atLevel(level *sim.Level, name string, players int, skies ...sim.Difficulty) Sample {
	return l.sample(level, players, func(player uint64) *Game {
		g := &Game{}
		for try := 0; try < len(skies) && !g.won(); try++ {
			seed := player*uint64(len(tries)) + uint64(try)
			o := sim.DefaultOptions(sim.ModeJourney, seed)
			o.Level, o.Difficulty = level.Name, skies[try]
			w := sim.New(o, l.Rules)
			b, _ := bot.New(name, seed) // names that the package always has
			b.Play(w, w.Step)
			g.Result, g.Tries, g.FurtherStars = w.Result(), try+1, w.Attempt.Stars
		}
		return g
	})
}

func inThreeTries(l *Lab) (Estimate, *finding) {
	shares := map[*sim.Level]Estimate{}
	for _, level := range l.levels() {
		shares[level] = Share(l.atLevel(level, "newcomer", l.Games, tries[:]...).wins())
	}
	hardest := slices.MinFunc(l.levels(), func(a, b *sim.Level) int { return cmp.Compare(shares[a].Value, shares[b].Value) })
	if shares[hardest].Value < 1 {
		l.note("The hardest level for `newcomer` is `%s`.", hardest)
	}
	return shares[hardest], nil
}

func lessonsAtOnce(l *Lab) (Estimate, *finding) {
	var all Sample
	for _, level := range l.levels()[:5] {
		all = append(all, l.atLevel(level, "newcomer", l.Games, sim.Normal)...)
	}
	return Share(all.wins()), nil
}

// idlePlayers is few, since one who does nothing may stand in a level for ten minutes.
func (l *Lab) idlePlayers() int { return max(1, l.Games/10) }

func (l *Lab) isPassedIdly(level *sim.Level) bool {
	return slices.ContainsFunc(l.atLevel(level, "idle", l.idlePlayers(), sim.Normal, sim.Easy), (*Game).won)
}

func passedIdly(l *Lab) (Estimate, *finding) {
	passed := slices.DeleteFunc(l.levels(), func(level *sim.Level) bool { return !l.isPassedIdly(level) })
	if len(passed) > 0 {
		l.note("`idle` passes %v.", passed)
	}
	return around(float64(len(passed)), 0), nil
}

// writeJourney writes how the bots fare at each level whose name has the lab's text in it.
func writeJourney(l *Lab, out io.Writer) {
	writeHead(out, "Level", "`newcomer`: first try", "In three", "Seconds", "`idle` passes", "`keys`", "Further stars: `casual`", "`expert`")
	rounded := func(s Sample, test func(*Game) bool) string {
		return fmt.Sprintf("%.0f%%", 100*Share(s.that(test)).Value)
	}
	for i, level := range l.levels() {
		if !slices.ContainsFunc(strings.Split(l.Only, ","), func(part string) bool { return strings.Contains(level.Name, part) }) {
			continue
		}
		few := max(2, l.Games/4)
		stars := func(name string) string {
			s := l.atLevel(level, name, few, sim.Normal)
			return rounded(s, func(g *Game) bool { return g.FurtherStars[0] }) + ", " + rounded(s, func(g *Game) bool { return g.FurtherStars[1] })
		}
		newcomers, idly, took := l.atLevel(level, "newcomer", l.Games, tries[:]...), "never", ""
		if passed := newcomers.where((*Game).won); len(passed) > 0 {
			took = fmt.Sprintf("%.0f", Median(passed.of(func(g *Game) float64 { return float64(sim.Ticks(g.Ticks).Seconds()) })).Value)
		}
		if l.isPassedIdly(level) {
			idly = "**yes**"
		}
		writeRow(out, fmt.Sprintf("%d. %s", i+1, level), rounded(newcomers, func(g *Game) bool { return g.won() && g.Tries == 1 }), rounded(newcomers, (*Game).won),
			took, idly, rounded(l.atLevel(level, "keys", few, sim.Normal), (*Game).won), stars("casual"), stars("expert"))
	}
}
