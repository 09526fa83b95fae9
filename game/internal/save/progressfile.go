package save

import (
	"encoding/json"
	"slices"

	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

var progressFormat = lineFormat{
	version: 1, items: "entries",
	foreign: "{file} is not a file of progress.",
	cutOff:  text.Plural{"{file} is cut off after {good} of its {count} entries. Those still count."},
	unread: text.Plural{
		"{file} has no entry that this version can read on line {line}. The line stays, and the others count.",
		"{file} has no entry that this version can read on {count} lines, from line {line}. They stay, and the others count.",
	},
}

// SeasonsKept is how many won seasons the history holds, and how many others.
const SeasonsKept = 100

// fact is a line of the file of progress: a deed, a season, or neither if it is not understood. It is written back as it was read.
type fact struct {
	progress.Deed
	Run    uint64          `json:"run,omitzero"` // that did the deed
	Season *progress.Story `json:"season,omitzero"`

	text string
}

func (e fact) String() string { return e.text }

func (e fact) isDeed() bool { return e.Deed != progress.Deed{} }

func (e fact) written() fact {
	text, _ := json.Marshal(e) // nothing in it can fail to marshal
	e.text = string(text)
	return e
}

func parseFact(text string) (_ fact, understood bool) {
	e := fact{text: text}
	if json.Unmarshal([]byte(text), &e) != nil || e.isDeed() == (e.Season != nil) || e.Season != nil && !sound(e.Season) {
		return fact{text: text}, false
	}
	return e, true
}

// sound reports whether a stored season is one that could have been played, and so can be shown.
func sound(s *progress.Story) bool {
	o := s.Options
	return o.Mode == sim.ModeSeason && o.Validate() == nil && o.Edition.Validate() == nil && o == o.InEdition(o.Edition) &&
		!slices.ContainsFunc(s.Beds[:], func(b sim.Bed) bool { return b.Level < 0 || b.Level > sim.MaxLevel || unkeepable(b.Kind) }) &&
		!slices.ContainsFunc(s.Cards, func(h sim.Held) bool { return h.Card == nil })
}

// unkeepable reports whether a name is that of a built-in kind that no bed is kept for. Any other may be a pack's.
func unkeepable(k *sim.Kind) bool {
	known := rulebook.Base().Kind(k.String())
	return known != nil && known.Role() == sim.NoRole
}

// mergeFacts adds the fresh facts that say something new. A season takes the place of itself as it stood
// earlier, and the oldest seasons make room. Deeds stay for ever, as do lines that are not understood.
func mergeFacts(stored, fresh []fact) []fact {
	merged := slices.Clone(stored)
	for _, e := range fresh {
		i := slices.IndexFunc(merged, func(old fact) bool {
			return old.Deed == e.Deed && (e.isDeed() || old.Season != nil && old.Season.Run == e.Season.Run)
		})
		switch {
		case i < 0:
			merged = append(merged, e)
		case !e.isDeed() && e.Season.Ticks > merged[i].Season.Ticks && (e.Season.Won || !merged[i].Season.Won):
			merged = append(slices.Delete(merged, i, i+1), e)
		}
	}
	later := map[bool]int{} // by whether they were won
	for i := len(merged) - 1; i >= 0; i-- {
		if season := merged[i].Season; season != nil {
			if later[season.Won]++; later[season.Won] > SeasonsKept {
				merged = slices.Delete(merged, i, i+1)
			}
		}
	}
	return merged
}
