package game

import (
	"os"

	"duskbloom/assets"
	"duskbloom/game/internal/text"
)

// Notice is a sentence for the player, to be shown in their language.
type Notice struct {
	Message text.Message      // in English, with placeholders such as {file}
	Values  map[string]string // of the placeholders
}

// Tell translates a notice, and shows and logs it as [Game.Notify] does.
func (g *Game) Tell(n Notice) {
	var args []text.Arg
	for name, value := range n.Values {
		args = append(args, text.Str(name, value))
	}
	g.Notify(text.Format(n.Message, args...))
}

// chooseLanguage turns on the pseudo-language for a contributor who asks for it. See docs/text.md.
func chooseLanguage() {
	if os.Getenv("DUSKBLOOM_PSEUDO") != "" {
		text.Use(text.Pseudo(assets.Template))
	}
}
