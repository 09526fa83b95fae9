package almanac

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
)

// page is one part of the almanac.
type page struct {
	title   text.Message
	named   bool // its entries are chosen by name, not by picture
	across  int  // tiles in a row
	rows    int  // of tiles, that leave room for an entry's words
	entries []entry
	leaves  screen.Pages
}

// entry is what the almanac says of one thing, and what it puts on the stage.
type entry struct {
	title            ui.Name
	aside, text, try string
	face             string // of a card: its text without its note
	facts            []describe.Fact

	exhibit *sim.Kind
	scion   *sim.Kind // that the exhibit bears
	ungrown bool      // the player has yet to make that graft
	card    *sim.Card
	weather *sim.Weather
	health  bool // the stage shows the city's, or the boss's
}

// key names an entry in a way that outlasts a reload.
func (e *entry) key() string {
	switch {
	case e.card != nil:
		return e.card.Name
	case e.weather != nil:
		return e.weather.Name
	case e.aside == "" || e.scion != nil: // a rule or a graft, which borrows its exhibit
		return e.title.Caption
	}
	return e.exhibit.Name
}

func (e *entry) words() string { return fmt.Sprint(e.title.Caption, e.aside, e.text, e.try, e.facts) }

// allPages holds all that the rules have, and nothing waits to be unlocked.
func allPages(r *sim.Rules, record *progress.Record) []page {
	pages := []page{
		{title: "Objects", across: 8, rows: 5, entries: objectEntries(r)},
		{title: "Cards", across: 8, rows: 7, entries: cardEntries(r, record)},
		{title: "Grafts", across: 11, rows: 7, entries: graftEntries(r, record)},
		{title: "Gardeners", across: 8, rows: 6, entries: gardenerEntries(r, record)},
		{title: "Towns", across: 8, rows: 6, entries: townEntries(r, record)},
		{title: "Weather", across: 3, rows: 5, named: true, entries: weatherEntries(r)},
		{title: "Rules", across: 3, rows: 5, named: true, entries: ruleEntries(r)},
	}
	return slices.DeleteFunc(pages, func(p page) bool { return len(p.entries) == 0 })
}

func fact(label text.Message, value string) describe.Fact {
	return describe.Fact{Label: label.String(), Value: value}
}

func number(n int) string  { return text.Format(describe.Plainly, text.Int("number", n)) }
func percent(n int) string { return text.Format(describe.InPercent, text.Int("number", n)) }
func pearls(n int) string  { return text.Plural{"{count} pearl", "{count} pearls"}.Format(n) }

func objectEntries(r *sim.Rules) (entries []entry) {
	for kind := range r.Pool.Kinds.All() {
		traits := kind.Traits()
		e := entry{
			title: ui.Named(describe.Title(kind)), aside: describe.Family(traits.Family).String(),
			text: describe.Description(kind), try: describe.Try(kind).String(), facts: describe.Facts(kind, r),
			exhibit: kind, health: kind.Boss() || kind.Name == "city" || kind.Does(sim.Mend),
		}
		if kind.Boss() {
			e.aside = text.Format("Boss")
		} else if traits.Role != sim.NoRole && r.Edition > sim.FirstEdition {
			trick := text.Format("At level {level}: {effect}", text.Int("level", sim.MaxLevel), text.Msg("effect", describe.Trick(kind)))
			if e.aside = describe.Role(traits.Role).String(); describe.Trick(kind) != "" {
				e.try = text.Lines(e.try, trick)
			}
			if r.Edition.Grafts() && kind.Gifts() > 0 {
				// Translators: here {moment} is the whole of "When {moment}", so it has its own word for "when".
				e.try = text.Lines(e.try, text.Format("Trigger: {moment:lower}. Gift: {gift}.",
					text.Str("moment", describe.Moment(kind, r)), text.Msg("gift", describe.GiftName(kind))))
			}
		}
		entries = append(entries, e)
	}
	family := func(e entry) int {
		if !e.exhibit.Boss() {
			return int(e.exhibit.Family())
		}
		return int(sim.FamilyCreature) + 1
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return family(a) - family(b) })
	return entries
}

func cardEntry(r *sim.Rules, record *progress.Record, card *sim.Card, aside string, facts ...describe.Fact) entry {
	if feat := record.KeyTo(card); feat != nil && r.Edition > sim.FirstEdition {
		label := text.Message("Opened by the feat")
		if card.Suit() == sim.SuitTown && !card.Modded {
			label = "Opened by the journey, or by"
		}
		facts = append(facts, fact(label, describe.FeatTitle(feat).String()))
	}
	face := describe.CardText(card, r)
	return entry{title: ui.Named(describe.CardTitle(card)), aside: aside, face: face, text: text.Sentences(face, describe.CardNote(card, r)), facts: facts, exhibit: r.Kind("gardener"), card: card}
}

func cardEntries(r *sim.Rules, record *progress.Record) (entries []entry) {
	for card := range r.Pool.Cards.Where((*sim.Card).ForSale).All() {
		e := cardEntry(r, record, card, describe.Suit(card.Suit()).String())
		if r.Edition > sim.FirstEdition {
			prices := [...]int{sim.Common: r.Market.Common, sim.Uncommon: r.Market.Uncommon, sim.Rare: r.Market.Rare}
			e.facts = append(e.facts, fact(describe.Rarity(card.Rarity()), pearls(prices[card.Rarity()])))
		}
		if card.Needs() != nil {
			e.facts = append(e.facts, fact("Offered only with", describe.Title(card.Needs()).String()))
		}
		entries = append(entries, e)
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		return 4*(int(a.card.Suit())-int(b.card.Suit())) + int(a.card.Rarity()) - int(b.card.Rarity())
	})
	return entries
}

// graftEntries has every pair, a stock to a row. Those that the player has grown are counted, and shown in colour.
func graftEntries(r *sim.Rules, record *progress.Record) (entries []entry) {
	grown := 0
	for stock := range r.Pool.Kinds.Where(func(*sim.Kind) bool { return r.Edition.Grafts() }).All() {
		for scion := range r.Pool.Kinds.Where(stock.Bears).All() {
			e := entry{
				title: ui.Named(describe.GraftName, describe.GraftArgs(stock, scion)...), aside: text.Format("{#opened, done or grown}Not yet"),
				text: describe.Graft(stock, scion, r), try: text.Format("{when}, watch for its gift.", text.Str("when", describe.Moment(stock, r))),
				exhibit: stock, scion: scion, ungrown: !record.Grown(stock, scion), health: stock.Does(sim.Mend) || scion.Does(sim.Mend),
			}
			if !e.ungrown {
				e.aside, grown = text.Format("{#a graft}Grown"), grown+1
			}
			entries = append(entries, e)
		}
	}
	count := []describe.Fact{fact("Grafts that you have grown", text.Format("{grown} of {all}", text.Int("grown", grown), text.Int("all", len(entries))))}
	for i := range entries {
		entries[i].facts = count
	}
	return entries
}

// townEntries has those who call there at night, and the bosses' prizes, too.
func townEntries(r *sim.Rules, record *progress.Record) (entries []entry) {
	ofSuit := func(suit sim.Suit) iter.Seq[*sim.Card] {
		return r.Pool.Cards.Where(func(c *sim.Card) bool { return c.Suit() == suit }).All()
	}
	for town := range ofSuit(sim.SuitTown) {
		e := cardEntry(r, record, town, text.Format("Town"))
		e.text = text.Sentences(e.text, describe.Visitors(town))
		entries = append(entries, e)
	}
	for caller := range ofSuit(sim.SuitCaller) {
		e := cardEntry(r, record, caller, text.Format("Visitor"))
		if price := r.Value(&caller.Thing, "price"); price > 0 {
			e.facts = append(e.facts, fact("The bargain costs", pearls(price)))
		}
		entries = append(entries, e)
	}
	for prize := range ofSuit(sim.SuitPrize) {
		e := cardEntry(r, record, prize, text.Format("Prize"))
		for boss := range r.Pool.Kinds.Where(func(k *sim.Kind) bool { return k.Prize() == prize }).All() {
			e.facts = append(e.facts, fact("Won by beating", describe.Title(boss).String()))
		}
		entries = append(entries, e)
	}
	return entries
}

// gardenerEntries has the ladder's rungs too.
func gardenerEntries(r *sim.Rules, record *progress.Record) (entries []entry) {
	if r.Edition == sim.FirstEdition {
		return nil
	}
	for _, card := range r.Gardeners() {
		facts := append(describe.GardenerFacts(card, r), fact("Starts with", describe.StartingPlants(card)))
		entries = append(entries, cardEntry(r, record, card, text.Format("Gardener"), facts...))
	}
	for i, card := range r.Rungs() {
		e := cardEntry(r, record, card, screen.RungName(i+1).Caption)
		if i > 0 {
			e.facts = []describe.Fact{fact("Keeps the rules of", text.Format("every rung below"))}
		}
		entries = append(entries, e)
	}
	return entries
}

func weatherEntries(r *sim.Rules) (entries []entry) {
	for weather := range r.Pool.Days.All() {
		entries = append(entries, entry{
			title: ui.Named(describe.WeatherTitle(weather)), aside: text.Format("Weather"), text: describe.WeatherText(weather, r), facts: describe.WeatherFacts(weather, r),
			try: text.Format("In a season, each night shows the next day's weather."), exhibit: r.Cast.Crop, weather: weather,
		})
		if e := &entries[len(entries)-1]; r.Edition.Grafts() {
			e.try = text.Format("Each night offers a plain day, and a hard one with a prize.")
			e.aside = cmp.Or(text.If(weather.Hard(), "Hard day"), text.Format("Plain day"))
		}
	}
	return entries
}
