package audio

// gardenRecipes are the sounds of the gardener, the plants and their visitors.
var gardenRecipes = map[Sound]recipe{
	Footstep: {weight: faint, decibels: -15.5, gap: .1, notes: join(
		play(thump, "D3", .02), play(crunch, "A5", .02).level(.45))},
	Water: {weight: soft, decibels: -12, gap: .15, wanders: true, notes: join(
		play(droplet, "A5 D6 G5 C6 F6", .04).every(.055).dying(.2), play(breath, "G7", .2).glide(-4).level(.1))},
	Harvest: {weight: plain, decibels: -16.5, gap: .1, climbs: 3, notes: join(
		play(slide, "A3", .04).glide(12).level(.7), play(kalimba, "F5 A5 C6", .08).every(.065).after(.04))},
	Uproot: {weight: plain, decibels: -10, gap: .1, notes: join(
		play(creak, "A2", .13).glide(9).level(.6), play(slide, "G3", .05).glide(15).after(.14),
		play(crunch, "F5 C5 A4", .03).every(.06).after(.15).dying(.6).level(.6))},
	GardenerCheer: {weight: soft, decibels: -15.5, gap: .6, wanders: true, notes: join(
		play(coo, "C5", .06), play(coo, "F5", .14).glide(4).after(.12))},
	GardenerFlinch: {weight: soft, decibels: -14.5, gap: .5, notes: play(coo, "A5 D5", .06).every(.1).glide(-2).after(.08)},

	DustLand: {weight: plain, decibels: -13, gap: .08, climbs: 3, notes: play(glint, "C6 F6 G6 C7", .04).every(.04).dying(.2).scattered()},
	Sprout:   {weight: soft, decibels: -12, gap: .15, wanders: true, notes: play(droplet, "F4 C5", .05).every(.07)},
	Grow: {weight: soft, decibels: -19.5, gap: .15, wanders: true, notes: join(
		play(harp, "C4 F4 G4", .05).every(.06), play(breath, "C7", .1).glide(5).level(.08))},
	Ripe: {weight: plain, decibels: -16.5, gap: .2, notes: play(celesta, "G5 D6", .08).every(.11)},
	Wilt: {weight: soft, decibels: -15.5, gap: .3, notes: join(
		play(reed, "A4", .14), play(reed, "G4", .4).glide(-5).after(.18), play(flutter, "A6", .35).after(.2).level(.15))},
	Boost: {weight: plain, decibels: -19.5, gap: .2, notes: join(
		play(harp, "F4 A4 C5 D5 F5 A5 C6 F6", .03).every(.032).scattered(), play(wind, "C5", .25).glide(24).level(.4))},

	SunberryRipe: {weight: plain, decibels: -12, gap: .2, notes: join(
		play(marimba, "A5", .05), play(celesta, "F6", .08).after(.09).level(.7))},
	SpitterShot: {weight: soft, decibels: -15.5, notes: join(
		play(puff, "A6", .03).level(.6), play(slide, "D6", .08).glide(-16))},
	ParasolBounce: {weight: plain, decibels: -12, notes: join(play(thump, "F3", .04).level(.5), play(spring, "F4", .3))},
	DriftbellRing: {weight: soft, decibels: -19.5, gap: 1.2, notes: play(bell, "D5 A4", .2).every(.2).dying(.5)},
	HeartrootBeat: {weight: faint, decibels: -15.5, gap: .6, notes: join(
		play(thump, "F2 A2", .05).every(.16), play(coo, "F4", .15).after(.16).level(.25))},
	BoosterCharge: {weight: plain, decibels: -15.5, gap: .3, notes: join(
		play(hum, "F3", .3).glide(12), play(glint, "F6 F6", .04).every(.09).after(.32))},
	LanternvineLight: {weight: soft, decibels: -17.5, gap: .09, patience: .3, climbs: 5, notes: join(
		play(puff, "C6", .05).glide(7).level(.35), play(flute, "G4", .16).after(.04), play(glint, "G5", .08).after(.04).level(.4))},
	ThundergourdCharge: {weight: faint, decibels: -23, gap: .12, climbs: 5, notes: play(crackle, "A4", .12).glide(7)},
	ThundergourdStrike: {weight: bold, decibels: -9, gap: .25, notes: join(
		play(crackle, "A4", .14).glide(19), play(crunch, "C7 F6", .03).every(.05).after(.1).level(.6),
		play(boom, "A2 E2 C2", .2).every(.17).after(.16).dying(.5).level(.7).scattered())},
	MoonmelonSwell: {weight: faint, decibels: -25.5, gap: .5, climbs: 5, notes: play(whalesong, "C4", .25).glide(5)},
	MoonmelonPick: {weight: plain, decibels: -13, gap: .2, notes: join(
		play(thump, "C3", .05), play(marimba, "C3 G3", .1).every(.1), play(bell, "G4", .2).after(.2).level(.5))},
	QuickcressPick: {weight: soft, decibels: -12, gap: .1, wanders: true, notes: join(
		play(crunch, "A6 A6", .01).every(.05).level(.4), play(tap, "G5 C6 D6", .02).every(.04).after(.07))},
	DewcapDrip: {weight: faint, decibels: -17, gap: .4, wanders: true, notes: play(droplet, "G6 D6", .04).every(.17).dying(.3).scattered()},
	StarcatcherCatch: {weight: soft, decibels: -20.5, gap: .15, wanders: true, notes: join(
		play(wind, "A6", .1).glide(-12).level(.2), play(harp, "A5 G5 D5", .04).every(.05).after(.06), play(glint, "D7", .05).after(.24).level(.4))},
	WeedSprout: {weight: soft, decibels: -15, gap: .25, notes: join(
		play(creak, "D3 F3", .09).every(.13).glide(-3), play(crunch, "D6", .02).level(.4))},
	HerbivoreBite: {weight: plain, decibels: -5.5, gap: .3, notes: join(
		play(crunch, "G5 D5", .04).every(.13), play(thump, "G3 E3", .03).every(.13).level(.7), play(slide, "C4", .09).glide(-9).after(.3).level(.6))},
	HerbivoreStarve: {weight: soft, decibels: -14.5, gap: .3, notes: join(
		play(creak, "F3", .45).glide(-10), play(puff, "A4", .08).after(.48))},

	MothCarry: {weight: faint, decibels: -24.5, gap: .4, wanders: true, notes: join(
		play(flutter, "D6", .2).level(.5), play(glint, "A6", .05).after(.12))},
	MothFlee:    {weight: faint, decibels: -28.5, gap: .4, notes: play(flutter, "A5", .3).glide(12)},
	BurrowerDig: {weight: faint, decibels: -16, gap: .6, notes: play(crunch, "F4 A4 E4 G4 D4", .03).every(.075)},
	BurrowerBite: {weight: plain, decibels: -7, gap: .3, notes: join(
		play(crunch, "C6 C6 A5", .02).every(.06), play(creak, "C3", .1).after(.17).glide(-5).level(.7))},
	BurrowerFlee: {weight: soft, decibels: -11, gap: .4, notes: join(
		play(slide, "C6", .06).glide(6).level(.5), play(crunch, "D5 C5 A4 G4 F4", .02).every(.045).after(.08).dying(.3))},
}
