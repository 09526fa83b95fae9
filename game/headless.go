package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/mods"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/sim"
)

// Modes lists the names of the modes.
func Modes() []string { return sim.ModeNames() }

// Bots lists the names of the bots.
func Bots() []string { return bot.Names() }

// Difficulties lists the names of the difficulties.
func Difficulties() []string { return sim.DifficultyNames() }

// Simulation is a series of games for a bot to play with no display.
type Simulation struct {
	Mode, Bot  string
	Level      string // by name, in place of a Mode
	Difficulty string // normal if empty
	Edition    int    // of the rules; with 0, the rules file's, or else the latest
	Gardener   string // of a season; the first if empty
	Rung       int    // of a season
	Town       string // of a season; if it is empty, each seed draws one
	Seed       uint64 // of the first game; each later one adds 1
	Code       string // of a season, in place of Seed. The other choices must agree with it, and there must be only one game
	Games      int
	Packs      []string // the paths of packs to play with
	RulesFile  string   // changes to the built-in numbers, if not empty
	RecordFile string   // receives the replay, if not empty; then there must be only one game
}

// Simulate plays the games on every core and reports each, in the order of their seeds.
// A tutorial, which cannot be failed, is given up after ten minutes of play and reported as survived.
// It stops at the first error, which may be one that report returns.
func Simulate(s Simulation, report func(Result) error) error {
	options, rules, err := s.prepare()
	if err != nil {
		return err
	}
	type ending struct {
		result Result
		err    error
	}
	for end := range bot.Tournament(s.Games, func(game int) ending {
		seeded := options
		seeded.Seed += uint64(game)
		w := sim.New(seeded, rules)
		err := s.play(w)
		return ending{resultOf(w.Options, s.Bot, w.Result()), err}
	}) {
		if end.err != nil {
			return end.err
		}
		if err := report(end.result); err != nil {
			return err
		}
	}
	return nil
}

func (s Simulation) prepare() (options sim.Options, rules *sim.Rules, err error) {
	if s.RecordFile != "" && s.Games != 1 {
		return options, nil, errors.New("a replay holds one game: record one at a time")
	}
	if s.Level != "" {
		s.Mode = cmp.Or(s.Mode, sim.ModeJourney.String())
	} else if s.Code != "" {
		return s.prepareCode()
	}
	mode, err := sim.ParseMode(s.Mode)
	if err != nil {
		return options, nil, err
	}
	options = sim.DefaultOptions(mode, s.Seed)
	options.Level = strings.ToLower(s.Level)
	if options.Difficulty, err = sim.ParseDifficulty(cmp.Or(s.Difficulty, sim.Normal.String())); err != nil {
		return options, nil, err
	}
	if rules, err = rulesFor(s.Packs, s.Edition, s.RulesFile); err == nil {
		err = checkLevel(rules, s.Level, s.Mode, s.Code)
	}
	if err != nil {
		return options, nil, err
	}
	if mode != sim.ModeSeason && (s.Gardener != "" || s.Rung != 0 || s.Town != "") {
		return options, nil, fmt.Errorf("only a season has a gardener and a rung, or a town, and the mode is %s", mode)
	}
	season, err := seasonOf(rules, s.Gardener, s.Town, s.Rung)
	options.Gardener, options.Town, options.Rung = season.Gardener, season.Town, season.Rung
	if mode == sim.ModeSeason && season.Under(rules).Gardener != "" {
		options.Stock = progress.StockOf(rules)
	}
	return s.marked(options), rules, err
}

func (s Simulation) prepareCode() (options sim.Options, rules *sim.Rules, err error) {
	if s.Games != 1 {
		return options, nil, errors.New("a code names one season: play one game at a time")
	}
	book, err := mods.Load(s.Packs)
	if err != nil {
		return options, nil, err
	}
	code, err := parseCode(s.Code, &mods.Library{Book: book}, asked{s.Mode, s.Difficulty, s.Gardener, s.Town, s.Edition, s.Rung, nil, len(s.Packs) > 0})
	if err != nil {
		return options, nil, err
	}
	options = sim.DefaultOptions(sim.ModeSeason, 0)
	if options.Difficulty, err = sim.ParseDifficulty(cmp.Or(s.Difficulty, sim.Normal.String())); err != nil {
		return options, nil, err
	}
	if rules, err = rulesFor(s.Packs, int(code.Edition()), s.RulesFile); err != nil {
		return options, nil, err
	}
	options = code.Options(options)
	rules.Pool, _ = progress.PoolOf(options.Stock, rules.Content) // a code's always names one
	return s.marked(options), rules, nil
}

// marked leaves a season that is played by a rules file without a code, since none would name it.
func (s Simulation) marked(o sim.Options) sim.Options {
	if s.RulesFile != "" && o.Stock.Generation != 0 {
		o.Stock = sim.Stock{Generation: progress.Unlisted}
	}
	return o
}

// LatestEdition is the edition of the rules that is played unless another is asked for. The first is 1.
func LatestEdition() int { return int(sim.LatestEdition) }

// rulesFor returns the rules of an edition, or of 0, with some packs and the changes of a file, or of none.
func rulesFor(packs []string, number int, file string) (*sim.Rules, error) {
	edition := cmp.Or(sim.Edition(number), sim.LatestEdition)
	if err := edition.Validate(); err != nil {
		return nil, err
	}
	book, err := mods.Load(packs)
	if err != nil {
		return nil, err
	}
	rules := book.Rules(edition)
	if file != "" {
		if rules, err = book.Load(file, sim.Edition(number)); err != nil {
			return nil, err
		}
	}
	if !rules.Open && slices.ContainsFunc(book.Mods, func(p *pack.Pack) bool { return len(p.Things) > 0 }) { // a language suits any edition
		return nil, refusePacks(rules.Edition)
	}
	return rules, nil
}

func (s Simulation) play(w *sim.World) error {
	player, err := bot.New(s.Bot, w.Options.Seed)
	if err != nil {
		return err
	}
	if s.RecordFile == "" {
		player.Play(w, w.Step)
		return nil
	}
	recorder := replay.NewRecorder(w)
	recorder.Bot = s.Bot
	player.Play(w, recorder.Step)
	return s.writeReplay(recorder)
}

func (s Simulation) writeReplay(recorder *replay.Recorder) error {
	if err := disk.Write(s.RecordFile, recorder.Replay().Encode()); err != nil {
		return fmt.Errorf("the replay cannot be written to %s: %w", s.RecordFile, err)
	}
	return nil
}

// VerifyReplay plays a replay file with no display, and fails at the first state that differs from the
// recording. Whenever the file could be read, the recorded result comes back, error or not; else its Mode is empty.
func VerifyReplay(path string) (Result, error) {
	r, err := replay.Load(path)
	if err != nil {
		return Result{}, err
	}
	result, err := r.Verify()
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	if r.Tampered {
		r.Options.Stock = sim.Stock{}
	}
	return resultOf(r.Options, r.Bot, result), err
}
