package workbench

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"duskbloom/game/internal/sim"
)

const (
	clipLength = 4 * time.Second
	clipFrame  = time.Second / 20 // or as near as whole ticks come to it
)

// camera is a screenshot that has been asked for.
type camera struct {
	path  string
	whole bool // with the panel
}

// film is a clip that is being made: of the history, which is shown again, or else of what happens next.
type film struct {
	path   string
	past   bool
	until  int           // how many ticks ago the past ends
	stride int           // ticks between its frames, if it is of the past
	lasts  time.Duration // how long those took to play
	due    time.Duration // since the last frame was taken
	length time.Duration // so far
}

func (f *film) replaying() bool { return f.past && f.path != "" }

// Clip says that the picture just drawn is a frame of a clip.
type Clip struct {
	Path  string // empty if it is not
	Lasts time.Duration
	Last  bool
}

func (wb *Workbench) pictureFile(what, extension string) (path string) {
	if wb.config.DataDir == "" {
		wb.config.Notify(fmt.Sprintf("No %s was taken: there is no data folder.", what))
		return ""
	}
	dir := filepath.Join(wb.config.DataDir, "screenshots")
	if err := os.MkdirAll(dir, 0o755); err != nil {
		wb.config.Notify(fmt.Sprintf("No %s was taken: %v.", what, err))
		return ""
	}
	return filepath.Join(dir, time.Now().Format("duskbloom-2006-01-02-150405.000")+extension)
}

func (wb *Workbench) askForScreenshot(whole bool) {
	wb.camera, wb.changed = camera{wb.pictureFile("screenshot", ".png"), whole}, true
}

func (wb *Workbench) askForClip() {
	h, f := &wb.history, &wb.film
	if f.path != "" {
		return
	}
	*f = film{path: wb.pictureFile("clip", ".gif"), past: h.oldest()-h.back >= int(sim.Second), until: h.back, due: clipFrame}
	if f.path != "" && f.past {
		perTick := 100 * time.Second / time.Duration(int(sim.Second)*h.round.World.Options.Speed)
		f.stride = int((clipFrame + perTick/2) / perTick)
		f.lasts = time.Duration(f.stride) * perTick
		h.seek(h.back + (int(clipLength/f.lasts)-1)*f.stride)
	}
}

// Photographing reports whether the next picture is to be saved.
func (wb *Workbench) Photographing() bool { return wb.camera.path != "" || wb.film.path != "" }

// Screenshot returns, once, the path that the picture just drawn should be saved to, or "".
func (wb *Workbench) Screenshot() string {
	path := wb.camera.path
	if path != "" {
		wb.camera, wb.changed = camera{}, true
	}
	return path
}

// Clip is asked once for each picture, after Draw.
func (wb *Workbench) Clip() (clip Clip) {
	h, f := &wb.history, &wb.film
	switch {
	case f.path == "":
		return clip
	case f.past:
		clip = Clip{f.path, f.lasts, h.back <= f.until}
		h.seek(max(h.back-f.stride, f.until))
	case f.due >= clipFrame:
		f.length += f.due
		clip, f.due = Clip{f.path, f.due, f.length >= clipLength}, 0
	}
	if wb.changed = true; clip.Last {
		*f = film{}
	}
	return clip
}
