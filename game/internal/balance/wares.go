package balance

import (
	"io"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/sim"
)

// The most that one gift may add, beyond which it is the only thing worth buying.
const (
	mostWinsAdded    = 0.30
	mostHarvestAdded = 2.5
)

// suitedBuild returns the bot whose build favours a card's suit or a seed's crop, or else the expert.
func suitedBuild(card *sim.Card, seed *sim.Kind) Series {
	for _, s := range builds(nil) {
		b, _ := bot.New(s.Bot, 0)
		crop, suit := b.Build()
		guards := seed.Role() == sim.RoleGuard && suit == sim.SuitGuards
		if card != nil && card.Suit() == suit || seed != nil && seed.Name == crop || guards {
			return s
		}
	}
	return hard("expert")
}

// Worth returns what the gift of a card or a seed adds to the build that suits it, and the verdict on that.
func (l *Lab) Worth(card *sim.Card, seed *sim.Kind) (wins, harvest Estimate, v Verdict) {
	s := suitedBuild(card, seed)
	if seed.Role() != sim.RoleCrop { // one of these is enough, and the bot would soon buy its own
		s.Shuns = seed
	}
	with := s
	with.Card, with.Seed = card, seed
	switch c := l.contrast(with, s); {
	case c.tooStrong():
		return c.wins, c.harvest, TooHigh
	case c.helps():
		return c.wins, c.harvest, Holds
	default:
		return c.wins, c.harvest, TooLow
	}
}

func writeWares(l *Lab, out io.Writer) {
	writeHead(out, "Gift", "Given to", "Wins added", "Harvest", "")
	write := func(title string, card *sim.Card, seed *sim.Kind) {
		wins, harvest, verdict := l.Worth(card, seed)
		writeRow(out, title, "`"+suitedBuild(card, seed).Bot+"`", points.format(wins), times.format(harvest), string(verdict))
	}
	for seed := range l.Rules.Pool.Kinds.Where(func(k *sim.Kind) bool { return k.Role() != sim.NoRole }).All() {
		write(seed.Text().Title+" seed", nil, seed)
	}
	for card := range l.Rules.Pool.Cards.Where((*sim.Card).ForSale).All() {
		write(card.Text().Title, card, nil)
	}
}
