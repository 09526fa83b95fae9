package workbench

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/workbench/panel"
)

// layRenaming offers to rename or delete the open look, if it is one of the data folder's.
func (wb *Workbench) layRenaming() {
	p, s := wb.panel, &wb.shelf
	if !s.shelved {
		return
	}
	row, ok := p.Row(1)
	if !ok {
		return
	}
	label := "Delete"
	if s.doomed {
		label = "Really delete"
	}
	if p.Toggle(panel.CutRight(&row, 90), label, s.doomed) {
		if s.doomed = !s.doomed; !s.doomed {
			defer wb.deleteLook()
		}
	}
	p.Help("Takes this look off the list, and drops its unsaved changes. Its file is put aside under another name.")
	name, done := p.Text(p.Caption(row, "Rename"), "Rename", s.current, "")
	if p.Help("Gives this look and its file another name."); done && name != s.current {
		wb.renameLook(strings.TrimSuffix(name, ".toml"))
	}
}

func (wb *Workbench) renameLook(name string) {
	old := wb.files.sources.Look
	path, err := filepath.Join(filepath.Dir(old), name+".toml"), checkName(name)
	if err == nil && isFile(path) && !disk.Same(path, old) { // which it is where only the capitals differ, on some systems
		err = fmt.Errorf("there is already a look named %s", name)
	}
	if wb.keepDraft(); err == nil {
		err = os.Rename(old, path)
	}
	if err != nil {
		wb.panel.Complain(fmt.Sprintf("The look was not renamed: %v.", err))
		return
	}
	if draft, has := wb.memory.Unsaved[old]; has {
		wb.memorise(func(m *memory) { m.Unsaved[path] = draft })
	}
	wb.carryOnAs(name, path)
	wb.panel.Say("The look is now called " + name + ".")
}

func (wb *Workbench) deleteLook() {
	path := wb.files.sources.Look
	kept, err := disk.Keep(path)
	if err == nil {
		err = os.Remove(path)
	}
	if err != nil {
		wb.panel.Complain(fmt.Sprintf("The look was not deleted: %v.", err))
		return
	}
	wb.looks.open(wb.looks.saved)
	wb.leaveFor(defaultLook)
	wb.config.Log("The deleted look is kept as " + filepath.Join(filepath.Dir(path), kept))
	wb.panel.Say(fmt.Sprintf("Deleted. To have it back, drop %s on the window: it is in the looks folder.", kept))
}
