package sim

func secondDawn(c *cardSpec) {
	c.first("second-dawn", "Second Dawn", SuitGuards, Rare,
		"Once, the fallen city rises at {second_dawn_health} health. The whole garden wilts.")
	c.touches = keptAs(NoRole, RoleCrop, RoleGuard, RoleHelper)
	health := c.number("second_dawn_health", "% 1 100", 10)
	c.answers[falling] = func(a act) bool {
		if a.held.Count > 0 {
			return false
		}
		a.held.Count++
		a.emit(Event{Type: EventSecondDawn, Card: a.held.Card, Kind: KindCity, Pos: skyCentre})
		a.mend(max(1, a.City.MaxHealth*a.n(health)/100))
		for bed := range a.Plants {
			a.wilt(&a.Plants[bed])
		}
		return true
	}
}
