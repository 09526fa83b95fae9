// Package rulebook makes rules of files: content from the definitions in packs, and numbers from a rules file.
package rulebook

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"sync"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/sim"
)

// The limits of the packs that are on together. Every recording carries their definitions.
const (
	MaxPacks           = 32
	MaxDefinitionsSize = 256 << 10
)

// Book is the built-in pack and any others, compiled. It never changes.
type Book struct {
	*sim.Content
	Feats    []*progress.Feat
	Journeys []*Journey   // the game's own first
	Mods     []*pack.Pack // all but the built-in one, by name

	characters map[string]*sim.Text
}

// Base returns the book of the built-in pack alone.
var Base = sync.OnceValue(func() *Book {
	book, faults := compile(nil, false)
	if faults != nil {
		panic(faults.Error()) // tests read it, so no build gets this far
	}
	return book
})

// Default returns a copy of the built-in rules of the latest edition.
func Default() *sim.Rules { return Of(sim.LatestEdition) }

// Of returns a copy of the built-in rules of an edition, which must be valid.
func Of(edition sim.Edition) *sim.Rules { return Base().Rules(edition) }

// Compile returns the book of the built-in pack and some others. Their order makes no difference. Its error is [pack.Faults].
func Compile(mods ...*pack.Pack) (*Book, error) { return compileMods(mods, false) }

func compileMods(mods []*pack.Pack, recorded bool) (*Book, error) {
	if len(mods) == 0 {
		return Base(), nil
	}
	book, faults := compile(byName(mods), recorded)
	if faults != nil {
		return nil, faults
	}
	return book, nil
}

func byName(mods []*pack.Pack) []*pack.Pack {
	return slices.SortedStableFunc(slices.Values(mods), func(a, b *pack.Pack) int { return strings.Compare(a.Name, b.Name) })
}

// Fingerprint returns the one that a book of some packs would have, without compiling them.
func Fingerprint(mods ...*pack.Pack) uint32 {
	origin, _ := originOf(byName(mods)) // packs past the limits make no book, and so no code
	return origin.Fingerprint
}

// Recompile is Compile for the packs that a recording carries. They join its edition even if that has since been closed.
func Recompile(sources []sim.PackSource) (*Book, error) {
	var mods []*pack.Pack
	for _, source := range sources[:min(len(sources), MaxPacks+1)] {
		files := map[string][]byte{}
		for name, text := range source.Files {
			files[name] = []byte(text)
		}
		mod, err := pack.New(source.Name, files)
		if err != nil {
			return nil, err
		}
		mods = append(mods, mod)
	}
	return compileMods(mods, true)
}

// compile does not check who speaks in recorded packs: a recording carries no characters.
func compile(mods []*pack.Pack, recorded bool) (*Book, pack.Faults) {
	packs := append([]*pack.Pack{pack.Base()}, mods...)
	if faults := clashes(packs); faults != nil {
		return nil, faults
	}
	r := &reader{characters: map[string]*sim.Text{}, Definitions: sim.Definitions{Earlier: map[string][]*sim.CardDef{}, Recorded: recorded}}
	if r.Origin, r.faults = originOf(mods); r.faults != nil {
		return nil, r.faults
	}
	for _, p := range packs {
		r.readThings(p)
	}
	if r.readEditions(); r.faults != nil {
		return nil, r.faults
	}
	book := &Book{Content: sim.Compile(&r.Definitions), Mods: mods, characters: r.characters}
	if book.Content != nil {
		book.Feats = progress.CompileFeats(r.feats, book.Content)
		if book.compileJourneys(r.journeys); !recorded {
			book.checkSpeakers(r)
		}
	}
	return book, slices.Compact(r.faults)
}

// clashes names the packs that cannot be on together, because they or their things share a name.
func clashes(packs []*pack.Pack) (faults pack.Faults) {
	named, owners := map[string]*pack.Pack{}, map[string]*pack.Pack{}
	for i, p := range packs {
		if i > MaxPacks {
			return append(faults, p.Fault(pack.ManifestFile, 0, "no more than %d packs can be on at once", MaxPacks))
		}
		if other := named[p.Name]; other != nil {
			faults = append(faults, p.Fault(pack.ManifestFile, 0, "it clashes with %s, which is called %s too", called(other), p.Name))
			continue
		}
		named[p.Name] = p
		for _, t := range p.Things {
			if other := owners[t.Name]; other != nil {
				faults = append(faults, p.Fault(t.Path(t.Category.File), 0, "it clashes with %s, which has something called %s too", called(other), t.Name))
			}
			owners[t.Name] = p
		}
	}
	return faults
}

func called(p *pack.Pack) string {
	if p == pack.Base() {
		return "the game's own pack"
	}
	return fmt.Sprintf("the pack %s (%s)", p.Name, p.Path)
}

// spelling takes out what makes no difference to a rule: spaces, and the quotes round a number.
var spelling = strings.NewReplacer(" ", "", `"`, "")

// originOf keeps the packs' definitions for recordings, and takes a fingerprint of what bears on play:
// not words, comments, layout or art. Packs that define no rules leave no trace.
func originOf(mods []*pack.Pack) (origin sim.Origin, faults pack.Faults) {
	sum, size := crc32.NewIEEE(), 0
	for _, p := range mods {
		source := sim.PackSource{Name: p.Name, Files: map[string]string{pack.ManifestFile: p.Text(pack.ManifestFile)}}
		size += len(source.Files[pack.ManifestFile])
		for _, t := range p.Things {
			if t.Category == pack.Feats || t.Category == pack.Characters || t.Category == pack.Journeys {
				continue
			}
			file := t.Path(t.Category.File)
			source.Files[file] = p.Text(file)
			if size += len(source.Files[file]); size > MaxDefinitionsSize {
				return origin, pack.Faults{p.Fault(file, 0, "with this, the definitions of the packs that are on pass %d KiB", MaxDefinitionsSize>>10)}
			}
			if t.Category == pack.Levels { // which change no other round
				continue
			}
			var tree map[string]any
			_, _ = pack.Decode(p, file, &tree) // its faults are named when it is read as a definition
			delete(tree, "text")
			delete(tree, "labels")
			rules, _ := json.Marshal(tree) // which sorts the keys; it fails only on numbers that are refused anyway
			fmt.Fprintf(sum, "%s\n%s\n", file, spelling.Replace(strings.ToLower(string(rules))))
			origin.Fingerprint = max(1, sum.Sum32())
		}
		if len(source.Files) > 1 {
			origin.Packs = append(origin.Packs, source)
		}
	}
	return origin, nil
}
