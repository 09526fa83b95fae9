package audio

// The sounds of the gardener and the plants.
var (
	Footstep = share("footstep", recipe{seed: 7, weight: faint, decibels: -15.5, gap: .1, notes: join(
		play(thump, "D3", .02), play(crunch, "A5", .02).level(.45))})
	Water = share("water", recipe{seed: 8, weight: soft, decibels: -12, gap: .15, wanders: true, notes: join(
		play(droplet, "A5 D6 G5 C6 F6", .04).every(.055).dying(.2), play(breath, "G7", .2).glide(-4).level(.1))})
	// Step is the fruit's multiple less one.
	Harvest = share("harvest", recipe{seed: 9, weight: plain, decibels: -16.5, gap: .1, climbs: 3, notes: join(
		play(slide, "A3", .04).glide(12).level(.7), play(kalimba, "F5 A5 C6", .08).every(.065).after(.04))})
	Uproot = share("uproot", recipe{seed: 10, weight: plain, decibels: -10, gap: .1, notes: join(
		play(creak, "A2", .13).glide(9).level(.6), play(slide, "G3", .05).glide(15).after(.14),
		play(crunch, "F5 C5 A4", .03).every(.06).after(.15).dying(.6).level(.6))})
	GardenerCheer = share("gardener-cheer", recipe{seed: 22, weight: soft, decibels: -15.5, gap: .6, wanders: true, notes: join(
		play(coo, "C5", .06), play(coo, "F5", .14).glide(4).after(.12))})
	GardenerFlinch = share("gardener-flinch", recipe{seed: 23, weight: soft, decibels: -14.5, gap: .5, notes: play(coo, "A5 D5", .06).every(.1).glide(-2).after(.08)})

	DustLand = share("dust-land", recipe{seed: 4, weight: plain, decibels: -13, gap: .08, climbs: 3, notes: play(glint, "C6 F6 G6 C7", .04).every(.04).dying(.2).scattered()})
	Sprout   = share("sprout", recipe{seed: 11, weight: soft, decibels: -12, gap: .15, wanders: true, notes: play(droplet, "F4 C5", .05).every(.07)})
	Grow     = share("grow", recipe{seed: 12, weight: soft, decibels: -19.5, gap: .15, wanders: true, notes: join(
		play(harp, "C4 F4 G4", .05).every(.06), play(breath, "C7", .1).glide(5).level(.08))})
	Ripe = share("ripe", recipe{seed: 13, weight: plain, decibels: -16.5, gap: .2, notes: play(celesta, "G5 D6", .08).every(.11)})
	Wilt = share("wilt", recipe{seed: 14, weight: soft, decibels: -15.5, gap: .3, notes: join(
		play(reed, "A4", .14), play(reed, "G4", .4).glide(-5).after(.18), play(flutter, "A6", .35).after(.2).level(.15))})
	Boost = share("boost", recipe{seed: 15, weight: plain, decibels: -19.5, gap: .2, notes: join(
		play(harp, "F4 A4 C5 D5 F5 A5 C6 F6", .03).every(.032).scattered(), play(wind, "C5", .25).glide(24).level(.4))})
)
