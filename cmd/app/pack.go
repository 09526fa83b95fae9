package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"duskbloom/game"
)

// packs adds --pack. Its paths are made absolute at once, as all are.
func (f *flags) packs(to *[]string, usage string) {
	f.checked("pack", usage+"; may be repeated", "the path of a folder or a zip", func(value string) bool {
		path, err := filepath.Abs(value)
		*to, f.paths = append(*to, path), append(f.paths, namedPath{"pack", path})
		return err == nil && value != "" && !strings.HasPrefix(value, "--")
	})
}

const playWithPack = "play with the pack at `PATH`, a folder or a zip"

func packCommand(args []string) error {
	const usualGames = 200
	var others []string
	f, games := newFlags("pack new writes a small pack to start from. pack check names each fault in a pack, and fails if there is any."), usualGames
	appraise := f.Bool("balance", false, "have bots say whether each thing in it is dead, fine or broken")
	f.number(&games, "games", fmt.Sprintf("have them play `K` games with each thing, and as many without (default %d)", usualGames), 20, 100_000)
	f.packs(&others, "check it beside the pack at `PATH`, which it needs or might clash with")
	words, err := f.parse(args, 2)
	switch {
	case err != nil:
		return err
	case len(words) < 2 || words[0] != "new" && words[0] != "check" || words[1] == "":
		return misuse("pack needs new DIR or check PATH")
	case words[0] == "check":
		return checkPack(words[1], others, *appraise, games)
	case f.NFlag() > 0:
		return misuse("pack new takes no flags")
	}
	return newPack(words[1])
}

func newPack(dir string) error {
	path, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	name, err := game.NewPack(path)
	if err != nil {
		return err
	}
	if strings.ContainsAny(dir, " '()&") {
		dir = `"` + dir + `"`
	}
	fmt.Printf("Wrote the pack %s, with a card and a plant.\nPlay with it:  duskbloom --pack %s\nCheck it:      duskbloom pack check %[2]s\n", name, dir)
	return nil
}

func checkPack(path string, others []string, appraise bool, games int) error {
	report := game.CheckPack(path, others...)
	for _, fault := range report.Faults {
		fmt.Println(fault)
	}
	if faults := len(report.Faults); faults > 0 {
		return fmt.Errorf("%s has %s", path, counted(faults, "fault"))
	}
	fmt.Printf("The pack %s has %s, and no faults.\n", report.Name, counted(len(report.Things), "thing"))
	if !appraise {
		return nil
	}
	fmt.Printf("\nBots play %d games on hard with each thing, and the same seeds without it. A figure's true value is\n"+
		"most likely within its brackets; more --games narrow them. A bot's result is no playtest.\n", games)
	report.Appraise(games, func(a game.Appraisal) {
		fmt.Printf("\n%s: %s\n", a.Thing, strings.TrimSuffix(cmp.Or(a.Rating, "not judged by bots")+", since "+a.Reason, ", since "))
		for _, figure := range a.Figures {
			fmt.Println("  " + figure)
		}
	})
	return nil
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
