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

	// loudestMusic is a power, -13 dB, that only a pack's music can reach.
	loudestMusic = .05
)

// A Piece is a piece of music: one of the game's own, or one that [Arrange] or [Loop] has made.
// A change of piece cross-fades, and starts the new one from its first bar.
type Piece struct{ *piece }

type piece struct {
	verses func() score.Piece
	byDay  bool        // each day has its own part of the verses
	loop   *synth.Note // a recording, in place of verses
}

// The game's own pieces.
var (
	NoMusic   Piece
	MenuMusic = Piece{&piece{verses: sync.OnceValue(score.Menu)}}
	PlayMusic = Piece{&piece{verses: sync.OnceValue(score.Week), byDay: true}}

	// PlayMusic, as the other landscapes play it.
	OasisMusic     = Piece{&piece{verses: sync.OnceValue(score.OasisWeek), byDay: true}}
	FjordMusic     = Piece{&piece{verses: sync.OnceValue(score.FjordWeek), byDay: true}}
	HighmoorMusic  = Piece{&piece{verses: sync.OnceValue(score.HighmoorWeek), byDay: true}}
	TidewaterMusic = Piece{&piece{verses: sync.OnceValue(score.TidewaterWeek), byDay: true}}

	MapMusic     = Piece{&piece{verses: sync.OnceValue(score.Map)}} // of the journey
	TownWonMusic = Piece{&piece{verses: sync.OnceValue(score.TownWon)}}
	EndingMusic  = Piece{&piece{verses: sync.OnceValue(score.Ending)}}
)

func (p Piece) daily() bool { return p != NoMusic && p.byDay }

// music is the mixer's music bus.
type music struct {
	mix    Mix
	gain   float32
	player score.Player
	bus    *synth.Bus

	lastDay int // of the latest round
	replays int // rounds in a row that began on that day, less one

	compressor   synth.Compressor
	muffler      synth.Muffler
	duck, volume synth.Fader
}

func newMusic() *music {
	for _, p := range [...]Piece{MenuMusic, MapMusic, TownWonMusic, EndingMusic, PlayMusic, OasisMusic, FjordMusic, HighmoorMusic, TidewaterMusic} {
		p.verses() // now, since arranging allocates
	}
	return &music{bus: synth.NewBus(musicVoices, 2.3)}
}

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
	m.player = score.Player{}
	switch p := m.mix.Piece; {
	case p == NoMusic:
	case p.loop != nil:
		m.bus.Play(*p.loop)
	case p.byDay:
		m.player = score.Start(p.verses(), m.pickDay()*score.DayVerses)
	default:
		m.player = score.Start(p.verses(), 0)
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
	m.compressor.Apply(out, loudestMusic)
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
