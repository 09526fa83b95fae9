package workbench

import (
	"image"
	"slices"
	"strconv"
	"time"

	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/workbench/panel"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// clipChoice is what clips are to be like. A value that is not on offer means the usual one.
type clipChoice struct {
	Side    int    `toml:"side,omitzero"` // the longer, in pixels
	Seconds int    `toml:"seconds,omitzero"`
	Format  string `toml:"format,omitempty"`
}

type clipFormat struct {
	name, label string
	frame       time.Duration // or as near as whole ticks come to it
	largest     int           // side. A GIF is held in memory until it is whole
}

// The choices, each with the usual one first.
var (
	clipFormats = []clipFormat{{"gif", "GIF", time.Second / 20, 1280}, {"mp4", "MP4", time.Second / 30, 1920}, {"webm", "WebM", time.Second / 30, 1920}}
	clipSides   = []int{640, 960, 1280, 1920, 320, 480}
	clipSeconds = []int{4, 6, 8, 10, 15, 2}
)

// offered returns the value that is some steps on from one.
func offered(values []int, value, step int) int {
	return values[around(max(slices.Index(values, value), 0), step, len(values))]
}

func (c clipChoice) format(step int) clipFormat {
	at := slices.IndexFunc(clipFormats, func(f clipFormat) bool { return f.name == c.Format })
	return clipFormats[around(max(at, 0), step, len(clipFormats))]
}

// size has the shape of a view, and even sides, which a video needs.
func (c clipChoice) size(view draw.Rect) image.Point {
	half := float32(min(offered(clipSides, c.Side, 0), c.format(0).largest)) / max(view.W, view.H) / 2
	return image.Pt(max(int(view.W*half+0.5), 1), max(int(view.H*half+0.5), 1)).Mul(2)
}

// subject is what a clip shows.
type subject uint8

const (
	noSubject   subject = iota
	lastSeconds         // the history, shown again
	nextSeconds
	bestMoment // of the replay on show
)

// film is a clip that is being made.
type film struct {
	asked, of subject
	clip      Clip
	frames    int           // in all, unless it is of the next seconds
	taken     int           // so far
	stride    int           // ticks between those
	until     int           // how many ticks ago the last seconds end
	returnTo  replay.Beat   // after the best moment
	due       time.Duration // since the last frame was taken
	filmed    time.Duration // so far
	length    time.Duration
	saving    Saving
}

// Clip says that the picture just drawn, without its overlay, is a frame of a clip.
type Clip struct {
	Path     string // empty if it is not. Its ending gives the format, and its folder exists
	Size     image.Point
	Interval time.Duration // from one frame to the next, as planned
	Lasts    time.Duration // this frame
	Done     float32       // the share of the clip that ends with it
	Last     bool
	Dropped  bool // the clip is given up, with this frame
}

// Saving is how far the writing of a clip has got.
type Saving struct {
	Busy, Failed bool
	Done         float32 // as in the last [Clip] that is written
}

// Replaying reports whether the round is waiting while a clip of its past is made.
func (wb *Workbench) Replaying() bool { return wb.film.of == lastSeconds || wb.film.of == bestMoment }

// FilmBestMoment asks for a clip of the replay on show.
func (wb *Workbench) FilmBestMoment() { wb.film.asked = bestMoment }

// startFilm comes before the panel's part in a frame, which would play on from the past that it winds to.
func (wb *Workbench) startFilm() {
	h, f, choice := &wb.history, &wb.film, wb.memory.Clip
	of := f.asked
	if f.asked = noSubject; of == noSubject || f.of != noSubject || of == bestMoment && !wb.stage.Playback {
		return
	} else if f.saving.Busy {
		wb.config.Notify(text.Format("The last clip is still being saved."))
		return
	}
	format := choice.format(0)
	path := wb.pictureFile("clip", "."+format.name)
	if path == "" {
		return
	}
	if of == lastSeconds && h.oldest()-h.back < int(sim.Second) {
		of = nextSeconds
	}
	*f = film{
		of: of, clip: Clip{Path: path, Size: choice.size(wb.dock.view), Interval: format.frame},
		length: time.Duration(offered(clipSeconds, choice.Seconds, 0)) * time.Second, due: format.frame,
	}
	if of == nextSeconds {
		return
	}
	perTick := 100 * time.Second / time.Duration(int(sim.Second)*wb.stage.World.Options.Speed)
	f.stride = max(int((format.frame+perTick/2)/perTick), 1)
	f.clip.Interval = time.Duration(f.stride) * perTick
	if f.frames = int(f.length / f.clip.Interval); of == lastSeconds {
		f.until, f.frames = h.back, min(f.frames, (h.oldest()-h.back)/f.stride+1)
		h.seek(h.back + (f.frames-1)*f.stride)
		return
	}
	reel := wb.stage.Round.Reel()
	from, to := reel.Best(replay.Beat(f.frames * f.stride))
	f.returnTo, f.frames = reel.At(), max(int(to-from)/f.stride, 1)
	h.resume()
	wb.stage.Round.Seek(from)
}

// watchFilm lets Escape give up a clip that holds the round up.
func (wb *Workbench) watchFilm(in *input.Snapshot) {
	wb.film.clip.Dropped = wb.film.clip.Dropped || in.Pressed(input.KeyEscape) || in.Pressed(input.PadB)
}

// Clip is asked once for each picture, after Draw.
func (wb *Workbench) Clip() (clip Clip) {
	f := &wb.film
	switch clip = f.clip; {
	case f.of == noSubject || f.of == nextSeconds && f.due < clip.Interval && !clip.Dropped:
		return Clip{}
	case f.of == nextSeconds:
		f.filmed += f.due
		clip.Lasts, clip.Done, f.due = f.due, min(float32(f.filmed)/float32(f.length), 1), 0
	default:
		f.taken++
		clip.Lasts, clip.Done = clip.Interval, float32(f.taken)/float32(f.frames)
	}
	clip.Last, wb.changed = clip.Done == 1 || clip.Dropped, true
	wb.windFilm(clip.Last)
	return clip
}

// windFilm goes on to the next frame of the past, or back to the present.
func (wb *Workbench) windFilm(ended bool) {
	h, f, r := &wb.history, &wb.film, wb.stage.Round
	switch {
	case f.of == lastSeconds && ended:
		h.seek(f.until)
	case f.of == lastSeconds:
		h.seek(h.back - f.stride)
	case f.of == bestMoment && ended:
		r.Seek(f.returnTo)
	case f.of == bestMoment:
		r.Skip(f.stride)
	}
	if ended {
		*f = film{saving: f.saving}
	}
}

// Saved takes how far the clip's file has got. If that has failed, the clip is given up.
func (wb *Workbench) Saved(s Saving) {
	f := &wb.film
	wb.changed = wb.changed || s.Busy || f.saving.Busy
	f.saving, f.clip.Dropped = s, f.clip.Dropped || s.Failed
}

// drawProgress shows how much of a clip is in its file, at the top of a scene.
func (wb *Workbench) drawProgress(b *draw.Batch, scene draw.Rect) {
	var words string
	switch f := &wb.film; {
	case wb.Replaying():
		words = text.Format("Making the clip. Esc stops it.")
	case f.of == nextSeconds:
		words = text.Format("Filming")
	case f.saving.Busy:
		words = text.Format("Saving the clip")
	default:
		return
	}
	panel.Progress(b, words, scene.X+scene.W/2, scene.Y+96, wb.film.saving.Done)
}

func (wb *Workbench) layClip() {
	p, c := wb.panel, wb.memory.Clip
	p.Section("Clips")
	grid := p.Grid(3)
	step := func(label, help string, shown []byte) (step int) {
		if cell, ok := grid.Next(); ok {
			wb.text, step = shown, p.StepperOf(cell, label, shown)
			p.Help(help)
		}
		return step
	}
	size := c.size(wb.dock.view)
	if by := step("Clip size", "In pixels, whatever the window's size. A GIF stops at 1280.", appendPixels(wb.text[:0], size)); by != 0 {
		if c.Side = offered(clipSides, max(size.X, size.Y), by); c.Side > c.format(0).largest {
			c.Side = offered(clipSides, c.Side, by)
		}
	}
	seconds := append(draw.AppendNumber(wb.text[:0], offered(clipSeconds, c.Seconds, 0)), " s"...)
	if by := step("Clip length", "A clip of the past goes back no further than Rewind does.", seconds); by != 0 {
		c.Seconds = offered(clipSeconds, c.Seconds, by)
	}
	if by := step("Clip format", "MP4 and WebM need ffmpeg to be installed.", append(wb.text[:0], c.format(0).label...)); by != 0 {
		c.Format = c.format(by).name
	}
	if c != wb.memory.Clip {
		wb.chooseClip(c)
	}
}

func (wb *Workbench) chooseClip(c clipChoice) { wb.memorise(func(m *memory) { m.Clip = c }) }

func appendPixels(to []byte, size image.Point) []byte {
	return strconv.AppendInt(append(strconv.AppendInt(to, int64(size.X), 10), "×"...), int64(size.Y), 10)
}
