package screen

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/text"
)

// Clipboard is what the last update asks of the system's clipboard.
type Clipboard struct {
	Copy   string // is to be put on it, unless it is empty
	Wanted bool   // its text is to be handed to [Director.Paste]
}

// longestPaste is more than any message with a code in it.
const longestPaste = 4096

// Clipboard returns the last update's wishes, once.
func (d *Director) Clipboard() (wishes Clipboard) {
	wishes, d.clipboard = d.clipboard, Clipboard{}
	return wishes
}

// AskForPaste asks for the clipboard's text, which arrives in a later frame.
func (d *Director) AskForPaste() { d.clipboard.Wanted = true }

// Paste hands the clipboard's text to the screen that asked for it.
func (d *Director) Paste(text string) { d.pasted = new(text[:min(len(text), longestPaste)]) }

// TakePasted returns the clipboard's text, once.
func (d *Director) TakePasted() (text string, arrived bool) {
	if d.pasted == nil {
		return "", false
	}
	text, d.pasted = *d.pasted, nil
	return text, true
}

// Copy puts a line on the clipboard, and says so.
func (d *Director) Copy(line string) {
	d.clipboard.Copy = line
	d.Notices.announce(art.IconCopy, text.Format("Copied: {text}", text.Str("text", line)))
}
