package sim

func splash(c *cardSpec) {
	c.first("splash", "Splash", SuitStardust, Common, "Stardust often splashes onto a neighbouring plant, but blasts shrink.")
	c.scales(statBlast, c.number("splash_blast", "% 0 100", 90))
	chance := c.number("splash_chance", "% 0 100", 60)
	c.answers[dustLanded] = func(a act) bool {
		if !a.life.Chance(a.n(chance)) {
			return false
		}
		beside := a.richestBeside(a.bed)
		if beside != NoBed {
			a.feed(beside)
		}
		return beside != NoBed
	}
}
