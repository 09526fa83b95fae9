package sim

// openGarden starts a round with a few crops half grown, so that the first harvest comes soon.
func (w *World) openGarden() {
	r := w.stream(w.Day, streamOpening)
	for range w.Rules.Garden.Opening {
		if p := w.sprout(w.Rules.Cast.Crop, w.freeBedFor(w.Rules.Cast.Crop, r.Between(2, Beds-3))); p != nil {
			w.growTo(p, p.Stages/2)
		}
	}
}

// sowWild sprouts a random plant in a random free bed, when one is due. Each free bed brings the next
// one sooner: so a plant left standing has a price, and a gardener who falls behind is not buried.
func (w *World) sowWild() {
	free := 0
	for bed := range Beds {
		if w.free(bed) {
			free++
		}
	}
	if w.nextSprout -= Ticks(free); w.nextSprout > 0 {
		return
	}
	every := w.Rules.Garden.SproutEvery.percent(w.modify(statSproutTime, subject{}, 100))
	w.nextSprout = w.garden.about(every) * Beds / 2
	kind := w.drawKind(&w.garden, w.Rules.plants)
	if bed := w.freeBedFor(kind, w.garden.Below(Beds)); kind != nil && w.canRipen(kind) {
		w.sprout(kind, bed)
	}
}

// canRipen reports whether a plant sprouting now could be ripe before the game ends.
func (w *World) canRipen(kind *Kind) bool {
	if w.Length == 0 || w.Options.Mode == ModeSeason {
		return true
	}
	life := w.Life(kind)
	return Ticks(life.Waterings)*(life.Grow+w.Rules.Gardener.Action) < w.TimeLeft()
}

// free reports whether a bed is wild and empty.
func (w *World) free(bed int) bool { return !w.Plants[bed].Present() && !w.Beds[bed].Kept() }

// freeBedFor returns the free bed nearest to a bed whose ground takes a kind, or NoBed.
func (w *World) freeBedFor(kind *Kind, bed int) int {
	for away := range Beds {
		for _, b := range [...]int{bed + away, bed - away} {
			if b >= w.firstBed() && b < Beds && w.free(b) && w.Takes(kind, b) {
				return b
			}
		}
	}
	return NoBed
}
