package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/workbench/panel"
	"duskbloom/shaders"
)

// defaultLook names the game's own look, which is look.toml and the days' files.
const defaultLook = "default"

// shelf is the state of the Looks tab.
type shelf struct {
	names   []string
	current string
	where   string // its file, in words
}

func looksDir(dataDir string) string {
	if dataDir == "" {
		return ""
	}
	return filepath.Join(dataDir, "looks")
}

// Looks names the looks that there are: the game's own, those that it ships with, and those saved in a data folder.
func Looks(dataDir string) []string {
	names := append([]string{defaultLook}, shaders.BuiltinLooks()...)
	entries, _ := os.ReadDir(looksDir(dataDir)) // it need not be there
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), ".toml"); ok && checkName(name) == nil && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// FindLook returns the path of a look, given its name or a path. A built-in one keeps its name, and the game's own has none.
func FindLook(dataDir, name string) (string, error) {
	saved := filepath.Join(looksDir(dataDir), name+".toml")
	switch {
	case name == defaultLook:
		return "", nil
	case dataDir != "" && checkName(name) == nil && isFile(saved):
		return saved, nil
	case slices.Contains(shaders.BuiltinLooks(), name):
		return name, nil
	case isFile(name):
		return filepath.Abs(name)
	}
	return "", fmt.Errorf("%q is neither a file nor a look. The looks are %s", name, strings.Join(Looks(dataDir), ", "))
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// checkName allows the names that are safe as a file's on every system.
func checkName(name string) error {
	const longest = 60
	unsafe := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) && !strings.ContainsRune(" -_'()&,!+", r)
	}
	if name == "" || len([]rune(name)) > longest || strings.ContainsFunc(name, unsafe) || !filepath.IsLocal(name) {
		return fmt.Errorf("a look's name is up to %d letters, digits, spaces and dashes", longest)
	}
	if file := strings.ToLower(name) + ".toml"; file == defaultLook+".toml" || slices.Contains(lookFiles[:], file) {
		return fmt.Errorf("%s is a name that the game uses itself", name)
	}
	return nil
}

var lookFiles = func() (names [shaders.Days + 1]string) {
	for day := range names {
		names[day] = shaders.LookFile(day)
	}
	return names
}()

// firstLook is the one asked for, or else the shader folder's, or else the one last chosen.
func (wb *Workbench) firstLook() (string, error) {
	c := &wb.config
	if c.Look != "" {
		return FindLook(c.DataDir, c.Look)
	}
	if c.ShaderDir != "" || wb.memory.Look == "" {
		return "", nil
	}
	path, err := FindLook(c.DataDir, wb.memory.Look)
	if err != nil {
		c.Notify(fmt.Sprintf("The look %s is no longer there, so the game has its own.", wb.memory.Look))
		wb.choose(defaultLook)
	}
	return path, nil
}

// openLook turns to the look at a path, as FindLook gives it. Unsaved tuning stays with the look that it was made in.
func (wb *Workbench) openLook(path string) {
	f, s := &wb.files, &wb.shelf
	wb.keepDraft()
	draft := wb.draftOf(path)
	f.sources.Look, f.sources.Carried = path, draft.now.Files
	set := wb.reread(nil, f.read)
	wb.looks.open(set.Look())
	if wb.looks.become(set.Look().Changed(draft.was, draft.now)); wb.looks.edited {
		wb.panel.Say("Your unsaved changes are back. Save keeps them, and Load drops them.")
	}
	if !f.stack.Equal(wb.looks.stack) {
		set = wb.reread(new(wb.looks.stack.Clone()), set)
	}
	wb.tuner.listed = nil // so that no control seems new
	wb.take(set)

	s.names, s.current = Looks(wb.config.DataDir), strings.TrimSuffix(filepath.Base(path), ".toml")
	switch {
	case path == "":
		s.current, s.where = defaultLook, "It is look.toml and a file for each day. Save as makes one file of it."
	case filepath.IsAbs(path):
		s.where = "Its one file, to hand to a friend: " + path
	default:
		s.where = "It comes with the game. Save keeps a copy of your own."
	}
}

// leaveFor turns to another look, and lets go of the files that were dropped on this one: the other may have its own of the same names.
func (wb *Workbench) leaveFor(name string) {
	s, flags := &wb.files.sources, &wb.looks.flags
	s.Outside = maps.Clone(s.Outside)
	maps.DeleteFunc(s.Outside, func(file, _ string) bool { return file != flags.Sky && !slices.Contains(flags.Effects, file) })
	wb.switchTo(name)
}

func (wb *Workbench) switchTo(name string) {
	path, err := FindLook(wb.config.DataDir, name)
	if err != nil {
		wb.shelf.names = Looks(wb.config.DataDir)
		wb.panel.Complain(fmt.Sprintf("The look %s is no longer there.", name))
		return
	}
	wb.openLook(path)
	wb.choose(name)
}

func (wb *Workbench) layLooks() {
	p, s := wb.panel, &wb.shelf
	row, _ := p.Row(1)
	name, done := p.Text(p.Caption(row, "Save as"), "Save as", "", "Type a name, then Enter")
	if p.Help("Writes the look as one file, with every shader and texture that it needs."); done {
		wb.saveAs(name)
	}
	p.Scroll()
	p.Section("Looks")
	grid := p.Grid(2)
	for _, name := range s.names {
		if cell, ok := grid.Next(); ok {
			if p.Toggle(cell, name, name == s.current) && name != s.current {
				defer wb.leaveFor(name)
			}
			p.Help("The game keeps to the look that you choose. Drop a friend's file on the window to add it.")
		}
	}
	p.Paragraph(s.where)
}

func (wb *Workbench) saveLook() {
	l, path := &wb.looks, wb.files.sources.Look
	if !l.unsaved() && !wb.files.newer {
		wb.panel.Say("Nothing has changed since the last save.")
		return
	}
	if path != "" && !filepath.IsAbs(path) { // it is built in
		wb.saveAs(path)
		return
	}
	l.adoptFlags()
	saved, err := l.set.SaveLook(l.saved, l.now)
	if wb.tellOfSave(saved, filepath.Dir(path), err) {
		l.saved = l.now.Clone()
		wb.take(wb.reread(new(l.stack.Clone()), wb.files.read))
		wb.keepDraft()
	}
}

// carriesNewFiles reports whether a shader that the look's file holds a copy of has been edited since.
func (wb *Workbench) carriesNewFiles() bool {
	l := &wb.looks
	for name, text := range l.set.Carry(l.now, wb.files.sources.Look != "") {
		if l.saved.Files[name] != text {
			return true
		}
	}
	return false
}

// saveAs writes the look under a name, and turns to it. The look that it was made from stays as it was saved.
func (wb *Workbench) saveAs(name string) {
	l, dir := &wb.looks, looksDir(wb.config.DataDir)
	name = strings.TrimSuffix(name, ".toml")
	path, err := filepath.Join(dir, name+".toml"), checkName(name)
	var saved shaders.Saved
	switch {
	case err != nil:
	case dir == "":
		err = errors.New("there is no data folder")
	case path == wb.files.sources.Look:
		wb.saveLook()
		return
	case isFile(path):
		err = fmt.Errorf("there is already a look named %s", name)
	default:
		l.adoptFlags()
		saved, err = l.set.SaveLookAs(path, l.saved, l.now)
	}
	if wb.tellOfSave(saved, dir, err) {
		l.open(l.saved)
		wb.switchTo(name)
	}
}

func (wb *Workbench) tellOfSave(saved shaders.Saved, dir string, err error) (ok bool) {
	if err != nil {
		text := fmt.Sprintf("The look was not saved: %v.", err)
		wb.config.Log(text)
		wb.panel.Complain(text)
		return false
	}
	if dir == "." {
		dir = cmp.Or(wb.config.ShaderDir, looksDir(wb.config.DataDir))
	}
	text := fmt.Sprintf("Saved %s in %s", strings.Join(saved.Files, ", "), dir)
	if len(saved.Files) > 2 {
		text = fmt.Sprintf("Saved %s and %d days' files in %s", saved.Files[0], len(saved.Files)-1, dir)
	}
	if saved.Kept != nil {
		text += ". What could not be read is kept as " + strings.Join(saved.Kept, ", ")
		wb.config.Log(text)
	}
	wb.panel.Say(text)
	return true
}

// loadLook drops the edits, and reads every file afresh, so that the built-in one stands in for any that was deleted.
func (wb *Workbench) loadLook() {
	l := &wb.looks
	l.become(l.saved)
	wb.take(wb.reread(new(l.stack.Clone()), wb.files.read.Afresh()))
	wb.panel.Say("Loaded the saved look.")
}

// shelve copies somebody's look into the data folder and turns to it. It reports whether the file is a look at all.
func (wb *Workbench) shelve(path string) bool {
	if !shaders.IsLook(path) {
		return false
	}
	data, err := os.ReadFile(path)
	dir, base := looksDir(wb.config.DataDir), strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if checkName(base) != nil {
		base = "dropped"
	}
	name := base
	for n := 2; err == nil && dir != ""; n++ {
		to := filepath.Join(dir, name+".toml")
		if old, missing := os.ReadFile(to); missing != nil || slices.Equal(old, data) {
			if err = cmp.Or(os.MkdirAll(dir, 0o755), disk.Write(to, data)); err == nil {
				wb.leaveFor(name)
				return true
			}
		}
		name = fmt.Sprint(base, " ", n)
	}
	wb.openLook(path)
	wb.panel.Complain("The look is on show, but could not be copied to the data folder.")
	return true
}

func (wb *Workbench) layLookButtons() {
	p, t, l := wb.panel, &wb.tuner, &wb.looks
	row, _ := p.Row(1)
	if step := p.Stepper(panel.Cells(row, 0, 3, 5), "Look", coverage[t.covers]); step != 0 {
		t.covers = (t.covers + step + len(coverage)) % len(coverage)
	}
	p.Help("Whether your changes are for every day, or for one day of a season, which is then shown.")
	if p.ButtonIf(l.unsaved() || wb.files.newer, panel.Cell(row, 3, 5), "Save") {
		wb.saveLook()
	}
	p.Help("Writes the look to its files. Until then your changes are kept aside, even if you quit. Ctrl+S")
	if p.Button(panel.Cell(row, 4, 5), "Load") {
		wb.loadLook()
	}
	p.Help("Goes back to what the files hold.")

	row, _ = p.Row(1)
	if p.ButtonIf(len(l.undos) > 0, panel.Cell(row, 0, 4), "Undo") {
		l.undo()
	}
	p.Help("Ctrl+Z")
	if p.ButtonIf(len(l.redos) > 0, panel.Cell(row, 1, 4), "Redo") {
		l.redo()
	}
	p.Help("Ctrl+Y or Ctrl+Shift+Z")
	if p.Toggle(panel.Cell(row, 2, 4), "Before", t.before) {
		t.before = !t.before
	}
	p.Help("Shows the look as it was last saved. Ctrl+B")
	if p.Button(panel.Cell(row, 3, 4), "Reset") {
		l.reset(t.covers)
	}
	p.Help("Sets every value to the one that the game ships with.")
	p.Space()
}

var coverage = func() (names [shaders.Days + 1]string) {
	names[allDays] = "For all days"
	for day := 1; day <= shaders.Days; day++ {
		names[day] = fmt.Sprintf("For day %d only", day)
	}
	return names
}()
