package audio

import (
	"sync"

	"duskbloom/audio/internal/score"
	"duskbloom/audio/internal/synth"
)

const (
	musicVoices = 40
	weekDays    = 7

	crossFadeSeconds = .9
	duckSeconds      = .5
	duckedGain       = .3
)

var pieces = sync.OnceValue(func() map[Piece]score.Piece {
	return map[Piece]score.Piece{
		MenuMusic: score.Menu(), PlayMusic: score.Week(), FinaleMusic: score.Finale(), GeodeMusic: score.Geode(),
		ReaverMusic: score.Reaver(), BriarMusic: score.Briar(), SuneaterMusic: score.Suneater(), LeviathanMusic: score.Leviathan(),
		OasisMusic: score.OasisWeek(), FjordMusic: score.FjordWeek(),
	}
})

// music is the mixer's music bus.
type music struct {
	pieces map[Piece]score.Piece
	mix    Mix
	gain   float32
	player score.Player
	bus    *synth.Bus

	lastDay int // of the latest round
	replays int // rounds in a row that began on that day, less one

	muffler      synth.Muffler
	duck, volume synth.Fader
}

func newMusic() *music { return &music{pieces: pieces(), bus: synth.NewBus(musicVoices, 2.3)} }

func (m *music) follow(mix Mix) {
	changed := mix.Piece != m.mix.Piece || mix.Piece.daily() && mix.Day != m.mix.Day
	m.mix, m.gain = mix, gainOf(mix.Music)
	if mix.Asleep || mix.Master == 0 {
		m.gain = 0
	}
	if changed {
		m.changePiece()
	}
}

// changePiece lets the old piece's notes fade under the new one's first bar.
func (m *music) changePiece() {
	if m.volume.Shut() {
		m.bus.Clear()
		m.muffler.Reset(m.mix.Muffled)
		m.volume.Jump(m.gain) // sliding up would blunt the first note
		m.duck.Jump(1)
	}
	m.bus.FadeOut(crossFadeSeconds)
	switch piece := m.pieces[m.mix.Piece]; {
	case piece == nil:
		m.player = score.Player{}
	case m.mix.Piece.daily():
		m.player = score.Start(piece, m.pickDay()*score.DayVerses)
	default:
		m.player = score.Start(piece, 0)
	}
}

// pickDay returns whose arrangement to play, from 0. A round played again borrows the next day's, so that a
// one-day mode does not wear out one minute of music.
func (m *music) pickDay() int {
	if m.replays++; m.mix.Day != m.lastDay {
		m.lastDay, m.replays = m.mix.Day, 0
	}
	return m.mix.Day - 1 + m.replays
}

func (m *music) render(out *synth.Stereo, ducked bool) {
	if m.volume.Shut() && m.gain == 0 || !m.player.Playing() && m.bus.Silent() {
		m.volume.Jump(0)
		*out = synth.Stereo{}
		return
	}
	m.player.Advance(m.bus, score.Mood{Ripe: m.mix.Ripe, Tension: m.mix.Tension})
	m.bus.Render(out)
	m.muffler.Apply(out, m.mix.Muffled)
	var duck float32 = 1
	if ducked {
		duck = duckedGain
	}
	m.duck.Apply(out, duck, duckSeconds)
	if m.mix.Asleep {
		m.volume.Apply(out, m.gain, duckSeconds)
	} else {
		m.volume.Apply(out, m.gain, volumeSeconds)
	}
}
