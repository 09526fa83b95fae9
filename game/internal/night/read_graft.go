package night

import (
	"slices"

	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// graftCommand grafts a carried seed or bed onto a bed.
func graftCommand(carried spot, bed int) sim.Command {
	if offer, ok := carried.offer(); ok {
		return sim.Command{Choice: sim.ChooseGraftSeed, Item: uint8(offer), Bed: uint8(bed)}
	}
	return sim.Command{Choice: sim.ChooseGraftBed, Item: uint8(carried - atBed), Bed: uint8(bed)}
}

// readGraft tells of a graft that the rules would allow, from the garden as it would be afterwards.
func (r reader) readGraft(carried spot, bed int) (e entry, o option) {
	cmd, stock, scion := graftCommand(carried, bed), r.beds[bed], r.kindAt(carried)
	after := readerOf(r.model, r.w.After(cmd))
	o.drop = drop{act: actGraft, badge: text.Format("{#verb}Graft"), becomes: plantingOf(&after.w.Beds[bed])}
	o.title = describe.GraftTitle(stock.kind, scion)
	o.text, o.warning, e.touches = after.explainGraft(bed)
	if from, ok := carried.bed(); ok {
		o.cost = text.Format("Your level {level} {plant:lower} is used up, and its bed goes wild.", text.Int("level", r.beds[from].level), text.Msg("plant", describe.Title(scion)))
	}
	o.cost = text.Sentences(o.cost, text.If(stock.scion != nil, "Its {plant:lower} graft is cut away.", text.Msg("plant", describe.Title(stock.scion))))

	fee := text.Int("fee", r.w.GraftFee())
	sum := text.Format("The graft costs {fee}.", fee)
	if cmd.Choice == sim.ChooseGraftSeed {
		sum = text.Format("The seed costs {seed} and the graft {fee}.", text.Int("seed", r.w.Price(cmd)-r.w.GraftFee()), fee)
	}
	e.title, e.text = o.title, text.Sentences(
		text.Format("Your {plant:lower} works as before, and gives this gift as well.", text.Msg("plant", describe.Title(stock.kind))),
		text.If(e.touches != beds{}, "It reaches the glowing beds."),
		sum, text.If(after.w.GraftFee() != r.w.GraftFee(), "The next will cost {fee}.", text.Int("fee", after.w.GraftFee())),
		describe.GraftNote(r.w.Rules))
	r.offerAction(&e, "{#action}graft", cmd, "")
	return e, o
}

// explainGraft says what a grafted bed does, why it would do nothing as the garden stands, and where its gift reaches.
func (r reader) explainGraft(bed int) (does, warning string, reach beds) {
	w, b := r.w, &r.w.Beds[bed]
	does = describe.Graft(b.Kind, b.Scion, w.Rules)
	if gifts := w.GiftsOf(bed); gifts != b.Kind.Gifts() {
		does = text.Sentences(does, text.Plural{"With your cards, each trigger gives {count} gift.", "With your cards, each trigger gives {count} gifts."}.Format(gifts))
	}
	reach, need := w.GiftReach(bed)
	if moved := w.GiftBed(b.Scion, bed) != bed; moved && reach != (beds{}) {
		does = text.Sentences(does, text.Format("The wind carries it to the glowing beds."))
	}
	reaches := func(test func(*sim.Bed) bool) bool {
		return r.bedsWhere(func(i int) bool { return reach[i] && test(&w.Beds[i]) }) != beds{}
	}
	stock := text.Msg("plant", describe.Title(b.Kind))
	switch barred := w.MomentBarredBy(bed); {
	case barred != nil:
		warning = text.Format("With {card}, that never happens to your {plant:lower}.", text.Msg("card", describe.CardTitle(barred)), stock)
	case b.Kind.HearsMoments() && !slices.ContainsFunc(r.around(bed), func(b sim.Bed) bool { return b.Kept() }):
		warning = text.Format("Nothing is planted beside your {plant:lower} to trigger it.", stock)
	case need == sim.NeedsCrop && !reaches(func(b *sim.Bed) bool { return b.Kind.Role() == sim.RoleCrop }):
		warning = text.Format("No planted crop is in reach of its gift.")
	case need == sim.NeedsGraft && !reaches(func(other *sim.Bed) bool { return other.Scion != nil && other.Scion != b.Scion }):
		warning = text.Format("No bed in its reach has a graft for it to echo.")
	}
	return does, warning, reach
}

// around returns the other beds in the reach of a bed's own plant.
func (r reader) around(bed int) []sim.Bed {
	all, reach := r.w.Beds[:], r.w.ReachInBeds(r.w.Beds[bed].Kind, r.w.Beds[bed].Level)
	return slices.Concat(all[max(0, bed-reach):bed], all[bed+1:min(sim.Beds, bed+reach+1)])
}
