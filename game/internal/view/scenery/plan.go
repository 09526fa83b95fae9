package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// A district's picture is cut in storeys, which fall from the top down.
const (
	foot = iota
	waist
	crown
	storeys
)

// A plan is the pictures of one district.
type plan struct {
	walls, windows [storeys]draw.Picture
	scars          [crown]draw.Picture // on a storey that has lost the one above
	mirror, glints draw.Picture        // in the lake
	beacon         mgl32.Vec2          // from the middle of its foot
}

var plans = [sim.Beds]plan{
	{
		walls:   [...]draw.Picture{art.CityHarbourFoot, art.CityHarbourWaist, art.CityHarbourCrown},
		windows: [...]draw.Picture{art.CityHarbourFootLit, art.CityHarbourWaistLit, art.CityHarbourCrownLit},
		scars:   [...]draw.Picture{art.CityHarbourFootScar, art.CityHarbourWaistScar},
		mirror:  art.CityHarbourMirror, glints: art.CityHarbourGlints, beacon: mgl32.Vec2{-12, -161},
	},
	{
		walls:   [...]draw.Picture{art.CityPodsFoot, art.CityPodsWaist, art.CityPodsCrown},
		windows: [...]draw.Picture{art.CityPodsFootLit, art.CityPodsWaistLit, art.CityPodsCrownLit},
		scars:   [...]draw.Picture{art.CityPodsFootScar, art.CityPodsWaistScar},
		mirror:  art.CityPodsMirror, glints: art.CityPodsGlints, beacon: mgl32.Vec2{-12, -131},
	},
	{
		walls:   [...]draw.Picture{art.CityGlasshouseFoot, art.CityGlasshouseWaist, art.CityGlasshouseCrown},
		windows: [...]draw.Picture{art.CityGlasshouseFootLit, art.CityGlasshouseWaistLit, art.CityGlasshouseCrownLit},
		scars:   [...]draw.Picture{art.CityGlasshouseFootScar, art.CityGlasshouseWaistScar},
		mirror:  art.CityGlasshouseMirror, glints: art.CityGlasshouseGlints, beacon: mgl32.Vec2{0, -108},
	},
	{
		walls:   [...]draw.Picture{art.CityMillsFoot, art.CityMillsWaist, art.CityMillsCrown},
		windows: [...]draw.Picture{art.CityMillsFootLit, art.CityMillsWaistLit, art.CityMillsCrownLit},
		scars:   [...]draw.Picture{art.CityMillsFootScar, art.CityMillsWaistScar},
		mirror:  art.CityMillsMirror, glints: art.CityMillsGlints, beacon: mgl32.Vec2{-18, -127},
	},
	{
		walls:   [...]draw.Picture{art.CitySpiresFoot, art.CitySpiresWaist, art.CitySpiresCrown},
		windows: [...]draw.Picture{art.CitySpiresFootLit, art.CitySpiresWaistLit, art.CitySpiresCrownLit},
		scars:   [...]draw.Picture{art.CitySpiresFootScar, art.CitySpiresWaistScar},
		mirror:  art.CitySpiresMirror, glints: art.CitySpiresGlints, beacon: mgl32.Vec2{24, -184},
	},
	{
		walls:   [...]draw.Picture{art.CityPalaceFoot, art.CityPalaceWaist, art.CityPalaceCrown},
		windows: [...]draw.Picture{art.CityPalaceFootLit, art.CityPalaceWaistLit, art.CityPalaceCrownLit},
		scars:   [...]draw.Picture{art.CityPalaceFootScar, art.CityPalaceWaistScar},
		mirror:  art.CityPalaceMirror, glints: art.CityPalaceGlints, beacon: mgl32.Vec2{0, -198},
	},
	{
		walls:   [...]draw.Picture{art.CityClockFoot, art.CityClockWaist, art.CityClockCrown},
		windows: [...]draw.Picture{art.CityClockFootLit, art.CityClockWaistLit, art.CityClockCrownLit},
		scars:   [...]draw.Picture{art.CityClockFootScar, art.CityClockWaistScar},
		mirror:  art.CityClockMirror, glints: art.CityClockGlints, beacon: mgl32.Vec2{-8, -161},
	},
	{
		walls:   [...]draw.Picture{art.CityTerracesFoot, art.CityTerracesWaist, art.CityTerracesCrown},
		windows: [...]draw.Picture{art.CityTerracesFootLit, art.CityTerracesWaistLit, art.CityTerracesCrownLit},
		scars:   [...]draw.Picture{art.CityTerracesFootScar, art.CityTerracesWaistScar},
		mirror:  art.CityTerracesMirror, glints: art.CityTerracesGlints, beacon: mgl32.Vec2{0, -113},
	},
	{
		walls:   [...]draw.Picture{art.CityObservatoryFoot, art.CityObservatoryWaist, art.CityObservatoryCrown},
		windows: [...]draw.Picture{art.CityObservatoryFootLit, art.CityObservatoryWaistLit, art.CityObservatoryCrownLit},
		scars:   [...]draw.Picture{art.CityObservatoryFootScar, art.CityObservatoryWaistScar},
		mirror:  art.CityObservatoryMirror, glints: art.CityObservatoryGlints, beacon: mgl32.Vec2{-56, -89},
	},
	{
		walls:   [...]draw.Picture{art.CityPagodaFoot, art.CityPagodaWaist, art.CityPagodaCrown},
		windows: [...]draw.Picture{art.CityPagodaFootLit, art.CityPagodaWaistLit, art.CityPagodaCrownLit},
		scars:   [...]draw.Picture{art.CityPagodaFootScar, art.CityPagodaWaistScar},
		mirror:  art.CityPagodaMirror, glints: art.CityPagodaGlints, beacon: mgl32.Vec2{2, -158},
	},
}

// site returns the middle of a district's foot.
func site(district int) mgl32.Vec2 {
	return mgl32.Vec2{(float32(district) + 0.5) * sim.BedWidth, shoreY}
}
