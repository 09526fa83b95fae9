package alloctest_test

import (
	"strconv"
	"strings"
	"testing"

	"duskbloom/game/internal/alloctest"
)

var kept string

func TestOneSmallAllocationIsFoundAndNoneIsNot(t *testing.T) {
	if got := alloctest.Find(func() { kept = strconv.Itoa(1000 + len(kept)) }); !strings.HasPrefix(got, "\n1 at ") || !strings.Contains(got, "alloctest_test.go") {
		t.Errorf("one allocation is reported as %q", got)
	}
	if got := alloctest.Find(func() { kept = "" }); got != "" {
		t.Errorf("no allocation is reported as %q", got)
	}
}
