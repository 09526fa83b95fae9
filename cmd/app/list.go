package main

import (
	"fmt"
	"strings"

	"duskbloom/game"
)

func listCommand(args []string) error {
	choices := strings.Join(append(game.Lists(), "looks"), ", ")
	f, dataDir := newFlags("list prints one name a line, of: "+choices+"."), ""
	f.looksFrom(&dataDir)
	whats, err := f.parse(args, 1)
	if err != nil {
		return err
	}
	if len(whats) == 0 {
		return misuse("list needs one of %s", choices)
	}
	names, err := game.List(whats[0])
	if strings.EqualFold(whats[0], "looks") { // which depend on the data folder, as no other list does
		names = game.Looks(dataDir)
	} else if err != nil {
		return misuse("there is no list of %q: choose one of %s", whats[0], choices)
	}
	for _, name := range names {
		if _, err := fmt.Println(name); err != nil {
			return err
		}
	}
	return nil
}
