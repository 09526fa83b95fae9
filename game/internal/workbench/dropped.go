package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/particles"
	"duskbloom/shaders"
)

// takeDropped uses a file that was dropped on the window, if it is of a kind that the workbench
// knows, and opens the panel to show what it did. If it is of no use, a notice says why.
func (wb *Workbench) takeDropped(file string) bool {
	name, extension := filepath.Base(file), strings.ToLower(filepath.Ext(file))
	_, hasRow := wb.looks.set.Defaults()[wb.tuner.texture]
	hasRow = hasRow || strings.HasPrefix(wb.tuner.texture, particles.Scope)
	switch shader := shaders.ShaderOf(file); {
	case shader != "":
		wb.show(effectsTab)
		wb.dropShader(shader)
	case shaders.IsImage(file) && wb.open && hasRow:
		wb.giveTexture(wb.tuner.texture, file)
	case shaders.IsImage(file):
		wb.config.Notify(name + " can be a shader's texture or a particle: open its controls in the workbench, and drop it on the picture's row.")
	case extension == ".vs" || extension == ".vert":
		wb.config.Notify(name + " is a vertex shader: drop the .fs file beside it, or put it in a --shaders folder.")
	case strings.EqualFold(name, shaders.ParticlesFile):
		wb.config.Notify(name + " is read from a --shaders folder.")
	case extension == ".toml":
		if data, err := shaders.CheckLook(file); err != nil {
			wb.config.Notify(err.Error())
		} else {
			wb.shelve(file, data)
			wb.show(looksTab)
		}
	default:
		return false
	}
	return true
}

func (wb *Workbench) dropShader(file string) {
	name, err := wb.admit(file)
	switch {
	case err != nil:
		wb.panel.Complain(fmt.Sprintf("Nothing was added: %v.", err))
		return
	case name == wb.looks.stack.Sky:
	case slices.Contains(wb.looks.stack.Effects, name) || wb.files.sources.IsFilter(file):
		wb.addEffect(name)
	default:
		wb.looks.restack(func(s *shaders.Stack) { s.Sky = name })
	}
	wb.refresh(wb.files.read) // the stack may have had a copy of it already, which the file now replaces
}

// shelve copies somebody's look into the data folder, under a name that is free, and turns to it.
func (wb *Workbench) shelve(path string, data []byte) {
	dir, base := looksDir(wb.config.DataDir), strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	base, _, _ = strings.Cut(base, ".old-") // as a deleted look is kept
	if checkName(base+" 99") != nil || checkName(base) != nil {
		base = "dropped"
	}
	name := base
	for n := 2; dir != ""; n++ {
		to := filepath.Join(dir, name+".toml")
		old, err := os.ReadFile(to)
		if errors.Is(err, fs.ErrNotExist) {
			old, err = data, cmp.Or(os.MkdirAll(dir, 0o755), disk.Write(to, data))
		}
		if err != nil {
			break
		} else if slices.Equal(old, data) {
			wb.leaveFor(name)
			return
		}
		name = fmt.Sprint(base, " ", n)
	}
	wb.leaveFor(path)
	wb.panel.Complain("The look is on show, but could not be copied to the data folder.")
}
