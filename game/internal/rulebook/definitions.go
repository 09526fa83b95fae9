package rulebook

import (
	"fmt"
	"slices"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/sim"
)

// reader gathers the definitions of packs, and the faults that are found in them, then or later.
type reader struct {
	sim.Definitions
	feats    []*progress.FeatDef
	journeys []*journeyDef
	faults   pack.Faults

	characters map[string]*sim.Text
}

var families = map[pack.Category]sim.Family{
	pack.Fixtures: sim.FamilyFixture, pack.Meteors: sim.FamilyMeteor, pack.Bosses: sim.FamilyMeteor,
	pack.Plants: sim.FamilyBenign, pack.Creatures: sim.FamilyCreature,
}

var suits = map[pack.Category]sim.Suit{
	pack.Gardeners: sim.SuitGardener, pack.Rungs: sim.SuitRung, pack.Towns: sim.SuitTown, pack.Callers: sim.SuitCaller, pack.Prizes: sim.SuitPrize,
}

func (r *reader) readThings(p *pack.Pack) {
	for _, t := range p.Things {
		file := t.Path(t.Category.File)
		switch t.Category {
		case pack.Cards, pack.Gardeners, pack.Rungs, pack.Towns, pack.Callers, pack.Prizes:
			def := &sim.CardDef{Suit: suits[t.Category]}
			def.Source, r.Cards = read(r, p, t.Name, file, def), append(r.Cards, def)
		case pack.Days:
			def := &sim.WeatherDef{}
			def.Source, r.Weathers = read(r, p, t.Name, file, def), append(r.Weathers, def)
		case pack.Seasons:
			def := &sim.SeasonDef{}
			def.Source, r.Seasons = read(r, p, t.Name, file, def), append(r.Seasons, def)
		case pack.Levels:
			def := &sim.LevelDef{}
			def.Source, r.Levels = read(r, p, t.Name, file, def), append(r.Levels, def)
		case pack.Journeys:
			def := &journeyDef{}
			def.Source, r.journeys = read(r, p, t.Name, file, def), append(r.journeys, def)
		case pack.Characters:
			r.readCharacter(t)
		case pack.Feats:
			def := &progress.FeatDef{}
			def.Source, r.feats = read(r, p, t.Name, file, def), append(r.feats, def)
		default:
			def := &sim.KindDef{Family: families[t.Category], Boss: t.Category == pack.Bosses}
			def.Source, r.Kinds = read(r, p, t.Name, file, def), append(r.Kinds, def)
		}
	}
}

func (r *reader) readEditions() {
	base := pack.Base()
	for e := sim.FirstEdition; e <= sim.LatestEdition; e++ {
		def := &sim.EditionDef{}
		def.Source, r.Editions = read(r, base, "", fmt.Sprintf("editions/%d/edition.toml", e), def), append(r.Editions, def)
		var err error
		if def.Numbers, _, err = decode(base.File(rulesFile(e))); err != nil {
			r.faults = append(r.faults, base.Fault(rulesFile(e), 0, "%v", err))
		}
	}
	for _, def := range slices.Backward(r.Editions) { // of those that share a file, the last has the most cards
		if def.Cards != "" && r.Earlier[def.Cards] == nil {
			r.readEarlierCards(def)
		}
	}
}

// readEarlierCards gathers a closed edition's cards, each from the edition's file if its folder has one, and a recording's packs' cards.
func (r *reader) readEarlierCards(edition *sim.EditionDef) {
	base, file := pack.Base(), edition.Cards
	for _, def := range r.Cards {
		if own := def.Listed || slices.Contains(edition.Pool, def.Name); !own && (def.BuiltIn || !r.Recorded) {
			continue
		}
		if i := slices.IndexFunc(base.Things, func(t pack.Thing) bool { return t.Name == def.Name }); i >= 0 && base.Things[i].File(file) != nil {
			def = &sim.CardDef{Suit: def.Suit}
			def.Source = read(r, base, base.Things[i].Name, base.Things[i].Path(file), def)
		}
		r.Earlier[file] = append(r.Earlier[file], def)
	}
}

func rulesFile(e sim.Edition) string { return fmt.Sprintf("editions/%d/rules.toml", e) }

// read decodes one definition, and returns the source by which its later faults find their lines.
func read[T any](r *reader, p *pack.Pack, name, file string, def *T) sim.Source {
	doc, faults := pack.Decode(p, file, def)
	r.faults = append(r.faults, faults...)
	builtIn := p == pack.Base()
	return sim.Source{
		Name: name, Pack: p.Name, BuiltIn: builtIn, Listed: builtIn && slices.Contains(p.Order, name),
		Fault: func(key, message string) { r.faults = append(r.faults, doc.Fault(key, "%s", message)) },
	}
}
