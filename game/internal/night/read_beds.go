package night

import (
	"cmp"
	"fmt"
	"strings"

	"duskbloom/game/internal/sim"
)

func (r reader) readBeds(carried spot) {
	most := 0
	for i := range r.w.Beds {
		most = max(most, r.w.Beds[i].Today)
	}
	for i := range r.beds {
		kept, b, e := &r.w.Beds[i], &r.beds[i], &r.entries[atBed+spot(i)]
		b.planting = planting{kept.Kind, kept.Level}
		replanted := kept.Season < kept.Today // what it earned, another plant earned
		if !replanted && (kept.Today > 0 || kept.Kind.Role() == sim.RoleCrop) {
			b.earned, b.best = brief(kept.Today), kept.Today == most && most > 0
		}
		if duty := kept.Kind.Info().Duty; kept.Work.Today > 0 {
			b.duty = brief(kept.Work.Today) + " " + duty.Unit
		} else {
			b.duty = cmp.Or(duty.Does, kept.Kind.Role().String())
		}
		if offer, ok := carried.offer(); ok {
			r.readSowing(offer, i)
		} else if from, ok := carried.bed(); ok && from != i {
			r.readSwap(from, i)
		} else {
			r.readBed(i)
		}
		e.label, e.value = fmt.Sprint("Bed ", i+1), b.String()
	}
}

func (p planting) String() string {
	if p.kind == sim.NoKind {
		return "Wild bed"
	}
	return fmt.Sprintf("%s, level %d", p.kind.Info().Title, p.level)
}

// explainPlanting says what a planting would do in a bed, and which beds it would reach from there.
func (r reader) explainPlanting(p planting, bed int) entry {
	if p.kind == sim.NoKind {
		return entry{title: p.String(), text: "Whatever blows in sprouts here, weeds too. Put a seed in it to choose what grows."}
	}
	e := entry{title: p.String(), aside: p.kind.Role().String(), text: r.w.SeedText(p.kind, p.level)}
	reach := r.w.ReachInBeds(p.kind, p.level)
	for i := max(0, bed-reach); i <= min(bed+reach, sim.Beds-1); i++ {
		e.touches[i] = true
	}
	return e
}

func (r reader) readBed(i int) {
	kept, e := &r.w.Beds[i], &r.entries[atBed+spot(i)]
	*e = r.explainPlanting(r.beds[i].planting, i)
	e.verb = "move"
	if kept.Season > 0 {
		e.text += fmt.Sprintf(" It earned %s today, and %s this season.", brief(kept.Today), brief(kept.Season))
	} else if duty, work := kept.Kind.Info().Duty, kept.Work; work.Season > 0 {
		e.text += fmt.Sprintf(" %s: %s today, %s this season.", duty.Counts, brief(work.Today), brief(work.Season))
	}
}

// readSowing says what an offer's seed would make of a bed.
func (r reader) readSowing(offer, i int) {
	seed, kept := r.w.Market.Offers[offer].Seed, &r.w.Beds[i]
	b, e := &r.beds[i], &r.entries[atBed+spot(i)]
	b.preview = planting{seed, kept.LevelWith(seed)}
	*e = r.explainPlanting(b.preview, i)
	verb := "plant"
	switch {
	case kept.Kind == seed && kept.Takes(seed):
		verb, b.badge = "raise", fmt.Sprint("To level ", b.preview.level)
	case kept.Kept() && kept.Kind != seed:
		verb, b.badge = "replace", "Replace"
		e.text = fmt.Sprintf("Your level %d %s would be lost. %s", kept.Level, strings.ToLower(kept.Kind.Info().Title), e.text)
	}
	r.charge(e, verb, sim.Command{Choice: sim.ChooseBuy, Item: uint8(offer), Bed: uint8(i)}, "It is at the top level")
}

func (r reader) readSwap(from, i int) {
	b, e := &r.beds[i], &r.entries[atBed+spot(i)]
	b.preview = planting{r.w.Beds[from].Kind, r.w.Beds[from].Level}
	*e = r.explainPlanting(b.preview, i)
	r.charge(e, "swap, for free", sim.Command{Choice: sim.ChooseSwap, Item: uint8(from), Bed: uint8(i)}, "")
}
