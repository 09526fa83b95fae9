package cards

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// A suit is how a family of cards looks.
type suit struct {
	colour     draw.Color
	sky        sky
	sign, tile draw.Picture
}

var suits = [...]suit{
	sim.SuitStardust: {draw.Hex(0xFFD98A), skyOf(0x4A2468, 0xD88A68), art.SuitStardust, art.TileStardust},
	sim.SuitChains:   {draw.Hex(0xFF8FB8), skyOf(0x3A1248, 0xB83C78), art.SuitChains, art.TileChains},
	sim.SuitGuards:   {draw.Hex(0xC4B4FF), skyOf(0x221A68, 0x7060D0), art.SuitGuards, art.TileGuards},
	sim.SuitWater:    {draw.Hex(0x62C8FF), skyOf(0x10246C, 0x2C78C8), art.SuitWater, art.TileWater},
	sim.SuitWild:     {draw.Hex(0x8FE88A), skyOf(0x0E384C, 0x2C9070), art.SuitWild, art.TileWild},
	sim.SuitMarket:   {draw.Hex(0xFFAA6A), skyOf(0x481C40, 0xC05C48), art.SuitMarket, art.TileMarket},
	sim.SuitCaller:   {draw.Hex(0x8FF0E8), skyOf(0x14305C, 0x3C9C98), art.SuitMarket, art.TileCaller},
	sim.SuitPrize:    {draw.Hex(0xFFCF55), skyOf(0x3A1248, 0xC87838), art.SuitStardust, art.TilePrize},
}

// unsuited is the look of a gardener's card, a rung's or a town's.
var unsuited = suit{draw.Hex(0xD0C8E4), skyOf(0x201A44, 0x685C98), art.SuitStardust, art.TileOther}

// A rarity is the ornament on a card.
type rarity struct {
	gems         int
	metal        draw.Color
	sprig, crest draw.Picture // none if zero
}

var rarities = [...]rarity{
	sim.Common:   {},
	sim.Uncommon: {gems: 1, metal: draw.Hex(0xDDE4FF), sprig: art.FaceSilverSprig},
	sim.Rare:     {gems: 2, metal: draw.Hex(0xFFCF55), sprig: art.FaceGoldSprig, crest: art.FaceCrest},
}

func suitOf(card *sim.Card) *suit {
	if s := card.Suit(); int(s) < len(suits) && suits[s].tile != 0 {
		return &suits[s]
	}
	return &unsuited
}

func rarityOf(card *sim.Card) *rarity { return &rarities[card.Rarity()] }

// Colour returns the colour of a card's suit.
func Colour(card *sim.Card) draw.Color { return suitOf(card).colour }
