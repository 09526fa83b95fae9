package options

import "duskbloom/game/internal/text"

const (
	languageLabel text.Message = "Language"
	// Translators: the choice that follows the system's language.
	automatic    text.Message = "{#language}Automatic"
	languageNote text.Message = "AI models made the translations. No native speaker has checked them."
)

var _ = []text.Message{
	languageLabel, automatic, languageNote,
	"The game has no language called “{tag}”.",
	"{setting} must be \"auto\" or a language's tag, such as \"de\" or \"pt-BR\".",
	"Part of a translation cannot be used, and is left out. {fault}",
}
