package loop

import (
	"image"
	"sync"
	"time"

	"duskbloom/audio"
	"duskbloom/cmd/app/internal/window"
	"duskbloom/game"
	"duskbloom/render"
)

type loop struct {
	game     *game.Game
	window   *window.Window
	renderer *render.Renderer
	mixer    *audio.Mixer // nil when muted

	soundTrouble <-chan error
	news         chan string // notices from work in the background
	screenshots  sync.WaitGroup
	vitals       vitals

	fps      int
	pacer    pacer
	last     time.Time     // when the last frame began
	patience time.Duration // how long the next frame may wait for input
}

// frame plays and shows one frame, and reports whether to go on.
func (l *loop) frame() bool {
	snapshot, changes := l.window.Poll(l.patience)
	l.tellGame(changes)

	began := time.Now()
	frame := l.game.Draw(snapshot, began.Sub(l.last))
	l.last = began

	for _, cue := range frame.Cues {
		l.mixer.Play(cue)
	}
	l.mixer.Set(frame.Mix)
	l.window.Apply(frame.Window, !snapshot.Unfocused)

	l.patience = game.IdleWait
	if pixels := l.window.Pixels(); frame.List != nil && pixels.X > 0 && pixels.Y > 0 {
		l.patience = 0
		l.renderer.Draw(frame.List, pixels.X, pixels.Y)
		l.window.Present()
		work := time.Since(began)
		l.renderer.FrameTook(work)
		l.game.Shown(game.Report{Work: work, Stats: l.renderer.Stats()})
		l.vitals.frames++
		time.Sleep(l.pacer.rest(time.Now(), frameRate(l.fps, l.window.RefreshRate(), frame.Window.VSync)))
	}
	l.vitals.writeIfDue(began, l.renderer)
	return !changes.Closed && !frame.Window.Quit
}

// tellGame passes on what has happened outside the game since the last frame.
func (l *loop) tellGame(changes window.Changes) {
	if changes.Damaged {
		l.game.Redraw()
	}
	if changes.Resized != (image.Point{}) {
		l.game.Resized(changes.Resized.X, changes.Resized.Y)
	}
	select {
	case err := <-l.soundTrouble:
		l.game.Notify(err.Error())
		l.soundTrouble = nil
	case notice := <-l.news:
		l.game.Notify(notice)
	default:
	}
}
