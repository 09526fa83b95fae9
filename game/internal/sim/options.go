package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Mode is a preset of the one simulation.
type Mode uint8

// The modes. The last two are endless scenes that no player chooses.
const (
	ModeDusk Mode = iota
	ModeSeason
	ModeMeteors
	ModeGarden
	ModeTutorial
	ModeJourney  // one level: Options.Level
	ModeExhibit  // shows off Options.Exhibit in the almanac
	ModeBackdrop // the calm garden behind the menus
)

var modeNames = []string{"dusk", "season", "meteors", "garden", "tutorial", "journey", "exhibit", "backdrop"}

// ModeSet is a set of modes.
type ModeSet uint8

// Has reports whether a mode is in the set.
func (s ModeSet) Has(m Mode) bool { return s&(1<<m) != 0 }

// ModeNames lists the modes that can be played, in the order of their values.
func ModeNames() []string { return slices.Clone(modeNames[:ModeExhibit]) }

// ParseMode returns the playable mode of that name.
func ParseMode(name string) (Mode, error) { return parse[Mode]("mode", modeNames[:ModeExhibit], name) }

func (m Mode) String() string { return modeNames[m] }

// MarshalText returns the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a playable mode's name.
func (m *Mode) UnmarshalText(text []byte) (err error) {
	*m, err = ParseMode(string(text))
	return err
}

// Difficulty scales the rate, speed and damage of meteors, and the ration.
type Difficulty uint8

// The difficulties.
const (
	Easy Difficulty = iota
	Normal
	Hard
)

var difficultyNames = []string{"easy", "normal", "hard"}

// DifficultyNames lists the difficulties in the order of their values.
func DifficultyNames() []string { return slices.Clone(difficultyNames) }

// ParseDifficulty returns the difficulty of that name.
func ParseDifficulty(name string) (Difficulty, error) {
	return parse[Difficulty]("difficulty", difficultyNames, name)
}

func (d Difficulty) String() string { return difficultyNames[d] }

// MarshalText returns the difficulty's name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a difficulty's name.
func (d *Difficulty) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDifficulty(string(text))
	return err
}

// Aim is the device that meteors are aimed with. It is recorded with a score and changes no rule.
type Aim uint8

// The aiming devices.
const (
	AimMouse Aim = iota
	AimKeyboard
	AimGamepad
)

var aimNames = []string{"mouse", "keyboard", "gamepad"}

func (a Aim) String() string { return aimNames[a] }

// MarshalText returns the device's name.
func (a Aim) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads a device's name.
func (a *Aim) UnmarshalText(text []byte) (err error) {
	*a, err = parse[Aim]("aiming device", aimNames, string(text))
	return err
}

func parse[T ~uint8](what string, names []string, name string) (T, error) {
	i := slices.Index(names, strings.ToLower(name))
	if i < 0 {
		return 0, fmt.Errorf("unknown %s %q: choose from %s", what, name, strings.Join(names, ", "))
	}
	return T(i), nil
}

// The limits of the options.
const (
	MinCityHealth   = 10
	MaxCityHealth   = 500
	MinRoundSeconds = 30
	MaxRoundSeconds = 300
	MinSpeed        = 50
	MaxSpeed        = 150
)

// Options is everything that is chosen before a round starts. Begin from [DefaultOptions].
type Options struct {
	Edition      Edition    `json:"edition"` // a world sets it to that of its rules
	Mode         Mode       `json:"mode"`
	Seed         uint64     `json:"seed"`
	Daily        bool       `json:"daily"`            // the seed is a DailySeed; from edition 2 the garden is ready-made, and from 3 the season is short
	Chosen       bool       `json:"chosen,omitempty"` // the player picked the seed, or has tried this daily before; changes no rule
	Difficulty   Difficulty `json:"difficulty"`
	CityHealth   int        `json:"city_health"`
	RoundSeconds int        `json:"round_seconds"` // of a round, or of each day of a season
	AutoWater    bool       `json:"auto_water"`
	Unfallable   bool       `json:"unfallable"` // the city keeps its last point of health
	Players      int        `json:"players"`    // two face more meteors, and their clicks never move the gardener
	Aim          Aim        `json:"aim"`
	Speed        int        `json:"speed"`             // per cent; the caller steps faster or slower, and no rule changes
	Gardener     string     `json:"gardener,omitzero"` // of a season, by name
	Town         string     `json:"town,omitzero"`     // of a season, by name; if it is empty, the seed draws one
	Level        string     `json:"level,omitzero"`    // of ModeJourney, by name
	Rung         int        `json:"rung,omitzero"`     // of the ladder, from 0 at its foot
	Opening      int        `json:"opening,omitzero"`  // the one of a season's Packets that it starts with
	Stock        Stock      `json:"stock,omitzero"`    // of a season; changes no rule
	OtherDays    int        `json:"days,omitzero"`     // see SeasonDays
	Exhibit      *Kind      `json:"-"`                 // what ModeExhibit shows
}

// Stock names the pool that a season draws from, in the terms of its code. Package progress gives it meaning.
type Stock struct {
	Generation int    `json:"generation"`
	Withheld   uint32 `json:"withheld,omitzero"` // a bit for each of the generation's lockable cards
	Packs      uint32 `json:"packs,omitzero"`    // a fingerprint of the packs that are needed, or 0 for none
}

// DefaultOptions returns the options of an ordinary one-player round.
func DefaultOptions(mode Mode, seed uint64) Options {
	return Options{
		Edition: LatestEdition.For(mode), Mode: mode, Seed: seed, Difficulty: Normal, CityHealth: 100, RoundSeconds: 60, Players: 1, Speed: 100,
	}
}

// InEdition returns the options as an edition takes them: without a gardener, a rung or an opening where it has none.
func (o Options) InEdition(e Edition) Options {
	if o.Edition = e.For(o.Mode); !o.hasGardener() {
		o.Gardener, o.Rung, o.Opening = "", 0, 0
	}
	if !o.hasTown() {
		o.Town = ""
	}
	return o
}

func (o Options) hasGardener() bool { return o.Mode == ModeSeason && editions[o.Edition].gardeners }

func (o Options) hasTown() bool { return o.Mode == ModeSeason && editions[o.Edition].grafts }

// Under returns the options as some rules play them: with their first gardener unless another is chosen, their packs and their season.
func (o Options) Under(rules *Rules) Options {
	rules = rules.For(o.Mode)
	if o = o.InEdition(rules.Edition); o.hasGardener() {
		o.Gardener = cmp.Or(o.Gardener, rules.Gardeners()[0].Name)
	}
	if o.Mode == ModeJourney && o.Level == "" {
		o.Level = rules.Lessons()[0].Name
	}
	o.Stock.Packs, o.OtherDays = rules.Fingerprint*uint32(bit(rules.Open)), 0
	if days := rules.SeasonFor(o).Days(); o.Mode == ModeSeason && days != usualDays {
		o.OtherDays = days
	}
	return o
}

// usualDays is the length of a season whose stored options give no other.
const usualDays = 7

// SeasonDays returns the length of the season, for a score or a story that has outlasted its rules.
func (o Options) SeasonDays() int { return cmp.Or(o.OtherDays, usualDays) }

// DailySeed returns the seed that everyone plays on a UTC date. It reads as the date: 20261225.
func DailySeed(year, month, day int) uint64 { return uint64(year*10000 + month*100 + day) }

// Validate names the first option that is out of its range.
func (o Options) Validate() error {
	for _, c := range []struct {
		name          string
		value, lo, hi int
	}{
		{"mode", int(o.Mode), 0, len(modeNames) - 1},
		{"difficulty", int(o.Difficulty), 0, len(difficultyNames) - 1},
		{"aiming device", int(o.Aim), 0, len(aimNames) - 1},
		{"city health", o.CityHealth, MinCityHealth, MaxCityHealth},
		{"round length", o.RoundSeconds, MinRoundSeconds, MaxRoundSeconds},
		{"game speed", o.Speed, MinSpeed, MaxSpeed},
		{"number of players", o.Players, 1, 2},
		{"rung", o.Rung, 0, MaxRungs},
		{"length of a season", o.OtherDays, 0, MaxSeasonDays},
		{"opening", o.Opening, 0, Packets - 1},
	} {
		if c.value < c.lo || c.value > c.hi {
			return fmt.Errorf("the %s is %d, but must be from %d to %d", c.name, c.value, c.lo, c.hi)
		}
	}
	return nil
}

// Validate is [Options.Validate], and also names a gardener or a rung that the content does not have.
func (r *Rules) Validate(o Options) error {
	if o.Gardener != "" && r.Card(o.Gardener).Suit() != SuitGardener {
		return fmt.Errorf("%w: the gardener %q", ErrUnknownName, o.Gardener)
	}
	if o.Town != "" && r.Card(o.Town).Suit() != SuitTown {
		return fmt.Errorf("%w: the town %q", ErrUnknownName, o.Town)
	}
	if o.Level != "" && r.LevelNamed(o.Level) == nil {
		return fmt.Errorf("%w: the level %q", ErrUnknownName, o.Level)
	}
	if o.Mode == ModeJourney && !r.Edition.HasLevels() {
		return fmt.Errorf("edition %d of the rules has no levels", r.Edition)
	}
	if o.Rung > len(r.rungs) {
		return fmt.Errorf("the rung is %d, but must be from 0 to %d", o.Rung, len(r.rungs))
	}
	return o.Validate()
}
