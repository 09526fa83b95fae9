package rulebook

import (
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/sim"
)

// Speaker returns the words about a character, or about a gardener or a caller, which may speak too. It is nil if there is no such name.
func (b *Book) Speaker(name string) *sim.Text {
	if card := b.Card(name); card != nil {
		return card.Text()
	}
	return b.characters[name]
}

func (r *reader) readCharacter(t pack.Thing) {
	var def struct {
		Text struct{ Title, Description string }
	}
	_, faults := pack.Decode(t.Pack, t.Path(t.Category.File), &def)
	r.faults = append(r.faults, faults...)
	r.characters[t.Name] = &sim.Text{Title: def.Text.Title, Description: def.Text.Description}
}
