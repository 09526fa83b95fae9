package screen

import (
	"duskbloom/audio"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

// Times, in seconds.
const (
	fadeSeconds  = 0.45
	EntrySeconds = 0.28
	stillAfter   = 0.7 // seconds without input, by when every widget has come to rest
)

// Field is the part of the picture that every window shows.
var Field = draw.Rect{W: sim.Width, H: sim.Height}

// Middle is the x of the field's centre.
const Middle = sim.Width / 2

// Draw adds the world, the top screen and the notices to a list.
func (d *Director) Draw(list *draw.List) {
	top, b := d.Top(), &list.Interface
	if !top.Hidden {
		top.Round.View.Draw(list, top.Round.World, top.Round.Phase(), d.Aim())
	}
	if top.HUD {
		top.Round.View.DrawHUD(list, top.Round.World)
	}
	if top.Frozen {
		list.ShakeX, list.ShakeY = 0, 0
	}
	if d.shade > 0.005 {
		b.Rect(list.Visible(), ui.Night.Fade(d.shade))
	}
	top.Background(d, b)
	mark := b.Mark()
	top.Draw(d, b)
	d.UI.Paint(b)
	if entry := curve.Arrive(d.Age / EntrySeconds); entry < 1 {
		b.Since(mark).Move(0, 14*(1-entry)).Fade(entry)
	}
	if !top.Hidden {
		top.Round.View.DrawFront(list, top.Round.World)
	}
	if d.Fade > 0 {
		b.Rect(list.Visible(), ui.Night.Fade(d.Fade*d.Fade))
	}
	d.Notices.draw(b, d.noticePlace())
}

// noticePlace keeps notices to the soil in play, and at night to the planters, since the top is full on both.
func (d *Director) noticePlace() float32 {
	switch top := d.Top(); {
	case top.Name() == MarketName:
		return 62
	case top.HUD:
		return 8
	}
	return 0
}

// Aim returns where the player aims. It is not active on a screen with nothing to aim at.
func (d *Director) Aim() view.Pointer { return d.Top().Aim(d) }

// Name returns the name of the top screen.
func (d *Director) Name() string { return d.Top().Name() }

// Round returns the round behind the top screen.
func (d *Director) Round() *round.Round { return d.Top().Round }

// Widgets returns the top screen's widgets.
func (d *Director) Widgets() []ui.Widget { return d.UI.Widgets }

// Cues returns the sounds of the last update.
func (d *Director) Cues() []audio.Cue { return d.cues }

// Cue plays a sound from Intercept, which comes before the widgets can.
func (d *Director) Cue(sound audio.Sound) { d.cues = append(d.cues, audio.Cue{Sound: sound}) }

// Playing reports whether a person is in the midst of play, where a stray click matters.
func (d *Director) Playing() bool { return d.Top().Playing(d) }

// Prompt returns the advice on show, as one line of text.
func (d *Director) Prompt() string { return d.Top().Prompt(d) }

// Still reports whether the picture has stopped changing.
func (d *Director) Still() bool {
	return d.Top().Frozen && d.Idle > stillAfter && !d.Notices.moving()
}

// Mix returns the music for the top screen, at the player's volumes.
func (d *Director) Mix() audio.Mix {
	mix := d.Top().Music(d)
	mix.Asleep = mix.Asleep || d.Input.Minimised
	mix.Master, mix.Music, mix.Effects = d.Settings.Master, d.Settings.Music, d.Settings.Effects
	return mix
}

// Format returns a message in scratch space, which is valid until the next call.
func (d *Director) Format(m text.Message, args ...text.Arg) []byte {
	d.Scratch = text.Append(d.Scratch[:0], m, args...)
	return d.Scratch
}

// Plural is format for a message about a count.
func (d *Director) Plural(p text.Plural, count int, args ...text.Arg) []byte {
	d.Scratch = p.Append(d.Scratch[:0], count, args...)
	return d.Scratch
}

// Short returns a number, shortened once it reaches a limit, which is valid until the next call.
func (d *Director) Short(n, limit int) []byte {
	d.Scratch = text.AppendShort(d.Scratch[:0], n, limit)
	return d.Scratch
}

// Enlarged returns a style at the player's text size.
func (d *Director) Enlarged(s draw.Style) draw.Style {
	return ui.Sized(s, paint.Enlarged(s.Size, d.Settings.TextSize))
}

// MarketName is what the trace calls the night between two days.
const MarketName = "shop"
