package view

import (
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/garden"
	"duskbloom/game/internal/view/hud"
	"duskbloom/game/internal/view/lighting"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/scenery"
	"duskbloom/game/internal/view/sky"
	"duskbloom/render/draw"
)

// Draw adds the world to list, as it is when blend (0 to 1) of the time to the next tick has passed.
func (v *View) Draw(list *draw.List, w *sim.World, blend float32, pointer Pointer) {
	if v.HideTargets {
		v.emptied = *w
		v.emptied.Meteors, v.emptied.Creatures, w = nil, nil, &v.emptied
	} else {
		list.Particles = v.effects.Particles
	}
	v.followNight(w)
	v.followLevel(w)
	f := v.begin(list, &list.World, w)
	f.ReleaseText() // of a picture that had no front
	f.Blend, f.Lag, f.Hour = blend, v.effects.Camera.Lag(), v.hour(w)
	if w.Phase != sim.PhasePlaying {
		f.Blend, f.Lag, f.Signs.On = 1, 0, false // a season may be taken up by night, with no tick observed
	} else if pointer.Active {
		v.figures.Watch(pointer.X, pointer.Y)
	}
	if !v.NoShake {
		list.ShakeX, list.ShakeY = v.effects.Camera.Offset(f.Time)
	}
	v.figures.Dress(w)
	v.aim.Pick(f, pointer, &v.signs)
	v.drawLand(f)
	v.drawAir(f)
	if isDark(w) {
		v.lanterns.draw(f)
	}
}

// begin aims the frame at a world and at a layer of a list.
func (v *View) begin(list *draw.List, layer *draw.Batch, w *sim.World) *paint.Frame {
	v.frame.List, v.frame.Batch, v.frame.World = list, layer, w
	return v.frame
}

// drawLand draws what the dusk dims and the lights fall on.
func (v *View) drawLand(f *paint.Frame) {
	v.lights.AddBright(f)
	v.effects.AddFirelight(f)
	lighting.AddFaint(f)
	v.garden.AddLights(f)
	v.drawBackdrop(f)
	lighting.Cull(f)
	v.garden.DrawGlows(f)
	v.garden.DrawShadows(f)
	mark := f.Batch.Mark()
	v.cascade.DrawStage(f)
	hud.DrawDistrictsAtRisk(f)
	v.effects.DrawCraters(f)
	v.aim.DrawDustColumns(f)
	f.Batch.Since(mark).Glow()
	v.garden.Draw(f)
	v.scenery.Front(f.List)
	lighting.DropHalos(f, mark)
}

// drawAir draws what the dusk does not dim. The order keeps effects behind signs, and both behind every threat but a boss, which no sign can hide.
func (v *View) drawAir(f *paint.Frame) {
	const harmless = true
	keepToField(f.List)
	mark := f.Batch.Mark()
	sky.DrawLowLine(f)
	v.aim.DrawLockReach(f)
	v.signs.DrawRanges(f)
	sky.DrawIntents(f)
	v.sky.DrawTrails(f)
	v.effects.DrawFlashes(f)
	sky.DrawDust(f)
	v.aim.DrawPreview(f)
	v.sky.DrawCreatures(f, harmless)
	v.cascade.Draw(f)
	v.sky.DrawBoss(f)
	v.garden.DrawPlayer(f)
	lighting.DropHalos(f, mark)
	f.List.SharpFrom = f.Batch.Mark() // words, signs and small threats stay sharp in a smaller world
	sky.NameLowLine(f)
	v.garden.PointAtPlayer(f)
	v.signs.Draw(f)
	garden.DrawTideWarning(f)
	garden.DrawErrands(f)
	if !v.NoSigns && !v.HideTargets {
		v.labels.Draw(f)
		f.Batch = &f.List.Interface
		v.cascade.DrawWords(f)
		v.hud.DrawTallies(f)
		f.Batch = &f.List.World
	}
	v.sky.DrawCreatures(f, !harmless)
	// The interface is beyond the reach of a camera or an effect, so under either a meteor stays in the world.
	v.raised = v.MeteorsOnTop && !isDark(f.World) && !v.HideTargets && len(f.List.Effects) == 0 && f.List.Camera == (draw.Camera{})
	v.sky.DrawMeteors(f, v.raised)
	lighting.DropHalos(f, f.List.SharpFrom)
	f.Batch.Since(mark).Glow()
	fadeAboveField(f.List, mark)
}

// DrawHUD adds the points, the clock, the bars, the cards and the banners to list.
func (v *View) DrawHUD(list *draw.List, w *sim.World) { v.hud.Draw(v.begin(list, &list.Interface, w)) }

// DrawFront adds what nothing may cover. Call it after all else that belongs to the round, its widgets too.
func (v *View) DrawFront(list *draw.List, w *sim.World) {
	f := v.begin(list, &list.Interface, w)
	if v.raised {
		v.sky.DrawMeteorsOnTop(f)
	}
	list.Interface.Append(f.ReleaseText())
	v.aim.DrawPointer(f, v.labels)
}

// hour returns how far the suns have sunk. They are the day's clock.
func (v *View) hour(w *sim.World) float32 {
	if v.FixedHour != nil {
		return *v.FixedHour
	}
	hour := w.DayProgress()
	switch {
	case isDark(w):
		hour = 1
	case w.Options.Mode == sim.ModeMeteors:
		hour = w.Clock.Seconds() / (w.Clock.Seconds() + 120)
	case w.Length == 0:
		hour = 0.35
	}
	return curve.Lerp(curve.Unit(hour+v.ending.Hours()), scenery.Night, curve.Smooth(v.frame.Night.Level))
}

// keepToField cuts off, at the field's sides, whatever is drawn from now on. On a wide screen the land runs on beyond them.
func keepToField(list *draw.List) {
	if seen := list.Visible(); seen.X < 0 {
		list.World.Clip(draw.Rect{Y: seen.Y, W: sim.Width, H: seen.H})
	}
}

// fadeAboveField lets things come into a tall screen's spare sky by degrees, since the rules begin them just above the field.
func fadeAboveField(list *draw.List, mark int) {
	if list.Visible().Y == 0 {
		return
	}
	sprites := list.World.Since(mark)
	for i, s := range sprites {
		sprites[i].Color = s.Color.Fade(curve.Ramp(-60, -5, s.Y))
	}
}
