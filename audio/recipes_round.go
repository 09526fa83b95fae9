package audio

// The score, the warnings and the jingles that end a round.
var (
	// The score counts up; Step climbs.
	Points = share("points", recipe{seed: 6, weight: faint, decibels: -18, gap: .07, climbs: 7, notes: play(tap, "F6 A6", .02).every(.035)})
	// Step counts up through the last ten seconds, from 0.
	Tick = share("tick", recipe{seed: 16, weight: soft, decibels: -7.5, gap: .3, climbs: 9, notes: join(
		play(tap, "G4", .05), play(crunch, "C7", .01).level(.2))})
	LowHealth = share("low-health", recipe{seed: 17, weight: plain, decibels: -14, gap: 2.5, notes: play(horn, "F4 D4 F4 D4", .14).every(.21).dying(.15)})

	// Step is the card's place among those that fire in a row, from 0.
	CardAct = share("card-act", recipe{seed: 82, weight: soft, decibels: -18.5, gap: .09, patience: .5, climbs: 9, notes: join(
		play(puff, "A6", .02).level(.25), play(kalimba, "D4 D5", .05).every(.012))})
	RationMet = share("ration-met", recipe{seed: 83, weight: bold, decibels: -13, gap: 2, duck: 1.1, notes: join(
		play(bell, "F4 C5", .12).every(.156), play(bell, "F5 A5", .5).after(.312).level(.7).scattered(), play(horn, "A3 C4 F4", .55).after(.312).level(.35),
		play(glint, "C6 F6 A6 C7", .06).every(.06).after(.5).level(.3).scattered())})
	RationMissed = share("ration-missed", recipe{seed: 84, weight: bold, decibels: -7, gap: 2, duck: 1.8, notes: join(
		play(marimba, "A3 F3 E3", .1).every(.26), play(reed, "D3", .7).after(.8).level(.6), play(growl, "D2", .8).glide(-5).after(.8).level(.5))})

	Finish = share("finish", recipe{seed: 18, weight: bold, decibels: -12, gap: 1, duck: 2, notes: join(
		play(kalimba, "C6 A5 G5 C5", .12).every(.156), play(celesta, "F5 A5 C6", .7).every(.03).after(.625).level(.6),
		play(choir, "A3 C4 F4", 1.3).after(.4).level(.2).scattered(), play(bass, "F2", 1.4).after(.625).level(.8))})
	DayWon = share("day-won", recipe{seed: 19, weight: bold, decibels: -13.5, gap: 1, duck: 2.2, notes: join(
		play(flute, "C5 D5", .13).every(.156), play(flute, "F5", .28).after(.312), play(flute, "G5", .13).after(.625),
		play(flute, "A5", .9).after(.781), play(harp, "F3 C4 F4 A4 C5 F5", .8).every(.04).after(.781).level(.45).scattered(),
		play(bass, "C3", .4).after(.312).level(.7), play(bass, "F2", 1.3).after(.781).level(.8))})
	SeasonWon = share("season-won", recipe{seed: 20, weight: bold, decibels: -14, gap: 3, duck: 5, notes: join(
		play(horn, "A4 C5", .14).every(.156), play(horn, "F5", .55).after(.312), play(horn, "D5 F5", .14).every(.156).after(.937),
		play(horn, "A5", .55).after(1.25), play(horn, "G5 F5 G5", .17).every(.208).after(1.875), play(horn, "F5 A4", 2).after(2.5).level(.75),
		play(bass, "F2", .85).after(.312), play(bass, "Bb2 C3", .58).every(.625).after(1.25), play(bass, "F2", 2.2).after(2.5),
		play(choir, "A3 C4 F4", .9).level(.22).scattered(), play(choir, "Bb3 D4 F4", .7).after(1.05).level(.22).scattered(),
		play(choir, "A3 C4 F4 C5", 2.4).after(2.3).level(.22).scattered(), play(boom, "C2", .3).after(2.5).level(.5),
		play(celesta, "F5 A5 C6 D6 F6 A6 C7", .3).every(.104).after(2.7).level(.35).scattered())})
	CityFallen = share("city-fallen", recipe{seed: 21, weight: bold, decibels: -8, gap: 3, duck: 3.5, notes: join(
		play(bell, "A3", .4).level(.5), play(boom, "D1", .8).after(.3).level(.7), play(flute, "A4 G4 F4", .36).every(.42).after(.45).level(.55), play(flute, "D4", 1.4).after(1.75).level(.55),
		play(choir, "Bb2 G3 D4", 1.2).after(.3).level(.18).scattered(), play(choir, "D3 F3 A3", 1.7).after(1.6).level(.18).scattered(),
		play(bell, "D3", 1).after(1.75).level(.4))})
)

// The sounds of planting and trading between two days.
var (
	SeedPlanted = share("seed-planted", recipe{seed: 85, weight: plain, decibels: -7, notes: join(
		play(crunch, "C5 G4", .03).every(.09).level(.7), play(thump, "C3", .04).after(.09), play(droplet, "G4 D5", .06).every(.09).after(.22))})
	// Step is 0 for level 2 and 1 for level 3.
	BedRaised = share("bed-raised", recipe{seed: 86, weight: bold, decibels: -11, gap: .2, climbs: 1, notes: join(
		play(marimba, "C4 F4 A4", .05).every(.07), play(celesta, "C5 G5 C6", .4).every(.02).after(.24).level(.6), play(bass, "C3", .5).after(.24).level(.6),
		play(glint, "G6 C7 D7", .06).every(.07).after(.4).level(.25).scattered())})
	// Two snips, the raffia drawn tight, and two voices that meet in one chord.
	Grafted = share("grafted", recipe{seed: 140, weight: bold, decibels: -12, gap: .3, notes: join(
		play(crunch, "A6 F6", .012).every(.11).level(.6), play(slide, "C5", .16).glide(7).after(.24).level(.35),
		play(harp, "F4 A4 C5", .3).every(.07).after(.42).level(.7), play(celesta, "C7 A6 F6", .12).every(.07).after(.42).level(.4),
		play(celesta, "F5 A5 C6", .6).every(.02).after(.66).level(.6), play(bass, "F3", .6).after(.66).level(.5))})
	BedsSwapped = share("beds-swapped", recipe{seed: 87, weight: soft, decibels: -15, notes: join(
		play(slide, "F4", .14).glide(7), play(slide, "F5", .14).glide(-12).level(.6), play(thump, "A3 F3", .03).every(.06).after(.16)).scattered()})
	CardSold = share("card-sold", recipe{seed: 88, weight: plain, decibels: -15, notes: join(
		play(breath, "G7", .06).glide(-9).level(.25), play(glass, "F6 C6 G5", .03).every(.06).after(.08).scattered(), play(tap, "C4", .04).after(.28))})
	Reroll = share("reroll", recipe{seed: 89, weight: soft, decibels: -13, notes: join(
		play(crunch, "F5 G5 A5 C6 D6 F6", .01).every(.035).scattered(), play(marimba, "D5", .04).after(.23).level(.5))})
	// Step is 1 for held, 0 for let go.
	Hold = share("hold", recipe{seed: 90, weight: soft, decibels: -10.5, climbs: 1, notes: join(play(tap, "A4", .02), play(tap, "A5", .04).after(.08), play(crunch, "D6", .01).after(.08).level(.4))})
	Undo = share("undo", recipe{seed: 91, weight: soft, decibels: -20, notes: join(play(wind, "F6", .1).glide(-14).level(.4), play(harp, "G5 D5 G4", .03).every(.05).after(.04))})
)

// The sounds of the menus.
var (
	Hover = share("hover", recipe{seed: 54, weight: faint, decibels: -13.5, wanders: true, notes: play(tap, "C6", .02)})
	Press = share("press", recipe{seed: 55, weight: soft, decibels: -17.5, notes: play(marimba, "C5 G5", .03).every(.05)})
	Back  = share("back", recipe{seed: 56, weight: soft, decibels: -16.5, notes: play(marimba, "A4 D4", .03).every(.06)})
	// Step is 1 for on, 0 for off.
	Toggle = share("toggle", recipe{seed: 57, weight: soft, decibels: -10, climbs: 1, notes: join(play(crunch, "F6", .01).level(.4), play(droplet, "D5", .06).after(.02))})
	// Step is the slider's place, 0 to 10.
	SliderTick = share("slider-tick", recipe{seed: 58, weight: soft, decibels: -6.5, climbs: 10, notes: play(tap, "F4", .02)})
	Denied     = share("denied", recipe{seed: 59, weight: soft, decibels: -13.5, gap: .2, notes: play(reed, "D4 C4", .06).every(.12)})
	Countdown  = share("countdown", recipe{seed: 60, weight: plain, decibels: -11, notes: join(play(reed, "C4", .1), play(tap, "C6", .04).level(.7))})
	Go         = share("go", recipe{seed: 61, weight: plain, decibels: -16, notes: join(
		play(reed, "F5", .28), play(kalimba, "F4 C5 A5", .2).every(.015).level(.6))})
	CardBought = share("card-bought", recipe{seed: 62, weight: plain, decibels: -15.5, notes: join(
		play(breath, "C7", .06).glide(7).level(.25), play(glass, "A5 D6", .04).every(.07).after(.08), play(harp, "F4 C5 F5", .3).after(.22).level(.6))})
	LessonDone = share("lesson-done", recipe{seed: 63, weight: plain, decibels: -18, gap: .3, notes: play(celesta, "C5 F5 G5 C6", .08).every(.09)})
	Notice     = share("notice", recipe{seed: 64, weight: soft, decibels: -18.5, gap: .5, notes: play(kalimba, "D6 A5", .1).every(.14)})
	Splash     = share("splash", recipe{seed: 65, weight: plain, decibels: -16.5, gap: 1, duck: 1.4, notes: join(
		play(celesta, "A4 C5", .15).every(.156).after(.1), play(celesta, "F5", .6).after(.412), play(choir, "F3 C4 G4", 1.1).level(.2).scattered(),
		play(glint, "C6 F6 G6 C7", .1).every(.07).after(.75).level(.25).scattered())})
)
