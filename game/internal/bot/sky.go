package bot

import (
	"cmp"
	"math"
	"slices"

	"duskbloom/game/internal/sim"
)

// sight is what a bot makes of one thing in the sky. It expects it to fly straight on.
type sight struct {
	id       sim.ID
	meteor   *sim.Meteor // only until the next tick
	pos, vel sim.Vec
	lands    sim.Ticks // from now
	promise  int       // the most that its dust could still be worth
	aim      sim.Ticks // how long it takes to bring the cursor to it
	guarded  bool      // a guard should stop it
}

func (s *sight) at(t sim.Ticks) sim.Vec {
	return sim.Vec{X: sim.WrapX(s.pos.X + s.vel.X*sim.Fix(t)), Y: s.pos.Y + s.vel.Y*sim.Fix(t)}
}

const (
	horizon      = 6 * sim.Second // the farthest that a bot looks ahead
	foresight    = sim.Second / 3 // in steps of this
	safety       = sim.Second / 2 // that it keeps in hand before an impact
	chainThrift  = 10             // what it is worth, in points, to be spared a click
	worthTurning = 40             // points that it would leave the garden for
	bedMargin    = 10 * sim.Pixel // it does not trust its timing this near to a bed's edge
	trackable    = 20 * sim.Pixel // a tick: anything faster is a blur
	wide         = 70 * sim.Pixel // by which a fumbled click is off
)

// need says how much a shot presses.
type need uint8

const (
	spare    need = iota // it will be as good in a while
	fleeting             // its points are about to pass
	urgent               // the city is at stake
)

// chooseShot returns what to shoot now, if anything.
func (b *Bot) chooseShot(w *sim.World) (shot *sight, n need) {
	if !b.shoots || !lessonAllowsShots(w) {
		return nil, spare
	}
	turn := sim.Ticks(0)
	if !b.inSky {
		turn = switchTime
	}
	prize := b.look(w)
	dust := b.dustValues(w)
	b.foresee(turn, &dust)
	switch {
	case len(b.sights) > 0 && (b.slack(w, turn) <= 0 && !b.habit.letsFall(w) || !w.HasGarden()):
		return b.rescue(w, turn, &dust), urgent
	case prize.id != 0:
		b.sights = append(b.sights[:0], prize)
		return &b.sights[0], fleeting
	}
	best := math.MinInt
	for i := range b.sights {
		s := &b.sights[i]
		soon := turn + s.aim
		now := b.value(w, s, soon, &dust)
		loss := now - b.value(w, s, soon+sim.Second, &dust)
		if rank := now + max(0, loss); rank > best && now >= 0 && !b.betterLater(w, s, now, soon, &dust) {
			if shot, best, n = s, rank, spare; loss > worthTurning+ration(w)/100 {
				n = fleeting
			}
		}
	}
	return shot, n
}

// look fills b.sights with the meteors that the bot has noticed, the first to land first.
// It returns a UFO or a boss that is worth a shot.
func (b *Bot) look(w *sim.World) (prize sight) {
	b.sights = b.sights[:0]
	for i := range w.Meteors {
		m := &w.Meteors[i]
		if m.Age < b.reaction || m.Pos.Y < sim.Px(sim.SkyTop) || m.State == sim.Bounced || m.Vel.Y > trackable {
			continue
		}
		s := b.sightOf(m.ID, &m.Body)
		s.meteor = m
		switch {
		case !m.Kind.Boss():
			s.lands = min(2*horizon, sim.Ticks((sim.Px(sim.ImpactY)-m.Pos.Y)/max(m.Vel.Y, sim.Pixel/2)))
			if m.Kind.Does(sim.Fork) && !m.Shard {
				s.lands = min(s.lands, 2*safety+sim.Ticks((sim.Fix(w.Rules.Value(&m.Kind.Thing, "fork_height"))-m.Pos.Y)/max(m.Vel.Y, sim.Pixel/2)))
			}
			b.sights = append(b.sights, s)
		case m.Shield < s.aim/2 && !m.Shut && !b.habit.SparesBoss:
			prize = s
		}
	}
	for i := range w.Creatures {
		c := &w.Creatures[i]
		if onScreen := c.Pos.X > sim.Px(60) && c.Pos.X < sim.Px(sim.Width-60); onScreen && w.HitRadius(c) > 0 && c.Age > 2*b.reaction+sim.Second {
			prize = b.sightOf(c.ID, &c.Body)
		}
	}
	slices.SortStableFunc(b.sights, func(p, q sight) int { return cmp.Compare(p.lands, q.lands) })
	if b.locks { // the lock starts on the most urgent, and each other one is a tap further
		for i := range b.sights {
			b.sights[i].aim = b.timeToLock(w, &b.sights[i], i)
		}
		prize.aim = b.timeToLock(w, &prize, 1)
	}
	b.trustGuards(w)
	return prize
}

// trustGuards marks the meteors that will come down well within reach of a kept guard, at a time when it is free.
func (b *Bot) trustGuards(w *sim.World) {
	for bed := range w.Plants {
		p := &w.Plants[bed]
		if p.State != sim.Ripe || !stops(p.Kind) || !w.Posted(p) || w.Covered(bed) {
			continue
		}
		free, reach := p.Rest, w.Reach(p.Kind, p.Level).Percent(75)
		for i := range b.sights {
			s := &b.sights[i]
			meets := s.lands - safety
			if !s.guarded && meets >= free && meets < p.Span-p.Spent && (s.at(meets).X-sim.BedX(bed)).Abs() < reach && w.Stops(p.Kind, s.meteor) {
				s.guarded, free = true, meets+sim.Ticks(w.Rules.Value(&w.Rules.Cast.Guard.Thing, "reload"))*100/sim.Ticks(w.Rules.Level(p.Level).Vigour)
			}
		}
	}
}

func (b *Bot) sightOf(id sim.ID, body *sim.Body) sight {
	return sight{id: id, pos: body.Pos, vel: body.Vel, aim: b.reaction + b.settle + sim.Ticks(span(b.cursor, body.Pos)/b.hand)}
}

// span returns about how many pixels lie between two points on the screen.
func span(p, q sim.Vec) int {
	dx, dy := (p.X - q.X).Abs(), (p.Y - q.Y).Abs()
	return (max(dx, dy) + min(dx, dy)/2).Int()
}

// slack returns how long the bot can leave the sky alone and still pop everything.
func (b *Bot) slack(w *sim.World, turn sim.Ticks) sim.Ticks {
	slack, busy := 2*horizon, turn+safety
	for i := range b.sights {
		s := &b.sights[i]
		if w.Length > 0 && s.lands > w.TimeLeft() {
			break
		}
		if s.guarded {
			continue
		}
		// One click will do for a meteor and the one before it, if they fly together.
		if i == 0 || !b.sights[i-1].pos.To(s.pos).Within(w.BlastRadius()) {
			busy += b.timeForAShot(w)
		}
		slack = min(slack, s.lands-busy)
	}
	return slack
}

func (b *Bot) timeForAShot(w *sim.World) sim.Ticks {
	if b.locks {
		return w.Rules.Click.Reload + sim.Ticks(w.LockReach()/w.WalkingSpeed())/2
	}
	return b.reaction + b.settle + sim.Ticks(250/b.hand)
}

// rescue returns the most useful of the few meteors that are first to land and can still be reached.
func (b *Bot) rescue(w *sim.World, turn sim.Ticks, dust *dustWorth) *sight {
	shot, best, tried := &b.sights[len(b.sights)-1], 0, 0
	for i := 0; i < len(b.sights) && tried < 3; i++ {
		s := &b.sights[i]
		if s.lands < turn+s.aim || s.guarded {
			continue
		}
		worth := b.value(w, s, turn+s.aim, dust)/(4+ration(w)/1000) - int(s.aim) - int(s.lands)
		if tried++; tried == 1 || worth > best {
			shot, best = s, worth
		}
	}
	return shot
}

// foresee notes for each meteor the best bed that it has yet to cross.
func (b *Bot) foresee(turn sim.Ticks, dust *dustWorth) {
	for i := range b.sights {
		s := &b.sights[i]
		for t := turn + s.aim + foresight; t < s.lands-2*safety; t += 2 * foresight {
			s.promise = max(s.promise, dust.gain[dust.falls[sim.BedAt(s.at(t).X)]])
		}
	}
}

// value returns the points that the bot expects from popping a meteor some time from now.
func (b *Bot) value(w *sim.World, s *sight, t sim.Ticks, dust *dustWorth) int {
	at, reach := s.at(t), w.BlastRadius()
	points, place := 0, 1
	for i := range b.sights {
		other := &b.sights[i]
		if dy := other.pos.Y + other.vel.Y*sim.Fix(t) - at.Y; other != s && dy.Abs() < reach && at.To(other.at(t)).Within(reach) {
			place++
			points += place*scale(w)*w.Rules.Meteor(w.Rules.Cast.Meteor).Points + chainThrift + ration(w)/50 - other.promise/6
		}
	}
	pinches := w.Pinches(place, at)
	if place > 1 && dust.rod != sim.NoBed {
		return points + dust.of(dust.rod, pinches)
	}
	return points + min(dust.above(at.X-bedMargin, pinches), dust.above(at.X+bedMargin, pinches))
}

// betterLater reports whether a meteor is going to be worth clearly more, while there is still time.
func (b *Bot) betterLater(w *sim.World, s *sight, now int, soon sim.Ticks, dust *dustWorth) bool {
	last := min(horizon, s.lands-2*safety)
	if lastDay(w) {
		last = min(last, w.TimeLeft()-4*safety)
	}
	for t := soon + foresight; t < last; t += foresight {
		if b.value(w, s, t, dust) > now+max(now, -now)/8 {
			return true
		}
	}
	return false
}

// fire clicks at the target, with an error that grows with the way that the hand came and the target's speed.
func (b *Bot) fire(w *sim.World, cmd *sim.Command) {
	if b.locks {
		b.lock(w, cmd)
		return
	}
	body := b.find(w)
	if b.target = 0; body == nil {
		return
	}
	spread := b.scatter * (300 + span(b.cursor, body.Pos)/2 + (body.Vel.Len() * 60).Int()) / 300
	b.cursor = body.Pos.Add(sim.Vec{X: b.slip(spread), Y: b.slip(spread)})
	if b.fumbles > 0 && b.rand.Chance(b.fumbles) {
		b.cursor.Y -= wide // it clicks where the meteor was
	}
	b.click(cmd)
}

// slip returns an error with a bell shape and a standard deviation of spread pixels.
func (b *Bot) slip(spread int) sim.Fix {
	return sim.Px(b.rand.Between(-spread, spread) + b.rand.Between(-spread, spread) + b.rand.Between(-spread, spread))
}

func (b *Bot) click(cmd *sim.Command) {
	b.cursor.X = max(0, min(b.cursor.X, sim.Px(sim.Width-1)))
	b.cursor.Y = max(0, min(b.cursor.Y, sim.Px(sim.ImpactY)))
	cmd.Click, cmd.X, cmd.Y = true, int16(b.cursor.X.Int()), int16(b.cursor.Y.Int())
}

// find returns the bot's target, or nil if it is gone.
func (b *Bot) find(w *sim.World) *sim.Body {
	for i := range w.Meteors {
		if w.Meteors[i].ID == b.target {
			return &w.Meteors[i].Body
		}
	}
	for i := range w.Creatures {
		if w.Creatures[i].ID == b.target {
			return &w.Creatures[i].Body
		}
	}
	return nil
}

// spam holds the action key, and clicks ten times a second wherever the cursor is on its way to the target.
func (b *Bot) spam(w *sim.World, cmd *sim.Command) {
	cmd.Hold = true
	if w.Tick%6 != 0 {
		return
	}
	if body := b.find(w); body != nil {
		b.cursor = b.cursor.Add(body.Pos.Sub(b.cursor).Scale(6, max(6, int(b.wait))))
	}
	b.click(cmd)
}
