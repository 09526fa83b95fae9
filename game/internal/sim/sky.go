package sim

// sendMeteors sends the day's forecast of meteors: in formations, during showers.
func (w *World) sendMeteors() {
	sky := &w.Rules.Sky
	cycle := sky.Shower + sky.Lull
	if shower := w.Clock%cycle < sky.Shower; shower != w.Shower {
		w.Shower = shower
		change := EventLull
		if shower {
			change = EventShower
		}
		w.emit(Event{Type: change, Pos: skyCentre})
	}
	if w.Clock == Second && w.Forecast.Boss != nil {
		w.launch(w.Forecast.Boss)
	}
	if !w.Shower {
		return
	}
	if w.nextFormation--; w.nextFormation > 0 {
		return
	}
	size, meeting := w.edition.formation(w)
	w.sendFormation(size, meeting)
	w.nextFormation = w.sky.about(w.Length * sky.Shower * Ticks(size) / (cycle * Ticks(max(1, w.Forecast.Meteors))))
	if sky.Ramp > 0 { // a day opens gently, and makes up for it later
		w.nextFormation = max(1, w.nextFormation*100/Ticks(100-sky.Ramp+2*sky.Ramp*int(w.Clock)/int(w.Length)))
	}
}

// sendFormation sends meteors that drift the same way and close ranks in mid-sky. Whoever waits gets a chain,
// and has a few beds to choose from while it lasts.
func (w *World) sendFormation(size int, meeting Vec) {
	meteors, drift := w.Rules.meteors, w.drift()
	for i := range size {
		kind := w.drawKind(&w.sky, meteors)
		if kind == nil || kind.Boss() { // a boss never comes by chance, whatever its weight
			kind = w.Rules.Cast.Meteor
		}
		m := w.launch(kind)
		if m == nil {
			return
		}
		rank := 2*i + 1 - size // in half places from the middle
		m.cruise.X = m.cruise.Y.Percent(drift + rank*w.Rules.Sky.Closing/2)
		start := m.Pos.Y - Px(i%2*58+w.sky.Below(16)) // two rows, so that they never hide each other
		way := m.cruise.X.Scale(int(meeting.Y-m.Pos.Y), int(m.cruise.Y))
		m.place(Vec{meeting.X - way - Px(rank*12), start})
	}
}

// drift returns a random sideways speed, in per cent of the fall speed.
func (w *World) drift() int {
	percent := w.sky.Between(w.Rules.Sky.LeastDrift, w.Rules.Sky.MostDrift)
	return int(w.sky.sign()) * percent * w.modify(statDrift, subject{}, 100) / 100
}

// topUpRocks brings in the rocks of the pure click game, one at a time so that they do not land together.
func (w *World) topUpRocks() {
	rocks := w.Rules.MeteorsMode.Rocks * w.difficulty().Rate * w.gunnerPercent() / (100 * 100)
	if n := len(w.Meteors); n == 0 || n < rocks && w.Clock%Second == Second-1 {
		w.launch(w.Rules.Cast.Meteor)
	}
}

// gunnerPercent scales the meteors for the number of players.
func (w *World) gunnerPercent() int {
	if w.Options.Players == 2 {
		return w.Rules.Sky.TwoPlayers
	}
	return 100
}

// launch adds a meteor at the top of the sky. It returns nil if the sky is full, or the pool lacks the kind.
func (w *World) launch(kind *Kind) *Meteor {
	if len(w.Meteors) == MaxMeteors || !w.Rules.Pool.Kinds.Has(kind) {
		return nil
	}
	w.Meteors = append(w.Meteors, Meteor{gone: true}) // until it has been reset
	m := &w.Meteors[len(w.Meteors)-1]
	w.reset(m, kind)
	return m
}

// reset gives a meteor its place and speed: when it is first set up, and whenever it is sent back to the top.
func (w *World) reset(m *Meteor, kind *Kind) {
	rules := w.Rules.Meteor(kind)
	fall := w.fallSpeed().Percent(rules.Speed)
	cruise := Vec{fall.Percent(w.drift()), fall}
	*m = Meteor{
		Body: bodyAt(Vec{Px(w.sky.Below(Width)), -rules.Radius}, cruise),
		ID:   w.enter(kind), Kind: kind, State: Falling, Radius: rules.Radius, Bed: NoBed, cruise: cruise,
	}
	if kind.Boss() {
		w.arrive(m)
	}
}

// place moves a meteor that has just been launched, to no lower than the city.
func (m *Meteor) place(pos Vec) { m.Body = bodyAt(Vec{WrapX(pos.X), min(pos.Y, impactY)}, m.cruise) }

// fastestFall crosses the sky in three ticks. It only keeps the arithmetic in range.
const fastestFall = 200 * Pixel

// fallSpeed is the speed of a rock that is reset now. It rises with the points won on meteors:
// to a limit where there is a garden to tend, and beyond anyone's reach where there is none.
func (w *World) fallSpeed() Fix {
	sky, points := &w.Rules.Sky, int64(w.MeteorPoints)
	gain := int64(w.Rules.MeteorsMode.Gain) * points / 100
	if w.HasGarden() {
		gain = int64(sky.FastestFall-sky.Fall) * points / (points + int64(sky.HalfwayPoints))
	}
	speed := Fix(min(int64(sky.Fall)+gain, int64(fastestFall)))
	speed = Fix(w.modify(statFall, subject{}, int(speed)))
	return speed.Percent(w.difficulty().Speed).Percent(w.modify(statSkySpeed, subject{}, 100))
}
