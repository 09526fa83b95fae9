package cards

import (
	"slices"
	"testing"

	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

func TestEveryCardHasAPictureOfItsOwn(t *testing.T) {
	owners := map[draw.Picture]*sim.Card{}
	for card := range rulebook.Base().Cards() {
		l := lookOf(card)
		if other, taken := owners[l.Picture]; taken && l.Picture != 0 {
			t.Errorf("%v has the same emblem as %v", card, other)
		}
		if owners[l.Picture] = card; l.Picture == 0 && l.Tableau.Figures == nil && card.Suit() != sim.SuitGardener {
			t.Errorf("%v has no picture", card)
		}
	}
}

func TestDrawingPicturesAllocatesNothing(t *testing.T) {
	b, all := &draw.Batch{Atlas: look.Atlas()}, slices.Collect(rulebook.Base().Cards())
	allocations := testing.AllocsPerRun(5, func() {
		b.Reset()
		for _, card := range all {
			Token(b, card, 100, 100, 48, 1)
			Face(b, card, "What it does.", draw.Rect{W: 200, H: 260}, 1, 2)
		}
		Repairs(b, "Mends.", draw.Rect{W: 200, H: 260}, 1, 2)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
