package play

import (
	"slices"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/query"
	"duskbloom/render/draw"
)

// How much a tip matters: what would lose the season, what falls on the city, what harms the garden, and then what can wait.
const (
	curious = iota + 1
	useful
	harmful
	falling
	vital
)

// A tip is one line about an object or a rule. The zero value is none.
type tip struct {
	name        string // under which the settings remember it
	title, line text.Message
	urgency     int
	kind        *sim.Kind // whose portrait it has, or else
	picture     draw.Picture
}

func tipOn(kind *sim.Kind) tip {
	t := tip{name: kind.Name, title: describe.Title(kind), line: describe.Meeting(kind), urgency: curious, kind: kind}
	switch family := kind.Family(); {
	case family == sim.FamilyMeteor:
		t.urgency = falling
	case family == sim.FamilyParasite || family == sim.FamilyCreature && !kind.Traits().Harmless:
		t.urgency = harmful
	case kind.Role() == sim.RoleCrop:
		t.urgency = useful
	}
	return t
}

// ruleTips are each due while their rule can be seen at work.
var ruleTips = [...]struct {
	tip
	due func(*session.Run) bool
}{
	{
		tip{name: "rule-lock", title: "Lock-on", line: "it reaches only what is between the two lines. Walk under a meteor.", urgency: vital, picture: art.MarkReticle},
		func(r *session.Run) bool {
			return r.Pilot.Sights.Locked() && r.World.LockReach() > 0 && len(r.World.Meteors) > 0
		},
	},
	{
		tip{name: "rule-hunger", title: "Hunger", line: "fill the ration bar by nightfall, or people leave for good.", urgency: vital, picture: art.IconRation},
		func(r *session.Run) bool { return query.HungerDamage(r.World) > 0 && r.World.AtRisk() > 0 },
	},
	{
		tip{name: "rule-tide", title: "Tide", line: "you cannot tend a flooded plant until the water leaves.", urgency: harmful, picture: art.DewcapGift},
		func(r *session.Run) bool { return anyBed(r.World, (*sim.World).Covered) },
	},
	{
		tip{name: "rule-grace", title: "Shield", line: "just after an impact, other meteors do no harm.", urgency: useful, picture: art.HeartrootGift},
		func(r *session.Run) bool { return r.World.Grace > 0 },
	},
	{
		tip{name: "rule-cascade", title: "Cascade", line: "your grafts are acting one after another. The flower counts them.", urgency: harmful, picture: art.MarkBloom},
		func(r *session.Run) bool { return r.World.Cascade >= sim.LeastCascade },
	},
	{
		tip{name: "rule-umbrella", title: "Umbrella", line: "each one bounces one meteor that comes down near it.", urgency: useful, picture: art.ParasolGift},
		func(r *session.Run) bool {
			return anyBed(r.World, func(w *sim.World, bed int) bool { return w.Beds[bed].Umbrellas > 0 })
		},
	},
	{
		tip{name: "rule-spark", title: "Spark", line: "it circles your aim, and adds stardust to your next pop.", urgency: useful, picture: art.StarcatcherGift},
		func(r *session.Run) bool { return r.World.Sparks > 0 },
	},
	{
		tip{name: "rule-plump", title: "Fattening", line: "a crop with fruit piled under it pays more.", urgency: useful, picture: art.MoonmelonGift},
		func(r *session.Run) bool {
			return slices.ContainsFunc(r.World.Plants[:], func(p sim.Plant) bool { return p.Alive() && p.Plump > 0 })
		},
	},
}

func anyBed(w *sim.World, is func(*sim.World, int) bool) bool {
	for bed := range sim.Beds {
		if is(w, bed) {
			return true
		}
	}
	return false
}
