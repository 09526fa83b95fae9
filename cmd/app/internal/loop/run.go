// Package loop runs a game in the window: it feeds the game input and time, and carries out what the
// game decides, on the renderer, the speaker and the window. It belongs to the main thread.
package loop

import (
	"cmp"
	"context"
	"errors"
	"image"
	"io"

	"golang.org/x/sync/errgroup"

	"duskbloom/assets"
	"duskbloom/audio"
	"duskbloom/audio/speaker"
	"duskbloom/cmd/app/internal/crash"
	"duskbloom/cmd/app/internal/notice"
	"duskbloom/cmd/app/internal/window"
	"duskbloom/game"
	"duskbloom/render"
)

// Options are what a launch may choose.
type Options struct {
	Game    game.Config // but for its Atlas
	Size    image.Point // zero is the size that the window had last time
	FPS     int         // zero suits the monitor
	Mute    bool
	Vitals  io.Writer     // see vitals; may be nil
	Notices []game.Notice // to show at the start
	Version string        // heads a crash report
}

// Run plays until the player quits or the context ends. A panic comes back as an error that says
// where its report is, with the window closed.
func Run(ctx context.Context, o Options) (err error) {
	l := &loop{fps: o.FPS, vitals: vitals{out: o.Vitals}}
	crashes, earlier := crash.Watch(o.Game.DataDir)
	defer crashes.Close()
	if earlier != "" {
		o.Notices = append(o.Notices, notice.Crashed(earlier))
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case window.LostError:
			err = errors.Join(cause, l.closeGame())
		default:
			err = crashes.Report(cause, o.Version, l.game.Replay)
		}
	}()
	defer l.closeWindow()

	if err := l.open(o); err != nil {
		return err
	}
	for ctx.Err() == nil && l.frame() {
		continue
	}
	return errors.Join(l.vitals.write(l.renderer), l.closeGame())
}

// closeGame stores what is not stored yet. It needs no window, and does nothing a second time.
func (l *loop) closeGame() error {
	if l.closed {
		return nil
	}
	l.closed = true
	l.clip.end()
	defer l.screenshots.Wait()
	return l.game.Close()
}

// open sets the game up while the graphics driver starts, and lets the sound device open while the atlas loads.
func (l *loop) open(o Options) (err error) {
	var setup errgroup.Group
	setup.Go(func() (err error) {
		o.Game.Atlas = assets.PagedAtlas()
		l.game, err = game.Setup(o.Game)
		return err
	})
	l.window, err = window.New()
	if err = cmp.Or(err, setup.Wait()); err != nil {
		return err
	}
	for _, n := range o.Notices {
		l.game.Tell(n)
	}
	if !o.Mute {
		l.mixer = audio.NewMixer()
		l.soundNews = speaker.Open(l.mixer)
	}
	l.window.Show(o.Size, l.game.Window())
	if l.renderer, err = render.New(o.Game.Atlas); err != nil {
		return err
	}
	l.renderer.KeepHeap()
	l.news = make(chan game.Notice, 16)
	l.last, l.window.Repaint = l.window.Now(), l.repaint
	return nil
}

func (l *loop) closeWindow() {
	if l.window != nil {
		l.window.Close()
	}
}
