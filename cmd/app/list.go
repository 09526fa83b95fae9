package main

import (
	"fmt"
	"slices"
	"strings"

	"duskbloom/game"
)

func listCommand(args []string) error {
	lists := append(game.Lists(), "looks", "packs")
	choices := strings.Join(lists, ", ")
	f, dataDir, packs := newFlags("list prints one name a line, of: "+choices+"."), "", []string(nil)
	f.looksFrom(&dataDir)
	f.packs(&packs, "add what is in the pack at `PATH`")
	whats, err := f.parse(args, 1)
	if err != nil {
		return err
	}
	if len(whats) == 0 {
		return misuse("list needs one of %s", choices)
	}
	var names []string
	switch what := strings.ToLower(whats[0]); {
	case !slices.Contains(lists, what):
		return misuse("there is no list of %q: choose one of %s", whats[0], choices)
	case what == "looks":
		names = game.Looks(dataDir)
	case what == "packs":
		_, err = game.List("cards", packs...) // a path that is no pack is an error here too
		names = game.Packs(dataDir, packs...)
	default:
		names, err = game.List(what, packs...)
	}
	if err != nil {
		return err
	}
	for _, name := range names {
		if _, err := fmt.Println(name); err != nil {
			return err
		}
	}
	return nil
}
