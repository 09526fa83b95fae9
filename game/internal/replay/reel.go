package replay

import (
	"cmp"
	"slices"

	"duskbloom/game/internal/sim"
)

// Beat is a place on a reel, in sixtieths of a second of watching. A tick of play takes
// one. A choice at night, which is also one tick, is given time to be seen.
type Beat int32

const (
	nightfallBeats = 90 // in which the end of a day is seen
	choiceBeats    = 75 // for which the night is shown before each choice
)

const (
	keyEvery = 5 * int(sim.Second) // ticks, at the least
	mostKeys = 256
)

// Reel is a replay to be studied: it can be wound to any moment, and knows what happens when.
type Reel struct {
	*Player
	Length  Beat
	Turns   []Turn // in order, from the first morning
	Impacts []Beat
	Shots   []Shot

	at   Beat
	held int   // beats for which the night has been shown since its last choice; below 0 while it falls
	keys []key // to wind from

	gains []gain
}

// Turn is the start of a day, or of the night after it.
type Turn struct {
	At    Beat
	Day   int
	Night bool
}

// Shot is a click, or a locked shot, at the place where the player saw it.
type Shot struct {
	At           Beat
	X, Y         int16
	Locked, Miss bool
}

type key struct {
	at     Beat
	player Player
}

// NewReel plays a replay through once, and returns it wound back to the start.
func NewReel(recording *Replay) (*Reel, error) {
	p, err := NewPlayer(recording)
	if err != nil {
		return nil, err
	}
	r := &Reel{Player: p}
	every := max(keyEvery, recording.Result.Ticks/mostKeys)
	for w := p.World; ; {
		if r.held == 0 && p.steps%every == 0 {
			k := key{r.at, Player{World: new(sim.World)}}
			p.copyTo(&k.player)
			r.keys = append(r.keys, k)
		}
		turn := Turn{r.at, w.Day, r.Night()}
		if n := len(r.Turns); n == 0 || w.Phase != sim.PhaseOver && r.Turns[n-1].Night != turn.Night {
			r.Turns = append(r.Turns, turn)
		}
		if p.Done() {
			break
		}
		shot, fired := shotOf(p.next(), w)
		score := w.Score
		if r.Step(); w.Score > score && w.Phase == sim.PhasePlaying { // and so not the sum at a day's end
			r.gains = append(r.gains, gain{r.at, w.Score - score})
		}
		for _, e := range w.Events {
			shot.Miss = shot.Miss || e.Type == sim.EventMiss
			if e.Type == sim.EventImpact {
				r.Impacts = append(r.Impacts, r.at)
			}
		}
		if shot.At = r.at; fired {
			r.Shots = append(r.Shots, shot)
		}
	}
	r.Length = r.at
	r.Seek(0)
	return r, nil
}

func shotOf(cmd sim.Command, w *sim.World) (shot Shot, fired bool) {
	if w.Phase != sim.PhasePlaying || cmd.Click || cmd.Lock == 0 || w.Reload > 1 {
		return Shot{X: cmd.X, Y: cmd.Y}, cmd.Click && w.Phase == sim.PhasePlaying
	}
	at := func(b *sim.Body) Shot { return Shot{X: int16(b.Pos.X.Int()), Y: int16(b.Pos.Y.Int()), Locked: true} }
	if i := slices.IndexFunc(w.Meteors, func(m sim.Meteor) bool { return m.ID == cmd.Lock }); i >= 0 {
		return at(&w.Meteors[i].Body), true
	}
	if i := slices.IndexFunc(w.Creatures, func(c sim.Creature) bool { return c.ID == cmd.Lock }); i >= 0 {
		return at(&w.Creatures[i].Body), true
	}
	return shot, false
}

// At returns the beat on show.
func (r *Reel) At() Beat { return r.at }

// Night reports whether the world stands between two days.
func (r *Reel) Night() bool { return r.World.Phase == sim.PhaseShop || r.World.Phase == sim.PhaseWon }

// Choosing reports whether night has fallen, and its choices are on show.
func (r *Reel) Choosing() bool { return r.World.Phase == sim.PhaseShop && r.held >= 0 }

// Step plays one beat.
func (r *Reel) Step() {
	if !r.Done() {
		r.at++
	}
	if r.held++; r.Night() && r.held < choiceBeats {
		r.World.Events = r.World.Events[:0]
		return
	}
	wasNight := r.Night()
	if r.Player.Step(); r.Night() && !wasNight && !r.Done() {
		r.held = -nightfallBeats
	} else {
		r.held = 0
	}
}

// Seek winds the reel to a beat, or to its nearer end. The world stays the same value in memory.
func (r *Reel) Seek(to Beat) {
	to = max(0, min(to, r.Length))
	i, exact := slices.BinarySearchFunc(r.keys, to, func(k key, to Beat) int { return cmp.Compare(k.at, to) })
	if !exact {
		i--
	}
	r.keys[i].player.copyTo(r.Player)
	for r.at, r.held = r.keys[i].at, 0; r.at < to; {
		r.Step()
	}
}

// ShotsWithin returns the shots of the last so many beats.
func (r *Reel) ShotsWithin(beats Beat) []Shot {
	after := func(at Beat) int {
		i, _ := slices.BinarySearchFunc(r.Shots, at+1, func(s Shot, at Beat) int { return cmp.Compare(s.At, at) })
		return i
	}
	return r.Shots[after(r.at-beats):after(r.at)]
}

// Turn returns the day or night on show.
func (r *Reel) Turn() Turn {
	i, _ := slices.BinarySearchFunc(r.Turns, r.at+1, func(t Turn, at Beat) int { return cmp.Compare(t.At, at) })
	return r.Turns[i-1]
}
