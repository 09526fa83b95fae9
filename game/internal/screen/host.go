package screen

import (
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// introductions is the line that each object gets when it is first met. A boss has its banner instead.
var introductions = [sim.KindCount]string{
	sim.KindRock:         "chain them, or pop one below the starry line, for stardust.",
	sim.KindSplitter:     "pop it early, or it forks in two.",
	sim.KindIceComet:     "pop it, and it rains on the beds below.",
	sim.KindSeedPod:      "pop it to plant its rare seed in a free bed.",
	sim.KindSeeker:       "it hunts your best plant and dodges blasts. Hit it directly.",
	sim.KindLodestone:    "it gathers other meteors. Wait, then pop it for a long chain.",
	sim.KindSunberry:     "water it until it is ripe. Stardust multiplies its fruit.",
	sim.KindSpitter:      "while ripe, it shoots what comes under its green line.",
	sim.KindParasol:      "while ripe, it bounces meteors off its pink line.",
	sim.KindDriftbell:    "while ripe, it slows the meteors above it.",
	sim.KindHeartroot:    "left standing ripe, it mends the city.",
	sim.KindBooster:      "harvest it, and the next plant you water ripens at once.",
	sim.KindLanternvine:  "it pays more for each ripe plant in a row with it.",
	sim.KindThundergourd: "chains nearby charge it, and its harvest blasts the sky.",
	sim.KindMoonmelon:    "the longer it stands ripe, the more it pays. Mind the thieves.",
	sim.KindQuickcress:   "it ripens fast, and in a season gives extra fruit to spend.",
	sim.KindDewcap:       "left standing ripe, it waters its neighbours.",
	sim.KindStarcatcher:  "left standing ripe, it gives stray stardust to a crop beside it.",
	sim.KindWeed:         "it chokes its neighbours. Uproot it.",
	sim.KindHerbivore:    "it eats your plants. Uproot it.",
	sim.KindUFO:          "it steals ripe fruit. Shoot it down.",
	sim.KindMoth:         "a friend. It carries stardust from poor plants to rich ones.",
	sim.KindBurrower:     "it gnaws through a far root. Walk over and it bolts.",
}

const introductionSeconds = 4.5

// host introduces, one at a time, each object that the player has never met.
type host struct {
	met     sim.Set[sim.Kind] // in this round
	showing sim.Kind
	age     float32
}

// update waits while a banner or a hint has the player's eye. The lines tell of the rules since edition 2.
func (h *host) update(d *Director, hinting bool) {
	run := d.session.Run
	w := run.World
	switch {
	case run.Pilot == nil || w.Options.Edition == sim.FirstEdition || !run.Running():
		h.showing = sim.NoKind
	case w.Options.Mode == sim.ModeTutorial:
		h.met = h.met.With(onShow(w))
	case d.top().frozen:
	case h.showing != sim.NoKind:
		if h.age += d.seconds; h.age > introductionSeconds {
			h.showing = sim.NoKind
		}
	case !hinting && !run.View.Announcing():
		for kind := range onShow(w).Without(h.met).Without(d.settings.Introduced).All() {
			if introductions[kind] != "" {
				h.showing, h.age, h.met = kind, 0, h.met.With(sim.SetOf(kind))
				break
			}
		}
	}
}

// remember stores who has been met. It waits for play to stop, since the settings are then written.
func (h *host) remember(d *Director) { d.settings.Introduced = d.settings.Introduced.With(h.met) }

// onShow returns the kinds that can be seen well enough to be known again.
func onShow(w *sim.World) (kinds sim.Set[sim.Kind]) {
	for i := range w.Meteors {
		if m := &w.Meteors[i]; m.Pos.Y > sim.Px(sim.SkyTop) && m.Pos.Y < sim.Px(sim.ImpactY/2) {
			kinds = kinds.With(sim.SetOf(m.Kind))
		}
	}
	for i := range w.Creatures {
		if c := &w.Creatures[i]; c.Pos.X == sim.WrapX(c.Pos.X) {
			kinds = kinds.With(sim.SetOf(c.Kind))
		}
	}
	for i := range w.Plants {
		if p := &w.Plants[i]; p.Alive() && (p.Stage > 0 || p.Kind.Family() == sim.FamilyParasite) {
			kinds = kinds.With(sim.SetOf(p.Kind))
		}
	}
	return kinds
}

func (h *host) draw(d *Director, b *draw.Batch) {
	if h.showing == sim.NoKind {
		return
	}
	const picture, gap = 58, 8
	y := 114 - d.Round().View.Spare()
	if d.Round().World.Boss() != nil {
		y += 34 // beneath its bar
	}
	line := text.Message(introductions[h.showing]).String()
	style := ui.Sized(ui.Label, view.Enlarged(21, d.settings.TextSize))
	title := d.format("{#before a sentence about it}{name}:", text.Msg("name", describe.Title(h.showing)))
	named, _ := b.Atlas.MeasureBytes(title, style)
	rest := ui.Fitted(b.Atlas, line, 1100-named, style)
	told, _ := b.Atlas.Measure(line, rest)
	plate, mark := ui.Around(middle, y, picture+named+told+5*gap, 50), b.Mark()
	ui.Plate(b, plate.Inset(-1.5), ui.Gold)
	ui.Plate(b, plate, ui.Night)
	b.Bytes(title, plate.X+picture+2*gap, y, ui.Coloured(style, ui.Gold))
	b.Text(line, plate.X+picture+3*gap+named, y, rest)
	cast.Portrait(b, h.showing, plate.X+gap+picture/2, y, picture, d.clock)
	b.Since(mark).Scale(middle, y, 1, curve.Overshoot(4*h.age)*curve.Ease(0, 0.2, introductionSeconds-h.age))
}
