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
		kept, b := &r.w.Beds[i], &r.beds[i]
		b.planting = plantingOf(kept)
		replanted := kept.Season < kept.Today // what it earned, another plant earned
		if !replanted && (kept.Today > 0 || kept.Kind.Role() == sim.RoleCrop) {
			b.earned, b.best = figures(kept.Today), kept.Today == most && most > 0
		}
		if kept.Work.Today > 0 {
			b.duty = describe.DutyDone(kept.Kind, kept.Work.Today)
		} else {
			b.duty = cmp.Or(describe.Duty(kept.Kind), describe.Role(kept.Kind.Role())).String()
		}
		if b.gave = describe.GiftName(kept.Scion).String(); kept.Gifts.Season > 0 {
			b.gave = text.Plural{"{count} gift", "{count} gifts"}.Format(kept.Gifts.Today)
		}
	}
	for i := range r.beds {
		e := &r.entries[atBed+spot(i)]
		if r.portable(carried) && carried != atBed+spot(i) {
			*e, r.beds[i].drop = r.readDrop(carried, i)
		} else {
			*e = r.explainBed(i)
		}
		e.name, e.value = ui.Named("Bed {number}", text.Int("number", i+1)), r.beds[i].String()
	}
	if r.portable(carried) {
		r.entries[carried].verb = text.Format("{#action}put back")
	}
}

func (p planting) String() string {
	switch {
	case p.kind == nil:
		return text.Format("Wild bed")
	case p.scion != nil:
		return text.Format("{plant}, level {level}", text.Str("plant", describe.GraftTitle(p.kind, p.scion)), text.Int("level", p.level))
	}
	return text.Format("{plant}, level {level}", text.Msg("plant", describe.Title(p.kind)), text.Int("level", p.level))
}

// explainPlanting says what a bed does, and which beds it reaches: with its gift, if it has a scion.
func (r reader) explainPlanting(bed int) entry {
	w, p := r.w, plantingOf(&r.w.Beds[bed])
	e := entry{title: p.String()}
	switch {
	case p.kind == nil:
		e.text = text.Sentences(text.Format("Whatever blows in sprouts here, weeds too. Put a seed in it to choose what grows."), r.groundRule(bed))
	case p.scion != nil:
		var warning string
		e.text, warning, e.touches = r.explainGraft(bed)
		e.aside, e.text = describe.Role(p.kind.Role()).String(), text.Sentences(e.text, warning)
	default:
		e.aside, e.text = describe.Role(p.kind.Role()).String(), describe.Seed(w, p.kind, p.level)
		reach := w.ReachInBeds(p.kind, p.level)
		e.touches = r.bedsWhere(func(i int) bool { return max(i-bed, bed-i) <= reach })
	}
	return e
}

// groundRule returns the town's rule, for a bed that it singles out.
func (r reader) groundRule(bed int) string {
	if !r.w.Special(bed) {
		return ""
	}
	return describe.TownRule(r.w.Town(), r.w.Rules)
}

func (r reader) explainBed(i int) entry {
	kept, e := &r.w.Beds[i], r.explainPlanting(i)
	for to := range sim.Beds {
		switch from := atBed + spot(i); {
		case r.w.WouldAllow(graftCommand(from, to)):
			e.verb = text.Format("{#action}move or graft")
		case e.verb == "" && r.w.WouldAllow(dropCommand(from, to)):
			e.verb = text.Format("{#action}move")
		}
	}
	switch work := kept.Work; {
	case kept.Gifts.Season > 0:
		e.text = text.Sentences(e.text, text.Format("Gifts that did something: {today} today, {season} this season.", brief("today", kept.Gifts.Today), brief("season", kept.Gifts.Season)))
	case kept.Season > 0:
		e.text = text.Sentences(e.text, text.Format("It earned {today} today, and {season} this season.", brief("today", kept.Today), brief("season", kept.Season)))
	case work.Season > 0:
		e.text = text.Sentences(e.text, text.Format("{duty}: {today} today, {season} this season.",
			text.Msg("duty", describe.DutyHeading(kept.Kind)), brief("today", work.Today), brief("season", work.Season)))
	}
	return e
}

// dropCommand plants a carried seed in a bed, or swaps a carried bed with it.
func dropCommand(carried spot, bed int) sim.Command {
	if offer, ok := carried.offer(); ok {
		return sim.Command{Choice: sim.ChooseBuy, Item: uint8(offer), Bed: uint8(bed)}
	}
	return sim.Command{Choice: sim.ChooseSwap, Item: uint8(carried - atBed), Bed: uint8(bed)}
}

// readDrop says what the thing in hand would make of a bed. Where that could be a graft, or would cost a planted bed, a press only asks.
func (r reader) readDrop(carried spot, bed int) (entry, drop) {
	e, o := r.readPlainDrop(carried, bed)
	switch {
	case r.w.WouldAllow(graftCommand(carried, bed)):
		e, o = r.readGraft(carried, bed)
		e.aside, e.text = text.Plural{"A graft, for {count} pearl", "A graft, for {count} pearls"}.Format(e.price), text.Sentences(o.text, o.warning)
		e.asks, e.verb, e.refusal = true, text.Format("{#action}look closer"), ""
	case o.act == actReplace && r.grafting:
		e.asks = true
	}
	return e, o.drop
}

// readPlainDrop is readDrop for all but a graft.
func (r reader) readPlainDrop(carried spot, bed int) (e entry, o option) {
	w, cmd := r.w, dropCommand(carried, bed)
	kept, kind := r.beds[bed].planting, r.kindAt(carried)
	var verb text.Message
	switch _, seed := carried.offer(); {
	case !seed && kept.kind == nil && r.grafting:
		verb, o.act, o.badge = "{#action}move, for free", actSwap, text.Format("{#verb}Move")
	case !seed:
		verb, o.act, o.badge = "{#action}swap, for free", actSwap, text.If(r.grafting, "{#verb}Swap")
		o.title, o.text = text.Format("Swap the beds"), text.Format("The two change places, and nothing is lost.")
	case kept.kind == nil:
		verb, o.act, o.badge = "{#action}plant", actPlant, text.If(r.grafting, "{#verb}Plant")
	case kept.kind == kind:
		verb, o.act, o.badge = "{#action}upgrade", actRaise, text.Format("{#of a bed}To level {level}", text.Int("level", kept.level+1))
	default:
		verb, o.act, o.badge = "{#action}replace", actReplace, text.Format("Replace")
		o.title, o.text = text.Format("Dig it up"), text.Format("A new {plant:lower} takes its bed.", text.Msg("plant", describe.Title(kind)))
		o.cost = text.Format("Your level {level} {plant:lower} would be lost.", text.Int("level", kept.level), text.Msg("plant", describe.Title(kept.kind)))
		if kept.scion != nil {
			o.cost = text.Format("Your level {level} {plant:lower} would be lost, and its graft too.", text.Int("level", kept.level), text.Msg("plant", describe.Title(kept.kind)))
		}
	}
	if w.WouldAllow(cmd) {
		after := readerOf(r.model, w.After(cmd))
		e, o.becomes, o.leaves = after.explainPlanting(bed), plantingOf(&after.w.Beds[bed]), kept
		e.text = text.Sentences(o.cost, e.text)
		r.offerAction(&e, verb, cmd, "")
		return e, o
	}
	e, o.becomes = r.explainPlanting(bed), planting{kind: kind, level: 1}
	r.offerAction(&e, verb, cmd, "Not tonight")
	switch from, isBed := carried.bed(); {
	case kind != nil && !w.Takes(kind, bed):
		e.refusal, o.badge = text.Format("It cannot grow here"), text.Format("Cannot grow")
		e.text = text.Sentences(text.Format("No {plant:lower} can grow in this bed.", text.Msg("plant", describe.Title(kind))), r.groundRule(bed))
	case isBed && kept.kind != nil && !w.Takes(kept.kind, from):
		e.refusal, o.badge = text.Format("They cannot change places"), text.Format("Cannot swap")
		e.text = text.Sentences(text.Format("No {plant:lower} can grow there.", text.Msg("plant", describe.Title(kept.kind))), r.groundRule(from))
	case o.act == actRaise:
		e.refusal, o.badge = text.Format("It is at the top level"), ""
	default:
		o.badge = ""
	}
	o.act, o.text, o.cost = actRefused, e.text, ""
	return e, o
}
