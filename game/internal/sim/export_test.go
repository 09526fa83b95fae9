package sim

import (
	"maps"
	"slices"
	"strings"
)

// Hush empties the garden, stops the clock, and has the mode send nothing.
func (w *World) Hush() {
	quiet := *w.preset
	quiet.direct = func(*World) {}
	w.preset, w.Plants, w.Length = &quiet, [Beds]Plant{}, 0
}

// Put launches a meteor from a place, with a sideways speed.
func (w *World) Put(kind *Kind, pos Vec, drift Fix) ID {
	m := w.launch(kind)
	m.cruise.X = drift
	m.place(pos)
	return m.ID
}

// Sow puts a plant in a bed, at the start of a stage.
func (w *World) Sow(kind *Kind, bed, stage int) *Plant {
	p := w.sprout(kind, bed)
	w.growTo(p, stage)
	return p
}

// SetWeather changes the kind of day.
func (w *World) SetWeather(d *Weather) {
	w.Forecast.Weather = d
	w.watch(&d.Thing)
}

// Grammar returns the stats, the events, and the actions with # for each number that they take and @ for a kind.
func Grammar() (stats, events, calls []string) {
	for _, name := range slices.Sorted(maps.Keys(actions)) {
		args := slices.Repeat([]string{"#"}, actions[name].Args)
		if actions[name].takes != nil {
			args[0] = "@"
		}
		calls = append(calls, name+"("+strings.Join(args, ", ")+")")
	}
	return hookNames(0, firstEvent), hookNames(firstEvent, hookEnd), calls
}

// Hurt damages a district.
func (w *World) Hurt(district, damage int) { w.hurt(district, damage) }

// Hold puts cards in the hand, as if they had been bought.
func (w *World) Hold(cards ...*Card) {
	for _, card := range cards {
		w.Hand.take(Held{Card: card})
	}
}

// Unhush lets the kept beds regrow, and nothing else come.
func (w *World) Unhush() { w.preset.direct = (*World).regrow }

// Weight returns how often a kind comes by chance.
func (w *World) Weight(k *Kind) int { return w.weight(k) }

// Formation returns the size of the next formation.
func (w *World) Formation() int {
	size, _ := w.edition.formation(w)
	return size
}

// Drop takes a card out of the hand.
func (h *Hand) Drop(c *Card) { h.drop(c) }
