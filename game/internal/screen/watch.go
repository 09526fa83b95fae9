package screen

import (
	"fmt"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
	"duskbloom/render/draw"
)

var (
	watchBar   = draw.Rect{X: 330, Y: 662, W: 620, H: 56}
	watchSpeed = [...]string{"×1", "×2", "×4", "×8"}
)

// watch plays a replay, with pause and fast-forward.
type watch struct {
	plain
	recording *replay.Replay
	player    *replay.Player
	doublings int // of the speed
	warned    bool
}

// Watch starts the game on a replay. Leaving it leads to the menu.
func Watch(d *Director, recording *replay.Replay) error {
	toMenu(d)
	return openReplay(d, recording)
}

func openReplay(d *Director, recording *replay.Replay) error {
	player, err := replay.NewPlayer(recording)
	if err != nil {
		return err
	}
	d.openOver(&watch{recording: recording, player: player}, round.Replayed(player))
	return nil
}

func watchScore(d *Director, score save.Score) {
	if recording, ok := d.session.Store.Replay(score); ok {
		if err := openReplay(d, recording); err != nil {
			d.Notices.Add(fmt.Sprintf("%s cannot be played: %v.", score.Replay, err))
		}
	}
}

func (*watch) name() string { return "replay" }

func (w *watch) update(d *Director) {
	top := d.top()
	top.hud = true
	y := watchBar.Y + watchBar.H/2
	icon, label := art.IconPause, "Pause"
	switch {
	case w.player.Done():
		icon, label = art.IconPlay, "Watch again"
	case top.frozen:
		icon, label = art.IconPlay, "Resume"
	}
	toggled := d.ui.IconButton(watchBar.X+96, y, icon, label) || !d.in.Pressed(input.KeyEscape) && pausePressedAgain(d)
	if d.ui.Press(ui.Widget{Kind: ui.KindIcon, Rect: ui.Around(watchBar.X+156, y, 52, 52), Label: "Fast-forward", Text: watchSpeed[w.doublings], Icon: art.IconFastForward}) {
		w.doublings, top.frozen = (w.doublings+1)%len(watchSpeed), false
	}
	leave := d.ui.IconButton(watchBar.X+36, y, art.IconBack, "Back") || d.ui.Back()
	switch {
	case leave:
		d.back()
	case toggled && w.player.Done():
		d.back()
		_ = openReplay(d, w.recording) // it opened a moment ago
	case toggled:
		top.frozen = !top.frozen
	case !top.frozen: // the director plays one frame's worth; this is the rest
		top.round.Advance(d.worldElapsed * (1<<w.doublings - 1))
	}
	if err := w.player.Err(); err != nil && !w.warned {
		w.warned = true
		d.Notices.Add(fmt.Sprintf("The replay stops here: %v.", err))
	}
}

func (w *watch) draw(_ *Director, b *draw.Batch) {
	y := watchBar.Y + watchBar.H/2
	ui.Plate(b, watchBar, ui.Night)
	b.Text(watchSpeed[w.doublings], watchBar.X+190, y, ui.Sized(ui.Label, 21))
	track := draw.Rect{X: watchBar.X + 240, Y: y - 7, W: 270, H: 14}
	art.Track.Draw(b, track, draw.White)
	done := track.Inset(2)
	done.W = max(done.H, done.W*float32(w.player.World.Tick)/float32(max(1, w.recording.Result.Ticks)))
	art.Fill.Draw(b, done, draw.White)
	status := "Replay"
	if w.player.Done() {
		status = "The end"
	}
	b.Text(status, watchBar.X+watchBar.W-20, y, ui.Flush(ui.Sized(ui.Heading, 19)))
}
