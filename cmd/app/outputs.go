package main

import (
	"os"
	"path/filepath"
	"slices"

	"duskbloom/assets/disk"
)

// outputs are the flags that name a file to be written over. Every other path is read, or kept.
var outputs = []string{"record", "trace", "vitals", "out"}

// precious matches what the game reads in a data folder or a folder of shaders.
var precious = []string{"*.toml", "*.save", "scores*.jsonl", "progress*.jsonl", "looks/*", "*.vert", "*.frag", "*.glsl"}

// namedPath is a path, and the flag that gave it.
type namedPath struct{ flag, path string }

// checkOutputs refuses an output that would land on an input, or on another output.
func checkOutputs(paths []namedPath) error {
	for _, out := range paths {
		if out.path == "" || !slices.Contains(outputs, out.flag) {
			continue
		}
		if info, err := os.Stat(out.path); err == nil && !info.Mode().IsRegular() {
			continue // a pipe or a terminal can be shared
		}
		for _, other := range paths {
			if other.flag != out.flag && other.path != "" && other.holds(out.path) {
				return misuse("--%s would write over %s, which %s uses: name another file", out.flag, out.path, other.user())
			}
		}
	}
	return nil
}

func (p namedPath) holds(file string) bool {
	return disk.Same(p.path, file) || slices.ContainsFunc(precious, func(pattern string) bool {
		folder, names := filepath.Split(pattern)
		folder = filepath.Join(p.path, folder)
		entries, _ := os.ReadDir(folder) // most paths are no folder
		candidates := []string{filepath.Base(file)}
		for _, entry := range entries {
			candidates = append(candidates, entry.Name())
		}
		return slices.ContainsFunc(candidates, func(name string) bool {
			matches, _ := filepath.Match(names, name)
			return matches && disk.Same(filepath.Join(folder, name), file)
		})
	})
}

func (p namedPath) user() string {
	if p.flag == "" {
		return "the command"
	}
	return "--" + p.flag
}
