package save

import (
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/input"
)

// Settings is everything that the player can set. It can be compared with ==.
type Settings struct {
	Fullscreen     bool
	VSync          bool
	Quality        Quality
	ConfinePointer bool // keeps the pointer inside the window in play
	Width, Height  int  // of the window, in logical pixels

	Master, Music, Effects int

	Language        string // a tag, or [text.Auto]
	Difficulty      sim.Difficulty
	AutoDifficulty  bool // the player has never chosen one; see [Settings.Undecided]
	CityHealth      int
	Speed           int // per cent
	RoundSeconds    int
	Players         int
	OpenEverything  bool // every gardener, town, rung and card, whatever has been done
	TutorialOffered bool
	Introduced      Names // the objects that have had their line

	AutoWater    bool
	Unfallable   bool
	Shake        bool
	Flashes      bool
	HighContrast bool
	TextSize     int // per cent
	ColourAid    ColourAid
	Effect       Effect

	PacksOn, PacksOff Paths // see mods.Choice

	Bindings input.Bindings
}

// Quality is the choice of the renderer's tier.
type Quality uint8

// The choices of quality.
const (
	QualityAuto Quality = iota
	QualityLow
	QualityHigh
)

// QualityNames lists the choices of quality in the order of their values.
func QualityNames() []string { return []string{"auto", "low", "high"} }

// Effect is the choice of a built-in effect to lie over the world.
type Effect uint8

var effectNames = []string{"none", "crt", "heat-haze", "afterglow", "storybook"}

// File returns the name of the effect's shader, or "" for none.
func (e Effect) File() string {
	if e == 0 {
		return ""
	}
	return effectNames[e]
}

// ColourAid is the kind of colour blindness that the world's colours are shifted for, from 1.
type ColourAid uint8

var colourAidNames = []string{"none", "red", "green", "blue"}

// Range is the values that a number may take. Step is how far a slider moves
// at a time; a file may hold any whole number in the range.
type Range struct{ Min, Max, Step int }

// Clamp returns the value in the range that is nearest to n.
func (r Range) Clamp(n int) int { return min(max(n, r.Min), r.Max) }

// The ranges of the settings that are numbers.
var (
	VolumeRange       = Range{0, 100, 5}
	CityHealthRange   = Range{sim.MinCityHealth, sim.MaxCityHealth, 10}
	SpeedRange        = Range{sim.MinSpeed, sim.MaxSpeed, 5}
	RoundSecondsRange = Range{sim.MinRoundSeconds, sim.MaxRoundSeconds, 15}
	TextSizeRange     = Range{100, 150, 25}
	PlayersRange      = Range{1, 2, 1}
	WidthRange        = Range{640, 16384, 1}
	HeightRange       = Range{360, 16384, 1}
)

// DefaultSettings returns the settings of a first launch.
func DefaultSettings() Settings {
	round := sim.DefaultOptions(sim.ModeDusk, 0)
	return Settings{
		VSync: true, ConfinePointer: true, Width: 1280, Height: 720,
		Master: 80, Music: 80, Effects: 100,
		Language: text.Auto, Difficulty: round.Difficulty, AutoDifficulty: true, CityHealth: round.CityHealth, Speed: round.Speed,
		RoundSeconds: round.RoundSeconds, Players: round.Players,
		Shake: true, Flashes: true, TextSize: 100,
		Bindings: input.DefaultBindings(),
	}
}

// Undecided reports whether the difficulty is still left to the game.
func (s *Settings) Undecided() bool { return s.AutoDifficulty && s.Difficulty == sim.Normal }

// difficulty is one by its name, or "auto".
type difficulty struct{ *Settings }

func (d difficulty) choice() choice[sim.Difficulty] {
	names, chosen := append(sim.DifficultyNames(), "auto"), d.Difficulty
	if d.Undecided() {
		chosen = sim.Difficulty(len(names) - 1)
	}
	return choice[sim.Difficulty]{&chosen, names}
}

func (d difficulty) String() string { return d.choice().String() }

func (d difficulty) set(typed any) fault {
	c := d.choice()
	wrong := c.set(typed)
	if d.Difficulty, d.AutoDifficulty = *c.chosen, *c.chosen > sim.Hard; d.AutoDifficulty {
		d.Difficulty = sim.Normal
	}
	return wrong
}

// Options returns the options of a round played with these settings.
func (s *Settings) Options(mode sim.Mode, seed uint64) sim.Options {
	o := sim.DefaultOptions(mode, seed)
	o.Difficulty, o.CityHealth, o.Speed, o.RoundSeconds = s.Difficulty, s.CityHealth, s.Speed, s.RoundSeconds
	o.Players, o.AutoWater, o.Unfallable = s.Players, s.AutoWater, s.Unfallable
	return o
}

// field ties a key of the file to a place in a Settings.
type field struct {
	section, key string
	value        value
	help         string
}

// fields lists the file's keys in the order in which they are written.
func (s *Settings) fields() []field {
	list := []field{
		{"video", "fullscreen", toggle{&s.Fullscreen}, "true or false"},
		{"video", "vsync", toggle{&s.VSync}, "wait for the display before each frame"},
		{"video", "quality", choice[Quality]{&s.Quality, QualityNames()}, `"auto", "low" or "high" (with bloom)`},
		{"video", "effect", choice[Effect]{&s.Effect, effectNames}, `"none", "crt", "heat-haze", "afterglow" or "storybook"`},
		{"video", "keep_pointer_inside", toggle{&s.ConfinePointer}, "in play, so that no click lands on another window"},
		{"video", "width", number{&s.Width, WidthRange}, "of the window, before display scaling"},
		{"video", "height", number{&s.Height, HeightRange}, "of the window"},
		{"audio", "master", number{&s.Master, VolumeRange}, "volume"},
		{"audio", "music", number{&s.Music, VolumeRange}, "volume"},
		{"audio", "effects", number{&s.Effects, VolumeRange}, "volume"},
		{"game", "language", languageTag{&s.Language}, `"auto" follows the system; "duskbloom list languages" names the others`},
		{"game", "difficulty", difficulty{s}, `"easy", "normal", "hard", or "auto": easy, with an invitation to normal after a win`},
		{"game", "city_health", number{&s.CityHealth, CityHealthRange}, "at the start"},
		{"game", "speed", number{&s.Speed, SpeedRange}, "per cent"},
		{"game", "round_seconds", number{&s.RoundSeconds, RoundSecondsRange}, "of a round, or of a season's day"},
		{"game", "players", number{&s.Players, PlayersRange}, "at one screen"},
		{"game", "open_everything", toggle{&s.OpenEverything}, "true opens every level, gardener, town, rung, plant and card"},
		{"game", "tutorial_offered", toggle{&s.TutorialOffered}, "true says that an earlier release was played, and opens seasons"},
		{"game", "introduced", kindList{&s.Introduced}, "objects that need no line when they are met; [] brings all the lines back"},
		{"assists", "auto_water", toggle{&s.AutoWater}, "thirsty plants water themselves"},
		{"assists", "unfallable_city", toggle{&s.Unfallable}, "the city keeps its last point of health"},
		{"assists", "shake", toggle{&s.Shake}, "false holds the screen still"},
		{"assists", "flashes", toggle{&s.Flashes}, "false turns bright flashes off"},
		{"assists", "colour_aid", choice[ColourAid]{&s.ColourAid, colourAidNames}, `"none", or the colour that you see weakly: "red", "green" or "blue"`},
		{"assists", "high_contrast", toggle{&s.HighContrast}, "true dims the land"},
		{"assists", "text_size", number{&s.TextSize, TextSizeRange}, "per cent, of what is written during a day, in the night's note, the almanac and questions"},
		{"packs", "on", pathList{&s.PacksOn}, "each by its name in the packs folder, or by its whole path"},
		{"packs", "off", pathList{&s.PacksOff}, "those from elsewhere that stay on the list"},
	}
	for _, side := range sides {
		for i := range s.Bindings {
			action := input.Action(i)
			list = append(list, field{side.section, action.String(), buttons{side.of(&s.Bindings, action), action, side}, ""})
		}
	}
	return list
}
