package sim

// cardRows is the table of cards. Files store a card by name, but its place steers the shop's draws:
// so the table only grows at the end, and a card that leaves the pool keeps its row.
var cardRows = []func(*cardSpec){
	splash, motherlode, overripe, pollinators, perennials, bouquet, aftershock, sparkfall, frost, salvage,
	glitterSpit, trampoline, carnivores, deepRoots, lullaby, sprinkler, compost, tameBurrowers, craterBeds, secondDawn,

	pip, bramble, wisp, ember, skitter,
	hungryMouths, thickSky, dearPrices, rankWeeds, heavyStones, drySpell, ironBosses, leanWages,
	swiftFall, narrowHand,

	daredevil, brimful, afterglow, stargazer, goldenHour, foolsGold, bigBang, hotStreak,
	tallTale, lightningRod, murmuration, stormChaser, drumskin, watchtower, bounty, garrison,
	longWatch, unscathed, cloudburst, starwater, hothouse, deepWell, morningDew, freshPicked,
	meltwater, mulch, meadow, foundlings, ransom, monoculture, moonbath, nestEgg,
	haggler, marketDay, rushHour, firstFruits, feast, graftingKnife, granary,
}
