package night

import (
	"cmp"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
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
			b.earned, b.best = figures(kept.Today), kept.Today == most && most > 0
		}
		if kept.Work.Today > 0 {
			b.duty = describe.DutyDone(kept.Kind, kept.Work.Today)
		} else {
			b.duty = cmp.Or(describe.Duty(kept.Kind), describe.Role(kept.Kind.Role())).String()
		}
		if offer, ok := carried.offer(); ok {
			r.readSowing(offer, i)
		} else if from, ok := carried.bed(); ok && from != i {
			r.readSwap(from, i)
		} else {
			r.readBed(i)
		}
		e.name, e.value = ui.Named("Bed {number}", text.Int("number", i+1)), b.String()
	}
}

func (p planting) String() string {
	if p.kind == nil {
		return text.Format("Wild bed")
	}
	return text.Format("{plant}, level {level}", text.Msg("plant", describe.Title(p.kind)), text.Int("level", p.level))
}

// explainPlanting says what a planting would do in a bed, and which beds it would reach from there.
func (r reader) explainPlanting(p planting, bed int) entry {
	if p.kind == nil {
		return entry{title: p.String(), text: text.Format("Whatever blows in sprouts here, weeds too. Put a seed in it to choose what grows.")}
	}
	e := entry{title: p.String(), aside: describe.Role(p.kind.Role()).String(), text: describe.Seed(r.w, p.kind, p.level)}
	reach := r.w.ReachInBeds(p.kind, p.level)
	for i := max(0, bed-reach); i <= min(bed+reach, sim.Beds-1); i++ {
		e.touches[i] = true
	}
	return e
}

func (r reader) readBed(i int) {
	kept, e := &r.w.Beds[i], &r.entries[atBed+spot(i)]
	*e = r.explainPlanting(r.beds[i].planting, i)
	e.verb = text.Format("{#action}move")
	if kept.Season > 0 {
		e.text = text.Sentences(e.text, text.Format("It earned {today} today, and {season} this season.", brief("today", kept.Today), brief("season", kept.Season)))
	} else if work := kept.Work; work.Season > 0 {
		e.text = text.Sentences(e.text, text.Format("{duty}: {today} today, {season} this season.",
			text.Msg("duty", describe.DutyHeading(kept.Kind)), brief("today", work.Today), brief("season", work.Season)))
	}
}

// readSowing says what an offer's seed would make of a bed.
func (r reader) readSowing(offer, i int) {
	seed, kept := r.w.Market.Offers[offer].Seed, &r.w.Beds[i]
	b, e := &r.beds[i], &r.entries[atBed+spot(i)]
	b.preview = planting{seed, kept.LevelWith(seed)}
	*e = r.explainPlanting(b.preview, i)
	verb := text.Message("{#action}plant")
	switch {
	case kept.Kind == seed && kept.Takes(seed):
		verb, b.badge = "{#action}raise", text.Format("To level {level}", text.Int("level", b.preview.level))
	case kept.Kept() && kept.Kind != seed:
		verb, b.badge = "{#action}replace", text.Format("Replace")
		e.text = text.Sentences(text.Format("Your level {level} {plant:lower} would be lost.", text.Int("level", kept.Level), text.Msg("plant", describe.Title(kept.Kind))), e.text)
	}
	r.offerAction(e, verb, sim.Command{Choice: sim.ChooseBuy, Item: uint8(offer), Bed: uint8(i)}, "It is at the top level")
}

func (r reader) readSwap(from, i int) {
	b, e := &r.beds[i], &r.entries[atBed+spot(i)]
	b.preview = planting{r.w.Beds[from].Kind, r.w.Beds[from].Level}
	*e = r.explainPlanting(b.preview, i)
	r.offerAction(e, "{#action}swap, for free", sim.Command{Choice: sim.ChooseSwap, Item: uint8(from), Bed: uint8(i)}, "")
}
