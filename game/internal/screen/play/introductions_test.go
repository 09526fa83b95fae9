package play

import (
	"testing"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
)

func TestEveryObjectThatIsMetHasALineAndEveryLessonAPrompt(t *testing.T) {
	for kind := range rulebook.Base().Kinds() {
		if met := kind.Family() != sim.FamilyFixture && !kind.Boss(); met != (describe.Meeting(kind) != "") {
			t.Errorf("%v has the line %q", kind, describe.Meeting(kind))
		}
	}
	for lesson, l := range &lessons {
		if l.line == "" {
			t.Errorf("the lesson %q has no prompt", sim.Lesson(lesson))
		}
	}
}
