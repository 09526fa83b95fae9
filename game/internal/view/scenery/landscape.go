package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/audio"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

var landscapes = [look.Landscapes]*landscape{
	look.Lakeside: &lakeside, look.Oasis: &oasis, look.Fjord: &fjord, look.Highmoor: &highmoor, look.Tidewater: &tidewater,
}

// LandOf returns where a round is played. With no town, seeds 1, 2 and 3 visit the first three landscapes in turn.
func LandOf(w *sim.World) look.Landscape {
	if town := w.Town(); town != nil {
		return look.Of(town.Name, look.Card).Landscape
	}
	return look.Landscape((w.Options.Seed - 1) % uint64(look.Fjord+1))
}

// Music returns the arrangement of the music of play that is heard where a round is played.
func Music(w *sim.World) audio.Piece { return landscapes[LandOf(w)].music }

// A landscape is a place for a season. Its ridges, city and ground share a page of
// the atlas; what moves is on the first page, so that it costs no draw call.
type landscape struct {
	music      audio.Piece
	tone, deep draw.Color // mixed into the day's haze and land, by their alpha
	clouds     float32    // added to the day's cover

	far, mid               ridge
	near, mist, quay, soil draw.Picture
	districts              [sim.Beds]plan

	beams, rotors, chimneys, pennants []fixture
	rotor                             draw.Picture
	kites                             []kite
	travellers                        []traveller
	drift                             look.Drift      // in clear weather
	sparks                            draw.Color      // of its fireflies
	fringe                            [4]draw.Picture // from the largest plant to the least
}

// A ridge's picture is followed in its sheet by the warm light on it, and the cool.
type ridge struct {
	body      draw.Picture
	landmarks []landmark
}

// A landmark stands behind a ridge. Its picture is followed by that of its rim.
type landmark struct {
	body        draw.Picture
	x, y, scale float32
}

// A fixture is a moving part of a district, placed from the middle of its foot.
type fixture struct {
	district    int
	x, y, scale float32
}

func (f fixture) at() mgl32.Vec2 { return site(f.district).Add(mgl32.Vec2{f.x, f.y}) }

// A district's picture is cut in storeys, which fall from the top down.
const (
	foot = iota
	waist
	crown
	storeys
)

// A plan is one district: the first of its eleven pictures, and where its beacon is.
type plan struct {
	first            draw.Picture
	beaconX, beaconY float32
}

func (p plan) walls(storey int) draw.Picture   { return p.first + draw.Picture(2*(crown-storey)) }
func (p plan) windows(storey int) draw.Picture { return p.walls(storey) + 1 }

// scar is the broken edge of a storey that has lost the one above.
func (p plan) scar(storey int) draw.Picture { return p.first + draw.Picture(2*storeys+storey) }

// mirror and glints are the walls and the windows, as the water shows them.
func (p plan) mirror() draw.Picture { return p.scar(waist) + 1 }
func (p plan) glints() draw.Picture { return p.scar(waist) + 2 }

// shutters are what is nailed up once its people have gone.
func (p plan) shutters() draw.Picture { return p.glints() + 1 }

// site returns the middle of a district's foot.
func site(district int) mgl32.Vec2 {
	return mgl32.Vec2{(float32(district) + 0.5) * sim.BedWidth, shoreY}
}
