package balance

import (
	"strings"
	"testing"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

func TestADudAndAMonsterAreEachCalledWhatTheyAre(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays some hundreds of seasons")
	}
	const card = "family = 'wild'\nrarity = 'common'\n[[modifier]]\nstat = 'pay'\n"
	cases := []struct {
		file, text string
		want       Rating
		why        string
	}{
		{"cards/dud/card.toml", card + "if = 'day > 99'\ntimes = 200", Dead, "never acts"},
		{"cards/sound/card.toml", card + "if = 'day >= 5'\ntimes = 200", Fine, ""},
		{"cards/monster/card.toml", card + "times = 2000", Broken, "too strong"},
		{"plants/straw/plant.toml", "role = 'crop'\n[numbers]\npoints = 1", Dead, "adds nothing"},
		{"plants/gold/plant.toml", "role = 'crop'\n[numbers]\npoints = 9000", Broken, "too strong"},
		{"gardeners/nobody/gardener.toml", "[[modifier]]\nstat = 'pay'\ntimes = 100", Dead, "never acts"},
		{"gardeners/midas/gardener.toml", "[[modifier]]\nstat = 'pay'\ntimes = 2000", Broken, "too strong"},
		{"bosses/wall/boss.toml", "tier = 'lesser'\nbehaviour = 'shut'", Broken, "unbeatable"},
		{"bosses/bubble/boss.toml", "tier = 'lesser'\n[numbers]\nhealth = 3\nshield = '0.1 s'", Broken, "no threat"},
		{"meteors/doom/meteor.toml", "day = 1\n[numbers]\nspeed = '200%'\ndamage = '1000%'\nweight = 100", Broken, "unbeatable"},
		{"meteors/fluff/meteor.toml", "day = 1\n[numbers]\ndamage = '0%'", Broken, "no threat"},
		{"meteors/late/meteor.toml", "day = 14", Dead, "never comes"},
		{"days/same/day.toml", "day = 2\n[[modifier]]\nstat = 'drift'\ntimes = 100", Dead, "changes nothing"},
		{"days/deluge/day.toml", "day = 1\n[[modifier]]\nstat = 'sky_rate'\ntimes = 1000", Broken, "unbeatable"},
	}
	files := map[string][]byte{pack.ManifestFile: []byte("name = 'trial'")}
	for _, c := range cases {
		files[c.file] = []byte(c.text)
	}
	p, err := pack.New("trial", files)
	if err != nil {
		t.Fatal(err)
	}
	book, err := rulebook.Compile(p)
	if err != nil {
		t.Fatal(err)
	}
	lab := Lab{Rules: book.Rules(sim.LatestEdition), FirstSeed: 1, Games: 20}
	for _, c := range cases {
		if got, _ := lab.Appraise(strings.Split(c.file, "/")[1]); got.Rating != c.want || !strings.Contains(got.Reason, c.why) {
			t.Errorf("%s should be %s (%s), not %+v", c.file, c.want, c.why, got)
		}
	}
}
