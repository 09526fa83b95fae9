package workbench

import (
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// camera is a screenshot that has been asked for.
type camera struct {
	path  string
	whole bool // with the panel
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

// Photographing reports whether the next picture is to be saved.
func (wb *Workbench) Photographing() bool { return wb.camera.path != "" || wb.film.of != noSubject }

// Screenshot returns, once, the path that the picture just drawn should be saved to, or "".
func (wb *Workbench) Screenshot() string {
	path := wb.camera.path
	if path != "" {
		wb.camera, wb.changed = camera{}, true
	}
	return path
}
