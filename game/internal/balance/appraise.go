package balance

import (
	"fmt"
	"slices"

	"duskbloom/game/internal/sim"
)

// Rating is what the bots make of a thing in a pack.
type Rating string

// The ratings.
const (
	Dead   Rating = "dead" // it is never met, never acts or adds nothing
	Fine   Rating = "fine"
	Broken Rating = "broken" // it is too strong; or, of an enemy, unbeatable or no threat
)

// Appraisal is a rating, with its reason and the figures behind it. Each figure has its 95% interval.
type Appraisal struct {
	Rating  Rating
	Reason  string // empty if it is fine
	Figures []string
}

const (
	hopeless      = 0.25 // a share of the usual wins, or of fights, under which a thing cannot be played with
	shortestFight = 5    // seconds
	leastHarm     = 0.25 // of that on a usual boss's day
)

// Appraise rates the card, kind, gardener or kind of day of a name. It is tried by itself: all else that packs
// add is left out of its games. For any other thing, such as a feat or a rung, rated is false.
func (l *Lab) Appraise(name string) (_ Appraisal, rated bool) {
	all := l.Rules.Pool
	plain := sim.Pool{
		Kinds: all.Kinds.Where(func(k *sim.Kind) bool { return !k.Modded && k.Name != name }),
		Cards: all.Cards.Where(func(c *sim.Card) bool { return !c.ForSale() || !c.Modded && c.Name != name }),
		Days:  all.Days.Where(func(d *sim.Weather) bool { return !d.Modded && d.Name != name }),
	}
	switch card, kind, day := l.Rules.Card(name), l.Rules.Kind(name), l.Rules.Weather(name); {
	case card.ForSale():
		return l.appraiseCard(card, plain), true
	case card.Suit() == sim.SuitGardener:
		return l.appraiseGardener(card, plain), true
	case day != nil:
		return l.appraiseDay(day, plain), true
	case kind == nil:
		return Appraisal{}, false
	case kind.Boss():
		return l.appraiseBoss(kind, plain), true
	case kind.Role() != sim.NoRole:
		return l.appraiseSeed(kind, plain), true
	default:
		return l.appraiseWild(kind, plain), true
	}
}

func adding(pool sim.Pool, kind *sim.Kind) sim.Pool {
	pool.Kinds = pool.Kinds.With(sim.SetOf(kind))
	return pool
}

// contrast is how the same seeds went with a thing and without it.
type contrast struct {
	with, without Sample
	wins, harvest Estimate
}

func (l *Lab) contrast(with, without Series) contrast {
	c := contrast{with: l.Play(with), without: l.Play(without)}
	c.wins, c.harvest = Difference(c.with.wins(), c.without.wins()), Factor(c.with.of((*Game).harvest), c.without.of((*Game).harvest))
	return c
}

func (c contrast) same() bool {
	return slices.EqualFunc(c.with, c.without, func(a, b *Game) bool { return a.Score == b.Score && a.Health == b.Health })
}

// tooStrong asks more of the wins than their mean, which is noisy over few games.
func (c contrast) tooStrong() bool {
	return c.wins.Value > mostWinsAdded && c.wins.Low > mostWinsAdded/2 || c.harvest.Value > mostHarvestAdded
}

// helps is false where a richer harvest comes with fewer wins.
func (c contrast) helps() bool { return c.wins.High >= 0 && (c.wins.Low > 0 || c.harvest.Low > 1) }
func (c contrast) harms() bool { return c.wins.High < 0 || c.harvest.High < 1 }

func (c contrast) hopeless() bool {
	return Share(c.with.wins()).Value < hopeless*Share(c.without.wins()).Value
}

func (c contrast) rate(rating Rating, reason string) Appraisal {
	return Appraisal{rating, reason, []string{"wins added: " + points.format(c.wins), "harvest: " + times.format(c.harvest)}}
}

const tooStrong = "it is too strong"

func (c contrast) rateGift() Appraisal {
	switch {
	case !slices.ContainsFunc(c.with, func(g *Game) bool { return g.Given }):
		return Appraisal{Rating: Dead, Reason: "it is never offered: no market comes at which it would work"}
	case c.same():
		return c.rate(Dead, "it never acts: every game went the same without it")
	case c.tooStrong():
		return c.rate(Broken, tooStrong)
	case !c.helps():
		return c.rate(Dead, "it adds nothing that stands out from the noise")
	}
	return c.rate(Fine, "")
}

// appraiseCard compares a card with a blank one in the same slot, so that all the difference is its rules'.
func (l *Lab) appraiseCard(card *sim.Card, plain sim.Pool) Appraisal {
	with := suitedBuild(card, nil)
	with.Card, with.Pool = card, plain
	if needs := card.Needs(); l.Rules.Pool.Kinds.Has(needs) {
		if with.Pool = adding(plain, needs); needs.Role() != sim.NoRole {
			with.Seed = needs
		}
	}
	without := with
	without.Blank = true
	return l.contrast(with, without).rateGift()
}

func (l *Lab) appraiseSeed(seed *sim.Kind, plain sim.Pool) Appraisal {
	without := suitedBuild(nil, seed)
	without.Pool = plain
	with := without
	with.Seed, with.Pool = seed, adding(plain, seed)
	return l.contrast(with, without).rateGift()
}

// appraiseGardener compares a gardener with the first, and with itself less its rules.
func (l *Lab) appraiseGardener(gardener *sim.Card, plain sim.Pool) Appraisal {
	first := hard("expert")
	first.Pool = plain
	with := first
	with.Gardener, with.Pool.Kinds = gardener, plain.Kinds.With(startingKinds(gardener))
	blank := with
	blank.Blank = true
	switch c := l.contrast(with, first); {
	case c.tooStrong():
		return c.rate(Broken, tooStrong)
	case startingKinds(gardener).IsZero() && l.contrast(with, blank).same():
		return c.rate(Dead, "it never acts: every game went the same without its rules")
	case c.hopeless():
		return c.rate(Dead, "it can hardly win")
	default:
		return c.rate(Fine, "")
	}
}

func startingKinds(gardener *sim.Card) (kinds sim.Set[*sim.Kind]) {
	for _, bed := range gardener.StartingBeds() {
		kinds = kinds.With(sim.SetOf(bed.Kind))
	}
	return kinds
}

// appraiseDay compares clear skies with a season in which about half the days are of this kind.
func (l *Lab) appraiseDay(day *sim.Weather, plain sim.Pool) Appraisal {
	without := hard("expert")
	without.Pool = plain
	without.Pool.Days = plain.Days.Where((*sim.Weather).Plain)
	with := without
	with.Pool.Days = with.Pool.Days.With(sim.SetOf(day))
	switch c := l.contrast(with, without); {
	case c.same():
		return c.rate(Dead, "it never comes, or changes nothing: every game went as under a clear sky")
	case c.hopeless():
		return c.rate(Broken, "it is unbeatable")
	case c.tooStrong():
		return c.rate(Broken, "it is too generous")
	default:
		return c.rate(Fine, "")
	}
}

// appraiseWild rates what comes by chance: a meteor, a creature, or a plant that has no seed.
func (l *Lab) appraiseWild(kind *sim.Kind, plain sim.Pool) Appraisal {
	without, traits := hard("expert"), kind.Traits()
	if without.Pool = plain; traits.Day == 0 && (traits.Guest || traits.Modes.Has(sim.ModeDusk)) {
		without.Mode = sim.ModeDusk
	}
	with := without
	with.Pool = adding(plain, kind)
	c := l.contrast(with, without)
	harmless := !slices.ContainsFunc(c.with, func(g *Game) bool { return g.Harm[kind] > 0 })
	switch {
	case !slices.ContainsFunc(c.with, func(g *Game) bool { return slices.Contains(g.Kinds, kind.Name) }):
		return Appraisal{Rating: Dead, Reason: "it never comes"}
	case c.hopeless():
		return c.rate(Broken, "it is unbeatable")
	case kind.Family() == sim.FamilyMeteor && !traits.Harmless && harmless && !c.harms():
		return c.rate(Broken, "it is no threat: it never hurt the city")
	case c.tooStrong():
		return c.rate(Broken, "it is too generous")
	}
	return c.rate(Fine, "")
}

// appraiseBoss has a boss come in every season, and compares its day with that of the game's own of its tier.
func (l *Lab) appraiseBoss(boss *sim.Kind, plain sim.Pool) Appraisal {
	tier, usual := boss.Traits().Tier, hard("expert")
	usual.Pool = plain
	with := usual
	with.Pool.Kinds = plain.Kinds.Where(func(k *sim.Kind) bool { return k.Traits().Tier != tier }).With(sim.SetOf(boss))
	day := l.Rules.Season.DayOf(tier)
	met := func(g *Game) bool { return day > 0 && len(g.Days) >= day }
	fights := l.Play(with).where(met)
	if len(fights) == 0 {
		return Appraisal{Rating: Dead, Reason: "it never comes: no season reached a day for a boss of its tier"}
	}
	lost := func(g *Game) float64 { return float64(g.Days[day-1].Struck + g.Days[day-1].Hunger) }
	broken := Share(fights.that(func(g *Game) bool { return g.Days[day-1].Broken }))
	survived := Share(fights.that(func(g *Game) bool { return g.Days[day-1].Health > 0 }))
	felled := Share(fights.that(func(g *Game) bool { return g.Day == day && g.Cause == sim.Sky })) // hunger may end that day too
	length := Mean(fights.of(func(g *Game) float64 { return float64(g.BossTime[day].Seconds()) }))
	usualHarm := Mean(l.Play(usual).where(met).of(lost)).Value
	harm := Mean(fights.of(func(g *Game) float64 { return lost(g) / usualHarm }))
	a := Appraisal{Rating: Fine, Figures: []string{
		"broken by the bot: " + percent.format(broken), "the city survives its day: " + percent.format(survived),
		"the fight lasts: " + seconds.format(length), "harm on its day, beside the game's own bosses: " + times.format(harm),
	}}
	switch {
	case broken.High < hopeless || survived.High < hopeless:
		a.Rating, a.Reason = Broken, "it is unbeatable"
	case felled.Value < 0.1 && length.Value < shortestFight:
		a.Rating, a.Reason = Broken, fmt.Sprintf("it is no threat: it is broken within %d seconds", shortestFight)
	case harm.Value < leastHarm:
		a.Rating, a.Reason = Broken, "it is no threat: its day does the city little harm"
	}
	return a
}
