//go:build linux

package e2e

import (
	"encoding/binary"
	"io"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"duskbloom/audio/soundtest"
	"duskbloom/cmd/app/internal/rig"
)

// BenchmarkClickToSound times clicks in a round, from the X server to the sound server's output.
func BenchmarkClickToSound(b *testing.B) {
	sink, d := soundtest.StartSink(b), rig.NewDesktop(b)
	d.Env = slices.Concat(d.Env, sink.Env(), []string{"PULSE_LATENCY_MSEC="})
	// Music too faint to trip the meter keeps the device running, as it is in play.
	d.Settings("[video]\nquality = \"low\"\n[audio]\nmusic = 1\n[game]\nround_seconds = 300\n[assists]\nunfallable_city = true\n")
	g := d.Launch("--fps", "60", "--mode", "meteors", "--difficulty", "easy", "--seed", "1")
	g.PointAt(rig.Point{X: 640, Y: 560})

	meter := d.Command("parec", "--device=void.monitor", "--raw", "--format=s16le", "--rate=48000", "--latency-msec=5")
	output, err := meter.StdoutPipe()
	if err != nil || meter.Start() != nil {
		b.Fatal("parec did not start")
	}
	defer meter.Wait()         //nolint:errcheck // it is killed
	defer meter.Process.Kill() //nolint:errcheck // or has ended already
	var lastSound atomic.Pointer[time.Time]
	lastSound.Store(new(time.Now()))
	go listen(output, &lastSound)

	var waits []time.Duration
	for b.Loop() {
		rig.Until(b, "a lull", func() bool { return time.Since(*lastSound.Load()) > 150*time.Millisecond })
		clicked := time.Now()
		g.ClickHere()
		for lastSound.Load().Before(clicked) && time.Since(clicked) < time.Second {
			time.Sleep(time.Millisecond / 2)
		}
		waits = append(waits, time.Since(clicked))
	}
	slices.Sort(waits)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(waits[len(waits)*9/10].Seconds()*1000, "p90-ms")
}

// listen notes when a recording last rose above -50 dBFS.
func listen(recording io.Reader, lastSound *atomic.Pointer[time.Time]) {
	for samples := make([]int16, 96); binary.Read(recording, binary.LittleEndian, samples) == nil; {
		if slices.Max(samples) > 100 {
			lastSound.Store(new(time.Now()))
		}
	}
}
