package game

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

const dutch = `msgctxt "the name of this language"
msgid "English"
msgstr "Nederlands"

msgid "Play"
msgstr "Spelen"

msgctxt "go back"
msgid "Back"
msgstr "Terug"

msgid "{number}%"
msgstr "{number} procent"
`

func dutchPack(t *testing.T, dir string) string {
	t.Helper()
	dir = filepath.Join(dir, "dutch")
	if _, _, err := NewLanguagePack(dir, "nl"); err != nil {
		t.Fatal(err)
	}
	if report := CheckPack(dir); report.Faults != nil {
		t.Fatal(report.Faults)
	}
	resave(t, filepath.Join(dir, "locale/nl.po"), dutch)
	return dir
}

func TestOptionsSwitchesTheLanguageAtOnceAndItIsRemembered(t *testing.T) {
	config := Config{DataDir: t.TempDir(), Packs: []string{dutchPack(t, t.TempDir())}}
	p := returning(t, config)
	p.click("Options", "Language", "nl", "General")
	if back, volume := p.widget("Back").Caption, p.widget("Master volume").Text; back != "Terug" || volume != "80 procent" {
		t.Errorf("it shows %q and %q", back, volume)
	}
	p.quit()
	for flag, want := range map[string]string{"": "Spelen", "en": "Play", "auto": "Play"} {
		config.Language = flag
		p := returning(t, config)
		if got := p.widget("Play").Caption; got != want || p.session.Settings.Language != "nl" {
			t.Errorf("with the flag %q it shows %q, and keeps %q", flag, got, p.session.Settings.Language)
		}
		p.quit()
	}
	if p := atMenu(t, config.DataDir); p.widget("Play").Caption != "Play" || !strings.Contains(p.log.String(), "“nl”") {
		t.Errorf("without the pack it shows %q, and says %q", p.widget("Play").Caption, &p.log)
	}
}

func TestTheSystemsLanguageIsFollowedUntilOneIsChosen(t *testing.T) {
	p := returning(t, Config{Packs: []string{dutchPack(t, t.TempDir())}, SystemLanguages: []string{"fy", "nl-BE", "de"}})
	p.click("Options")
	for _, step := range [][2]string{{"Language", "Terug"}, {"en", "Back"}, {"Automatic", "Terug"}} {
		if p.click(step[0]); p.widget("Back").Caption != step[1] {
			t.Errorf("after %s it shows %q", step[0], p.widget("Back").Caption)
		}
	}
}

func TestACatalogueIsReadAgainAsItIsSaved(t *testing.T) {
	dir := dutchPack(t, t.TempDir())
	p := returning(t, Config{Packs: []string{dir}, Language: "nl"})
	p.click("Options")
	resave(t, filepath.Join(dir, "locale/nl.po"), strings.NewReplacer("Terug", "Weg", "{number} procent", "{getal} procent").Replace(dutch))
	p.awaitLog("locale/nl.po:12: the English has no {getal}")
	if back, volume := p.widget("Back").Caption, p.widget("Master volume").Text; back != "Weg" || volume != "80%" {
		t.Errorf("it shows %q and %q", back, volume)
	}
	if faults := CheckPack(dir).Faults; len(faults) != 1 {
		t.Errorf("pack check finds %q", faults)
	}
	resave(t, filepath.Join(dir, "locale/nl.po"), dutch)
	p.await("the mended line", func() bool { return p.widget("Master volume").Text == "80 procent" })
	if notices := strings.Join(p.director.Notices.Pending(), ""); strings.Contains(notices, "getal") {
		t.Errorf("it still says %q", notices)
	}
}

func TestAPackTranslatesItsOwnText(t *testing.T) {
	dir := example(t, t.TempDir())
	path, err := WritePackTemplate(dir)
	pot, _ := os.ReadFile(path)
	po := strings.NewReplacer("\"Sunshower\"\nmsgstr \"\"", "\"Sunshower\"\nmsgstr \"Zon\"", "\"Rainy Season\"\nmsgstr \"\"", "\"Rainy Season\"\nmsgstr \"Regen\"").Replace(string(pot))
	if err != nil || strings.Contains(po, `msgid "Play"`) {
		t.Fatal(err, po)
	}
	addFile(t, dir, "locale/nl.po", po)
	p := returning(t, Config{Packs: []string{dir}, Language: "nl"})
	if card, title := describe.CardTitle(p.session.Rules.Card("sunshower")).String(), p.session.Packs.Entries[0].Title(); card != "Zon" || title != "Regen" {
		t.Errorf("the card is %q, and the pack %q", card, title)
	}
}

// runNumber is drawn at random for each round, and is in the name of its replay too.
var runNumber = regexp.MustCompile(`"run":\d+|"replay":"[^"]*"`)

func TestNoLanguageChangesWhatIsStored(t *testing.T) {
	stored := func(config Config) map[string]string {
		config.DataDir, config.Seed = t.TempDir(), new(uint64(5))
		config.RecordFile = filepath.Join(config.DataDir, "last.replay")
		p := returning(t, config)
		p.session.Now = func() time.Time { return time.Date(2026, 6, 21, 0, 0, 0, 0, time.UTC) }
		p.choose("Dusk")
		p.letABotPlay(func(*sim.World) bool { return false })
		p.until("gameover")
		p.wait(2)
		p.tap(input.KeyEscape)
		p.choose("Season")
		p.letABotPlay(func(w *sim.World) bool { return w.Phase == sim.PhaseShop })
		files := map[string]string{"code": codeText(p.world().Options), "world": fmt.Sprint(p.world().Hash())}
		p.quit()
		recording, err := replay.Load(config.RecordFile)
		if err != nil {
			t.Fatal(err)
		}
		header, _ := json.Marshal(recording.Header)
		files["replay"] = runNumber.ReplaceAllString(string(header), "")
		for _, name := range []string{"scores.jsonl", "progress.jsonl", "settings.toml"} {
			data, err := os.ReadFile(filepath.Join(config.DataDir, name))
			if files[name] = runNumber.ReplaceAllString(string(data), ""); err != nil {
				t.Fatal(err)
			}
		}
		return files
	}
	other, english := stored(Config{Language: "ja", Packs: []string{dutchPack(t, t.TempDir())}}), stored(Config{})
	for name := range english {
		if english[name] != other[name] || english[name] == "" {
			t.Errorf("%s differs:\n%q\n%q", name, english[name], other[name])
		}
	}
}

func TestALanguagePackSuitsAnEarlierEdition(t *testing.T) {
	if p := returning(t, Config{Edition: 1, Packs: []string{dutchPack(t, t.TempDir())}, Language: "nl"}); p.widget("Play").Caption != "Spelen" {
		t.Errorf("it shows %q", p.widget("Play").Caption)
	}
}
