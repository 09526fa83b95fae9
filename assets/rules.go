package assets

import _ "embed" // for the rule numbers

//go:embed rules.toml
var rules string

// Rules returns the game's built-in numbers, as commented TOML.
func Rules() []byte { return []byte(rules) }
