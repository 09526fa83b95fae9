package workbench

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/game/internal/workbench/panel"
	"duskbloom/shaders"
)

// admit returns the name by which the stack will know a file, wherever on disk it is. The maps and
// lists of the sources are replaced and never changed, since the watcher is reading them.
func (wb *Workbench) admit(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	if !isFile(path) {
		return "", fmt.Errorf("there is no file %s", path)
	}
	f := &wb.files
	for name, added := range f.sources.Added {
		if added == path {
			return name, nil
		}
	}
	taken := slices.Collect(maps.Keys(f.sources.Added))
	for name := range f.spare {
		if !wb.holds(name) {
			taken = append(taken, name)
		}
	}
	name := f.read.NameFor(path, wb.memory.Packed[path], taken)
	if filepath.Join(f.sources.Dir, name) != path {
		f.sources.Added = merged(f.sources.Added, map[string]string{name: path})
	}
	return name, nil
}

// holds reports whether the look has a copy of a file, saved or not.
func (wb *Workbench) holds(name string) bool {
	return wb.looks.saved.Files[name] != "" || wb.files.sources.Unsaved[name] != ""
}

// merged returns a new map, in which the later ones lie over the earlier.
func merged(layers ...map[string]string) map[string]string {
	all := map[string]string{}
	for _, layer := range layers {
		maps.Copy(all, layer)
	}
	return all
}

// setCopiesAside keeps for Undo the unsaved copies, and those that a save has dropped.
func (wb *Workbench) setCopiesAside(dropped map[string]string) {
	f := &wb.files
	f.spare, f.sources.Unsaved = merged(f.spare, dropped, f.sources.Unsaved), nil
}

// travel undoes or redoes a step. A shader that this brings back comes with its files.
func (wb *Workbench) travel(step func()) {
	f, before := &wb.files, wb.looks.stack
	if step(); !before.Equal(wb.looks.stack) {
		back := merged(f.spare)
		maps.DeleteFunc(back, func(name, _ string) bool { return wb.holds(name) })
		f.sources.Unsaved = merged(back, f.sources.Unsaved)
	}
}

// stillFresh returns those unsaved copies that the look's file has not overtaken since it had the files was.
func stillFresh(unsaved, was, now map[string]string) map[string]string {
	fresh := merged(unsaved)
	maps.DeleteFunc(fresh, func(name, _ string) bool { return was[name] != "" && now[name] != "" && was[name] != now[name] })
	return fresh
}

// AllowedFolders lists those that the owner of a data folder has let shaders read from.
func AllowedFolders(dataDir string) []string {
	m, _ := readMemory(dataDir) // what cannot be read allows nothing
	return m.Allowed
}

func checkFolder(path string) error {
	if info, err := os.Stat(path); err != nil || !info.IsDir() || !filepath.IsAbs(path) {
		return fmt.Errorf("%s cannot be allowed: no folder has that full path", path)
	}
	return nil
}

// setAllowed lets shaders read from a folder, or stops them, from now on and at later launches.
func (wb *Workbench) setAllowed(folder string, allowed bool) {
	wb.memorise(func(m *memory) {
		if m.Allowed = slices.DeleteFunc(slices.Clone(m.Allowed), func(other string) bool { return other == folder }); allowed {
			m.Allowed = append(m.Allowed, folder)
		}
	})
	wb.files.sources.Allowed = wb.memory.Allowed
}

func (wb *Workbench) allow(folder string) {
	if err := checkFolder(folder); err != nil {
		wb.panel.Complain(err.Error() + ".")
		return
	}
	wb.setAllowed(filepath.Clean(folder), true)
	wb.refresh(wb.files.read)
	wb.panel.Say("Shaders may read from that folder now. The Looks tab can undo that.")
}

// layRefusal asks about the first folder that a shader wanted and may not read.
func (wb *Workbench) layRefusal() {
	p, f := wb.panel, &wb.files
	if f.question == "" {
		return
	}
	p.Warning(f.question)
	row, _ := p.Row(1)
	if p.Button(row, "Allow that folder") {
		wb.allow(f.read.Refusals()[0].Folder())
	}
	p.Help("Any shader may then read all that is in it, and a save packs what was read.")
	p.Space()
}

func questionAbout(refusals []shaders.Refusal) string {
	if len(refusals) == 0 {
		return ""
	}
	r := refusals[0]
	return shaders.Plain(fmt.Sprintf("A shader asks for %s, outside its own folder, in %s", filepath.Base(r.Path), shortPath(r.Folder())))
}

// shortPath is the end of a path, as much as fits on a row.
func shortPath(path string) string {
	const most = 44
	if runes := []rune(path); len(runes) > most {
		return "…" + string(runes[len(runes)-most:])
	}
	return path
}

// packing is the list of what a save packs, as the Looks tab shows it.
type packing struct {
	changes int // of the look, when it was made
	rows    []packedFile
}

type packedFile struct {
	name, help string
	size       []byte
}

func (wb *Workbench) layPacking() {
	p, l, list := wb.panel, &wb.looks, &wb.shelf.packing
	if list.changes != l.changes {
		now := l.now
		now.Stack = l.set.Tidy(l.stack)
		*list = packing{changes: l.changes}
		for _, c := range l.set.Packs(now) {
			row := packedFile{shaders.Plain(c.Name), "The look has its own copy.", fmt.Appendf(nil, "%d kB", (c.Bytes+999)/1000)}
			if c.Path != "" {
				row.help = shaders.Plain("From " + c.Path)
			}
			list.rows = append(list.rows, row)
		}
	}
	if p.Section("Files that go with the look"); list.rows == nil {
		p.Note("None.")
	}
	for _, file := range list.rows {
		if row, ok := p.Row(1); ok {
			p.Readout(row, file.name, file.size, 0)
			p.Help(file.help)
		}
	}
}

func (wb *Workbench) layAllowed() {
	p := wb.panel
	p.Section("Folders that any shader may read")
	for _, folder := range wb.files.sources.Allowed {
		if row, ok := p.Row(1); ok {
			if p.Icon(panel.CutRight(&row, row.H), filepath.Base(folder), " forget", "×") {
				wb.setAllowed(folder, false)
				wb.refresh(wb.files.read)
			}
			p.Help("Shaders may no longer read from it.")
			p.Readout(row, folder, nil, 0)
			p.Help(folder)
		}
	}
	if row, ok := p.Row(1); ok {
		typed, done := p.Text(p.Caption(row, "Allow"), "Allow", "", "Type a folder's path")
		if p.Help("For a library of includes. A shader reads only its own folder and these."); done {
			wb.allow(typed)
		}
	}
}

// contents says what a save did with the look's files: briefly for the panel, and with whole paths for the log.
func contents(saved shaders.Saved) (brief, whole string) {
	var names, paths []string
	for _, c := range saved.Packed {
		names, paths = append(names, filepath.Base(c.Name)), append(paths, cmp.Or(c.Path, c.Name))
	}
	if len(names) > 3 {
		names = []string{fmt.Sprintf("%d files, which the Looks tab lists", len(names))}
	}
	if names != nil {
		brief, whole = ". It holds "+strings.Join(names, ", "), ". It holds "+strings.Join(paths, ", ")
	}
	var more string
	if dropped := slices.Sorted(maps.Keys(saved.Dropped)); dropped != nil {
		brief += ". Undo brings back what it has dropped"
		whole += ". It no longer holds " + strings.Join(dropped, ", ")
	}
	if saved.Kept != nil {
		more = ". The file as it was is kept as " + strings.Join(saved.Kept, ", ")
	}
	return shaders.Plain(brief + more), whole + more
}
