package picture

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"strings"
	"time"
)

// Film takes pictures in turn, and writes them in the format that a file's name asks for.
type Film interface {
	Add(Frame) error
	// Finish writes what is not written yet.
	Finish() error
	// Close lets go of the film, finished or not.
	Close()
}

// Plan says what a film will be.
type Plan struct {
	Path   string
	Size   image.Point
	Frames int
	// Interval is the time from one frame of a video to the next. A picture that lasts longer is repeated.
	Interval time.Duration
}

// Endings lists those that a film's name may have. With none it is a PNG.
var Endings = []string{".png", ".jpg", ".jpeg", ".gif", ".mp4", ".webm"}

// Ending returns that of a file's name, in lower case.
func Ending(path string) string { return strings.ToLower(filepath.Ext(path)) }

// NewFilm begins a film. Its path must have one of the [Endings], or none.
func NewFilm(plan Plan) (Film, error) {
	switch Ending(plan.Path) {
	case ".gif":
		return &animation{Plan: plan}, nil
	case ".mp4", ".webm":
		return newVideo(plan)
	}
	return &stills{Plan: plan}, nil
}

// stills writes each picture to a file of its own. If there are several, they are numbered.
type stills struct {
	Plan
	written int
}

func (s *stills) Add(frame Frame) error {
	path, ending := s.Path, filepath.Ext(s.Path)
	if s.written++; s.Frames > 1 {
		path = fmt.Sprintf("%s-%04d%s", strings.TrimSuffix(path, ending), s.written, cmp.Or(ending, ".png"))
	}
	return Save(path, frame.Picture)
}

func (*stills) Finish() error { return nil }
func (*stills) Close()        {}

type animation struct {
	Plan
	clip Clip
}

func (a *animation) Add(frame Frame) error {
	a.clip.Add(frame)
	return nil
}

func (a *animation) Finish() error { return a.clip.Save(a.Path) }
func (*animation) Close()          {}
