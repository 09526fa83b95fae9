package alloctest_test

import (
	"strconv"
	"strings"
	"testing"

	"duskbloom/game/internal/alloctest"
	"duskbloom/render/draw/font"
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

func TestTextThatIsNewInEveryFrameIsFoundAndALineOrTwoIsNot(t *testing.T) {
	letters, lines := font.New(), make([]string, 1000)
	for i := range lines {
		lines[i] = strings.Map(func(r rune) rune { return 'a' + r%26 }, strconv.Itoa(i))
	}
	show := func(count int) string {
		return alloctest.Find(func() {
			for _, line := range lines[:count] {
				letters.Set(line, font.Style{}, nil)
			}
			lines = lines[count:]
		})
	}
	if few, many := show(2), show(300); few != "" || !strings.Contains(many, "new text") {
		t.Errorf("two new lines are reported as %q, and 300 as %q", few, many)
	}
}
