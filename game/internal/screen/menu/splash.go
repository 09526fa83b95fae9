package menu

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/scenery"
	"duskbloom/render/draw"
)

const (
	splashSeconds = 3.2
	splashLift    = 0.8 // its last seconds, in which the dark lifts and the logo rises to its place on the menu
)

// splash grows the logo in the dark. Any button skips it.
type splash struct {
	screen.Base
	cued bool
}

// Splash starts the game at its beginning.
func Splash(d *screen.Director) {
	d.Show(&splash{}, screen.Backdrop(d))
	d.Fade = 0
}

func (*splash) Name() string { return "splash" }

func (*splash) Music(*screen.Director) audio.Mix { return audio.Mix{Piece: audio.NoMusic} }

func (s *splash) Update(d *screen.Director) {
	if !s.cued {
		s.cued = true
		d.UI.Play(audio.Splash, 0)
	}
	d.Top().Hidden = d.Age < splashSeconds-splashLift
	if d.Age > splashSeconds || len(d.Input.Presses) > 0 || d.UI.Back() {
		d.UI.Flush()
		Show(d)
	}
}

func (*splash) Background(d *screen.Director, b *draw.Batch) {
	lift := curve.Arrive((d.Age - splashSeconds + splashLift) / splashLift)
	b.Rect(scenery.Extent, ui.Night.Fade(1-lift))
	art.Logo(b, screen.Middle, 330+(logoY-330)*lift, 1.15+(logoScale-1.15)*lift, d.Clock)
	tagline := curve.Arrive(d.Age-1.3) * (1 - lift)
	b.Text(text.Format("Tend the garden. Mind the sky."), screen.Middle, 460, ui.Centred(ui.Coloured(ui.Sized(ui.Body, 26), ui.Lilac.Fade(tagline))))
}
