package render_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"duskbloom/assets"
	"duskbloom/game"
	"duskbloom/shaders"
)

// TestACollectionOfISFFilesDraws measures a folder that is no part of the project, which
// ISF_FILES names. Each file is laid over a scene for three frames.
func TestACollectionOfISFFilesDraws(t *testing.T) {
	dir := os.Getenv("ISF_FILES")
	if dir == "" {
		t.Skip("ISF_FILES names no folder of ISF files")
	}
	size, r := image.Pt(128, 72), open(t, assets.PagedAtlas())
	list := must(game.Stage(game.Config{Atlas: assets.PagedAtlas()}, game.Scene{Name: "play", Bare: true})).Render().List
	plain := must(r.Snapshot(list, size.X, size.Y))
	outcomes := map[string][]string{}
	for _, path := range must(filepath.Glob(filepath.Join(dir, "*.fs"))) {
		name := filepath.Base(path)
		set := shaders.Sources{Stack: &shaders.Stack{Effects: []string{name}}, Added: map[string]string{name: path}}.Read(shaders.Builtin())
		problems, _ := r.Try(set, size, time.Minute)
		if problems = append(set.Problems(), problems...); problems != nil {
			outcome := "fails"
			if message := problems[0].Message; strings.Contains(message, "draws sound") || strings.Contains(message, "transition") {
				outcome = "is refused as sound or a transition"
			} else {
				t.Log(problems[0])
			}
			outcomes[outcome] = append(outcomes[outcome], name)
			continue
		}
		isNew := func(values shaders.Values) bool {
			run, picture := set.Effect(name).Start(), plain
			for frame := range 3 {
				list.ShakeX = float32(40 * (2 - frame)) // for those that answer to motion
				moment := shaders.Moment{Time: 1.3 + float32(frame)/30, Delta: 1.0 / 30, Date: [4]float32{2026, 1, 1, 45296}}
				list.Effects = run.Append(nil, set, values, &moment)
				picture = must(r.Snapshot(list, size.X, size.Y))
			}
			changed, _ := differing(picture, plain, 2)
			return changed > 0 && !slices.Equal(picture.Pix[4:], picture.Pix[:len(picture.Pix)-4])
		}
		outcome := "draws one colour, or the picture unchanged"
		if isNew(set.Values(0)) {
			outcome = "draws a new picture"
		} else if isNew(movedSliders(set.Effect(name))) {
			outcome = "draws a new picture once its sliders are moved"
		}
		outcomes[outcome] = append(outcomes[outcome], name)
	}
	drawn := 0
	for outcome, names := range outcomes {
		if t.Logf("%d: %s: %s", len(names), outcome, strings.Join(names, ", ")); strings.HasPrefix(outcome, "draws") {
			drawn += len(names)
		}
	}
	if failed := len(outcomes["fails"]); drawn == 0 || failed*19 > drawn {
		t.Errorf("%d draw and %d fail, and 95%% should draw", drawn, failed)
	}
}

func movedSliders(e *shaders.Effect) shaders.Values {
	values := shaders.Values{}
	for _, t := range e.Tunables {
		if v := t.Min + 0.6*(t.Max-t.Min); t.Kind == shaders.Range {
			values[t.Name] = [4]float32{v, v, v, v}
		}
	}
	return values
}
