// Package alloctest holds tests to allocating nothing. testing.AllocsPerRun will not do for
// that: over many runs it rounds a rare allocation away, and over one it counts the runtime's own.
package alloctest

import (
	"fmt"
	"runtime"
	"strings"
)

// Find calls f once to warm it up, then again, and says where the second call
// allocated, a little new text aside. It is empty if that was nowhere.
// Do not call it from a parallel test.
func Find(f func()) string {
	f()
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	before := census()
	f()
	var found strings.Builder
	for place, count := range census() {
		if count -= before[place]; count > 0 && (place != newText || count > mostForNewText) {
			fmt.Fprintf(&found, "\n%d at %s", count, place)
		}
	}
	return found.String()
}

// Words that have never been shown are shaped once, which allocates, so a frame that shows them is not
// a steady one. A run may have a few dozen such lines; more than that, and some text never settles.
const (
	newText        = "the shaping of new text"
	mostForNewText = 1000
)

var shapesNewText = map[string]bool{"duskbloom/render/draw/font.(*Font).remember": true, "duskbloom/render/draw/font.(*Font).enrol": true}

// culprits is kept from one census to the next, since reading a stack is slow.
var culprits = map[[32]uintptr]string{}

// census counts the allocations so far by the line of the game that made them.
func census() map[string]int64 {
	runtime.GC() // the profile is as of the last collection
	size, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, size+64)
	size, _ = runtime.MemProfile(records, true)
	counts := map[string]int64{}
	for _, record := range records[:size] {
		place, known := culprits[record.Stack0]
		if !known {
			place = culprit(record.Stack())
			culprits[record.Stack0] = place
		}
		if place != "" {
			counts[place] += record.AllocObjects
		}
	}
	return counts
}

// schedulerPools are the runtime's functions that fill its pools of goroutines and of waiters. Each processor has
// its own, so they allocate now and then by chance, and what they make is used again for ever.
var schedulerPools = map[string]bool{"runtime.malg": true, "runtime.allgadd": true, "runtime.acquireSudog": true}

// culprit returns the innermost line of a stack that is the game's, unless it is this package's or the scheduler's.
func culprit(stack []uintptr) (place string) {
	for frames, more := runtime.CallersFrames(stack), true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if schedulerPools[frame.Function] || strings.HasPrefix(frame.Function, "duskbloom/game/internal/alloctest.") {
			break
		}
		if shapesNewText[frame.Function] {
			return newText
		}
		if place == "" && strings.HasPrefix(frame.Function, "duskbloom/") {
			place = fmt.Sprintf("%s:%d", frame.File, frame.Line)
		}
	}
	return place
}
