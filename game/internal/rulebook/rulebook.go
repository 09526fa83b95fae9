// Package rulebook reads the game's numbers from TOML: the built-in file, or a player's changes to it.
package rulebook

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"duskbloom/assets"
	"duskbloom/assets/disk"
	"duskbloom/game/internal/sim"
)

// MaxSize is the length of the largest file that is read, in bytes.
const MaxSize = 1 << 20

// version is that of the file's format.
const version = 1

var builtIn = sync.OnceValue(func() (rules sim.Rules) {
	if err := apply(&rules, assets.Rules()); err != nil {
		panic("the built-in rules: " + err.Error()) // a test reads them, so no build gets this far
	}
	return rules
})

// Default returns a copy of the built-in numbers.
func Default() *sim.Rules {
	rules := builtIn()
	return &rules
}

// Load reads a rules file.
func Load(path string) (*sim.Rules, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse returns the built-in numbers with the changes that a file makes. Its errors begin with the file's name.
func Parse(name string, data []byte) (*sim.Rules, error) {
	rules := Default()
	if err := apply(rules, data); err != nil {
		if syntax, ok := errors.AsType[toml.ParseError](err); ok {
			return nil, fmt.Errorf("%s:%d: %s", name, syntax.Position.Line, syntax.Message)
		}
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return rules, nil
}

func apply(rules *sim.Rules, data []byte) error {
	values, err := decode(data)
	if err != nil {
		return err
	}
	for _, number := range rules.Numbers() {
		if value, given := values[number.Name()]; given {
			if err := number.Set(value); err != nil {
				return err
			}
			delete(values, number.Name())
		}
	}
	if len(values) > 0 {
		return fmt.Errorf("there is no rule called %s", slices.Min(slices.Collect(maps.Keys(values))))
	}
	return nil
}

// decode returns the file's numbers by their names in lower case, without its version.
func decode(data []byte) (map[string]float64, error) {
	if len(data) > MaxSize {
		return nil, errors.New("the file is larger than 1 MiB")
	}
	var tree map[string]any
	if _, err := toml.Decode(strings.ToValidUTF8(disk.Text(data), "\uFFFD"), &tree); err != nil {
		return nil, err
	}
	values := map[string]float64{}
	if err := flatten(values, "", tree); err != nil {
		return nil, err
	}
	if len(values) == 0 {
		return nil, errors.New("the file is empty of numbers")
	}
	if v, given := values["version"]; given && v != version {
		return nil, fmt.Errorf("its version is %v, but this release reads version %d", v, version)
	}
	delete(values, "version")
	return values, nil
}

func flatten(values map[string]float64, prefix string, tree map[string]any) error {
	for _, key := range slices.Sorted(maps.Keys(tree)) {
		name := prefix + strings.ToLower(key)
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
