package look

import (
	"strings"
	"testing"

	"duskbloom/shaders/internal/tunable"
)

func FuzzAnEditInPlaceKeepsEveryComment(f *testing.F) {
	f.Add("version = 2\nsky = {a = {b = 1}, glow = 1} # note\n[stack.textures]\na = 'b'\n[files]\nx = '''\n[sky]\n'''")
	f.Add("version = 1\n[ 'sky' . \"x\" ] # ]\nglow = [ # note\n]\n# note\n[Day3]\nglow = 2")
	f.Fuzz(func(t *testing.T, text string) {
		source := Source{Day: Whole}
		file, err := source.Parse([]byte(text))
		if err != nil {
			return
		}
		TrimParticles(file.text, "version = 1")
		next := Look{Stack: Stack{Sky: "a.frag"}, Files: map[string]string{"a.frag": "'''\n"}}.Clone()
		next.Layers[3]["glow"] = Tuned(tunable.Tunable{Size: 1}, [4]float32{1})
		edited := file.Rewrite(next, nil, nil)
		d := split(file.text)
		for _, s := range d.statements {
			for comment := range strings.Lines(comments(s.above + s.inside + s.tail + d.closing)) {
				if !strings.Contains(edited, strings.TrimSpace(comment)) {
					t.Errorf("%q is lost from %q", comment, edited)
				}
			}
		}
		// A text that cannot be edited in place is kept aside and written afresh, and that must never fail.
		if !source.Holds(edited, next) && !source.Holds(source.Blank().Rewrite(file.Look, nil, nil), file.Look) {
			t.Errorf("%q cannot be written again", text)
		}
	})
}
