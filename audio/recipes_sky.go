package audio

// The sounds of the sky, and of the city under it.
var (
	// Step is the place in the chain, from 0.
	Pop = share("pop", recipe{seed: 1, weight: plain, decibels: -11.5, gap: .06, patience: .45, climbs: 10, notes: join(
		play(bubble, "C5", .1), play(puff, "F6", .05).level(.4), play(thump, "A2", .05).level(.6))})
	// A click on empty sky.
	Miss = share("miss", recipe{seed: 2, weight: soft, decibels: -14.5, notes: join(
		play(slide, "E4", .11).glide(-7), play(puff, "C5", .05).level(.5))})
	// A meteor hits the city.
	Impact = share("impact", recipe{seed: 3, weight: bold, decibels: -9, gap: .09, notes: join(
		play(boom, "A1", .3), play(crunch, "A5 D5 F5 C5", .03).every(.085).after(.1).dying(.5).level(.25).scattered())})
	// A meteor fizzles out on the city's shield.
	Spared = share("spared", recipe{seed: 141, weight: plain, decibels: -14, gap: .09, notes: join(
		play(glass, "D5 A5", .06).every(.02).level(.7), play(breath, "D8", .2).glide(-14).level(.6), play(slide, "A4", .12).glide(-5).level(.4))})
	// A district's people shut their doors and row away.
	Emptied = share("emptied", recipe{seed: 142, weight: plain, decibels: -6.9, gap: 3, notes: join(
		play(tap, "D3 D3 C3", .04).every(.22).after(1.3), play(flute, "A4 F4 D4", .36).every(.42).after(2).level(.4))})
	// The sea is about to cover some beds, covers them, and leaves them.
	TideSoon = share("tide-soon", recipe{seed: 143, weight: soft, decibels: -20.2, gap: 1.5, notes: join(
		play(bell, "G4 D4 G4", .1).every(.36), play(breath, "C5", .9).glide(9).level(.25))})
	TideIn = share("tide-in", recipe{seed: 144, weight: plain, decibels: -15.7, gap: 1, notes: join(
		play(breath, "F4", .35).glide(19), play(breath, "C7", .6).glide(-10).after(.3).level(.6), play(bubble, "F3 C4 G3 D4", .06).every(.11).after(.35).level(.4).scattered())})
	TideOut = share("tide-out", recipe{seed: 145, weight: soft, decibels: -20.2, gap: 1, notes: join(
		play(breath, "A6", .6).glide(-22), play(droplet, "D6 A5 F6", .04).every(.14).after(.5).level(.5).scattered())})
	CityDark = share("city-dark", recipe{seed: 24, weight: soft, decibels: -19.5, gap: .3, notes: play(hum, "D3", .4).glide(-12).after(.15)})
	Repair   = share("repair", recipe{seed: 5, weight: soft, decibels: -10, gap: .5, notes: join(
		play(tap, "F4 F4", .03).every(.09), play(glint, "C6", .1).after(.18).level(.6))})
)
