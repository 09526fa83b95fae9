package game

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/game/internal/balance"
	"duskbloom/game/internal/language"
	"duskbloom/game/internal/mods"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
)

// NewPack writes a small working pack into a folder that is new or empty, and returns its name.
func NewPack(dir string) (name string, err error) { return mods.WriteStarter(dir) }

// NewLanguagePack writes a pack for correcting or adding a language, and returns its name and the path of its catalogue within it.
func NewLanguagePack(dir, tag string) (name, catalogue string, err error) {
	return mods.WriteLanguage(dir, tag)
}

// WritePackTemplate writes the template for translating the pack in a folder, with any others that it needs, and returns its path.
func WritePackTemplate(dir string, others ...string) (string, error) {
	return mods.WriteTemplate(dir, others)
}

// PackReport is what checking a pack has found.
type PackReport struct {
	Name      string   // empty if it cannot be read
	Things    []string // as "cards/frost"
	Languages []string // the tags of its catalogues
	Faults    []string // each begins with its file and line

	book *rulebook.Book
}

// CheckPack finds the faults in the rules, words, art and sounds of the pack at a path, with any others on beside it.
func CheckPack(path string, others ...string) PackReport {
	p, book, faults := mods.Check(path, others)
	report := PackReport{book: book}
	for _, fault := range faults {
		report.Faults = append(report.Faults, fault.Error())
	}
	if p != nil {
		report.Name, report.Languages = p.Name, language.TagsIn(p)
		for _, t := range p.Things {
			report.Things = append(report.Things, t.Path(""))
		}
	}
	return report
}

// Appraisal is what bots make of one thing in a pack.
type Appraisal struct {
	Thing   string   // one of [PackReport.Things]
	Rating  string   // "dead", "fine" or "broken"; empty for a sort of thing that they cannot judge
	Reason  string   // unless it is fine
	Figures []string // each with its 95% interval
}

// Appraise has bots play so many games with and without each thing, and reports on each as soon as it can.
// It does nothing if the pack's rules have faults.
func (r PackReport) Appraise(games int, report func(Appraisal)) {
	if r.book == nil {
		return
	}
	lab := balance.Lab{Rules: r.book.Rules(sim.LatestEdition), FirstSeed: 1, Games: games}
	for _, thing := range r.Things {
		_, name, _ := strings.Cut(thing, "/")
		a, _ := lab.Appraise(name)
		report(Appraisal{thing, string(a.Rating), a.Reason, a.Figures})
	}
}

// Packs names the built-in pack, those at some paths, and those that a data folder holds or remembers.
// One that cannot be read goes by the name of its folder or zip.
func Packs(dataDir string, paths ...string) []string {
	settings := save.ReadSettings(dataDir)
	library := mods.Open(packsFolder(dataDir), mods.Choice{Off: slices.Concat(settings.PacksOn.All(), settings.PacksOff.All(), paths)}, nil)
	defer library.Close()
	library.Update()
	all := []string{pack.Base().Name}
	for _, e := range library.Entries {
		name := cmp.Or(e.Pack(), &pack.Pack{Manifest: pack.Manifest{Name: pack.Plain(filepath.Base(e.Path))}}).Name
		if !slices.Contains(all, name) {
			all = append(all, name)
		}
	}
	return all
}
