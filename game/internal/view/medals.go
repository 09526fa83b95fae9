package view

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/render/draw"
)

// medals is, for each of a dusk's marks, 1 as the score passes it, then falling.
type medals [len(metals)]float32

var metals = [...]draw.Picture{art.IconBronze, art.IconSilver, art.IconGold}

func (v *View) hasMarks() bool { return v.Marks[len(v.Marks)-1] > 0 }

// medalAt returns where a medal hangs. They are evenly spaced, however close their marks.
func medalAt(i int) vec {
	return vec{goalBar.X + goalBar.W*float32(i+1)/float32(len(metals)), goalBar.Y + goalBar.H/2}
}

func (v *View) advanceMedals(seconds float32, scoreBefore int) {
	for i, mark := range v.Marks {
		drain(&v.hud.medals[i], seconds*1.5)
		if scoreBefore < mark && v.hud.score.value() >= mark {
			v.hud.medals[i] = 1
			v.fire(effectFirework, site{at: above(medalAt(i), v.hud.spare), colour: gold})
			v.play(audio.RationMet, medalAt(i))
		}
	}
}

// drawMedals shows the score on its way from mark to mark.
func (v *View) drawMedals(b *draw.Batch) {
	score, from := v.hud.score.value(), 0
	var filled float32
	var buffer lineBuffer
	line := words(buffer[:0])
	for i, mark := range v.Marks {
		filled += curve.Ramp(float32(from)-0.5, float32(mark), float32(score)) / float32(len(metals))
		if from = mark; score < mark && len(line) == 0 {
			line = line.message(describe.MedalMarks[i], amount("points", mark))
		}
	}
	if len(line) == 0 {
		line = line.message("Gold!")
	}
	b.Crop(art.MarkBar, trough(b, goalBar, rim), filled, gold)
	for i, mark := range v.Marks {
		won := curve.If(score >= mark)
		stamp(b, metals[i], medalAt(i), 0.72+0.2*won+0.8*curve.Hump(v.hud.medals[i]), 0, draw.White)
	}
	x, _ := goalBar.Centre()
	v.write(b, line, vec{x, captionY + 2}, goalBar.W, lettering(smallText, cream, draw.Centre))
}
