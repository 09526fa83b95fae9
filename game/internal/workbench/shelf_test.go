package workbench

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestSaveAsKeepsUndo(t *testing.T) {
	b := newBench(t, Config{DataDir: t.TempDir()})
	b.enter("sunGlow", "1.25")
	b.saveAs("ember")
	b.click("Undo")
	b.want("sunGlow", shipped(0, "sunGlow")...)
	b.click("Redo")
	b.want("sunGlow", 1.25)
}

func TestALookIsRenamedWithItsUnsavedTuningAndNeverOverAnother(t *testing.T) {
	data, b := inEmber(t)
	write(t, looksDir(data), "taken.toml", "version = 1\n")
	b.click("Shaders")
	b.enter("sunGlow", "1.25")
	b.click("Looks")
	for _, name := range []string{"taken", "../out", "coal"} {
		b.enter("Rename", name)
	}
	b.want("sunGlow", 1.25)
	b.Close()
	b = newBench(t, Config{DataDir: data})
	b.want("sunGlow", 1.25)
	if names := Looks(data); b.shelf.current != "coal" || slices.Contains(names, "ember") || read(t, looksDir(data), "taken.toml") != "version = 1\n" {
		t.Errorf("it starts in %s, of %q", b.shelf.current, names)
	}
}

func TestADeletedLookTakesTwoClicksAndCanBeHadBack(t *testing.T) {
	data := t.TempDir()
	b := newBench(t, Config{DataDir: data})
	b.enter("sunGlow", "1.25")
	b.saveAs("ember")
	if b.click("Delete"); !slices.Contains(Looks(data), "ember") {
		t.Error("one click deleted it")
	}
	if b.click("Really delete"); slices.Contains(Looks(data), "ember") || b.shelf.current != defaultLook {
		t.Errorf("it is in %s, of %q", b.shelf.current, Looks(data))
	}
	b.want("sunGlow", shipped(0, "sunGlow")...)
	b.drop(filepath.Join(looksDir(data), "ember.old-1.toml"))
	if b.want("sunGlow", 1.25); b.shelf.current != "ember" {
		t.Errorf("it is back as %s", b.shelf.current)
	}
}

func TestAFaultIsShownWithItsFilesRealPath(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "a.glsl", "\n#include \"gone.glsl\"\n"+toy)
	b := newBench(t, Config{})
	b.drop(filepath.Join(dir, "a.glsl"))
	b.wantProblem("gone.glsl")
	shown := b.problems.found[inShaders][0].placed
	if path, _, _ := strings.Cut(shown, ":2: "); !isFile(path) {
		t.Errorf("the panel says %q", shown)
	}
}
