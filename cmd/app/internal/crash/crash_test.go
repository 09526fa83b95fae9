package crash

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func crashOnce(dataDir string, replay func() []byte) (err error) {
	recorder, _ := Watch(dataDir)
	defer recorder.Close()
	defer func() { err = recorder.Report(recover(), "duskbloom 9.9", replay) }()
	panic("a moth in the relay")
}

func TestTheNextLaunchNamesTheSameReportOnce(t *testing.T) {
	dataDir := t.TempDir()
	crashed := crashOnce(dataDir, func() []byte { return nil })

	recorder, earlier := Watch(dataDir)
	recorder.Close()
	if earlier == "" || !strings.HasSuffix(crashed.Error(), earlier) {
		t.Fatalf("the crash said %q, and the next launch %q", crashed, earlier)
	}
	report, err := os.ReadFile(earlier)
	for _, want := range []string{"duskbloom 9.9", "a moth in the relay", "crashOnce"} {
		if !strings.Contains(string(report), want) {
			t.Errorf("the report (%v) lacks %q:\n%s", err, want, report)
		}
	}

	recorder, earlier = Watch(dataDir)
	recorder.Close()
	if earlier != "" {
		t.Errorf("a third launch told of %s again", earlier)
	}
}

func TestABrokenRoundStillLeavesAReport(t *testing.T) {
	crashed := crashOnce(t.TempDir(), func() []byte { panic("again") })
	if text := crashed.Error(); !strings.Contains(text, ".txt") || strings.Contains(text, ".replay") {
		t.Errorf("the crash said %q", text)
	}
}

func TestAReportThatCannotBeSavedIsShown(t *testing.T) {
	notAFolder := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notAFolder, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	crashed := crashOnce(notAFolder, func() []byte { return nil })
	if text := crashed.Error(); !strings.Contains(text, "could not be saved") || !strings.Contains(text, "crashOnce") {
		t.Errorf("the crash said %q", text)
	}
}
