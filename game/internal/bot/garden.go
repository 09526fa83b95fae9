package bot

import "duskbloom/game/internal/sim"

// walk takes the gardener to the bot's bed and lets go in time to stop there. If the bed is to be
// watered it holds the action key on the way, which needs no attention.
func (b *Bot) walk(w *sim.World) (cmd sim.Command) {
	if b.bed != sim.NoBed && w.Chore(&w.Plants[b.bed]) != b.chore {
		b.bed = sim.NoBed
	}
	if b.bed == sim.NoBed || w.Tick < b.setOff {
		return cmd
	}
	cmd.Hold = b.chore == sim.Watering
	switch way := sim.BedX(b.bed) - w.Gardener.Pos.X; {
	case way > sim.Px(48):
		cmd.Move = 1
	case way < -sim.Px(48):
		cmd.Move = -1
	}
	return cmd
}

// canAct reports whether the gardener is at the bot's bed and free.
func (b *Bot) canAct(w *sim.World) bool {
	return b.bed != sim.NoBed && w.Gardener.Reach == b.bed && !w.Gardener.Busy()
}

// chooseJob returns the bed where the gardener does the most good for the time that it takes, or NoBed.
func (b *Bot) chooseJob(w *sim.World) int {
	if !b.gardens || !w.HasGarden() || !w.Can(sim.HandTends) {
		return sim.NoBed
	}
	if w.Options.Mode == sim.ModeTutorial && w.Level() == nil {
		return lessonBed(w)
	}
	if bed := pointedBed(w); bed != sim.NoBed {
		return bed
	}
	job, best, free := sim.NoBed, 0, 0
	for bed := range w.Plants {
		if !w.Plants[bed].Alive() {
			free++
		}
	}
	for bed := range w.Plants {
		p := &w.Plants[bed]
		if !p.Alive() || p.Since < b.reaction && p.State != sim.Growing || b.habit.neglects(&w.Beds[bed]) {
			continue
		}
		walk := sim.Ticks((sim.BedX(bed) - w.Gardener.Pos.X).Abs() / w.WalkingSpeed())
		worth := b.jobWorth(w, p, walk, free) * 1000 / int(walk+sim.Second)
		if bed == b.bed {
			worth += worth / 2 // it finishes what it has begun
		}
		if worth > best {
			job, best = bed, worth
		}
	}
	return job
}

// jobWorth returns roughly the points that tending a plant now is worth, or 0 to leave it be.
func (b *Bot) jobWorth(w *sim.World, p *sim.Plant, walk sim.Ticks, freeBeds int) int {
	const guardWorth = 50 // what a defending plant is worth beside its fruit
	worth := worthOf(w, p)
	switch w.Chore(p) {
	case sim.Watering:
		if !b.canFinish(w, p) {
			return 0
		}
		switch _, charges := w.Charge(p); {
		case w.Posted(p):
			worth = stake(w)
		case defends(p.Kind):
			worth += guardWorth
		case charges > 0 || worth == 0: // it has more to come
			worth = max(worth, 2*scale(w)*w.Appraise(p).Points*p.Dust)
		}
		if timeToWilt(p) < walk+4*sim.Second {
			worth *= 2
		}
		return worth/2 + 20
	case sim.Harvesting:
		switch closing := b.lastChance(w, p, walk); {
		case closing:
			return 2*worth + 20
		case b.harvestsEarly(w, p, freeBeds):
			return worth/2 + 40
		}
	case sim.Uprooting:
		return uprootWorth(w, p)
	}
	return 0
}

// stake is about what a good harvest is worth today, by which to weigh work that pays no points.
func stake(w *sim.World) int { return max(1000, ration(w)/8) }

func uprootWorth(w *sim.World, p *sim.Plant) int {
	if p.Charge > 0 { // the briar's
		return 2 * stake(w)
	}
	worth := 20 + ration(w)/200
	if p.State == sim.Ripe {
		worth += worthOf(w, p)
	}
	if p.Kind.Does(sim.Graze) {
		return worth + 150 + ration(w)/10
	}
	for bed := max(0, p.Bed-1); bed <= min(p.Bed+1, sim.Beds-1); bed++ {
		if w.Plants[bed].Choked {
			worth += worthOf(w, &w.Plants[bed]) / 4
		}
	}
	return worth
}

func defends(k *sim.Kind) bool { return k.Role() == sim.RoleGuard || k.Role() == sim.RoleHelper }

// lastChance reports whether a ripe fruit is lost, to wilting or to the clock, unless the gardener goes now.
func (b *Bot) lastChance(w *sim.World, p *sim.Plant, walk sim.Ticks) bool {
	hungry := w.Today.Harvest < w.Today.Ration
	return timeToWilt(p) < walk+7*sim.Second/2 || (lastDay(w) || hungry) && w.Length > 0 && w.TimeLeft() < 8*sim.Second
}

// The cards that change how a day is best played.
const overripe, lightningRod = "overripe", "lightning-rod"

// harvestsEarly reports whether the bot takes a ripe fruit that could still wait.
func (b *Bot) harvestsEarly(w *sim.World, p *sim.Plant, freeBeds int) bool {
	switch {
	case b.habit.Harvest != Judged:
		return b.habit.Harvest == AtOnce
	case w.Options.Mode == sim.ModeBackdrop: // where the garden is for show
		return false
	case !w.HasMeteors() || !b.shoots && !defends(p.Kind) || p.Kind.Traits().PickAtOnce || threatened(w, p):
		return true
	case defends(p.Kind):
		return freeBeds < sim.Beds/2+1 && b.cityIsSafe(w)
	case w.Hand.Find(overripe) != nil && p.Span < 60*sim.Second:
		return p.Overripe
	}
	if has, most := w.Charge(p); 4*has < 3*most && p.Since < p.Kind.Traits().Patience {
		return false
	}
	if p.Level > 0 { // its bed's next plant will take the stardust just as well
		return worthOf(w, p) > 0
	}
	return !w.WantsDust(p) || freeBeds == 0
}

// cityIsSafe reports whether the city can do without a defender for now.
func (b *Bot) cityIsSafe(w *sim.World) bool {
	return b.shoots && 10*w.City.Health >= 7*w.City.MaxHealth && w.Forecast.Boss == nil
}

// threatened reports whether a UFO or a burrower is after a plant.
func threatened(w *sim.World, p *sim.Plant) bool {
	for i := range w.Creatures {
		if c := &w.Creatures[i]; c.Bed == p.Bed && !c.Kind.Traits().Harmless {
			return !c.Kind.Does(sim.Abduct) || !p.Kind.Does(sim.Swell) || c.State == sim.Feeding // it means to shoot the thief
		}
	}
	return false
}

// canFinish reports whether there is time left to ripen and harvest a plant.
func (b *Bot) canFinish(w *sim.World, p *sim.Plant) bool {
	return !lastDay(w) || w.TimeLeft() > sim.Ticks(p.Stages-p.Stage)*w.Life(p.Kind).Grow*3/4+b.reaction
}

func lastDay(w *sim.World) bool {
	return w.Length > 0 && (w.Options.Mode != sim.ModeSeason || w.Day == w.SeasonDays())
}

// timeToWilt returns how long a thirsty or ripe plant has left.
func timeToWilt(p *sim.Plant) sim.Ticks {
	switch {
	case p.Span == 0:
		return 60 * sim.Second
	case p.Choked:
		return (p.Span - p.Spent) / 2
	}
	return p.Span - p.Spent
}

// lessonBed returns the bed that the tutorial points at, or NoBed.
func lessonBed(w *sim.World) int {
	if focus := w.Tutorial.Focus; focus.Y == sim.Px(sim.RootY) {
		return sim.BedAt(focus.X)
	}
	return sim.NoBed
}

func lessonAllowsShots(w *sim.World) bool {
	return w.Can(sim.HandShoots) && w.Tutorial.Lesson != sim.LessonDefend && w.Tutorial.Lesson != sim.LessonGuard
}
