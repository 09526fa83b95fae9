package assets

import (
	"embed"
	"fmt"
	"io/fs"
)

//go:embed rules/*.toml
var rules embed.FS

// Rules returns the game's built-in numbers, as commented TOML: those of the latest edition.
func Rules() []byte {
	editions, _ := fs.ReadDir(rules, "rules") // it is embedded
	return RulesOfEdition(len(editions))
}

// RulesOfEdition is Rules for one edition of the rules. It returns nil if there is no such edition.
func RulesOfEdition(edition int) []byte {
	text, _ := rules.ReadFile(fmt.Sprintf("rules/%d.toml", edition))
	return text
}
