package sim

import "fmt"

// SeedText says what a bed of a kind does at a level, with its numbers. It allocates: call it when a screen opens.
func (w *World) SeedText(kind Kind, level int) string {
	spec := w.kinds[kind]
	text := spec.plant.does(w, level)
	if spec.Role == RoleCrop {
		life := w.Life(kind)
		text = fmt.Sprintf("Pays %d after %s, and holds stardust to ×%d. %s",
			life.Points*w.Rules.Level(level).Points/100, counted(life.Waterings, "watering"), w.Rules.MostDust(kind, level), text)
	}
	if level == MaxLevel {
		text += " " + spec.Trick
	}
	return text
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// bedsInReach puts a plant's reach in words.
func (w *World) bedsInReach(kind Kind, level int) string {
	return counted(w.ReachInBeds(kind, level), "bed")
}

// restInWords puts in words how long a guard or a helper of a level rests.
func (w *World) restInWords(level int, rest Ticks) string {
	return fmt.Sprintf("%.2g s", w.rested(&Plant{Level: level}, rest).Seconds())
}
