package assets

import _ "embed"

// Template is the translators' gettext template: every message that a player can read. `make text` writes it.
//
//go:embed locale/duskbloom.pot
var Template []byte
