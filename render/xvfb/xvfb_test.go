package xvfb_test

import (
	"errors"
	"os/exec"
	"testing"

	"duskbloom/render/xvfb"
)

func TestEachServerGetsItsOwnDisplay(t *testing.T) {
	displays := map[string]bool{}
	for range 2 {
		server, err := xvfb.Start(64, 64)
		if errors.Is(err, exec.ErrNotFound) && !xvfb.Required() {
			t.Skip(err)
		}
		if err != nil {
			t.Fatal(err)
		}
		defer server.Stop()
		displays[server.Display] = true
	}
	if len(displays) != 2 {
		t.Errorf("two servers have the displays %v", displays)
	}
}

func TestAMissingXvfbIsAnError(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, err := xvfb.Start(64, 64); !errors.Is(err, exec.ErrNotFound) {
		t.Errorf("error = %v, want ErrNotFound", err)
	}
}
