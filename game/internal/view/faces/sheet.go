package faces

import (
	"sync"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// speakers returns the names of the built-in characters and gardeners.
var speakers = sync.OnceValue(func() (names []string) {
	for _, t := range pack.Base().Things {
		if t.Category == pack.Characters || t.Category == pack.Gardeners {
			names = append(names, t.Name)
		}
	}
	return names
})

// Sheet shows every built-in face in every mood, to judge the art by. It is a [cast.Sheet].
func Sheet(b *draw.Batch, _ sim.Set[*sim.Kind], clock float32) {
	b.Rect(draw.Rect{W: sim.Width, H: sim.Height}, draw.Hex(0x2F1D4F))
	const across = 2
	names := speakers()
	width, height := float32(sim.Width)/float32(across*moods), sim.Height/float32((len(names)+across-1)/across)
	for i, name := range names {
		for mood := range moods {
			column, row := i%across*int(moods)+int(mood), i/across
			Draw(b, name, mood, false, width*(float32(column)+0.5), height*(float32(row)+0.5), 0.93*min(width, height), clock-look.Phase(name)) // in step, to compare
		}
	}
}
