package cards

import (
	"testing"

	"duskbloom/assets"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

func TestEveryCardHasAPictureOfItsOwn(t *testing.T) {
	owners := map[draw.Picture]string{}
	for name, emblem := range emblems {
		if other, taken := owners[emblem]; taken {
			t.Errorf("%s has the same emblem as %s", name, other)
		}
		owners[emblem] = name
	}
	for card := range sim.Cards() {
		if _, ok := emblems[card.String()]; !ok && tableaux[card.String()] == nil && card.Suit() != sim.SuitGardener {
			t.Errorf("%v has no picture", card)
		}
	}
}

func TestDrawingPicturesAllocatesNothing(t *testing.T) {
	b := &draw.Batch{Atlas: assets.PagedAtlas()}
	allocations := testing.AllocsPerRun(5, func() {
		b.Reset()
		for card := range sim.Cards() {
			Picture(b, card, 100, 100, 1, 2)
			Token(b, card, 100, 100, 48, 1)
			Face(b, card, "What it does.", draw.Rect{W: 200, H: 260}, 1, 2)
		}
		Repairs(b, "Mends.", draw.Rect{W: 200, H: 260}, 1, 2)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
