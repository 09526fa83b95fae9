package score

import "duskbloom/audio/internal/synth"

const (
	beatsPerMinute = 96
	stepSeconds    = 60.0 / beatsPerMinute / 4
	stepBlocks     = synth.Rate * 60 / beatsPerMinute / 4 / synth.BlockFrames

	// swing is how late the off semiquavers come, in seconds.
	swing = .018
)

// A layer is a set of parts that the game brings in.
type layer uint8

const (
	always layer = iota
	oneRipe
	twoRipe
	threeRipe
	tense
	layerCount
)

// A Mood is what the music knows of the game.
type Mood struct {
	Ripe    int
	Tension float32 // 0 to 1
}

// A Player walks through a piece and hands its notes to a bus. The zero Player plays nothing.
type Player struct {
	piece       Piece
	verse, step int
	next        int // the verse's first event not yet played
	wait        int // blocks until the next step
	layers      [layerCount]float32
}

// Start begins a piece at one of its verses.
func Start(piece Piece, verse int) Player { return Player{piece: piece, verse: verse % len(piece)} }

// Playing reports whether there is a piece.
func (p *Player) Playing() bool { return p.piece != nil }

// Advance moves on by one block. Notes ring across the end of a piece as across any bar line, so it has no seam.
func (p *Player) Advance(bus *synth.Bus, mood Mood) {
	if p.wait--; p.wait > 0 || !p.Playing() {
		return
	}
	p.wait = stepBlocks
	p.follow(mood)
	for v := p.piece[p.verse]; p.next < len(v) && v[p.next].step == p.step; p.next++ {
		if e := &v[p.next]; p.layers[e.part.layer] > 0 {
			bus.Play(p.perform(e))
		}
	}
	if p.step++; p.step == verseSteps {
		p.verse, p.step, p.next = (p.verse+1)%len(p.piece), 0, 0
	}
}

// follow brings layers in within a beat and lets them go over two bars, so that a quick harvest still leaves a phrase.
func (p *Player) follow(mood Mood) {
	const rise, fall = 1.0 / 4, 1.0 / (2 * barSteps)
	wanted := [layerCount]float32{tense: mood.Tension}
	for l := always; l <= threeRipe && int(l) <= mood.Ripe; l++ {
		wanted[l] = 1
	}
	for l, now := range p.layers {
		p.layers[l] = min(max(wanted[l], now-fall), now+rise)
	}
	p.layers[always] = 1
}

// perform turns an event into a note, a little uneven in strength and time, as a player's would be.
func (p *Player) perform(e *event) synth.Note {
	in := e.part.instrument
	dice := synth.Dice(p.verse<<16 | e.step<<8 | e.pitch)
	return synth.Note{
		Patch:  in.Patch,
		Pitch:  float32(e.pitch),
		Delay:  float32(e.step%2)*swing + float32(e.strum)*in.strum + .003*(1+dice.Roll()),
		Length: float32(e.steps)*stepSeconds - .03,
		Level:  in.level * e.part.level * e.accent * p.layers[e.part.layer] * (1 + .08*dice.Roll()),
		Pan:    e.part.pan + e.spread,
		Seed:   dice * 31,
	}
}
