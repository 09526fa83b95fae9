package sim

// Hush empties the garden, stops the clock, and has the mode send nothing.
func (w *World) Hush() {
	quiet := *w.preset
	quiet.direct = func(*World) {}
	w.preset, w.Plants, w.Length = &quiet, [Beds]Plant{}, 0
}

// Put launches a meteor from a place, with a sideways speed.
func (w *World) Put(kind Kind, pos Vec, drift Fix) ID {
	m := w.launch(kind)
	m.cruise.X = drift
	m.place(pos)
	return m.ID
}

// Sow puts a plant in a bed, at the start of a stage.
func (w *World) Sow(kind Kind, bed, stage int) *Plant {
	p := w.sprout(kind, bed)
	w.growTo(p, stage)
	return p
}

// Hurt damages a district.
func (w *World) Hurt(district, damage int) { w.hurt(district, damage) }
