package screen

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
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
	plain
	cued bool
}

// Splash starts the game at its beginning.
func Splash(d *Director) {
	d.show(&splash{}, garden(d))
	d.curtain = 0
}

func (*splash) name() string { return "splash" }

func (*splash) music(*Director) audio.Mix { return audio.Mix{Piece: audio.NoMusic} }

func (s *splash) update(d *Director) {
	if !s.cued {
		s.cued = true
		d.ui.Play(audio.Splash, 0)
	}
	d.top().hidden = d.age < splashSeconds-splashLift
	if d.age > splashSeconds || len(d.in.Presses) > 0 || d.ui.Back() {
		d.ui.Flush()
		toMenu(d)
	}
}

func (*splash) ground(d *Director, b *draw.Batch) {
	lift := curve.Arrive((d.age - splashSeconds + splashLift) / splashLift)
	b.Rect(scenery.Extent, ui.Night.Fade(1-lift))
	art.Logo(b, middle, 330+(logoY-330)*lift, 1.15+(logoScale-1.15)*lift, d.clock)
	tagline := curve.Arrive(d.age-1.3) * (1 - lift)
	b.Text(text.Format("Tend the garden. Mind the sky."), middle, 460, ui.Centred(ui.Coloured(ui.Sized(ui.Body, 26), ui.Lilac.Fade(tagline))))
}
