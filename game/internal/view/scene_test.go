package view

import (
	"slices"
	"strings"
	"testing"

	"duskbloom/assets"
	"duskbloom/audio"
	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

type vec = geom.Vec

const tick = 1.0 / 60

var atlas = assets.PagedAtlas()

// scene is a world that a test arranges as it likes, with a view of it.
type scene struct {
	*sim.World
	view    *View
	list    *draw.List
	pointer Pointer
	cues    []audio.Cue // taken from the view so far
}

// newScene returns a world of the mode with nothing in its sky or its beds. Its day and its city are fixed, whatever the tuning.
func newScene(mode sim.Mode) *scene { return newSceneIn(sim.LatestEdition, mode) }

func newSceneIn(edition sim.Edition, mode sim.Mode) *scene {
	options := sim.DefaultOptions(mode, 1).InEdition(edition)
	if options.Edition.HasLevels() && mode == sim.ModeSeason {
		options.Town = "lakeside"
	}
	options.RoundSeconds, options.CityHealth = 60, 100
	s := sceneOf(options)
	s.Plants, s.Meteors, s.Events, s.Clock = [sim.Beds]sim.Plant{}, s.Meteors[:0], nil, sim.Second
	return s
}

func sceneOf(options sim.Options) *scene {
	rules := rulebook.Default()
	if options.Edition == 2 {
		rules = rulebook.Of(2)
	}
	return &scene{World: sim.New(options, rules), view: New(1), list: draw.NewList(atlas, sim.Width, sim.Height)}
}

func spot(x, y int) sim.Vec { return sim.Vec{X: sim.Px(x), Y: sim.Px(y)} }

func (s *scene) rock(x, y int) *sim.Meteor {
	velocity := sim.Vec{X: sim.Pixel, Y: sim.Pixel}
	s.Meteors = append(s.Meteors, sim.Meteor{
		Body: sim.Body{Pos: spot(x, y), Prev: spot(x, y).Sub(velocity), Vel: velocity},
		ID:   sim.ID(1000 + len(s.Meteors)), Kind: rulebook.Base().Kind("rock"), State: sim.Falling, Radius: sim.Px(36), Age: sim.Second,
	})
	return &s.Meteors[len(s.Meteors)-1]
}

func (s *scene) plant(bed int, kind *sim.Kind, state sim.State) *sim.Plant {
	s.Plants[bed] = sim.Plant{ID: sim.ID(2000 + bed), Kind: kind, Bed: bed, State: state, Stages: 2, Dust: 1, Span: 600, Age: 600}
	if state == sim.Ripe {
		s.Plants[bed].Stage = 2
	}
	return &s.Plants[bed]
}

func (s *scene) pointAtBed(bed int) {
	s.pointer = Pointer{X: geom.Root(bed).X(), Y: sim.RootY, Active: true}
	s.draw()
}

// happen shows the view one tick with these events, in which nothing else changes.
func (s *scene) happen(events ...sim.Event) {
	s.Tick++
	s.Events = events
	s.view.Observe(s.World)
	s.view.Advance(tick)
}

func (s *scene) wait(seconds float32) {
	for range int(seconds / tick) {
		s.happen()
	}
}

// play has the rules play a tick.
func (s *scene) play(command sim.Command) {
	s.Step(command)
	s.view.Observe(s.World)
	s.view.Advance(tick)
}

func (s *scene) draw() {
	s.list.Reset()
	s.view.Draw(s.list, s.World, 1, s.pointer)
	s.view.DrawHUD(s.list, s.World)
	s.view.DrawFront(s.list, s.World)
}

// sprites draws a frame and returns all that can be seen in it, back to front.
func (s *scene) sprites() []draw.Sprite {
	s.draw()
	return slices.DeleteFunc(slices.Concat(s.list.World.Sprites, s.list.Interface.Sprites), func(sprite draw.Sprite) bool {
		return sprite.Color.IsClear() || sprite.ScaleX == 0 || sprite.ScaleY == 0
	})
}

func (s *scene) find(match func(draw.Sprite) bool) []draw.Sprite {
	return slices.DeleteFunc(s.sprites(), func(sprite draw.Sprite) bool { return !match(sprite) })
}

// near returns the sprites of a picture within a distance of a point.
func (s *scene) near(p draw.Picture, at vec, distance float32) []draw.Sprite {
	return s.find(func(sprite draw.Sprite) bool { return sprite.Picture == p && pivot(sprite).Sub(at).Len() <= distance })
}

func (s *scene) all(p draw.Picture) []draw.Sprite { return s.near(p, geom.Middle, 2*sim.Width) }

func pivot(s draw.Sprite) vec { return vec{s.X, s.Y} }

func letter(s draw.Sprite) (rune, bool) {
	glyph, is := atlas.Glyph(s.Picture)
	return glyph.Rune, is
}

// reads reports whether a line of the frame's text is this one, spaces aside.
func (s *scene) reads(line string) bool {
	var text strings.Builder
	for _, sprite := range s.sprites() {
		if r, ok := letter(sprite); ok && sprite.Color != paint.Ink {
			text.WriteRune(r)
		} else {
			text.WriteByte('\n') // each line's outline comes between it and the last
		}
	}
	return slices.Contains(strings.Fields(text.String()), strings.ReplaceAll(line, " ", ""))
}

func (s *scene) particles(p draw.Picture) (found []draw.Particle) {
	ring, first, end := s.view.effects.Particles.Ring()
	for n := first; n < end; n++ {
		if particle := ring[n%uint64(len(ring))]; particle.Picture == p {
			found = append(found, particle)
		}
	}
	return found
}

// steps returns the step of each cue of a sound so far.
func (s *scene) steps(sound audio.Sound) (steps []int) {
	s.cues = append(s.cues, s.view.Cues()...)
	for _, cue := range s.cues {
		if cue.Sound == sound {
			steps = append(steps, cue.Step)
		}
	}
	return steps
}

func (s *scene) heard(sound audio.Sound) bool { return len(s.steps(sound)) > 0 }

func newBot(t testing.TB, name string) *bot.Bot {
	t.Helper()
	b, err := bot.New(name, 1)
	if err != nil {
		t.Fatal(err)
	}
	return b
}
