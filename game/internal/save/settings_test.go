package save

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// typed is a short file such as a player might write, and typedSettings is what it means.
const typed = `version = 1
[video]
fullscreen = true
[audio]
master = 35      # quiet, for the café
[game]
difficulty = "hard"
city_health = 250
[controls]
left = ["J", "Mouse Right"]
`

func typedSettings() Settings {
	s := DefaultSettings()
	s.Fullscreen, s.Master, s.Difficulty, s.CityHealth = true, 35, sim.Hard, 250
	s.AutoDifficulty = false
	copy(s.Bindings[input.Left][:], []input.Button{'J', input.MouseRight, input.None})
	return s
}

// folderWith returns a new data folder that holds one file.
func folderWith(t *testing.T, name, content string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return dir
}

func content(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// wantNotice checks that the new notices hold every word between them. With no words there must be none.
func wantNotice(t *testing.T, s *Store, words ...string) {
	t.Helper()
	notices := strings.Join(s.Notices(), "\n")
	if len(words) == 0 && notices != "" {
		t.Fatalf("notices = %q, want none", notices)
	}
	for _, word := range words {
		if !strings.Contains(notices, word) {
			t.Errorf("the notices %q lack %q", notices, word)
		}
	}
}

func wantSettings(t *testing.T, s *Store, want Settings) {
	t.Helper()
	if diff := cmp.Diff(want, s.Settings()); diff != "" {
		t.Errorf("settings differ (-want +got):\n%s", diff)
	}
}

func change(s *Store, how func(*Settings)) {
	settings := s.Settings()
	how(&settings)
	s.SaveSettings(settings)
}

func utf16(order unicode.Endianness, bom unicode.BOMPolicy) string {
	text, _ := unicode.UTF16(order, bom).NewEncoder().String(strings.ReplaceAll(typed, "\n", "\r\n"))
	return text
}

func TestAFirstLaunchWritesTheDefaultsQuietly(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new folder é")
	wantNotice(t, Open(dir))
	if text := content(t, dir, "settings.toml"); !strings.Contains(text, "speed = 100                  # per cent, 50 to 150") {
		t.Errorf("the file does not explain speed:\n%s", text)
	}
	again := Open(dir)
	wantNotice(t, again)
	wantSettings(t, again, DefaultSettings())
}

func TestOrdinaryWaysOfSavingAndTypingReadLikeTheCleanFile(t *testing.T) {
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(typed) }
	for name, text := range map[string]string{
		"clean":               typed,
		"byte-order mark":     "\uFEFF" + typed,
		"CRLF":                replaced("\n", "\r\n"),
		"CR":                  replaced("\n", "\r"),
		"UTF-16":              utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16, big-endian":  utf16(unicode.BigEndian, unicode.UseBOM),
		"Windows-1252":        replaced("é", "\xe9"),
		"upper case":          strings.ToUpper(typed),
		"decimals":            replaced("35", "35.0", "= 1", "= 1.0"),
		"quoted values":       replaced("35", `"35"`, "true", `"true"`),
		"per cent":            replaced("35", "35%"),
		"no quotes":           replaced(`"`, ""),
		"curly quotes":        replaced(`"hard"`, "“hard”"),
		"wide letters":        replaced("35", "３５", "hard", "ｈａｒｄ"),
		"pasted with a fence": "```toml\n" + typed + "```\n",
		"no version":          replaced("version = 1\n", ""),
		"no last newline":     strings.TrimSpace(typed),
		"list over lines":     replaced(`["J", `, "[\n  \"J\", # mine\n  ", `Right"]`, "Right\",\n]"),
		"dotted keys":         replaced("[video]\n", "video."),
		"inline table":        replaced("[video]\nfullscreen = true", "video = { fullscreen = true }"),
	} {
		t.Run(name, func(t *testing.T) {
			dir := folderWith(t, "settings.toml", text)
			s := Open(dir)
			wantNotice(t, s)
			wantSettings(t, s, typedSettings())
			if content(t, dir, "settings.toml") != text {
				t.Error("reading the file changed it")
			}
			change(s, func(s *Settings) { s.Fullscreen, s.Music, s.Shake, s.Bindings[input.Left][0] = false, 5, false, 'K' })
			again := Open(dir)
			wantNotice(t, again)
			wantSettings(t, again, s.Settings())
		})
	}
}

func TestAWrongValueIsNamedAndTheOthersHold(t *testing.T) {
	for _, c := range []struct {
		lines, notice string
		effect        func(*Settings)
	}{
		{"[audio]\nmusic = 150", "line 12: audio.music = 150 must be a whole number from 0 to 100", func(s *Settings) { s.Music = 100 }},
		{"[audio]\nmusic = -1e99", "0 is in use", func(s *Settings) { s.Music = 0 }},
		{"[audio]\nmusic = 0.8", "whole number", func(s *Settings) { s.Music = 1 }},
		{"[audio]\nmusic = nan", "audio.music = nan", nil},
		{"[audio]\nmusic = [1]", "audio.music", nil},
		{"[audio]\nmusik = 5", "audio.musik is not a setting", nil},
		{"[audio]\nspeed = 50", "belongs under [game]", nil},
		{"[audio]\nmaster = 36", "on line 5 too", func(s *Settings) { s.Master = 36 }},
		{"[video]\nquality = 'ultra'", "auto, low, high", nil},
		{"[video]\nvsync = 2", "true or false", nil},
		{"right = ['Banana']", `"Banana", which is not a key`, nil},
		{"right = ['Pad A']", "not a key", nil},
		{"right = ['F3']", "reserved", nil},
		{"right = []", "needs a key", nil},
		{"right = ['Right', 'D', '', 'E']", "room for only 3", nil},
		{"right = ['W']", `"W" to both right and pop`, func(s *Settings) {
			s.Bindings[input.Right][0], s.Bindings[input.Right][1], s.Bindings[input.Pop][2] = 'W', input.None, input.None
		}},
		{"right = ['Space']", "tend has nothing else. The line for right is ignored", nil},
		{"right = ['J']", "right has nothing else. The line for right is ignored", nil},
	} {
		t.Run(c.lines, func(t *testing.T) {
			s := Open(folderWith(t, "settings.toml", typed+c.lines))
			wantNotice(t, s, "settings.toml", c.notice)
			want := typedSettings()
			if c.effect != nil {
				c.effect(&want)
			}
			wantSettings(t, s, want)
		})
	}
}

func TestManyFaultsAreAllNamedInAFewNotices(t *testing.T) {
	notices := Open(folderWith(t, "settings.toml", "a=1\nb=1\nc=1\nd=1\ne=1\nf=1\n[audio]\nmaster=900")).Notices()
	if all := strings.Join(notices, ""); len(notices) != 4 || strings.Count(all, "is not a setting") != 6 || !strings.Contains(all, "master = 900") {
		t.Errorf("notices = %q", notices)
	}
}

func TestADamagedFileIsKeptAndItsCauseNamed(t *testing.T) {
	loud := DefaultSettings()
	loud.Fullscreen, loud.Master = true, 100
	whole := encodeFields(loud.fields())
	start := DefaultSettings()
	start.Fullscreen = true
	for _, c := range []struct {
		cause, text string
		want        Settings
	}{
		{"is empty", "", DefaultSettings()},
		{"is empty", "\uFEFF \r\n", DefaultSettings()},
		{"is cut off at line 15", whole[:strings.Index(whole, "master = 10")+len("master = 10")], start},
		{"not a settings file", "\x89PNG\r\n\x1a\n\x00\x00\xff=\x01", DefaultSettings()},
		{"not a settings file", strings.Repeat("\x00", 900), DefaultSettings()},
		{"larger than 1 MiB", typed + strings.Repeat("#", 1<<20), DefaultSettings()},
	} {
		t.Run(c.cause, func(t *testing.T) {
			dir := folderWith(t, "settings.toml", c.text)
			s := Open(dir)
			wantNotice(t, s, filepath.Join(dir, "settings.toml"), c.cause, "settings.old-1.toml")
			wantSettings(t, s, c.want)
			if content(t, dir, "settings.old-1.toml") != c.text {
				t.Error("the damaged file was not kept as it was")
			}
			again := Open(dir)
			wantNotice(t, again)
			wantSettings(t, again, c.want)
		})
	}
}

func TestALineThatMakesNoSenseIsNamedAndStays(t *testing.T) {
	for _, text := range []string{typed + "speed: 90\n", "turn it down\n" + typed, typed + `right = ["Ri`} {
		dir := folderWith(t, "settings.toml", text)
		s := Open(dir)
		wantNotice(t, s, "settings.toml, line 1", "is ignored")
		wantSettings(t, s, typedSettings())
		change(s, func(s *Settings) { s.Master = 36 })
		if got, want := content(t, dir, "settings.toml"), strings.Replace(text, "35", "36", 1); got != want {
			t.Errorf("the file is now\n%q, want\n%q", got, want)
		}
	}
}

func TestASecondDamagedFileDoesNotReplaceTheFirst(t *testing.T) {
	dir := folderWith(t, "settings.old-1.toml", "first")
	if err := os.WriteFile(filepath.Join(dir, "settings.toml"), []byte("\x00second"), 0o644); err != nil {
		t.Fatal(err)
	}
	wantNotice(t, Open(dir), "settings.old-2.toml")
	if got := content(t, dir, "settings.old-1.toml") + content(t, dir, "settings.old-2.toml"); got != "first\x00second" {
		t.Errorf("the kept files hold %q", got)
	}
}

func TestANewerVersionsSettingsAreReadButNeverOverwritten(t *testing.T) {
	newer := strings.Replace(typed, "version = 1", "version = 2", 1) + "[future]\nwarp = 9\n"
	dir := folderWith(t, "settings.toml", newer)
	s := Open(dir)
	wantNotice(t, s, "settings.toml", "newer version", "settings.v1.toml")
	wantSettings(t, s, typedSettings())
	change(s, func(s *Settings) { s.Music = 5 })
	wantSettings(t, Open(dir), s.Settings())
	if content(t, dir, "settings.toml") != newer {
		t.Error("the newer file was changed")
	}
}

func TestASaveChangesOnlyTheBytesThatItMust(t *testing.T) {
	mine := "# mine\n" + typed + "[mods]\nhats = true"
	for name, saved := range map[string]func(string) string{
		"CRLF":            strings.NewReplacer("\n", "\r\n").Replace,
		"mixed line ends": strings.NewReplacer("]\n", "]\r\n", "true\n", "true\r").Replace,
		"cp1251":          strings.NewReplacer("mine", "\xec\xee\xb8", "café", "\xea\xe0\xf4\xe5").Replace,
		"byte-order mark": func(text string) string { return "\uFEFF" + text },
		"UTF-16": func(text string) string {
			text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			return text
		},
	} {
		dir := folderWith(t, "settings.toml", saved(mine))
		change(Open(dir), func(s *Settings) { s.Master = 100 })
		if got, want := content(t, dir, "settings.toml"), saved(strings.Replace(mine, "35 ", "100", 1)); got != want {
			t.Errorf("%s: the file is now\n%q, want\n%q", name, got, want)
		}
	}
}

func TestAListOverManyLinesIsReadAndItsCommentsOutliveAChange(t *testing.T) {
	dir := folderWith(t, "settings.toml", "[controls]\nleft = [ # mine\n"+strings.Repeat("\n", 40)+"  'J', # near\n  'K',\n] # end\nright = ['L']\n")
	s := Open(dir)
	wantNotice(t, s)
	change(s, func(s *Settings) { s.Bindings[input.Left][0] = 'H' })
	if got, want := content(t, dir, "settings.toml"), "[controls]\nleft = [\"H\", \"K\"] # mine\n# near\n# end\nright = ['L']\n"; got != want {
		t.Errorf("the file is now\n%q, want\n%q", got, want)
	}
}

func TestAFileThatCannotBeChangedInPlaceIsKept(t *testing.T) {
	const inline = "audio = { master = 10, music = 20 }\n"
	dir := folderWith(t, "settings.toml", inline)
	s := Open(dir)
	change(s, func(s *Settings) { s.Master = 15 })
	wantNotice(t, s, "settings.old-1.toml")
	if got := Open(dir).Settings(); got.Master != 15 || got.Music != 20 || content(t, dir, "settings.old-1.toml") != inline {
		t.Errorf("master = %d, music = %d, or the original is lost", got.Master, got.Music)
	}
}

func TestTwoCopiesDoNotUndoEachOthersChanges(t *testing.T) {
	dir := t.TempDir()
	a, b := Open(dir), Open(dir)
	change(a, func(s *Settings) { s.Master, s.Bindings[input.Tend][3] = 10, input.PadX })
	change(b, func(s *Settings) { s.Speed, s.Bindings[input.Left][2] = 50, 'Q' })
	change(a, func(s *Settings) { s.Music = 20 })
	want := a.Settings()
	want.Speed, want.Bindings[input.Left][2] = 50, 'Q'
	wantSettings(t, Open(dir), want)
}

func TestAnySettingsComeBackAfterARestart(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		want := DefaultSettings()
		for _, f := range want.fields() {
			switch v := f.value.(type) {
			case toggle:
				*v.on = rapid.Bool().Draw(r, f.key)
			case number:
				*v.n = rapid.IntRange(v.Min, v.Max).Draw(r, f.key)
			}
		}
		for range 20 {
			action := input.Action(rapid.IntRange(0, len(want.Bindings)-1).Draw(r, "action"))
			slot := rapid.IntRange(0, input.KeySlots+input.PadSlots-1).Draw(r, "slot")
			want.Bindings.Clear(action, slot)
			want.Bindings.Bind(action, slot, input.Button(rapid.IntRange(0, int(input.StickLeft)).Draw(r, "button")))
		}
		edited, ok := edit(parseDocument(typed), want.fields())
		if !ok {
			r.Fatal("a plain file could not be changed in place")
		}
		for _, text := range []string{edited, encodeFields(want.fields())} {
			if file, err := decodeSettings([]byte(text)); err != nil || file.warnings != nil || file.settings != want {
				r.Fatalf("%v, %d warnings, %s from\n%s", err, len(file.warnings), cmp.Diff(want, file.settings), text)
			}
		}
	})
}

func TestUnchangedSettingsCostAFrameNothing(t *testing.T) {
	s := Open(t.TempDir())
	if n := testing.AllocsPerRun(10, func() { s.SaveSettings(s.Settings()); s.Notices() }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func FuzzSettings(f *testing.F) {
	defaults := DefaultSettings()
	f.Add([]byte(typed))
	f.Add([]byte(encodeFields(defaults.fields())))
	f.Add([]byte(utf16(unicode.LittleEndian, unicode.UseBOM)))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := decodeSettings(data)
		if err := file.settings.Options(sim.ModeDusk, 1).Validate(); err != nil {
			t.Fatal(err)
		}
		texts := []string{encodeFields(file.settings.fields())}
		if err == nil && len(file.document.broken) == 0 {
			file.settings.Master = 100 - file.settings.Master
			texts = []string{encodeFields(file.settings.fields())}
			if edited, ok := edit(file.document, file.settings.fields()); ok {
				texts = append(texts, edited)
			}
		}
		for _, text := range texts {
			if again, err := decodeSettings([]byte(text)); err != nil || again.settings != file.settings {
				t.Fatalf("%v, %s from\n%q", err, cmp.Diff(file.settings, again.settings), text)
			}
		}
	})
}
