package main

import (
	"fmt"
	"strings"

	"duskbloom/game"
)

func listCommand(args []string) error {
	choices := strings.Join(game.Lists(), ", ")
	whats, err := newFlags("list prints one name a line, of: "+choices+".").parse(args, 1)
	if err != nil {
		return err
	}
	if len(whats) == 0 {
		return misuse("list needs one of %s", choices)
	}
	names, err := game.List(whats[0])
	if err != nil {
		return usageError{err}
	}
	for _, name := range names {
		if _, err := fmt.Println(name); err != nil {
			return err
		}
	}
	return nil
}
