package rulebook

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/sim"
)

// MaxSize is the length of the largest file that is read, in bytes.
const MaxSize = 1 << 20

// Load reads a rules file, for an edition or, with 0, for whichever suits it.
func (b *Book) Load(path string, edition sim.Edition) (*sim.Rules, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if err != nil {
		return nil, err
	}
	return b.Parse(path, data, edition)
}

// Parse returns the book's numbers with the changes that a file makes. Its errors begin with the file's name.
func (b *Book) Parse(name string, data []byte, edition sim.Edition) (*sim.Rules, error) {
	rules, err := b.parse(data, edition)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return nil, fmt.Errorf("%s:%d: %s", name, syntax.Position.Line, syntax.Message)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return rules, nil
}

func (b *Book) parse(data []byte, wanted sim.Edition) (*sim.Rules, error) {
	values, version, err := decode(data)
	switch {
	case err != nil:
		return nil, err
	case version != 0 && wanted != 0 && version != wanted:
		return nil, fmt.Errorf("its version is %d, so it is for edition %d of the rules, not %d", version, version, wanted)
	}
	rules := b.Rules(cmp.Or(version, wanted, b.latestKnowing(values)))
	if name := unknown(rules, values); name != "" {
		return nil, fmt.Errorf("there is no rule called %s in edition %d", name, rules.Edition)
	}
	// What a file changes, it changes too in the modes that are left to an earlier edition.
	for r := rules; r != nil; r = r.Earlier {
		if values, err = set(r, values); err != nil {
			return nil, err
		}
	}
	return rules, nil
}

// latestKnowing returns the latest edition that has all of a file's numbers, or else the latest.
func (b *Book) latestKnowing(values map[string]float64) sim.Edition {
	for e := sim.LatestEdition; e >= sim.FirstEdition; e-- {
		if unknown(b.Rules(e), values) == "" {
			return e
		}
	}
	return sim.LatestEdition
}

// unknown returns the first name that the rules lack, or nothing.
func unknown(rules *sim.Rules, values map[string]float64) string {
	left := maps.Clone(values)
	for _, number := range rules.Numbers() {
		delete(left, number.Name())
	}
	if len(left) == 0 {
		return ""
	}
	return slices.Min(slices.Collect(maps.Keys(left)))
}

// set gives the rules those of the values that they know, and returns the ones that made a difference.
func set(rules *sim.Rules, values map[string]float64) (changed map[string]float64, err error) {
	changed = map[string]float64{}
	for _, number := range rules.Numbers() {
		if value, given := values[number.Name()]; given {
			was := number.Value()
			if err := number.Set(value); err != nil {
				return nil, err
			}
			if number.Value() != was {
				changed[number.Name()] = value
			}
		}
	}
	return changed, nil
}

// decode returns a file's numbers by their names in lower case, and its version or 0.
func decode(data []byte) (values map[string]float64, version sim.Edition, err error) {
	if len(data) > MaxSize {
		return nil, 0, errors.New("the file is larger than 1 MiB")
	}
	var tree map[string]any
	if _, err := toml.Decode(strings.ToValidUTF8(disk.Text(data), "\uFFFD"), &tree); err != nil {
		return nil, 0, err
	}
	values = map[string]float64{}
	if err := flatten(values, "", tree); err != nil {
		return nil, 0, err
	}
	if len(values) == 0 {
		return nil, 0, errors.New("the file is empty of numbers")
	}
	if v, given := values["version"]; given {
		if version = sim.Edition(v); float64(version) != v || version.Validate() != nil {
			return nil, 0, fmt.Errorf("its version is %v, but this release reads versions 1 to %d", v, sim.LatestEdition)
		}
	}
	delete(values, "version")
	return values, version, nil
}

func flatten(values map[string]float64, prefix string, tree map[string]any) error {
	for _, key := range slices.Sorted(maps.Keys(tree)) {
		name := prefix + strings.ToLower(key)
		if _, twice := values[name]; twice {
			return fmt.Errorf("%s is given twice, in spellings that differ only in case", name)
		}
		switch value := tree[key].(type) {
		case int64:
			values[name] = float64(value)
		case float64:
			values[name] = value
		case map[string]any:
			if err := flatten(values, name+".", value); err != nil {
				return err
			}
		default:
			return fmt.Errorf("%s must be a number, with no quotes around it", name)
		}
	}
	return nil
}
