package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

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
	packing packing
	shelved bool // its file is in the data folder
	doomed  bool // Delete has been clicked once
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

// firstLook is the one asked for, or else the one last chosen.
func (wb *Workbench) firstLook() (string, error) {
	c := &wb.config
	if c.Look != "" {
		return FindLook(c.DataDir, c.Look)
	}
	if wb.memory.Look == "" {
		return "", nil
	}
	path, err := FindLook(c.DataDir, wb.memory.Look)
	if err != nil {
		c.Notify(fmt.Sprintf("The look %s is no longer there, so the game has its own.", wb.memory.Look))
		wb.choose(defaultLook)
	}
	if path != "" && c.ShaderDir != "" && !(shaders.Sources{Dir: c.ShaderDir}).Read(shaders.Builtin()).Look().Equal(shaders.Builtin().Look()) {
		c.Notify(fmt.Sprintf("The game is in the look %s. For the one in the shader folder, choose default in the workbench's Looks tab.", wb.memory.Look))
	}
	return path, nil
}

// openLook turns to the look at a path, as FindLook gives it.
func (wb *Workbench) openLook(path string) {
	f, l, s := &wb.files, &wb.looks, &wb.shelf
	flagged := l.changes == 0 || !l.flags.Equal(shaders.Stack{})
	f.sources.Look, f.sources.Unsaved, f.spare, l.flags = path, nil, nil, shaders.Stack{}
	set, draft := wb.reread(nil, f.read), wb.draftOf(path)
	l.open(set.Look())
	if l.become(set.Look().Changed(draft.was, draft.now)); l.edited {
		wb.panel.Say("Your unsaved changes are back. Save keeps them, and Load drops them.")
	}
	if f.sources.Unsaved = stillFresh(draft.now.Files, draft.was.Files, l.saved.Files); len(f.sources.Unsaved) > 0 {
		set = wb.reread(new(l.stack.Clone()), set)
	}
	if flagged {
		l.flags = wb.admitFlags()
		l.changed()
	}
	if !f.stack.Equal(l.stack) || !l.flags.Equal(shaders.Stack{}) {
		set = wb.reread(new(l.stack.Clone()), set)
	}
	wb.tuner.listed = nil // so that no control seems new
	wb.take(set)

	s.shelved, s.doomed = filepath.Dir(path) == looksDir(wb.config.DataDir), false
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

// leaveFor turns to another look. Unsaved tuning stays with the look that it was made in, and so do the
// files that were dropped on that: the other may have its own of the same names.
func (wb *Workbench) leaveFor(name string) {
	path, err := FindLook(wb.config.DataDir, name)
	if err != nil {
		wb.shelf.names = Looks(wb.config.DataDir)
		wb.panel.Complain(fmt.Sprintf("The look %s is no longer there.", name))
		return
	}
	wb.keepDraft()
	wb.files.sources.Added = nil
	wb.panel.Say("The game now starts in this look.")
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
	wb.layRenaming()
	wb.layPacking()
	wb.layAllowed()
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
	l.readyToSave()
	saved, err := l.set.SaveLook(l.saved, l.now)
	if wb.tellOfSave(saved, filepath.Dir(path), err) {
		l.saved = l.now.Clone()
		wb.setCopiesAside(saved.Dropped)
		wb.refresh(wb.files.read)
		wb.keepDraft()
	}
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
		l.readyToSave()
		saved, err = l.set.SaveLookAs(path, l.saved, l.now)
	}
	if wb.tellOfSave(saved, dir, err) {
		wb.carryOnAs(name, path)
	}
}

// carryOnAs turns to a look that is the open one under another name, with all that can be undone and redone.
// The look that it leaves has no unsaved tuning.
func (wb *Workbench) carryOnAs(name, path string) {
	f, l := &wb.files, &wb.looks
	undos, redos, spare := l.undos, l.redos, merged(f.spare, l.saved.Files, f.sources.Unsaved)
	l.open(l.saved)
	wb.keepDraft()
	wb.openLook(path)
	wb.choose(name)
	l.undos, l.redos, f.spare = undos, redos, spare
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
	if brief, whole := contents(saved); whole != "" {
		wb.config.Log(text + whole)
		text = "Saved " + saved.Files[0] + brief // the foot of the panel has no room for the folder too
	}
	wb.notePacked(wb.looks.set.Fresh(wb.looks.stack, true))
	wb.panel.Say(text)
	return true
}

// loadLook drops the edits, and reads every file afresh, so that the built-in one stands in for any that was deleted.
func (wb *Workbench) loadLook() {
	l := &wb.looks
	l.become(l.saved)
	wb.setCopiesAside(nil)
	wb.refresh(wb.files.read.Afresh())
	wb.panel.Say("Loaded the saved look.")
}

func (wb *Workbench) layLookButtons() {
	p, t, l := wb.panel, &wb.tuner, &wb.looks
	row, _ := p.Row(1)
	if step := p.Stepper(panel.Cells(row, 0, 3, 5), "Look", coverage[t.covers]); step != 0 {
		t.covers = around(t.covers, step, len(coverage))
	}
	p.Help("Whether your changes are for every day, or for one day of a season, which is then shown.")
	if p.ButtonIf(l.unsaved() || wb.files.newer, panel.Cell(row, 3, 5), "Save") {
		wb.saveLook()
	}
	p.Help(saveHelp)
	if p.Button(panel.Cell(row, 4, 5), "Load") {
		wb.loadLook()
	}
	p.Help("Goes back to what the files hold.")

	row, _ = p.Row(1)
	if p.ButtonIf(len(l.undos) > 0, panel.Cell(row, 0, 4), "Undo") {
		wb.travel(l.undo)
	}
	p.Help(undoHelp)
	if p.ButtonIf(len(l.redos) > 0, panel.Cell(row, 1, 4), "Redo") {
		wb.travel(l.redo)
	}
	p.Help(redoHelp)
	if p.Toggle(panel.Cell(row, 2, 4), "Before", t.before) {
		t.before = !t.before
	}
	p.Help(beforeHelp)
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
