package bot

import "duskbloom/game/internal/sim"

// dustWorth is what a bot expects of stardust.
type dustWorth struct {
	gain, room [sim.Beds]int // the points for a pinch in each bed, and how many it can take
	falls      [sim.Beds]int // the bed that the stardust of a pop above each one comes down on
	rod        int           // the bed that a chain's stardust flies to, or NoBed
}

// of returns the points for so many pinches in a bed.
func (d *dustWorth) of(bed, pinches int) int { return d.gain[bed] * min(pinches, d.room[bed]) }

// above is [dustWorth.of] for a pop above a place.
func (d *dustWorth) above(x sim.Fix, pinches int) int { return d.of(d.falls[sim.BedAt(x)], pinches) }

// dustValues returns what stardust is worth in each bed, to a bot that cares.
func (b *Bot) dustValues(w *sim.World) dustWorth {
	d := dustWorth{rod: sim.NoBed}
	if b.habit.Unaimed && w.Options.Mode != sim.ModeTutorial && w.LevelStep() == nil { // or it is being told where to aim
		return d
	}
	pinch := w.Rules.Pinch()
	var falling [sim.Beds]int
	for i := range w.Dust {
		falling[w.Dust[i].Bed]++
	}
	for bed := range w.Plants {
		p := &w.Plants[bed]
		d.falls[bed] = w.DustBed(1, sim.Vec{X: sim.BedX(bed), Y: p.Pos().Y}) // a bare bed's plant has no place
		leaving := p.State == sim.Ripe && (bed == b.bed || timeToWilt(p) < 2*sim.Second)
		if room := (w.MostDust(p)-p.Dust+pinch-1)/pinch - falling[bed]; w.WantsDust(p) && room > 0 && !leaving && b.canFinish(w, p) {
			d.gain[bed], d.room[bed] = scale(w)*w.DustGain(p), room
		}
	}
	if w.Hand.Find(lightningRod) != nil {
		d.rod = d.best(0, sim.Beds-1)
	}
	for bed := range w.Plants {
		if p := &w.Plants[bed]; p.Kind.Does(sim.Catch) && p.State == sim.Ripe {
			d.catch(bed, w.ReachInBeds(p.Kind, p.Level), w)
		}
	}
	return d
}

func (d *dustWorth) best(first, last int) int {
	best := max(first, 0)
	for bed := best; bed <= min(last, sim.Beds-1); bed++ {
		if d.gain[bed] > d.gain[best] {
			best = bed
		}
	}
	return best
}

// catch gives the beds that would waste stardust, within a starcatcher's reach, the worth of its best neighbour.
func (d *dustWorth) catch(at, reach int, w *sim.World) {
	to := d.best(at-1, at+1)
	for bed := max(0, at-reach); bed <= min(at+reach, sim.Beds-1); bed++ {
		if !w.WantsDust(&w.Plants[bed]) {
			d.gain[bed], d.room[bed] = d.gain[to], d.room[to]
		}
	}
}
