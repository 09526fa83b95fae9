package draw

// Light brightens what lies within its radius, fading smoothly to nothing there.
//
// On the low tier a sprite is lit at its corners, so a large one should be drawn
// in pieces. The high tier lights each pixel, and the rim that faces the light.
type Light struct {
	X, Y, Radius float32
	Color        Color
	// Strength is how much of a surface's own colour is added at the centre. Lights
	// add up to 3 at most, and to 1 on the sky and the scenery.
	Strength float32
	// Shadows lets the World's lit sprites block this light, on the high tier. It
	// makes the light about ten times as dear.
	Shadows bool
}

// Light adds a light.
func (l *List) Light(light Light) { l.Lights = append(l.Lights, light) }

// Glow makes the group keep its own colours in any light, and cast no shadow.
func (g Group) Glow() Group {
	for i := range g {
		if g[i].Weight == 0 {
			g[i].Weight = 1
		}
	}
	return g
}

// Glows reports whether s keeps its own colours in any light: it is additive, or
// has a Weight. [Group.Glow] gives one that is too small to see.
func (s *Sprite) Glows() bool { return s.Weight != 0 || s.Color.A == 0 }

// Shadow says how sprites are laid on the ground: a point at a height h above
// Ground lands h*DX to the right, and h*DY below Ground.
type Shadow struct {
	Ground, DX, DY float32
	// Color is the shadow's. If it is zero, the sprites keep their own, as in a mirror.
	Color Color
}

// Cast adds a group's shadow. It takes a draw call, however large the group.
func (b *Batch) Cast(g Group, shadow Shadow) {
	run := b.nextRun()
	run.Shadow, run.Cast = shadow, true
	for _, s := range g {
		if shadow.Color != (Color{}) {
			if s.Glows() {
				continue
			}
			s.Color, s.Tint, s.Weight = Color{s.Color.A, s.Color.A, s.Color.A, s.Color.A}.Times(shadow.Color), White, 1
		}
		b.Add(s)
	}
	b.nextRun()
}
