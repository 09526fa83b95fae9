package loop

import (
	"fmt"
	"image"
	"os"
	"sync"
	"time"

	"duskbloom/audio"
	"duskbloom/audio/speaker"
	"duskbloom/cmd/app/internal/notice"
	"duskbloom/cmd/app/internal/picture"
	"duskbloom/cmd/app/internal/window"
	"duskbloom/game"
	"duskbloom/input/glfwinput"
	"duskbloom/render"
)

// slowestFrame is how long a shader may take over a frame. Beyond it, the window would seem to have hung.
const slowestFrame = 2 * time.Second

type loop struct {
	game     *game.Game
	window   *window.Window
	renderer *render.Renderer
	mixer    *audio.Mixer // nil when muted

	soundNews   <-chan speaker.News
	news        chan game.Notice // notices from work in the background
	screenshots sync.WaitGroup
	clip        clipWriter
	vitals      vitals
	closed      bool

	fps      int
	pacer    pacer
	last     time.Time     // when the last frame began
	patience time.Duration // how long the next frame may wait for input
}

// frame plays and shows one frame, and reports whether to go on.
func (l *loop) frame() bool {
	snapshot, changes := l.window.Poll(l.patience)
	l.tellGame(changes)

	began := l.window.Now()
	frame := l.game.Draw(snapshot, began.Sub(l.last))
	l.last = began

	for _, cue := range frame.Cues {
		l.mixer.Play(cue)
	}
	l.mixer.Set(frame.Mix)
	l.window.Apply(frame.Window, !snapshot.Unfocused)
	if frame.Copy != "" {
		l.window.Copy(frame.Copy)
	}
	if frame.Paste {
		l.game.Paste(l.window.Clipboard())
	}

	l.patience = game.IdleWait
	if frame.List != nil {
		l.patience = 0
		l.show(frame, began)
		time.Sleep(l.pacer.rest(l.window.Now(), frameRate(l.fps, l.window.RefreshRate(), frame.Window.VSync)))
	}
	l.vitals.writeIfDue(began, l.renderer)
	return !changes.Closed && !frame.Window.Quit
}

// repaint draws the game as it stands, at the window's new size. No time passes in it.
func (l *loop) repaint() {
	l.game.Redraw()
	if frame := l.game.Render(); frame.List != nil {
		l.show(frame, l.window.Now())
	}
}

func (l *loop) show(frame *game.Frame, began time.Time) {
	var report game.Report
	pixels := l.window.Pixels()
	if frame.Shaders != nil {
		report.Problems, report.Compiled = l.renderer.Try(frame.Shaders, pixels, slowestFrame)
	}
	if frame.Screenshot != "" {
		l.screenshot(frame, pixels)
	}

	submitted := l.window.Now()
	if frame.Clip.Path == "" {
		l.renderer.Draw(frame.List, pixels.X, pixels.Y)
	} else {
		l.film(frame.Clip, l.renderer.Film(frame.List, pixels, frame.Clip.Size))
	}
	report.Submit = l.window.Now().Sub(submitted)
	if frame.Probe != nil {
		report.Probed = [2][4]float32{l.renderer.Probe(0, 0, frame.Probe), l.renderer.Probe(1, 0, frame.Probe)}
	}
	report.Saving = l.clip.progress()
	l.window.Present()
	report.Swap = l.window.Now().Sub(submitted) - report.Submit
	report.Work, report.Stats = l.window.Now().Sub(began), l.renderer.Stats()

	l.renderer.FrameTook(report.Work)
	l.game.Shown(report)
	if l.vitals.frames++; l.vitals.frames == 1 {
		l.renderer.Warm()
	}
}

func (l *loop) screenshot(frame *game.Frame, size image.Point) {
	path := frame.Screenshot
	pixels, err := l.renderer.Snapshot(frame.List, size.X, size.Y)
	l.screenshots.Go(func() { // the slow part is the encoding
		if err == nil {
			err = picture.Save(path, pixels)
		}
		l.announce(notice.Screenshot(path, err))
	})
}

// announce passes on a notice from the background.
func (l *loop) announce(n game.Notice) {
	select {
	case l.news <- n:
	default: // the game is closing, or has notices enough
	}
}

var soundNotices = [...]game.Notice{
	speaker.NoDevice: notice.NoSound, speaker.Stalled: notice.SoundStalled, speaker.Lost: notice.SoundLost, speaker.Found: notice.SoundFound,
}

// tellGame passes on what has happened outside the game since the last frame.
func (l *loop) tellGame(changes window.Changes) {
	pixels := l.window.Pixels()
	l.game.Fit(pixels.X, pixels.Y)
	if changes.Damaged {
		l.game.Redraw()
	}
	if changes.Resized != (image.Point{}) {
		l.game.Resized(changes.Resized.X, changes.Resized.Y)
	}
	for _, pad := range changes.Pads {
		if pad.Err != nil {
			l.game.Tell(notice.BadPadMapping(glfwinput.MappingsVariable, pad.Err))
		} else {
			l.game.Tell(notice.UnknownPad(pad.Name, pad.GUID, glfwinput.MappingsVariable))
		}
	}
	for _, refusal := range l.renderer.Refusals() {
		l.game.Tell(notice.ShaderRefused(refusal.Feature))
		fmt.Fprintln(os.Stderr, "duskbloom:", refusal.Cause)
	}
	select {
	case news := <-l.soundNews:
		l.game.Tell(soundNotices[news])
	case news := <-l.news:
		l.game.Tell(news)
	default:
	}
}
