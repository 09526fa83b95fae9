package game

import (
	"os"

	"duskbloom/assets"
	"duskbloom/game/internal/text"
)

// chooseLanguage turns on the pseudo-language for a contributor who asks for it. See docs/text.md.
func chooseLanguage() {
	if os.Getenv("DUSKBLOOM_PSEUDO") != "" {
		text.Use(text.Pseudo(assets.Template))
	}
}
