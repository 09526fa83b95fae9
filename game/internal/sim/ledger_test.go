package sim_test

import (
	"testing"

	. "duskbloom/game/internal/sim" //nolint:revive // the tests read as the rules do
)

func TestEachGuardAndHelperCountsItsWorkInItsOwnBed(t *testing.T) {
	const bed = 4
	rockFalls := func(r *rig) { r.drop(KindRock, mid(bed), low); r.wait(3 * Second) }
	once := map[*Kind]func(*rig){
		KindSpitter:     rockFalls,
		KindParasol:     rockFalls,
		KindDriftbell:   func(r *rig) { r.dustBed(bed) },
		KindHeartroot:   func(r *rig) { r.City.Health--; r.City.Districts[0].Damage++; r.wait(3 * Second) },
		KindDewcap:      func(r *rig) { r.Sow(KindSunberry, bed+1, 0); r.await(EventDrip) },
		KindStarcatcher: func(r *rig) { r.ripe(KindSunberry, bed+1, 1); r.dustBed(bed - 1) },
	}
	for kind := range base.Pool(2).Kinds.All() {
		if role := kind.Role(); role != RoleGuard && role != RoleHelper {
			continue
		}
		if duty := kind.Text(); duty.Duty == "" || duty.DutyHeading == "" || duty.DutyCount == "" || once[kind] == nil {
			t.Fatalf("%v has the duty %+v, or no case here", kind, duty)
		}
		wild := garden(t)
		wild.ripe(kind, bed, 1)
		once[kind](wild)
		equal(t, "a wild "+kind.String(), wild.Beds[bed].Work, Work{})

		r := garden(t)
		r.kept(kind, bed, 1)
		once[kind](r)
		r.nightfall(1, 1)
		r.choose(ChooseSwap, bed, 0)
		equal(t, kind.String()+", moved by night", r.Beds[0].Work, Work{Today: 1, Season: 1})
		r.morning()
		equal(t, kind.String()+", next morning", r.Beds[0].Work, Work{Season: 1})
	}
}
