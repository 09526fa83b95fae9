package audio

// The sounds of a cascade. Each gift's own is in its plant's folder.
var (
	// A grafted plant has its moment. Step is its place in the cascade, from 0.
	Moment = share("moment", recipe{seed: 160, weight: soft, decibels: -20.3, gap: .09, patience: .3, climbs: 10, notes: join(
		play(harp, "F3", .08), play(celesta, "F4", .08).level(.8), play(breath, "F5", .06).glide(9).level(.12))})
	// A cascade ends, or passes a round number. Step climbs with its length.
	Cascade = share("cascade", recipe{seed: 161, weight: plain, decibels: -18, gap: 1, climbs: 3, notes: join(
		play(harp, "F4 A4 C5 F5 A5", .2).every(.052).scattered(), play(celesta, "C6", .3).after(.28).level(.5))})
	// The longest of the day so far ends.
	GreatCascade = share("great-cascade", recipe{seed: 162, weight: bold, decibels: -13.3, gap: 4, duck: 1, notes: join(
		play(kalimba, "C4 D4 F4 G4 A4 C5 D5", .06).every(.045).level(.7).scattered(), play(bell, "F5 C6", .4).after(.33).level(.6),
		play(choir, "F3 C4 A4", .8).after(.25).level(.25).scattered(), play(bass, "F2", .8).after(.33).level(.8),
		play(glint, "F6 D6 C6 A5 G5 F5", .06).every(.08).after(.5).dying(.15).level(.3).scattered())})
	// The lock fires with nothing in reach.
	DryShot = share("dry-shot", recipe{seed: 163, weight: soft, decibels: -10.2, gap: .3, notes: join(
		play(crunch, "D5 A4", .01).every(.07), play(breath, "D5", .16).glide(-12).after(.1).level(.4))})
)
