package workbench

import (
	"path/filepath"
	"strings"
	"testing"

	"duskbloom/shaders"
)

func TestANewUniformGetsAControlAndTunedValuesSurvive(t *testing.T) {
	dir := t.TempDir()
	b := newBench(t, Config{ShaderDir: dir})
	b.enter("sunGlow", "1.5")
	b.click("Insight")
	sky := read(t, dir, "sky.frag")
	with := func(annotation string) {
		write(t, dir, "sky.frag", sky+"uniform vec4 mist = vec4(0.5); // "+annotation+"\n")
	}

	with("@color")
	b.until("the new control, scrolled into sight", func() bool { _, ok := b.find("mist.a"); return ok })
	b.want("sunGlow", 1.5)
	b.enter("mist.a", "0.9")

	with("@range 0 0.6")
	b.until("the narrower range", func() bool { return b.list.Uniforms["mist"][3] == 0.6 })
	write(t, dir, "sky.frag", sky)
	b.until("the uniform gone", func() bool { _, has := b.list.Uniforms["mist"]; return !has })
	with("@color")
	b.until("the tuned value back", func() bool { return b.list.Uniforms["mist"][3] == 0.9 })
}

func TestASliderWorksOverAnyRange(t *testing.T) {
	dir := t.TempDir()
	b := newBench(t, Config{ShaderDir: dir})
	write(t, dir, "bloom.frag", read(t, dir, "bloom.frag")+"uniform float vast; // @range -3e38 3e38\nuniform float tiny; // @range 0 1e-9\n")
	b.until("the sliders", func() bool { _, ok := b.find("tiny"); return ok })
	b.slide("tiny", 0.75)
	b.want("tiny", 7.5e-10)
	b.slide("vast", -0.1)
	b.want("vast", -3e38)
}

func TestAValueTypedIntoALookWinsOverAnEarlierDrag(t *testing.T) {
	dir := t.TempDir()
	b := newBench(t, Config{ShaderDir: dir})
	b.enter("sunGlow", "1.5")
	b.enter("sunDrop", "7")
	write(t, dir, "look.toml", "version = 1\nsunGlow = 0.125\n")
	b.until("the file's value", func() bool { return b.list.Uniforms["sunGlow"][0] == 0.125 })
	b.want("sunDrop", 7)
}

func TestAProblemIsShownAndLoggedOnceUntilItIsMended(t *testing.T) {
	dir := t.TempDir()
	b := newBench(t, Config{ShaderDir: dir})
	b.toggle()
	tint := read(t, dir, "tint.frag")
	write(t, dir, "tint.frag", "")
	b.wantProblem("tint.frag", "empty")
	if b.frame(); len(b.list.Overlay.Sprites) == 0 {
		t.Error("with the panel closed, the problem is not drawn")
	}
	write(t, dir, "day1.toml", "version = 1\nsunGlow = 9\n")
	b.wantProblem("day1.toml:2", "outside its range")
	if len(b.log) != 2 || !strings.HasPrefix(b.log[0], filepath.Join(dir, "tint.frag")) {
		t.Errorf("log = %q", b.log)
	}
	write(t, dir, "tint.frag", tint)
	write(t, dir, "day1.toml", "version = 1\n")
	b.until("no problems", func() bool { return b.Problems() == nil && len(b.list.Overlay.Sprites) == 0 })
}

func TestEachReloadIsHandedToTheRendererOnceAndItsAnswerShown(t *testing.T) {
	wb, err := New(Config{Atlas: atlas(), ShaderDir: t.TempDir(), Log: func(string) {}})
	if err != nil {
		t.Fatal(err)
	}
	defer wb.Close()
	if wb.Shaders() == nil || wb.Shaders() != nil {
		t.Fatal("the folder's shaders were not handed over exactly once")
	}
	wb.Compiled([]shaders.Problem{{File: "sky.frag", Line: 1, Message: "syntax error"}, {File: "sky.frag", Line: 1, Message: "and what follows from it"}}, nil)
	wb.Compiled(nil, nil)
	if got := wb.Problems(); len(got) != 1 || got[0] != "sky.frag:1: syntax error" {
		t.Errorf("problems = %q", got)
	}
}
