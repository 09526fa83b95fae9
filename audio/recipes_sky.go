package audio

// skyRecipes are the sounds of what falls and flies, and of the city under it.
var skyRecipes = map[Sound]recipe{
	Pop: {weight: plain, decibels: -11.5, gap: .06, patience: .45, climbs: 10, notes: join(
		play(bubble, "C5", .1), play(puff, "F6", .05).level(.4), play(thump, "A2", .05).level(.6))},
	Miss: {weight: soft, decibels: -14.5, notes: join(
		play(slide, "E4", .11).glide(-7), play(puff, "C5", .05).level(.5))},
	Impact: {weight: bold, decibels: -9, gap: .09, notes: join(
		play(boom, "A1", .3), play(crunch, "A5 D5 F5 C5", .03).every(.085).after(.1).dying(.5).level(.25).scattered())},
	CityDark: {weight: soft, decibels: -19.5, gap: .3, notes: play(hum, "D3", .4).glide(-12).after(.15)},
	Repair: {weight: soft, decibels: -10, gap: .5, notes: join(
		play(tap, "F4 F4", .03).every(.09), play(glint, "C6", .1).after(.18).level(.6))},

	RockFall: {weight: faint, decibels: -26.5, gap: .9, notes: play(wind, "C6", .45).glide(-9)},
	SplitterFork: {weight: plain, decibels: -9.5, notes: join(
		play(crunch, "C6", .03), play(reed, "A4", .13).glide(5).level(.5), play(reed, "A4", .13).glide(-7).level(.5)).scattered()},
	IceShatter: {weight: plain, decibels: -16.5, notes: join(
		play(glass, "D7 A6 C7 F6 G6", .05).every(.035).dying(.25).scattered(), play(puff, "C8", .08).level(.5))},
	SeedPodBurst: {weight: plain, decibels: -9.5, notes: join(
		play(slide, "F3", .05).glide(14), play(tap, "D6 A5 C6 G5 F5", .02).every(.045).after(.06).dying(.3).level(.6).scattered())},
	SeekerLock:    {weight: soft, decibels: -14.5, gap: .6, notes: play(reed, "D5 A5 D5 A5", .03).every(.075)},
	SeekerDodge:   {weight: soft, decibels: -20.5, gap: .2, notes: play(wind, "A5", .12).glide(14)},
	LodestonePull: {weight: soft, decibels: -23, gap: 1, notes: play(hum, "D3 A3", .5)},

	UFOArrive: {weight: plain, decibels: -15.5, gap: 1, notes: join(
		play(theremin, "D5", .3), play(theremin, "A5", .55).after(.3).level(.8))},
	UFOAbduct: {weight: plain, decibels: -16, gap: .8, notes: join(
		play(theremin, "D4", .8).glide(19), play(hum, "A3", .8).level(.4))},
	UFODrop: {weight: plain, decibels: -15, gap: .2, notes: join(
		play(glass, "D5", .05), play(slide, "A5", .32).glide(-17), play(bubble, "F4", .05).after(.36))},
}
