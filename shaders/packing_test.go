package shaders_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"duskbloom/shaders"
)

const (
	toySky = "void mainImage(out vec4 c, in vec2 p) { c = vec4(1.0); }\n"
	secret = "MOCK-PRIVATE-NOTE"
)

func pngOf(width, height int) string {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))) // a buffer takes anything
	return file.String()
}

func chunk(name, data string) string {
	whole := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), name+data...)
	return string(binary.BigEndian.AppendUint32(whole, crc32.ChecksumIEEE(whole[4:])))
}

// share adds a file as the sky, saves that as a look, and returns the set and the look's text.
func (f folder) share(file string, allowed ...string) (*shaders.Set, shaders.Saved, string) {
	f.Helper()
	name := shaders.Builtin().NameFor(f.path(file), nil, nil)
	sources := shaders.Sources{Stack: &shaders.Stack{Sky: name}, Added: map[string]string{name: f.path(file)}, Allowed: allowed}
	set := sources.Read(shaders.Builtin())
	now := set.Look().Clone()
	now.Sky = name
	saved, err := set.SaveLookAs(f.path("shared.toml"), set.Look(), now)
	f.check(err)
	return set, saved, f.read("shared.toml")
}

func TestAShaderReadsNothingOutsideItsOwnFolderUnlessThatIsAllowed(t *testing.T) {
	for how, c := range map[string]struct{ code, link, target, folder string }{
		"an include":         {code: `#include "../Documents/notes.txt"`, folder: "Documents"},
		"with backslashes":   {code: `#include "..\Documents\notes.txt"`, folder: "Documents"},
		"by a detour":        {code: `#include "lib/../../Documents/notes.txt"`, folder: "Documents"},
		"a folder like ours": {code: `#include "../Downloads2/notes.txt"`, folder: "Downloads2"},
		"a texture":          {code: "uniform sampler2D a; // @texture ../Pictures/private.png", folder: "Pictures"},
		"an ISF image":       {code: `/*{"IMPORTED": {"a": {"PATH": "../Pictures/private.png"}}}*/`, folder: "Pictures"},
		"a hidden file":      {code: `#include ".keys/notes.txt"`, folder: "Downloads/.keys"},
		"a link":             {`#include "noise.glsl"`, "noise.glsl", "Documents/notes.txt", "Documents"},
		"a linked folder":    {`#include "lib/notes.txt"`, "lib", "Documents", "Documents"},
		"a linked .vs":       {"/*{}*/", "sunset.vs", "Documents/notes.txt", "Documents"},
	} {
		t.Run(how, func(t *testing.T) {
			f := folder{t, t.TempDir()}
			for _, dir := range []string{"Documents", "Downloads2", "Downloads/.keys"} {
				f.write(dir+"/notes.txt", "void note() {} // "+secret+"\n")
			}
			f.write("Pictures/private.png", pngOf(3, 5))
			f.write("Downloads/sunset.glsl", c.code+"\n"+toySky)
			if c.link != "" {
				f.check(os.Symlink(f.path(c.target), f.path("Downloads/"+c.link)))
			}
			set, saved, text := f.share("Downloads/sunset.glsl")
			if len(saved.Packed) != 1 || strings.Contains(text, secret) || len(set.Refusals()) != 1 {
				t.Errorf("the look holds %v, and the refusals are %v", saved.Packed, set.Refusals())
			}
			if problems := set.Problems(); len(problems) != 1 || !strings.Contains(problems[0].Message, c.folder+" in the workbench") {
				t.Errorf("problems = %q", problems)
			}

			f.check(os.Remove(f.path("shared.toml")))
			if _, saved, text = f.share("Downloads/sunset.glsl", f.path(c.folder)); len(saved.Packed) != 2 || strings.Contains(text, f.dir) {
				t.Errorf("with the folder allowed, the look holds %v:\n%s", saved.Packed, text)
			}
			if back := (shaders.Sources{Look: f.path("shared.toml")}).Read(shaders.Builtin()); back.Problems() != nil || back.Sky() == nil {
				t.Errorf("the look does not stand alone: %q", back.Problems())
			}
		})
	}
}

func TestTheShaderFolderIncludesALibraryOnceThatIsAllowed(t *testing.T) {
	f := folder{t, t.TempDir()}
	f.write("lib/noise.glsl", "void noise() {}")
	f.write("glsl/sky.frag", "#include \"../lib/noise.glsl\"\nvoid main() {}")
	sources := shaders.Sources{Dir: f.path("glsl")}
	wantProblem(t, sources.Read(shaders.Builtin()).Problems(), "sky.frag:1", "--allow-folder")
	sources.Allowed = []string{f.path("lib")}
	if set := sources.Read(shaders.Builtin()); set.Problems() != nil || !strings.Contains(set.Source("sky.frag"), "noise()") {
		t.Error(set.Problems())
	}

	set := sources.Read(shaders.Builtin())
	_, err := set.SaveLook(set.Look(), set.Look())
	f.check(err)
	f.write("lib/noise.glsl", "void finer() {}")
	if !strings.Contains(sources.Read(shaders.Builtin()).Source("sky.frag"), "finer()") {
		t.Error("the look's copy hides an edit of the library")
	}
}

func TestAnIncludeThatIsNeverCompiledIsNeverPacked(t *testing.T) {
	f := folder{t, t.TempDir()}
	f.write("notes.txt", secret)
	f.write("sunset.glsl", "#if 0\n#include \"notes.txt\"\n#endif\n"+toySky)
	if set, _, text := f.share("sunset.glsl"); strings.Contains(text, secret) || set.Problems() != nil {
		t.Error(set.Problems(), text)
	}
}

func TestAPicturesMetadataStaysBehind(t *testing.T) {
	var photo bytes.Buffer
	pixels := image.NewGray(image.Rect(0, 0, 64, 64))
	for i := range pixels.Pix {
		pixels.Pix[i] = byte(i * i)
	}
	f, plain := folder{t, t.TempDir()}, pngOf(3, 5)
	f.check(jpeg.Encode(&photo, pixels, nil))
	const afterHeader = 33
	for name, c := range map[string]struct{ marked, want string }{
		"a.png": {plain[:afterHeader] + chunk("tEXt", secret) + plain[afterHeader:] + secret, plain},
		"a.jpg": {fmt.Sprintf("\xff\xd8\xff\xe1\x00%c%s%s%[2]s", len(secret)+2, secret, photo.Bytes()[2:]), photo.String()},
	} {
		f.write(name, c.marked)
		f.write("sunset.glsl", "uniform sampler2D a; // @texture "+name+"\n"+toySky)
		if set, _, text := f.share("sunset.glsl"); set.Problems() != nil || !strings.Contains(text, `"`+base64.StdEncoding.EncodeToString([]byte(c.want))+`"`) {
			t.Errorf("%s: problems %q, and the look is\n%s", name, set.Problems(), text)
		}
	}
}

func TestALookHoldsOnlyTheParticlesThatDiffer(t *testing.T) {
	builtin := shaders.Builtin().Particles()
	for _, c := range []struct {
		text     string
		has, not []string
	}{
		{builtin + "\n# mine\n", nil, []string{"particles.toml"}},
		{strings.Replace(builtin, "count = 14", "count = 41 # more", 1) + "# A new one\n[[nova.spray]]\npicture = 'star'\n",
			[]string{"count = 41 # more", "[[pop.flash]]", "# A new one\n[[nova.spray]]"}, []string{"debris", "palette", "A spray is"}},
		{strings.Replace(builtin, `amber = "#FFA845"`, `amber = "#00FF00"`, 1), []string{"[palette]\namber", "[[pop.spray]]"}, []string{"gold =", "[[debris"}},
	} {
		f := folder{t, t.TempDir()}
		f.write("glsl/particles.toml", c.text)
		sources := shaders.Sources{Dir: f.path("glsl")}
		set := sources.Read(shaders.Builtin())
		_, err := set.SaveLookAs(f.path("mine.toml"), set.Look(), set.Look())
		f.check(err)
		text := f.read("mine.toml")
		holds := func(words string) bool { return strings.Contains(text, words) }
		if slices.ContainsFunc(c.not, holds) || len(slices.DeleteFunc(c.has, holds)) > 0 {
			t.Errorf("the look is\n%s", text)
		}
		sources.Look = f.path("mine.toml")
		set = sources.Read(set)
		if _, warnings := set.Audit(nil); warnings != nil || len(set.Fresh(set.Look().Stack, true)) > 0 {
			t.Errorf("the look and its folder seem to differ: %q", warnings)
		}
	}
}

func TestALookPastTheMemoryLimitIsRefusedBeforeAnyIsTaken(t *testing.T) {
	// Only the header is there, so a texture that was decoded would be a fault of its own.
	header := base64.StdEncoding.EncodeToString([]byte(pngOf(1, 1)[:8] + chunk("IHDR", "\x00\x00\x10\x00\x00\x00\x10\x00\x08\x00\x00\x00\x00") + chunk("IDAT", "")))
	var given, files, passes string
	for i := range 64 {
		given += fmt.Sprintf("t%d = 't%[1]d.png'\n", i)
		files += fmt.Sprintf("'t%d.png' = '%s'\n", i, header)
	}
	for i := range 15 {
		passes += fmt.Sprintf(`{"TARGET": "b%d", "WIDTH": "100000", "HEIGHT": 100000, "FLOAT": true},`, i)
	}
	f := folder{t, t.TempDir()}
	for cause, text := range map[string]string{
		"576 MiB of memory, and the limit for all its textures and buffers is 512 MiB": "[stack.textures]\n" + given + "[files]\n" + files,
		"7681 MiB":        "stack.effects = ['a.fs']\nfiles.'a.fs' = '/*{\"PASSES\": [" + passes + "{}]}*/ void main() {}'",
		"is 512 MiB":      "stack.effects = [" + strings.Repeat("'a.frag',", 20) + "]\nfiles.'a.frag' = 'uniform sampler2D previous; void main() {}'",
		"the limit is 64": "stack.effects = [" + strings.Repeat("'effects/crt.frag',", 65) + "]",
	} {
		f.write("big.toml", "version = 2\n"+text)
		set := shaders.Sources{Look: f.path("big.toml")}.Read(shaders.Builtin())
		if problems := set.Problems(); len(problems) != 1 || !strings.Contains(problems[0].Message, cause) || len(set.Effects()) > 0 {
			t.Errorf("problems = %q, want one about %q", problems, cause)
		}
	}
}

func TestASliderCannotTakeBuffersPastTheMemoryLimit(t *testing.T) {
	f, pass := folder{t, t.TempDir()}, `{"WIDTH": "$n", "HEIGHT": "$n", "FLOAT": true},`
	f.write("a.fs", `/*{"INPUTS": [{"NAME": "n", "TYPE": "float", "DEFAULT": 8, "MAX": 9999}], "PASSES": [`+strings.Repeat(pass, 15)+"{}]}*/ void main() {}")
	set := shaders.Sources{Dir: f.dir, Stack: &shaders.Stack{Effects: []string{"a.fs"}}}.Read(shaders.Builtin())
	for n, holds := range map[float32]func(side int) bool{
		100:  func(side int) bool { return side == 100 },
		9999: func(side int) bool { return side > 500 && side*side*32*15 <= 512<<20 },
	} {
		passes := set.Effect("a.fs").Start().Append(nil, set, shaders.Values{"effects/a/n": {n}}, &shaders.Moment{})
		if side, _ := passes[0].Into.Fit(1280, 720); !holds(side) {
			t.Errorf("at %g a buffer is %d pixels wide", n, side)
		}
	}
}
