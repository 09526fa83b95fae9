package workbench

import (
	"fmt"
	"path/filepath"
	"slices"

	"duskbloom/game/internal/sim"
	"duskbloom/input"
)

// trials is the state of the buttons that fire effects.
type trials struct {
	rulesNote string
	at        input.Point
	effect    string // the last one fired
	repeat    bool
	wait      float32

	listed      *sim.Rules // whose things these are
	kinds       []*sim.Kind
	modded, own gifts
}

// gifts are cards and seeds that can be handed over.
type gifts struct {
	cards []*sim.Card
	seeds []*sim.Kind
}

// listGifts returns those that packs add, or else the game's own.
func listGifts(r *sim.Rules, modded bool) gifts {
	if !r.Open {
		return gifts{}
	}
	pool := r.Content.Pool(r.Edition)
	return gifts{
		slices.Collect(pool.Cards.Where(func(c *sim.Card) bool { return c.ForSale() && c.Modded == modded }).All()),
		slices.Collect(pool.Kinds.Where(func(k *sim.Kind) bool { return k.Role() != sim.NoRole && k.Modded == modded }).All()),
	}
}

const repeatSeconds = 1.2

func (wb *Workbench) layScene() {
	p := wb.panel
	p.Scroll()
	if t, r := &wb.trials, wb.stage.World.Rules; t.listed != r {
		t.listed, t.kinds = r, slices.Collect(r.Kinds())
		t.modded, t.own = listGifts(r, true), listGifts(r, false)
	}
	wb.layClip()
	wb.layGifts("Packs' cards and seeds", wb.trials.modded)
	p.Section("Spawn")
	grid := p.Grid(3)
	for _, kind := range wb.trials.kinds {
		if kind.Family() == sim.FamilyFixture {
			continue
		}
		if cell, ok := grid.Next(); ok {
			if p.ButtonIf(!wb.stage.Playback, cell, kind.String()) {
				wb.spawn(kind)
			}
			p.Help(kind.Text().Description)
		}
	}
	wb.layFiring()
	wb.layGifts("Cards and seeds", wb.trials.own)
	p.Section("Rules")
	p.Note(wb.trials.rulesNote)
}

func (wb *Workbench) spawn(kind *sim.Kind) {
	if wb.history.resume(); !wb.stage.World.Spawn(kind) {
		wb.panel.Complain(fmt.Sprintf("This scene has no room for a %s just now.", kind))
	}
}

// layGifts gives a button to each card and seed.
func (wb *Workbench) layGifts(title string, g gifts) {
	p, w := wb.panel, wb.stage.World
	if g.cards == nil && g.seeds == nil {
		return
	}
	p.Section(title)
	grid, able := p.Grid(2), !wb.stage.Playback && w.Phase == sim.PhasePlaying && w.Options.Mode <= sim.ModeSeason
	for _, card := range g.cards {
		if cell, ok := grid.Next(); ok {
			if p.ButtonIf(able && !w.Hand.Has(card), cell, card.Text().Title) {
				wb.grant(card)
			}
			p.Help("Puts the card in your hand, in a dusk or a season's day.")
		}
	}
	for _, seed := range g.seeds {
		if cell, ok := grid.Next(); ok {
			if p.ButtonIf(able, cell, seed.Text().Title) {
				wb.history.resume()
				w.GrantSeed(seed, sim.BedAt(w.Gardener.Pos.X))
			}
			p.Help("Plants the seed where the gardener stands, or raises that bed's level.")
		}
	}
}

func (wb *Workbench) grant(card *sim.Card) {
	if w := wb.stage.World; len(w.Hand.Slotted()) < w.Slots() {
		wb.history.resume()
		w.Grant(card)
	} else {
		wb.panel.Complain("The hand is full.")
	}
}

func (wb *Workbench) layFiring() {
	p, t := wb.panel, &wb.trials
	p.Section("Particle effects")
	if name := wb.layEffectNames(); name != "" {
		t.effect = name
		wb.fire()
	}
	if row, ok := p.Row(1); ok && p.Toggle(row, "Repeat", t.repeat) {
		t.repeat = !t.repeat
	}
}

// layEffectNames gives each particle effect a button, and returns the one that is clicked.
func (wb *Workbench) layEffectNames() (clicked string) {
	p, t := wb.panel, &wb.trials
	grid := p.Grid(4)
	for _, e := range wb.looks.book.Effects {
		if cell, ok := grid.Next(); ok {
			if p.Toggle(cell, e.Name, t.repeat && t.effect == e.Name) {
				clicked = e.Name
			}
			p.Help("Fires at the amber handle, which can be dragged.")
		}
	}
	return clicked
}

func (wb *Workbench) fire() {
	t := &wb.trials
	if e := findEffect(wb.showing().book, t.effect); e != nil {
		wb.touch()
		t.wait = repeatSeconds
		wb.stage.View.Fire(e, t.at.X, t.at.Y)
	}
}

func (wb *Workbench) repeatEffect(seconds float32) {
	if t := &wb.trials; t.repeat {
		if t.wait -= seconds; t.wait <= 0 {
			wb.fire()
		}
	}
}

func rulesNote(file string) string {
	if file == "" {
		return "Start with --rules FILE to edit the numbers live."
	}
	return "Watching " + filepath.Base(file)
}
