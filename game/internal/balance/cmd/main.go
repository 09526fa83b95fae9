// Command balance prints the table of docs/balance.md.
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	"duskbloom/game/internal/balance"
	"duskbloom/game/internal/rulebook"
)

func main() {
	lab := balance.Lab{Rules: rulebook.Default()}
	flag.IntVar(&lab.Games, "games", 200, "seeds in each series")
	flag.IntVar(&lab.Effort, "effort", 1000, "games that each search may play; the first has eight times as many")
	champion := flag.String("champion", "", "write the best strategy for the top rung to this `FILE`")
	flag.Uint64Var(&lab.FirstSeed, "seed", 9_500_000, "the first seed; tune on others than those that you report")
	flag.Func("rules", "a `FILE` of changes to the built-in numbers", func(path string) (err error) {
		lab.Rules, err = rulebook.Base().Load(path, 0)
		return err
	})
	flag.StringVar(&lab.Only, "rows", "", "measure only the rows whose question or measure has this `TEXT`")
	tables := balance.Tables[:1]
	flag.Func("tables", "some of `targets,wares,journey` (default targets)", func(list string) error {
		tables = nil
		for name := range strings.SplitSeq(list, ",") {
			i := slices.IndexFunc(balance.Tables, func(t balance.Table) bool { return t.Name == name })
			if i < 0 {
				return fmt.Errorf("there is no table %q", name)
			}
			tables = append(tables, balance.Tables[i])
		}
		return nil
	})
	if flag.Parse(); lab.Games < 2 || flag.NArg() > 0 {
		fmt.Fprintln(os.Stderr, "balance takes only flags, and needs at least 2 games for an interval")
		flag.Usage()
		os.Exit(2)
	}
	lab.Progress = showProgress
	for _, table := range tables {
		table.Write(&lab, os.Stdout)
		fmt.Println()
	}
	if *champion != "" {
		if err := writeChampion(&lab, *champion); err != nil {
			fmt.Fprintln(os.Stderr, "balance:", err)
			os.Exit(1)
		}
	}
}

func writeChampion(lab *balance.Lab, path string) error {
	file, err := lab.Champion().TOML()
	if err != nil {
		return err
	}
	head := fmt.Sprintf("# Written by the search: make balance ARGS=\"-seed %d -effort %d -champion FILE\"\n", lab.FirstSeed, lab.Effort)
	return os.WriteFile(path, append([]byte(head), file...), 0o644)
}

// showProgress keeps one line up to date on stderr, and wipes it when the series is done.
func showProgress(s fmt.Stringer, done, games int) {
	line := ""
	if done < games {
		if done%10 != 0 {
			return
		}
		line = fmt.Sprintf("%d of %d: %s", done, games, s)
	}
	fmt.Fprintf(os.Stderr, "\r%-70s\r", line)
}
