package sim

// first is cardSpec.is for a card of edition 1, whose numbers share one section of a rules file.
func (c *cardSpec) first(name, title string, suit Suit, rarity Rarity, text string) {
	c.is(name, title, suit, rarity, text)
	c.section = "cards"
}

// retire is first for a card that later editions do without.
func (c *cardSpec) retire(name, title string, suit Suit, text string) {
	c.first(name, title, suit, Common, text)
	c.retired = true
}

func motherlode(c *cardSpec) {
	c.retire("motherlode", "Motherlode", SuitStardust,
		"Stardust on a full fruit adds +2 to its multiplier. Undusted fruit pays half.")
	c.bends[statMostDust] = func(_ act, most int) int { return most + 2 }
	c.bends[statPinch] = func(a act, pinch int) int { return pinch + bit(a.plant.Dust >= a.Rules.Stardust.Most) }
	c.pays = func(a act, y Yield) Yield { return y.timesIf(a.plant.Dust == 1, 50) }
}

func perennials(c *cardSpec) {
	c.retire("perennials", "Perennials", SuitStardust, "A plant harvested full of stardust sprouts again at once.")
	c.answers[harvested] = func(a act) bool {
		return a.plant.Dust >= a.Rules.Stardust.Most && a.canRipen(a.kind) && a.sprout(a.kind, a.bed) != nil
	}
}

func frost(c *cardSpec) {
	c.retire("frost", "Hard Frost", SuitChains, "Popping an ice comet slows the whole sky for a while.")
	c.needs = KindIceComet
	lasts, speed := c.number("frost", "s 0 30", 2.5), c.number("frost_speed", "% 10 100", 75)
	c.answers[popped] = func(a act) bool {
		if a.kind == KindIceComet {
			a.Frost = a.ticks(lasts)
		}
		return a.kind == KindIceComet
	}
	c.bends[statPace] = func(a act, pace int) int {
		if a.Frost > 0 {
			return a.n(speed)
		}
		return pace
	}
}

func salvage(c *cardSpec) {
	c.retire("salvage", "Salvage", SuitWild, "A downed UFO spills stardust on three beds, and its scrap mends the city.")
	c.needs = KindUFO
	health := c.number("salvage_repair", "n 0 100", 3)
	c.answers[downed] = func(a act) bool {
		a.dustBeds(a.bed-1, a.bed+1)
		a.repair(a.n(health))
		return true
	}
}

func trampoline(c *cardSpec) {
	c.retire("trampoline", "Trampoline", SuitGuards, "Bounced meteors burst at the top of their flight, with blast and stardust.")
	c.needs = KindParasol
	c.answers[rising] = func(a act) bool {
		if a.meteor.Pos.Y >= Px(220) {
			return false
		}
		a.burst(a.meteor, a.meteor.Pos)
		return true
	}
}

func carnivores(c *cardSpec) {
	c.retire("carnivores", "Carnivores", SuitWild, "Herbivores swallow meteors, and spare their neighbours while well fed.")
	reach := c.number("carnivore_reach", "px 0 640", 220)
	c.answers[grazing] = func(a act) bool {
		p := a.plant
		for i := 0; i < len(a.Meteors) && !p.Fed; i++ {
			if m := &a.Meteors[i]; a.exposed(m) && m.Pos.Sub(p.Crown()).Within(a.px(reach)) {
				a.emit(Event{Type: EventEat, Kind: p.Kind, Other: m.Kind, ID: p.ID, Pos: p.Pos(), To: m.Pos})
				a.pop(m, 0)
				p.Fed = true
				return true
			}
		}
		return false
	}
}

func deepRoots(c *cardSpec) {
	c.retire("deep-roots", "Deep Roots", SuitGuards, "Near a ripe heartroot, impacts do half the damage and sow no weeds.")
	c.needs = KindHeartroot
	beds := c.number("deep_roots_beds", "n 0 9", 3)
	c.bends[statShelter] = func(a act, shelter int) int {
		return max(shelter, 50*bit(a.ripeNear(KindHeartroot, 0, a.bed, a.n(beds))))
	}
}

func lullaby(c *cardSpec) {
	c.retire("lullaby", "Lullaby", SuitGuards, "Crops near a ripe driftbell never wilt.")
	c.needs = KindDriftbell
	beds := c.number("lullaby_beds", "n 0 9", 2)
	c.bends[statWilting] = func(a act, pace int) int {
		if a.kind != KindDriftbell && a.benign(a.plant) && a.ripeNear(KindDriftbell, 0, a.bed, a.n(beds)) {
			return 0
		}
		return pace
	}
}

func compost(c *cardSpec) {
	c.retire("compost", "Compost", SuitWild, "Uprooting a grown parasite dusts the plants beside it.")
	c.answers[uprooted] = func(a act) bool { return a.plant.State == Ripe && a.dustBeds(a.bed-1, a.bed+1) }
}

func tameBurrowers(c *cardSpec) {
	c.retire("tame-burrowers", "Tame Burrowers", SuitWild, "A burrower stays all day, loses its fear, and eats only parasites.")
	c.houses(KindBurrower)
	c.sets(statShyness, 0)
	c.sets(statDiet, int(FamilyParasite))
}

func craterBeds(c *cardSpec) {
	c.retire("crater-beds", "Crater Beds", SuitWild, "Impacts sow dusted sunberries instead of weeds, but hurt more.")
	dust := c.number("crater_dust", "n 1 6", 3)
	c.scales(statDamage, c.number("crater_damage", "% 100 300", 110))
	c.answers[cratered] = func(a act) bool {
		if p := a.sprout(KindSunberry, a.freeBedNear(a.bed)); p != nil {
			p.Dust = min(a.n(dust), a.MostDust(p))
		}
		return true
	}
}
