package audio

// bossRecipes are the bosses' sounds. Each entrance is played on the timbres that its boss's music leads with.
var bossRecipes = map[Sound]recipe{
	MotherArrive: {weight: bold, decibels: -11, gap: 2, floor: 1.8, notes: join(
		play(boom, "F1", .6), play(growl, "D2 A2", 1.5).level(.6), play(horn, "D3 F3 A3", .9).every(.31).after(.3).level(.4))},
	MotherShed: {weight: soft, decibels: -19, gap: .4, notes: join(
		play(breath, "C5", .25).glide(-10), play(thump, "F3 D3 A2", .04).every(.08))},
	MotherHurt: {weight: plain, decibels: -14, gap: .1, wanders: true, notes: join(
		play(crunch, "F5", .04), play(glass, "D4", .06), play(growl, "A2", .12).level(.6))},
	MotherPhase: {weight: bold, decibels: -11, gap: 1, notes: join(
		play(growl, "A2", .7).glide(5), play(breath, "C4", .6).glide(24).level(.4), play(bell, "D4 A4", .3).after(.7).level(.7))},
	MotherDeath: {weight: bold, decibels: -9.5, gap: 2, floor: 2.2, notes: join(
		play(boom, "C2 A1 F1", .5).every(.22).scattered(), play(growl, "D3", 1.1).glide(-17).level(.5),
		play(glint, "F7 D7 C7 A6 G6 F6 D6 C6", .1).every(.1).after(.7).level(.3).scattered())},

	GeodeArrive: {weight: bold, decibels: -13, gap: 2, floor: 1.8, notes: join(
		play(crunch, "D4 A4 F4 D5 A5", .04).every(.07), play(glass, "D5 A5 D6 E6 F6 A6", .3).every(.11).after(.2).level(.6).scattered(),
		play(bell, "D3 A3", .8).after(.9).level(.7), play(boom, "D2", .4).after(.9).level(.6))},
	ReaverArrive: {weight: bold, decibels: -14, gap: 2, floor: 1.8, notes: join(
		play(theremin, "A5", .45).glide(-7), play(theremin, "A5", .45).glide(-12).after(.55), play(hum, "D2 A2", 1.5).after(.2).level(.7),
		play(reed, "D4 F4 E4 D4", .08).every(.156).after(1.1).level(.6))},
	BriarArrive: {weight: bold, decibels: -7.5, gap: 2, floor: 1.8, notes: join(
		play(creak, "A2 D3 F3", .3).every(.28).glide(7), play(crunch, "A5 F5 C6 G5 D6 A5 F6", .02).every(.11).level(.5).scattered(),
		play(reed, "D4 F4 E4", .2).every(.24).after(.8).level(.7), play(thump, "D2", .1).after(1.28))},
	SuneaterArrive: {weight: bold, decibels: -14, gap: 2, floor: 2.4, notes: join(
		play(breath, "C7", 1).glide(-36).level(.5), play(choir, "D3 A3 E4", 1.9).level(.35).scattered(),
		play(boom, "D1", .8).after(1.1), play(bell, "D3", 1).after(1.1).level(.7))},
	LeviathanArrive: {weight: bold, decibels: -14.5, gap: 2, floor: 2.4, notes: join(
		play(whalesong, "A3", .8).glide(12), play(whalesong, "F4", 1.1).glide(-8).after(.95), play(bass, "D2", 1.8).after(.3).level(.6),
		play(droplet, "D5 A5 F5 C6", .04).every(.13).after(1.3).level(.3).scattered())},

	BossOpen: {weight: plain, decibels: -14, gap: .5, notes: join(
		play(breath, "C5", .15).glide(19).level(.3), play(horn, "D4", .07).after(.08), play(horn, "A4", .2).after(.2))},
	BossShut: {weight: soft, decibels: -19.5, gap: .15, notes: join(play(glass, "Bb3 E4", .02), play(tap, "E6", .02).level(.6))},
	BossBreak: {weight: bold, decibels: -7.5, gap: 2, floor: 2.4, notes: join(
		play(crunch, "F6 C6 G5 D5", .04).every(.09).scattered(), play(glass, "A6 F6 D6", .05).every(.09).level(.4),
		play(boom, "F1", .7).after(.42), play(horn, "C4 F4 A4", .1).every(.156).after(.85).level(.5), play(horn, "C5 F4", .9).after(1.32).level(.4),
		play(glint, "F6 A6 C7 F7", .1).every(.09).after(1.32).level(.25).scattered())},
}
