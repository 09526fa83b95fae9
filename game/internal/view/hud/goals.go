package hud

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/fx"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/query"
	"duskbloom/render/draw"
)

var rationIcon = vec{goalBar.X - 24, hudY}

// ration is the day's harvest as it fills its bar.
type ration struct {
	harvest counter
	due     int
	met     bool    // and the fruit that met it is still in the air
	coached bool    // a prompt says so already
	cheer   float32 // 1 as that lands, then falling
}

func (h *HUD) advanceRation(seconds float32, inFlight int) {
	r := &h.ration
	r.harvest.advance(seconds, inFlight)
	curve.Drain(&r.cheer, seconds)
	if !r.met || r.harvest.value() < r.due && inFlight > 0 {
		return
	}
	r.met, r.cheer = false, 1
	for i := range 3 {
		h.fx.Fire("firework", fx.Site{At: vec{goalBar.X + goalBar.W*float32(i)/2, hudY - h.margin}, Colour: paint.Gold})
	}
	h.fx.FireOverCity("ripen", sim.ImpactY-30, paint.Gold)
	h.sounds.Play(audio.RationMet, geom.Middle.X(), 0)
	if h.playing && !r.coached {
		h.banner.showSmall(h.banner.begin().Message("The city is fed!").Break().Message("From now on, harvests mend it"), paint.Mint)
	}
}

// drawRation shows the harvest against what is due. A pale stretch shows what the fruit within reach would add, and a hard day's prize waits at the end.
func (h *HUD) drawRation(f *paint.Frame) {
	const prizeRoom = 74
	b, r := f.Batch, &h.ration
	shown, standing := r.harvest.value(), f.Today.Harvest
	for bed := range f.Plants {
		if p := &f.Plants[bed]; f.Chore(p) == sim.Harvesting && (f.Gardener.Reach == bed || f.Asked(bed)) {
			standing += f.Worth(p)
		}
	}
	share := func(points int) float32 { return curve.Unit(float32(points) / float32(r.due)) }
	fed, colour := shown >= r.due, draw.Hex(0xD9822E) // deep enough for the letters on it
	if fed {
		colour = paint.Amber
	}
	x, y := goalBar.Centre()
	mark := b.Mark()
	inside := emptyBar(b, goalBar, paint.Rim.Mix(paint.Gold, curve.If(fed)).Mix(paint.Warning, curve.If(query.HungerDamage(f.World) > 0)*f.Pulse(1.2)))
	b.Crop(art.MarkBar, inside, share(standing), colour.Fade(0.45))
	b.Crop(art.MarkBar, inside, share(shown), colour.Mix(draw.White, max(r.cheer, 0.5*h.bump)))
	paint.Stamp(b, art.IconRation, rationIcon, 0.9+0.3*curve.Hump(h.bump*h.bump), 0, draw.White)

	status, colour := text.Message("Ration {harvest} / {due}"), paint.Cream
	if fed {
		status, colour = "Fed! {harvest} / {due}", draw.White
	}
	switch end, prize := (vec{goalBar.X + goalBar.W, y}), query.Prize(f.World); {
	case prize.Card != nil:
		cards.Token(b, prize.Card, end.X()+6, y, 40, r.cheer)
		f.Write(f.Line().Message("Prize"), end.Add(vec{30, 0}), prizeRoom, paint.Lettering(paint.SmallText, paint.Cream, draw.Left))
	case prize.Fruit > 0:
		paint.Stamp(b, art.IconPearl, end, 0.9+r.cheer, 0, draw.White)
		writeNamed(f, f.Line().Signed(prize.Fruit), "Prize", end.X()+22, prizeRoom, paint.Lettering(22, paint.Gold, draw.Left))
	case fed:
		paint.Stamp(b, art.IconTick, end, 0.8+r.cheer, 0, draw.White)
	}
	line := f.Line().Message(status, paint.Amount("harvest", shown), paint.Amount("due", r.due))
	f.Write(line, vec{x, y}, goalBar.W-40, paint.Lettering(paint.SmallText, colour, draw.Centre))
	swell := 1 + 0.15*curve.Hump(r.cheer*r.cheer*r.cheer)
	b.Since(mark).Scale(x, y, swell, swell)
}

// medals is, for each of a dusk's medals, 1 as the score earns it, then falling.
type medals [len(metals)]float32

var metals = [...]draw.Picture{art.IconBronze, art.IconSilver, art.IconGold}

func (h *HUD) hasMedals() bool { return h.settings.MedalScores[len(metals)-1] > 0 }

// medalAt returns where a medal hangs. They are evenly spaced, however close their scores.
func medalAt(i int) vec {
	return vec{goalBar.X + goalBar.W*float32(i+1)/float32(len(metals)), goalBar.Y + goalBar.H/2}
}

func (h *HUD) advanceMedals(seconds float32, scoreBefore int) {
	for i, mark := range h.settings.MedalScores {
		curve.Drain(&h.medals[i], seconds*1.5)
		if scoreBefore < mark && h.score.value() >= mark {
			h.medals[i] = 1
			h.fx.Fire("firework", fx.Site{At: geom.Above(medalAt(i), h.margin), Colour: paint.Gold})
			h.sounds.Play(audio.RationMet, medalAt(i).X(), 0)
		}
	}
}

// drawMedals shows the score on its way from medal to medal.
func (h *HUD) drawMedals(f *paint.Frame) {
	b := f.Batch
	score, from := h.score.value(), 0
	var filled float32
	line := f.Line()
	for i, mark := range f.MedalScores {
		filled += curve.Ramp(float32(from)-0.5, float32(mark), float32(score)) / float32(len(metals))
		if from = mark; score < mark && len(line) == 0 {
			line = line.Message(describe.MedalMarks[i], paint.Amount("points", mark))
		}
	}
	if len(line) == 0 {
		line = line.Message("{#medal}Gold!")
	}
	b.Crop(art.MarkBar, emptyBar(b, goalBar, paint.Rim), filled, paint.Gold)
	for i, mark := range f.MedalScores {
		won := curve.If(score >= mark)
		paint.Stamp(b, metals[i], medalAt(i), 0.72+0.2*won+0.8*curve.Hump(h.medals[i]), 0, draw.White)
	}
	x, _ := goalBar.Centre()
	f.Write(line, vec{x, captionY}, goalBar.W, paint.Lettering(paint.SmallText, paint.Cream, draw.Centre))
}
