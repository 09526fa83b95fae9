// Package sounds knows what each plant, meteor, boss, creature and card sounds like. It reads the sounds.toml in
// each thing's folder, and gives a thing that has none the usual sounds of its family.
package sounds

import (
	"sync"
	"sync/atomic"

	"duskbloom/audio"
	"duskbloom/game/internal/pack"
)

// Cue is a moment at which a thing may be heard. The base pack's usual-sounds.toml says when each comes.
type Cue string

// The cues.
const (
	Arrive     Cue = "arrive"
	Fright     Cue = "fright"
	Bite       Cue = "bite"
	Pop        Cue = "pop"
	Split      Cue = "split"
	Hunt       Cue = "hunt"
	Pull       Cue = "pull"
	Shed       Cue = "shed"
	Hurt       Cue = "hurt"
	Enrage     Cue = "enrage"
	Open       Cue = "open"
	Shut       Cue = "shut"
	Grow       Cue = "grow"
	Ripen      Cue = "ripen"
	Wilt       Cue = "wilt"
	Pick       Cue = "pick"
	Uproot     Cue = "uproot"
	Charge     Cue = "charge"
	RipeCharge Cue = "ripe-charge"
	Shoot      Cue = "shoot"
	Bounce     Cue = "bounce"
	Slow       Cue = "slow"
	Heal       Cue = "heal"
	Drip       Cue = "drip"
	Catch      Cue = "catch"
	Gift       Cue = "gift"
	Beam       Cue = "beam"
	Downed     Cue = "downed"
	Sip        Cue = "sip"
	Act        Cue = "act"
	Speak      Cue = "speak"

	music Cue = "music"
)

// Family names a table of usual sounds.
type Family string

// The families.
const (
	Any      Family = "any"
	Meteor   Family = "meteor"
	Boss     Family = "boss"
	Plant    Family = "plant"
	Parasite Family = "parasite"
)

// A clip is what a cue plays: a sound, or for the music a piece.
type clip struct {
	sound audio.Sound
	piece audio.Piece
}

// A bank holds clips by the name of a thing, or of a family.
type bank map[string]map[Cue]clip

// inUse is the sounds of the packs last given to Use.
var inUse atomic.Pointer[bank]

// Use makes these the packs that are heard, beside the built-in one. A cue with a fault has the usual sound.
func Use(packs []*pack.Pack) (faults pack.Faults) {
	go base() // beside the start of the game, and long before its first meteor
	all := bank{}
	for _, p := range packs {
		if p == pack.Base() {
			continue
		}
		things, found := read(p, base().names)
		for _, t := range p.Things {
			all[t.Name] = things[t.Name]
		}
		faults = append(faults, found...)
	}
	inUse.Store(&all)
	return faults
}

// Check returns what is wrong with a pack's sounds.
func Check(p *pack.Pack) pack.Faults {
	_, faults := read(p, base().names)
	return faults
}

// Of returns what a thing sounds like at a cue.
func Of(thing string, family Family, cue Cue) audio.Sound { return find(thing, family, cue).sound }

// Music returns a boss's music.
func Music(boss string) audio.Piece { return find(boss, Boss, music).piece }

// Has reports whether a thing has a sound of its own for a cue.
func Has(thing string, cue Cue) bool {
	_, has := own(thing)[cue]
	return has
}

func find(thing string, family Family, cue Cue) clip {
	usual := base().usual
	if c, ok := own(thing)[cue]; ok {
		return c
	} else if c, ok := usual[string(family)][cue]; ok {
		return c
	}
	return usual[string(Any)][cue]
}

func own(thing string) map[Cue]clip {
	if packs := inUse.Load(); packs != nil && (*packs)[thing] != nil {
		return (*packs)[thing]
	}
	return base().things[thing]
}

// builtin is the sounds of the base pack.
type builtin struct {
	things, usual bank
	names         names // the shared sounds, and each thing's as "geode.arrive"
}

var base = sync.OnceValue(func() (b builtin) {
	var usual map[string]map[Cue]string
	_, faults := pack.Decode(pack.Base(), "usual-sounds.toml", &usual)
	b.names = names{cues: usual[string(Any)], sounds: audio.Shared(), pieces: map[string]audio.Piece{"silence": audio.NoMusic}}
	b.names.sounds["silence"] = audio.Silent
	things, found := read(pack.Base(), b.names)
	if faults = append(faults, found...); faults != nil {
		panic(faults) // tests read it, so no build gets this far
	}
	b.things, b.usual = things, bank{}
	for thing, clips := range things {
		for cue, c := range clips {
			if name := thing + "." + string(cue); cue == music {
				b.names.pieces[name] = c.piece
			} else {
				b.names.sounds[name] = c.sound
			}
		}
	}
	for family, cues := range usual {
		b.usual[family] = map[Cue]clip{}
		for cue, name := range cues {
			b.usual[family][cue] = clip{b.names.sounds[name], b.names.pieces[name]}
		}
	}
	return b
})
