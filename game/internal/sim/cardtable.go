package sim

// cardRows is the table of cards. Files store a card by name, but its place steers the shop's draws:
// so the table only grows at the end, and a card that leaves the pool keeps its row.
var cardRows = []func(*cardSpec){
	splash, motherlode, overripe, pollinators, perennials, bouquet, aftershock, sparkfall, frost, salvage,
	glitterSpit, trampoline, carnivores, deepRoots, lullaby, sprinkler, compost, tameBurrowers, craterBeds, secondDawn,
}
