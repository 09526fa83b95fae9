package session

import (
	"math/rand/v2"
	"slices"

	"duskbloom/game/internal/sim"
)

// Towns returns the towns that new seasons have, open or not. Earlier editions have none.
func (s *Session) Towns() []*sim.Card { return slices.Collect(s.Rules.Towns().All()) }

func (s *Session) openTowns() []*sim.Card { return slices.Collect(s.Rules.Towns().Where(s.Open).All()) }

// varied gives a player's own season an open town and a seed whose bosses are not those of the last season.
func (s *Session) varied(o sim.Options) sim.Options {
	towns := s.openTowns()
	if o.Mode != sim.ModeSeason || o.Chosen || s.Launch.Bot != "" || len(towns) == 0 {
		return o
	}
	last := s.lastSetting()
	if len(towns) > 1 {
		towns = slices.DeleteFunc(towns, func(town *sim.Card) bool { return town == last.Town })
	}
	if o.Town == "" {
		o.Town = towns[rand.IntN(len(towns))].Name
	}
	const tries = 100 // a pool with one boss of a tier must repeat it
	for range tries {
		if bosses := s.Rules.Preview(o).Bosses; bosses[0] != last.Bosses[0] && bosses[1] != last.Bosses[1] {
			break
		}
		o.Seed = uint64(rand.Uint32())
	}
	return o
}

// lastSetting returns the town and the bosses of the latest season, if it was of the present edition.
func (s *Session) lastSetting() sim.Setting {
	last := s.lastSeason
	if seasons := s.Store.Progress().Seasons; last == nil && len(seasons) > 0 {
		last = &seasons[0].Options
	}
	if last == nil || last.Edition != s.Rules.Edition {
		return sim.Setting{}
	}
	return s.Rules.Preview(*last)
}

// noteSeason remembers a season as the latest.
func (s *Session) noteSeason(o sim.Options) {
	if o.Mode == sim.ModeSeason && !o.Daily {
		s.lastSeason = &o
	}
}
