package overlay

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

func (o *Overlay) askForScreenshot(whole bool) {
	if o.config.DataDir == "" {
		o.config.Notify("No screenshot was taken: there is no data folder.")
		return
	}
	dir := filepath.Join(o.config.DataDir, "screenshots")
	if err := os.MkdirAll(dir, 0o755); err != nil {
		o.config.Notify(fmt.Sprintf("No screenshot was taken: %v.", err))
		return
	}
	name := time.Now().Format("duskbloom-2006-01-02-150405.000") + ".png"
	o.camera, o.changed = camera{filepath.Join(dir, name), whole}, true
}

// Screenshot returns, once, the path that the picture just drawn should be saved to, or "".
func (o *Overlay) Screenshot() string {
	path := o.camera.path
	if path != "" {
		o.camera, o.changed = camera{}, true
	}
	return path
}
