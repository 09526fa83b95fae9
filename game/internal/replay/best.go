package replay

import "duskbloom/game/internal/sim"

// gain is the points that one tick of play won.
type gain struct {
	at     Beat
	points int
}

// Best returns the stretch of some length, within one day, in which most points were won. It is shorter
// only if that day is. Its last second counts only at the day's end, so that what won them is seen whole.
func (r *Reel) Best(length Beat) (from, to Beat) {
	counted, most := max(length-Beat(sim.Second), length/2), -1
	for i, turn := range r.Turns {
		if turn.Night {
			continue
		}
		end := r.Length
		if i+1 < len(r.Turns) {
			end = r.Turns[i+1].At
		}
		sum, first, next := 0, 0, 0
		for start := turn.At; start == turn.At || start+length <= end; start++ {
			reach := start + counted
			if start+length >= end {
				reach = end
			}
			for ; next < len(r.gains) && r.gains[next].at <= reach; next++ {
				sum += r.gains[next].points
			}
			for ; first < next && r.gains[first].at <= start; first++ {
				sum -= r.gains[first].points
			}
			if sum > most {
				from, to, most = start, min(start+length, end), sum
			}
		}
	}
	return from, to
}
