package describe

import (
	"cmp"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// TownTitle names the town of a stored season. A pack's, which may be gone, is called after its folder.
func TownTitle(o sim.Options) text.Message { return CardTitle(rulebook.Base().CardOrStandIn(o.Town)) }

// TownRule says what sets a town apart, with its numbers. [CardNote] has the small print, and [CardTitle] its name.
func TownRule(town *sim.Card, r *sim.Rules) string { return CardText(town, r) }

// Visitors names the meteors and creatures that come first to a town, if any do.
func Visitors(town *sim.Card) string {
	var kinds []string
	for k := range town.Visitors().All() {
		kinds = append(kinds, Title(k).String())
	}
	return text.If(kinds != nil, "First to come: {kinds}.", text.Str("kinds", text.List(kinds...)))
}

// Greeting is a caller's line in its own voice.
func Greeting(caller *sim.Card, r *sim.Rules) string {
	return cardWords(caller.Text().Greeting, caller, r)
}

// Bargain says what a caller offers, with its numbers but not its price.
func Bargain(caller *sim.Card, r *sim.Rules) string { return CardText(caller, r) }

// Accept labels the button that takes a caller's bargain.
func Accept(caller *sim.Card) text.Message {
	return cmp.Or(text.Message(caller.Text().Accept), "{#a bargain}Accept")
}

// Decline labels the button that sends a caller away.
func Decline(caller *sim.Card) text.Message {
	return cmp.Or(text.Message(caller.Text().Decline), "{#a bargain}Decline")
}
