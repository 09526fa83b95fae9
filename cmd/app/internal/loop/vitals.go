package loop

import (
	"encoding/json"
	"errors"
	"io"
	"runtime"
	"syscall"
	"time"

	"duskbloom/render"
)

const vitalsInterval = 5 * time.Second

// vitals writes what a leak would show in, as lines of JSON. Each line costs a collection and a stall of the driver.
type vitals struct {
	out    io.Writer
	due    time.Time
	frames int
	err    error // the first failure to write
}

func (v *vitals) writeIfDue(now time.Time, renderer *render.Renderer) {
	if v.out != nil && now.After(v.due) {
		v.due = now.Add(vitalsInterval)
		v.err = v.write(renderer)
	}
}

func (v *vitals) write(renderer *render.Renderer) error {
	if v.out == nil || v.err != nil {
		return v.err
	}
	var line struct {
		Frames     int    `json:"frames"`
		Heap       uint64 `json:"heap_bytes"`
		Goroutines int    `json:"goroutines"`
		Objects    int    `json:"gl_objects"`
		Error      string `json:"gl_error,omitempty"`
	}
	if err := renderer.Err(); err != nil {
		line.Error = err.Error()
	}
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	line.Frames, line.Heap, line.Goroutines, line.Objects = v.frames, memory.HeapAlloc, runtime.NumGoroutine(), renderer.Objects()
	err := json.NewEncoder(v.out).Encode(line)
	if errors.Is(err, syscall.EPIPE) { // its reader has seen enough
		v.out, err = nil, nil
	}
	return err
}
