package loop

import (
	"image"
	"sync"

	"duskbloom/cmd/app/internal/notice"
	"duskbloom/cmd/app/internal/picture"
	"duskbloom/game"
)

// waitingBytes is the most that frames may take while they wait to be encoded. Past it, the game waits too.
const waitingBytes = 256 << 20

// clipWriter encodes a clip in the background as it is filmed.
type clipWriter struct {
	frames chan clipFrame // nil between clips

	lock   sync.Mutex
	saving game.Saving
}

type clipFrame struct {
	game.Clip
	picture *image.RGBA
}

func (w *clipWriter) tell(s game.Saving) {
	w.lock.Lock()
	defer w.lock.Unlock()
	w.saving = s
}

func (w *clipWriter) progress() game.Saving {
	w.lock.Lock()
	defer w.lock.Unlock()
	return w.saving
}

// end says that no more frames will come. A clip that has not had its last is given up.
func (w *clipWriter) end() {
	if w.frames != nil {
		close(w.frames)
		w.frames = nil
	}
}

// film hands a frame to the writer, which it starts for the first.
func (l *loop) film(clip game.Clip, pixels *image.RGBA) {
	w := &l.clip
	if w.frames == nil {
		frames := make(chan clipFrame, waitingBytes/len(pixels.Pix))
		w.frames = frames
		w.tell(game.Saving{Busy: true})
		l.screenshots.Go(func() {
			saved, err := w.write(picture.Plan{Path: clip.Path, Size: clip.Size, Interval: clip.Interval}, frames)
			if w.tell(game.Saving{Failed: err != nil}); saved || err != nil {
				l.announce(notice.Clip(clip.Path, err))
			}
			for range frames {
				continue // until the game has heard
			}
		})
	}
	if w.frames <- (clipFrame{clip, pixels}); clip.Last {
		w.end()
	}
}

func (w *clipWriter) write(plan picture.Plan, frames <-chan clipFrame) (saved bool, err error) {
	film, err := picture.NewFilm(plan)
	if err != nil {
		return false, err
	}
	defer film.Close()
	for frame := range frames {
		if frame.Dropped {
			break
		}
		if err := film.Add(picture.Frame{Picture: frame.picture, Lasts: frame.Lasts}); err != nil {
			return false, err
		}
		if w.tell(game.Saving{Busy: true, Done: frame.Done}); frame.Last {
			return true, film.Finish()
		}
	}
	return false, nil
}
