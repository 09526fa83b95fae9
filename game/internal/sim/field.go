package sim

// The field's geometry, in pixels.
const (
	Width  = 1280
	Height = 720

	Beds     = 10 // each has a district of the city behind it
	BedWidth = Width / Beds

	SkyTop      = 70  // the HUD covers what lies above
	ImpactY     = 530 // where meteors strike the city
	RootY       = 640 // where plants meet the soil
	PlantHeight = 170 // of a ripe plant
	FeetY       = 660 // where the gardener walks

	// StageLeft is the left edge of an exhibit's stage; the almanac's panel covers the rest.
	StageLeft = 470
)

const (
	fieldWidth = Width * Pixel
	impactY    = ImpactY * Pixel
	rootY      = RootY * Pixel
	crownY     = (RootY - PlantHeight + 30) * Pixel // where a ripe plant holds its fruit

	aboveCrowns = crownY - 100*Pixel // where stardust starts that no meteor drops
)

// NoBed stands where a bed's number is expected and there is none.
const NoBed = -1

// BedAt returns the bed beneath x.
func BedAt(x Fix) int { return clamp(x.Int()/BedWidth, 0, Beds-1) }

// BedX returns the middle of a bed.
func BedX(bed int) Fix { return Px(bed*BedWidth + BedWidth/2) }

// WrapX brings x into the field, whose sides are joined.
func WrapX(x Fix) Fix { return (x%fieldWidth + fieldWidth) % fieldWidth }

// To returns the shortest way from v to u, which may cross the field's joined sides.
func (v Vec) To(u Vec) Vec {
	d := u.Sub(v)
	switch {
	case d.X > fieldWidth/2:
		d.X -= fieldWidth
	case d.X < -fieldWidth/2:
		d.X += fieldWidth
	}
	return d
}

// ID names one object for as long as it exists. No object has the ID zero.
type ID uint32

// Body is the place and motion of something that moves.
type Body struct {
	Pos  Vec
	Prev Vec // a tick ago; shifted along with Pos on a wrap, so the way between them is always short
	Vel  Vec // pixels a tick
}

func bodyAt(pos, vel Vec) Body { return Body{Pos: pos, Prev: pos, Vel: vel} }

// Lerp returns the place to draw b at, when alpha (0 to 1) of the time to the next tick has passed.
func (b *Body) Lerp(alpha float32) (x, y float32) { return b.At(BlendOf(alpha)).Float() }

// At returns the place between Prev and Pos that a picture with this blend shows.
func (b *Body) At(blend Blend) Vec { return b.Pos.Add(b.Prev.Sub(b.Pos).Scale(int(blend), 255)) }

// Blend says how far a picture trailed the rules: 0 shows Pos, 255 shows Prev.
type Blend uint8

// BlendOf returns the blend of a picture interpolated by alpha, where 0 shows Prev and 1 shows Pos.
func BlendOf(alpha float32) Blend { return Blend(255 - 255*max(0, min(alpha, 1))) }

// advance moves b by its velocity.
func (b *Body) advance() { b.Prev, b.Pos = b.Pos, b.Pos.Add(b.Vel) }

// halt leaves nothing to interpolate. The velocity stays, so that a trail still points the right way.
func (b *Body) halt() { b.Prev = b.Pos }

// wrap brings b back into the field across its joined sides.
func (b *Body) wrap() {
	if b.Pos.X < 0 || b.Pos.X >= fieldWidth {
		shift := WrapX(b.Pos.X) - b.Pos.X
		b.Pos.X, b.Prev.X = b.Pos.X+shift, b.Prev.X+shift
	}
}
