package main

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/jeandeaual/go-locale"

	"duskbloom/game"
)

const synopsis = `Usage:
  duskbloom [--mode M] [--seed N] [--bot NAME] [--difficulty D] [--size WxH] [--fullscreen] [--fps N] [--mute]
            [--data-dir DIR] [--debug] [--shaders DIR] [--rules FILE] [--trace FILE] [--vitals FILE]
            [--record FILE] [--edition N] [--gardener NAME] [--rung N] [--town NAME] [--code CODE] [--pack PATH]...
            [--look NAME] [--sky FILE] [--effect FILE]... [--allow-folder DIR]... [--language TAG] [--version]
  duskbloom sim --mode M --bot NAME [--seed N] [--games K] [--difficulty D] [--rules FILE] [--record FILE] [--json]
                [--edition N] [--gardener NAME] [--rung N] [--town NAME] [--code CODE] [--pack PATH]...
  duskbloom [sim] --level NAME [the other flags, but for --mode and --code]
  duskbloom sim --mode M --stdio [the other flags of sim]
  duskbloom list WHAT [--data-dir DIR] [--pack PATH]...
  duskbloom pack new DIR [--language TAG]
  duskbloom pack template DIR [--pack PATH]...
  duskbloom pack check PATH [--balance] [--games K] [--pack PATH]...
  duskbloom replay [--verify] FILE
  duskbloom shot --scene NAME --out FILE.png|.gif|.mp4 [--size WxH] [--seed N] [--tick T] [--bot NAME] [--day N]
                 [--quality Q] [--frames N] [--every T] [--hour H] [--bare] [--solo] [--shaders DIR] [--pack PATH]...
                 [--gardener NAME] [--rung N] [--town NAME] [--language TAG]
                 [--look NAME] [--sky FILE] [--effect FILE]... [--allow-folder DIR]... [--data-dir DIR]
`

// usageError is a mistake on the command line, which ends in the synopsis and status 2.
type usageError struct{ error }

func misuse(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// flags are one command's flags. Each kind checks its own value, so that a bad one is refused by name.
type flags struct {
	*flag.FlagSet
	about   string
	refusal error
	paths   []namedPath
}

func newFlags(about string) *flags {
	set := flag.NewFlagSet("duskbloom", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	return &flags{FlagSet: set, about: about}
}

// parse returns the operands, which may stand among the flags, and refuses more than most of them.
func (f *flags) parse(args []string, most int) ([]string, error) {
	var operands []string
	for {
		switch err := f.Parse(args); {
		case errors.Is(err, flag.ErrHelp):
			f.printHelp()
			return nil, err
		case f.refusal != nil:
			return nil, f.refusal
		case err != nil:
			return nil, misuse("%s", strings.NewReplacer("flag provided but not defined: -", "there is no flag --",
				"flag needs an argument: -", "a value must follow --").Replace(err.Error()))
		case f.NArg() == 0:
			for _, operand := range operands {
				f.paths = append(f.paths, namedPath{"", operand})
			}
			return operands, checkOutputs(f.paths)
		case len(operands) == most:
			return nil, misuse("%q is one word too many", f.Arg(0))
		}
		operands, args = append(operands, f.Arg(0)), f.Args()[1:]
	}
}

func (f *flags) printHelp() {
	fmt.Printf("%s\n%s\n\n", synopsis, f.about)
	f.VisitAll(func(each *flag.Flag) {
		value, usage := flag.UnquoteUsage(each)
		fmt.Printf("  %-18s%s\n", "--"+each.Name+" "+value, usage)
	})
}

// checked adds a flag whose set function says whether the value is what was wanted.
func (f *flags) checked(name, usage, wanted string, set func(string) bool) {
	f.Func(name, usage, func(value string) error {
		if !set(value) {
			f.refusal = misuse("--%s takes %s, not %q", name, wanted, value)
		}
		return f.refusal
	})
}

func (f *flags) choice(to *string, name, usage string, choices []string) {
	list := strings.Join(choices, ", ")
	f.checked(name, usage+": "+list, "one of "+list, func(value string) bool {
		*to = strings.ToLower(value)
		return slices.Contains(choices, *to)
	})
}

func (f *flags) number(to *int, name, usage string, least, most int) {
	f.checked(name, usage, fmt.Sprintf("a whole number from %d to %d", least, most), func(value string) bool {
		var err error
		*to, err = strconv.Atoi(value)
		return err == nil && least <= *to && *to <= most
	})
}

func (f *flags) seed(set func(uint64), usage string) {
	f.checked("seed", usage, fmt.Sprint("a whole number from 0 to ", uint64(math.MaxUint64)), func(value string) bool {
		seed, err := strconv.ParseUint(value, 10, 64)
		set(seed)
		return err == nil
	})
}

func (f *flags) edition(to *int) {
	f.number(to, "edition", "play by edition `N` of the rules (default the rules file's, or the latest)", 1, game.LatestEdition())
}

// season adds --gardener, --town and --rung. A pack may have its own, so see checkSeason.
func (f *flags) season(gardener, town *string, rung *int) {
	f.checked("town", "play seasons in the town `NAME`, which needs no unlock; \"duskbloom list towns\" names them", "a name", func(value string) bool {
		*town = strings.ToLower(value)
		return value != ""
	})
	f.checked("gardener", "play seasons as `NAME`, who needs no unlock; \"duskbloom list gardeners\" names them", "a name", func(value string) bool {
		*gardener = strings.ToLower(value)
		return value != ""
	})
	f.checked("rung", "play seasons on rung `N` of the ladder, which needs no unlock (default 0, its foot)", "a whole number from 0", func(value string) bool {
		var err error
		*rung, err = strconv.Atoi(value)
		return err == nil && *rung >= 0
	})
}

// checkSeason refuses a gardener, a town or a rung that neither the game nor some packs have.
func checkSeason(gardener, town string, rung int, packs []string) error {
	if gardener == "" && town == "" && rung == 0 {
		return nil
	}
	gardeners, err := game.List("gardeners", packs...)
	towns, _ := game.List("towns", packs...)
	rungs, _ := game.List("rungs", packs...)
	switch {
	case err != nil:
		return err
	case gardener != "" && !slices.Contains(gardeners, gardener):
		return misuse("--gardener takes one of %s, not %q", strings.Join(gardeners, ", "), gardener)
	case town != "" && !slices.Contains(towns, town):
		return misuse("--town takes one of %s, not %q", strings.Join(towns, ", "), town)
	case rung > len(rungs):
		return misuse(`--rung takes a whole number from 0 to %d, not "%d"`, len(rungs), rung)
	}
	return nil
}

func (f *flags) level(to *string) {
	f.checked("level", "play the level `NAME`, which needs no unlock; \"duskbloom list levels\" names them", "a name", func(value string) bool {
		*to = value
		return value != ""
	})
}

func (f *flags) language(to *string, usage string) {
	f.checked("language", usage, "a language's tag, such as de or pt-BR", func(value string) bool {
		*to = strings.ToLower(value)
		return value != "" && !strings.HasPrefix(value, "-")
	})
}

const showLanguage = "show the game in the language `TAG`, or with auto in the system's; \"duskbloom list languages\" names them"

// checkLanguage refuses one that neither the game nor some packs have. What is wrong with a pack is left to the game to say.
func checkLanguage(tag string, packs []string) error {
	if tags, has := game.HasLanguage(tag, packs...); !has {
		return misuse("--language takes one of auto, %s, not %q", strings.Join(tags, ", "), tag)
	}
	return nil
}

// systemLanguages returns the tags that the system asks for, or none.
func systemLanguages() []string {
	tags, _ := locale.GetLocales() // a system that names none gets English
	return tags
}

func (f *flags) code(to *string) {
	f.Func("code", "play the season that `CODE` names", func(value string) error {
		*to = value
		if err := game.CheckCode(value); err != nil {
			f.refusal = misuse("--code %q: %v", value, err)
		}
		return f.refusal
	})
}

func (f *flags) size(to *image.Point, usage string) {
	const most = 8192
	f.checked("size", usage, fmt.Sprintf("a width and a height from 1 to %d, such as 1280x720", most), func(value string) bool {
		width, height, _ := strings.Cut(strings.ToLower(value), "x")
		to.X, _ = strconv.Atoi(width) // what is not a number comes out of range
		to.Y, _ = strconv.Atoi(height)
		return min(to.X, to.Y) >= 1 && max(to.X, to.Y) <= most
	})
}

// path makes its value absolute at once: in a macOS bundle, GLFW changes the working directory.
func (f *flags) path(to *string, name, usage string) {
	f.checked(name, usage, "a path", func(value string) bool {
		var err error
		*to, err = filepath.Abs(value)
		f.paths = append(f.paths, namedPath{name, *to})
		isFlag := strings.HasPrefix(value, "--") || strings.HasPrefix(value, "-") && f.Lookup(value[1:]) != nil
		return err == nil && value != "" && !isFlag
	})
}
