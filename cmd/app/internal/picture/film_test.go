package picture

import (
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func shoot(path string, frames, ticks int) error {
	lasts := time.Duration(ticks) * time.Second / 60
	film, err := NewFilm(Plan{path, image.Pt(4, 2), frames, time.Second / 30})
	if err != nil {
		return err
	}
	defer film.Close()
	for range frames {
		if err := film.Add(Frame{image.NewRGBA(image.Rect(0, 0, 4, 2)), lasts}); err != nil {
			return err
		}
	}
	return film.Finish()
}

func TestNumberedPicturesAreInTheFormatOfTheirName(t *testing.T) {
	dir := t.TempDir()
	for name, want := range map[string][2]string{"a.JPG": {"a-0002.JPG", "\xff\xd8"}, "b.png": {"b-0002.png", "\x89PNG"}, "c": {"c-0002.png", "\x89PNG"}} {
		if err := shoot(filepath.Join(dir, name), 2, 1); err != nil {
			t.Fatal(err)
		}
		if data, err := os.ReadFile(filepath.Join(dir, want[0])); !strings.HasPrefix(string(data), want[1]) {
			t.Errorf("%s (%v) does not begin with %q", want[0], err, want[1])
		}
	}
}

func TestAGIFLastsAsLongAsWhatItShows(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.gif")
	for _, ticks := range []int{1, 2, 5} {
		if err := shoot(path, 60/ticks, ticks); err != nil {
			t.Fatal(err)
		}
		data, _ := os.ReadFile(path)
		clip, err := gif.DecodeAll(strings.NewReader(string(data)))
		if err != nil {
			t.Fatal(err)
		}
		hundredths := 0
		for _, delay := range clip.Delay {
			if hundredths += delay; delay < 2 {
				t.Errorf("browsers would slow a delay of %d", delay)
			}
		}
		if hundredths < 100 || hundredths > 101 {
			t.Errorf("a second at %d ticks a frame lasts %d hundredths", ticks, hundredths)
		}
	}
}

func TestAVideoIsWhatFFmpegMakesOrElseTheEarlierFileStays(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for ffmpeg is a shell script")
	}
	for script, want := range map[string]struct{ complaint, file string }{
		"": {"ffmpeg, which was not found", "earlier"},
		`echo "Unknown encoder" >&2; echo more >&2; exit 1`:                          {"a.webm: Unknown encoder", "earlier"},
		`for out; do :; done; printf '%s bytes, %s' $(/usr/bin/wc -c) "$*" > "$out"`: {"", "160 bytes, -loglevel error -f rawvideo -pixel_format rgba -video_size 4x2 -framerate 30 "},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "a.webm")
		err := os.WriteFile(path, []byte("earlier"), 0o644)
		if t.Setenv("PATH", dir); script != "" && err == nil {
			err = os.WriteFile(filepath.Join(dir, "ffmpeg"), []byte("#!/bin/sh\n"+script), 0o755)
		}
		if err != nil {
			t.Fatal(err)
		}
		err = shoot(path, 3, 3) // which fill four and a half frames
		data, _ := os.ReadFile(path)
		if (err == nil) != (want.complaint == "") || err != nil && !strings.Contains(err.Error(), want.complaint) || !strings.HasPrefix(string(data), want.file) {
			t.Errorf("with %q the error is %v, and the file holds %q", script, err, data)
		}
	}
}
