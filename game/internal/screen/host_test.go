package screen

import (
	"testing"

	"duskbloom/game/internal/sim"
)

func TestEveryObjectThatIsMetHasALineAndEveryLessonAPrompt(t *testing.T) {
	for kind := range sim.Kinds() {
		if met := kind.Family() != sim.FamilyFixture && !kind.Info().Boss; met != (introductions[kind] != "") {
			t.Errorf("%v has the line %q", kind, introductions[kind])
		}
	}
	for lesson, l := range &lessons {
		if l.line == "" {
			t.Errorf("the lesson %q has no prompt", sim.Lesson(lesson))
		}
	}
}
