package save

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/text"
)

const (
	replayFolder    = "replays"
	replayExtension = ".replay"
)

// Record stores a round as it stands, with its replay, in place of what was stored of it
// before. It returns the round's place in its table, from 1, or 0 if it has none.
func (s *Store) Record(r *replay.Recorder, date time.Time, ranked bool) (rank int) {
	w := r.World
	score := Score{
		Options: w.Options, Date: date, Points: w.Score, Health: w.City.Health, Day: w.Day, Fallen: w.Fallen, Tally: w.Tally,
		Unranked: !ranked || w.Tampered, Run: r.Run, Ticks: w.Tick, Cause: w.Result().Cause,
	}
	if w.Tampered || w.Tick == 0 { // its commands would not play it again
		return s.add(score, nil)
	}
	return s.add(score, r.Replay().Encode())
}

// Replay returns a score's replay. If one was kept and cannot be read, a notice says why.
func (s *Store) Replay(score Score) (r *replay.Replay, ok bool) {
	if score.Replay == "" {
		return nil, false
	}
	var err error
	if data, held := s.scores.replays[score.Replay]; held {
		r, err = replay.Decode(data)
	} else {
		r, err = replay.Load(s.path(replayPath(score.Replay)))
	}
	if err != nil {
		s.answer(text.Format("The replay cannot be opened: {cause}.", text.Cause(err)))
	}
	return r, err == nil
}

func replayPath(name string) string { return filepath.Join(replayFolder, name) }

// holdReplay names a score's replay. The run and its length set the name apart, whatever the clock says.
func (s *Store) holdReplay(score Score, recording []byte) (name string) {
	name = fmt.Sprintf("%s-%09d-%s-%d%s", score.Date.UTC().Format("2006-01-02-150405"), (score.Run+uint64(score.Ticks))%1e9,
		score.Options.Mode, score.Points, replayExtension)
	if s.scores.replays == nil {
		s.scores.replays = map[string][]byte{}
	}
	s.scores.replays[name] = recording
	return name
}

// writeReplays writes those of this copy's replays that a score names and the folder lacks.
func (s *Store) writeReplays() {
	for _, l := range s.scores.lines {
		s.writeReplay(l.Replay)
	}
}

func (s *Store) writeReplay(name string) {
	data, held := s.scores.replays[name]
	if !held {
		return
	}
	path := s.path(replayPath(name))
	if _, err := os.Stat(path); err == nil {
		return
	}
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = disk.Write(path, data)
	}
	if err != nil {
		s.notify(text.Format("Replays cannot be saved in {folder}: {cause}. The game tries again when you quit.",
			text.Str("folder", filepath.Dir(path)), cause(err)))
	}
}

func (s *Store) removeReplay(name string) {
	delete(s.scores.replays, name)
	_ = os.Remove(s.path(replayPath(name))) // one left over does no harm
}
