package cards

import (
	"slices"
	"testing"

	"duskbloom/assets"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

func TestEveryCardHasAPictureOfItsOwn(t *testing.T) {
	for card := range sim.Cards() {
		figures := tableaux[card].figures
		if len(figures) == 0 {
			t.Errorf("%v has no picture", card)
		}
		for other := range card {
			if slices.Equal(figures, tableaux[other].figures) {
				t.Errorf("%v has the same picture as %v", card, other)
			}
		}
	}
}

func TestDrawingPicturesAllocatesNothing(t *testing.T) {
	b := &draw.Batch{Atlas: assets.Atlas()}
	allocations := testing.AllocsPerRun(5, func() {
		b.Reset()
		for card := range sim.Cards() {
			Picture(b, card, 100, 100, 1, 2)
		}
		Repairs(b, 100, 100, 1, 2)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
