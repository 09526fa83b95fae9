package audio

// The sounds that bosses share.
var (
	BossShed = share("boss-shed", recipe{seed: 36, weight: soft, decibels: -19, gap: .4, notes: join(
		play(breath, "C5", .25).glide(-10), play(thump, "F3 D3 A2", .04).every(.08))})
	BossHurt = share("boss-hurt", recipe{seed: 37, weight: plain, decibels: -14, gap: .1, wanders: true, notes: join(
		play(crunch, "F5", .04), play(glass, "D4", .06), play(growl, "A2", .12).level(.6))})
	BossEnrage = share("boss-enrage", recipe{seed: 38, weight: bold, decibels: -11, gap: 1, notes: join(
		play(growl, "A2", .7).glide(5), play(breath, "C4", .6).glide(24).level(.4), play(bell, "D4 A4", .3).after(.7).level(.7))})

	// It can be hurt.
	BossOpen = share("boss-open", recipe{seed: 79, weight: plain, decibels: -14, gap: .5, notes: join(
		play(breath, "C5", .15).glide(19).level(.3), play(horn, "D4", .07).after(.08), play(horn, "A4", .2).after(.2))})
	// A blow glances off.
	BossShut  = share("boss-shut", recipe{seed: 80, weight: soft, decibels: -19.5, gap: .15, notes: join(play(glass, "Bb3 E4", .02), play(tap, "E6", .02).level(.6))})
	BossBreak = share("boss-break", recipe{seed: 81, weight: bold, decibels: -7.5, gap: 2, duck: 2.4, notes: join(
		play(crunch, "F6 C6 G5 D5", .04).every(.09).scattered(), play(glass, "A6 F6 D6", .05).every(.09).level(.4),
		play(boom, "F1", .7).after(.42), play(horn, "C4 F4 A4", .1).every(.156).after(.85).level(.5), play(horn, "C5 F4", .9).after(1.32).level(.4),
		play(glint, "F6 A6 C7 F7", .1).every(.09).after(1.32).level(.25).scattered())})
)
