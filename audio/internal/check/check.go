// Package check collects what is wrong with a sound or a piece of music that was written as data.
package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Fault is a wrong value. Its key is dotted, as in "notes.2.length", and lists count from 0.
type Fault struct{ Key, Message string }

// Faults are the faults found so far.
type Faults []Fault

// Add notes a fault.
func (fs *Faults) Add(key, format string, args ...any) {
	*fs = append(*fs, Fault{key, fmt.Sprintf(format, args...)})
}

// Range notes a fault unless a number is within limits, which NaN never is.
func (fs *Faults) Range(key string, x, low, high float32) {
	if !(x >= low && x <= high) {
		fs.Add(key, "%s is %v, and must be from %v to %v", key[strings.LastIndex(key, ".")+1:], x, low, high)
	}
}

// Count notes a fault unless a list has from low to high items.
func (fs *Faults) Count(key string, n, low, high int, items string) {
	if n < low || n > high {
		fs.Add(key, "there must be from %d to %d %s, not %d", low, high, items, n)
	}
}

// Lookup returns what a name stands for, or notes a fault that lists the choices.
func Lookup[T any](fs *Faults, key, what, name string, choices map[string]T) T {
	found, ok := choices[name]
	if !ok {
		fs.Add(key, "there is no %s called %q: choose from %s", what, name, strings.Join(slices.Sorted(maps.Keys(choices)), ", "))
	}
	return found
}
