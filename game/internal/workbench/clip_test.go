package workbench

import (
	"image"
	"path/filepath"
	"testing"
	"time"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/round"
	"duskbloom/input"
)

func TestAClipHasTheSizeLengthAndFormatLastChosen(t *testing.T) {
	b, _ := played(t, 400)
	b.click("Scene", "Clip size next", "Clip length previous", "Clip format next", "Freeze")
	b.tap(input.KeyLeftControl, input.KeyF12)
	clip, lasts := Clip{}, time.Duration(0)
	for done := float32(0); !clip.Last; done, lasts = clip.Done, lasts+clip.Lasts {
		if clip = b.Clip(); clip.Size != image.Pt(960, 540) || filepath.Ext(clip.Path) != ".mp4" || clip.Done <= done {
			t.Fatalf("after %v comes %+v", lasts, clip)
		}
	}
	if lasts.Round(10*time.Millisecond) != 2*time.Second {
		t.Errorf("it lasts %v", lasts)
	}
	again := newBench(t, Config{DataDir: b.config.DataDir})
	if again.click("Scene"); again.widget("Clip format").Text != "MP4" {
		t.Error("the choice was forgotten")
	}
}

func TestAClipIsGivenUpByEscapeOrWhenItsFileFails(t *testing.T) {
	for name, stop := range map[string]func(*bench){
		"Escape":  func(b *bench) { b.tap(input.KeyEscape) },
		"failure": func(b *bench) { b.Saved(Saving{Failed: true}) },
	} {
		b, _ := played(t, 400)
		b.tap(input.KeyLeftControl, input.KeyF12)
		b.Clip()
		stop(b)
		if clip := b.Clip(); !clip.Dropped || !clip.Last || b.Replaying() || b.history.back != 0 || b.left.Pressed(input.KeyEscape) {
			t.Errorf("after %s comes %+v, %d ticks back, and the game saw %v", name, clip, b.history.back, b.left.Presses)
		}
	}
}

func TestAReplaysBestMomentIsFilmedAndTheReplayGoesOnFromWhereItWas(t *testing.T) {
	b := newBench(t, Config{DataDir: t.TempDir()})
	player, err := bot.New("expert", 1)
	if err != nil {
		t.Fatal(err)
	}
	recorder := replay.NewRecorder(b.world.World)
	player.Play(recorder.World, recorder.Step)
	reel, err := replay.NewReel(recorder.Replay())
	if err != nil {
		t.Fatal(err)
	}
	r := round.Replayed(reel)
	r.Seek(77)
	b.world = Stage{Round: r, World: r.World, View: r.View, Playback: true}
	b.FilmBestMoment()
	b.frame()
	first, last := r.World.Score, 0
	for ended := false; !ended; ended = b.Clip().Last {
		last = r.World.Score
	}
	if usual := recorder.World.Score * 240 / int(reel.Length); last-first <= usual || reel.At() != 77 || reel.Err() != nil {
		t.Errorf("it shows %d points won, where %d are usual, and goes on from beat %d: %v", last-first, usual, reel.At(), reel.Err())
	}
}
