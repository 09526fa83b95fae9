package rulebook

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"duskbloom/game/internal/sim"
)

func TestEachEditionsTemplateGivesEveryNumberAsItIsBuiltIn(t *testing.T) {
	for e := sim.FirstEdition; e <= sim.LatestEdition; e++ {
		values, version, err := decode(Base().Template(e))
		if err != nil || version != e {
			t.Fatalf("edition %d: version %d, %v", e, version, err)
		}
		for _, number := range Of(e).Numbers() {
			if _, given := values[number.Name()]; !given {
				t.Errorf("edition %d: %s is missing", e, number.Name())
			}
		}
		if rules, err := Base().Parse("x", Base().Template(e), 0); err != nil || !reflect.DeepEqual(rules, Of(e)) {
			t.Errorf("edition %d: the template changes a number: %v", e, err)
		}
	}
}

// testdata/1.toml is the file that the first release wrote for people to edit.
func TestTheFirstReleasesFileIsEditionOneToTheLastNumber(t *testing.T) {
	rules, err := Base().Load("testdata/1.toml", 0)
	if err != nil || !reflect.DeepEqual(rules, Of(sim.FirstEdition)) {
		t.Errorf("got other rules: %v", err)
	}
}

// testdata/2.toml is the file that release 1.1.0 wrote.
func TestTheSecondReleasesFileOpensAsEditionTwo(t *testing.T) {
	rules, err := Base().Load("testdata/2.toml", 0)
	if err != nil || rules.Edition != 2 || rules.Value(&rules.Card("tall-tale").Thing, "least") != 3 {
		t.Errorf("got other rules: %v", err)
	}
}

func TestAFileChangesTheNumbersThatItNamesAndNoOthers(t *testing.T) {
	want := Default()
	for r := want; r != nil; r = r.Earlier {
		r.Click.Blast, r.Gardener.Speed, r.Meteor(r.Kind("ice-comet")).Points = sim.Px(50), 2*sim.Pixel, 7
		if err := r.Set("sunberry.grow", 1.5); err != nil || r.Life(r.Kind("sunberry")).Grow != 90 {
			t.Fatal(err)
		}
	}
	got, err := Base().Parse("x", []byte("sunberry.grow = 1.5\nclick.blast = 50\ngardener.speed = 120\n[ice-comet]\npoints = 7.0"), 0)
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestFilesSavedInOrdinaryWaysReadLikeTheCleanOne(t *testing.T) {
	clean := []byte("# réglages ☄\n[rock]\npoints = 77\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(clean)
	for name, data := range map[string][]byte{
		"byte-order mark": append([]byte("\uFEFF"), clean...),
		"CRLF":            bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n")),
		"UTF-16":          wide,
		"Latin-1":         []byte("# r\xe9glages\n[rock]\npoints = 77"),
		"capitals":        bytes.ToUpper(clean),
	} {
		if rules, err := Base().Parse("x", data, 0); err != nil || rules.Meteor(rules.Kind("rock")).Points != 77 {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestABadFileGetsAMessageThatNamesItAndTheCause(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.toml")
	if _, err := Base().Load(path, 0); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("for a missing file: %v", err)
	}
	for text, cause := range map[string]string{
		"":                                 "empty",
		"[rock]\npoints = ":                "mine.toml:2:",
		"sky.fall = nan":                   "sky.fall is NaN, but must be from 20 to 500",
		"sky.fall = inf":                   "sky.fall is +Inf",
		"rock.points = -1":                 "rock.points is -1",
		"rock.points = 1.5":                "whole number",
		"rock.points = '5'":                "rock.points must be a number",
		"rock.pints = 5":                   "no rule called rock.pints",
		"version = 99":                     "version is 99",
		"version = 1.5":                    "version is 1.5",
		"[rock]\nPoints = 1\npoints = 2":   "rock.points is given twice",
		"rock.speed = 50\nROCK.speed = 60": "rock.speed is given twice",
		strings.Repeat("#", MaxSize+1):     "larger than 1 MiB",
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Base().Load(path, 0); err == nil || !strings.HasPrefix(err.Error(), path) || !strings.Contains(err.Error(), cause) {
			t.Errorf("for %.20q: got %v, want %q", text, err, cause)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("version = 1\n[rock]\npoints = 5\nradius = 20.5\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if rules, err := Base().Parse("x", data, 0); (rules == nil) == (err == nil) {
			t.Errorf("got rules %v and the error %v", rules, err)
		}
	})
}
