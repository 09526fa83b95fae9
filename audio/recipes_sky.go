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
	CityDark = share("city-dark", recipe{seed: 24, weight: soft, decibels: -19.5, gap: .3, notes: play(hum, "D3", .4).glide(-12).after(.15)})
	Repair   = share("repair", recipe{seed: 5, weight: soft, decibels: -10, gap: .5, notes: join(
		play(tap, "F4 F4", .03).every(.09), play(glint, "C6", .1).after(.18).level(.6))})
)
