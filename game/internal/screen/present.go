package screen

import (
	"duskbloom/audio"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view"
	"duskbloom/render/draw"
)

const (
	curtainSeconds = 0.45
	entrySeconds   = 0.28
	stillAfter     = 0.7 // seconds without input, by when every widget has come to rest
)

var field = draw.Rect{W: sim.Width, H: sim.Height}

const middle = sim.Width / 2

// Draw adds the world, the top screen and the notices to a list.
func (d *Director) Draw(list *draw.List) {
	top, b := d.top(), &list.Interface
	if !top.hidden {
		top.round.View.Draw(list, top.round.World, top.round.Phase(), d.Aim())
	}
	if top.hud {
		top.round.View.DrawHUD(list, top.round.World)
	}
	if top.frozen {
		list.ShakeX, list.ShakeY = 0, 0
	}
	if d.shade > 0.005 {
		b.Rect(list.Visible(), ui.Night.Fade(d.shade))
	}
	top.ground(d, b)
	mark := b.Mark()
	top.draw(d, b)
	d.ui.Paint(b)
	if entry := curve.Arrive(d.age / entrySeconds); entry < 1 {
		b.Since(mark).Move(0, 14*(1-entry)).Fade(entry)
	}
	if !top.hidden {
		top.round.View.DrawFront(list, top.round.World)
	}
	if d.curtain > 0 {
		b.Rect(list.Visible(), ui.Night.Fade(d.curtain*d.curtain))
	}
	d.Notices.draw(b, d.noticePlace())
}

// noticePlace keeps notices to the soil in play, and at night to the planters, since the top is full on both.
func (d *Director) noticePlace() float32 {
	switch top := d.top(); {
	case top.name() == marketName:
		return 62
	case top.hud:
		return 8
	}
	return 0
}

// Aim returns where the player aims. It is not active on a screen with nothing to aim at.
func (d *Director) Aim() view.Pointer { return d.top().aim(d) }

// Name returns the name of the top screen.
func (d *Director) Name() string { return d.top().name() }

// Round returns the round behind the top screen.
func (d *Director) Round() *round.Round { return d.top().round }

// Widgets returns the top screen's widgets.
func (d *Director) Widgets() []ui.Widget { return d.ui.Widgets }

// Cues returns the sounds of the last update.
func (d *Director) Cues() []audio.Cue { return d.cues }

// Quit reports whether the player has asked to leave.
func (d *Director) Quit() bool { return d.quit }

// HandsOn reports whether a person is in the midst of play, where a stray click matters.
func (d *Director) HandsOn() bool { return d.top().handsOn(d) }

// Prompt returns the advice on show, as one line of text.
func (d *Director) Prompt() string { return d.top().prompt(d) }

// Still reports whether the picture has stopped changing.
func (d *Director) Still() bool {
	return d.top().frozen && d.calm > stillAfter && !d.Notices.moving()
}

// Mix returns the music for the top screen, at the player's volumes.
func (d *Director) Mix() audio.Mix {
	mix := d.top().music(d)
	mix.Asleep = mix.Asleep || d.in.Minimised
	mix.Master, mix.Music, mix.Effects = d.settings.Master, d.settings.Music, d.settings.Effects
	return mix
}

// format returns a message in scratch space, which is valid until the next call.
func (d *Director) format(m text.Message, args ...text.Arg) []byte {
	d.text = text.Append(d.text[:0], m, args...)
	return d.text
}

// plural is format for a message about a count.
func (d *Director) plural(p text.Plural, count int, args ...text.Arg) []byte {
	d.text = p.Append(d.text[:0], count, args...)
	return d.text
}

// short returns a number, shortened once it reaches a limit, which is valid until the next call.
func (d *Director) short(n, limit int) []byte {
	d.text = draw.AppendShort(d.text[:0], n, limit)
	return d.text
}

// enlarged returns a style at the player's text size.
func (d *Director) enlarged(s draw.Style) draw.Style {
	return ui.Sized(s, view.Enlarged(s.Size, d.settings.TextSize))
}
