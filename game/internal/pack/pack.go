// Package pack reads content packs: a folder or a zip with a pack.toml, and one folder for each card, plant,
// boss and so on. A pack is a stranger's file, so it is read whole, within limits, and never beyond itself.
// What the files mean is left to the packages that use them.
package pack

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"duskbloom/assets/disk"
)

// ManifestFile is the file that makes a folder a pack.
const ManifestFile = "pack.toml"

// Format is the version of the pack format that this release reads and writes.
const Format = 1

// Category is a sort of thing. It names the folder that holds them all, and the file that defines one.
type Category struct{ Folder, File string }

// The categories.
var (
	Fixtures  = Category{"fixtures", "fixture.toml"}
	Meteors   = Category{"meteors", "meteor.toml"}
	Bosses    = Category{"bosses", "boss.toml"}
	Plants    = Category{"plants", "plant.toml"}
	Creatures = Category{"creatures", "creature.toml"}
	Cards     = Category{"cards", "card.toml"}
	Gardeners = Category{"gardeners", "gardener.toml"}
	Rungs     = Category{"rungs", "rung.toml"}
	Towns     = Category{"towns", "town.toml"}
	Callers   = Category{"callers", "caller.toml"}
	Prizes    = Category{"prizes", "prize.toml"}
	Days      = Category{"days", "day.toml"}
	Seasons   = Category{"seasons", "season.toml"}
	Feats     = Category{"feats", "feat.toml"}

	Levels   = Category{"levels", "level.toml"}
	Journeys = Category{"journeys", "journey.toml"}
	// Characters only speak, and are no part of the rules.
	Characters = Category{"characters", "character.toml"}

	Categories = []Category{Fixtures, Meteors, Bosses, Plants, Creatures, Cards, Gardeners, Rungs, Towns, Callers, Prizes, Days, Seasons, Feats, Levels, Journeys, Characters}
)

// Manifest is what pack.toml says.
type Manifest struct {
	Format int      `toml:"format"`
	Name   string   `toml:"name"`
	Title  string   `toml:"title"`
	About  string   `toml:"about"`
	Author string   `toml:"author"`
	Order  []string `toml:"order"` // of its things; those left out follow by name
}

// Pack is a pack's files in memory. It never changes.
type Pack struct {
	Manifest
	Path   string  // that it was read from, for messages
	Things []Thing // in the manifest's order

	files map[string][]byte // by slashed path in lower case
}

// Thing is one folder of a pack: a card, a plant or the like.
type Thing struct {
	Pack     *Pack
	Category Category
	Name     string
}

// Path returns the place in the pack of one of the thing's files.
func (t Thing) Path(file string) string { return path.Join(t.Category.Folder, t.Name, file) }

// File returns one of the thing's files, or nil. The bytes are shared.
func (t Thing) File(name string) []byte { return t.Pack.File(t.Path(name)) }

// File returns the file at a slashed path, in whatever case, or nil. The bytes are shared.
func (p *Pack) File(name string) []byte { return p.files[strings.ToLower(name)] }

// Text returns a file as text, however it was saved.
func (p *Pack) Text(name string) string {
	return strings.ToValidUTF8(disk.Text(p.File(name)), "\uFFFD")
}

// Files returns the paths of all the pack's files, in order.
func (p *Pack) Files() []string { return slices.Sorted(maps.Keys(p.files)) }

var goodName = regexp.MustCompile(`^[a-z][a-z0-9-]{0,39}$`)

const nameRule = "must be 1 to 40 small letters, digits and hyphens, and begin with a letter"

// New makes a pack of files, which are keyed by slashed paths in lower case. Its error is [Faults].
func New(where string, files map[string][]byte) (*Pack, error) {
	p := &Pack{Path: where, files: files}
	manifest, faults := Decode(p, ManifestFile, &p.Manifest)
	switch {
	case p.Format > Format:
		faults = Faults{manifest.Fault("format", "it is in format %d, which needs a newer release of Duskbloom", p.Format)}
	case faults == nil && !goodName.MatchString(p.Name):
		faults = Faults{manifest.Fault("name", "the pack's name %s", nameRule)}
	}
	if faults = append(faults, p.findThings()...); faults != nil {
		return nil, faults
	}
	return p, nil
}

func (p *Pack) findThings() (faults Faults) {
	found, seen := map[string]Thing{}, map[Thing]bool{}
	for _, file := range p.Files() {
		folder, rest, _ := strings.Cut(file, "/")
		name, _, nested := strings.Cut(rest, "/")
		i := slices.IndexFunc(Categories, func(c Category) bool { return c.Folder == folder })
		if i < 0 || !nested {
			faults = append(faults, p.misplaced(file)...)
			continue
		}
		t := Thing{p, Categories[i], name}
		switch other, taken := found[name]; {
		case seen[t]:
		case !goodName.MatchString(name):
			faults = append(faults, p.Fault(t.Path(""), 0, "a folder's name %s", nameRule))
		case t.File(t.Category.File) == nil:
			faults = append(faults, p.Fault(t.Path(""), 0, "it has no %s", t.Category.File))
		case taken:
			faults = append(faults, p.Fault(t.Path(""), 0, "%s has that name already", other.Path("")))
		default:
			found[name] = t
		}
		seen[t] = true
	}
	for _, name := range slices.Concat(p.Order, slices.Sorted(maps.Keys(found))) {
		if t, there := found[name]; there {
			p.Things = append(p.Things, t)
			delete(found, name)
		}
	}
	return faults
}

// misplaced faults a definition that lies where it would be passed over in silence.
func (p *Pack) misplaced(file string) Faults {
	for _, c := range Categories {
		if path.Base(file) == c.File {
			return Faults{p.Fault(file, 0, "it belongs in %s", fmt.Sprintf("%s/NAME/%s", c.Folder, c.File))}
		}
	}
	return nil
}
