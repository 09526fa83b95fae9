package game

import (
	"errors"
	"fmt"
	"strings"

	"duskbloom/game/internal/mods"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/sim"
)

// CheckCode says why a text is no season's code, or returns nil.
func CheckCode(text string) error {
	_, err := progress.ParseCode(text)
	return err
}

// asked is what a caller has chosen beside a code. A zero is no choice.
type asked struct {
	mode, difficulty, gardener, town string
	edition, rung                    int
	seed                             *uint64
	packs                            bool
}

// parseCode reads a code, and refuses one that is at odds with another choice.
func parseCode(text string, packs *mods.Library, a asked) (progress.Code, error) {
	code, err := progress.ParseCode(text)
	if err == nil {
		err = packs.Playable(code)
	}
	if err != nil {
		return code, fmt.Errorf("%q: %w", text, err)
	}
	differs := func(given, fixed string) bool { return given != "" && !strings.EqualFold(given, fixed) }
	switch {
	case differs(a.mode, sim.ModeSeason.String()):
		err = fmt.Errorf("a code names a season, so the mode cannot be %s", a.mode)
	case a.packs && code.Packs == 0 && packs.Book.Fingerprint != 0:
		err = errors.New("the code names a season with no packs, so it cannot be played with one")
	case a.seed != nil && *a.seed != code.Seed:
		err = fmt.Errorf("the code fixes the seed as %d, so it cannot be %d", code.Seed, *a.seed)
	case differs(a.gardener, code.Gardener):
		err = fmt.Errorf("the code fixes the gardener as %s, so it cannot be %s", code.Gardener, a.gardener)
	case a.town != "" && code.Town == "":
		err = fmt.Errorf("the code names a season of edition %d, which has no towns", code.Edition())
	case differs(a.town, code.Town):
		err = fmt.Errorf("the code fixes the town as %s, so it cannot be %s", code.Town, a.town)
	case a.rung != 0 && a.rung != code.Rung:
		err = fmt.Errorf("the code fixes the rung as %d, so it cannot be %d", code.Rung, a.rung)
	case a.edition != 0 && sim.Edition(a.edition) != code.Edition():
		err = fmt.Errorf("the code fixes the edition as %d, so it cannot be %d", code.Edition(), a.edition)
	case code.FixesOptions() && differs(a.difficulty, code.Difficulty.String()):
		err = fmt.Errorf("the code fixes the difficulty as %v, so it cannot be %s", code.Difficulty, a.difficulty)
	}
	return code, err
}

// codeText returns the code of a season with these options, or "" if it has none.
func codeText(o sim.Options) string {
	if code, has := progress.CodeOf(o); has && code.FixesOptions() {
		return code.String()
	}
	return ""
}
