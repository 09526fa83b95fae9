package ui

import (
	"duskbloom/game/internal/text"
	"duskbloom/input"
)

// ButtonName returns the name to show for a key or a button. Letters, digits and F keys go by what is printed on them.
func ButtonName(layout *input.Layout, b input.Button) string {
	label := layout.Label(b)
	if name, worded := buttonNames[label]; worded {
		return name.String()
	}
	return label
}

// buttonNames holds the labels of package input that are words.
var buttonNames = func() map[string]text.Message {
	names := map[string]text.Message{}
	for _, name := range []text.Message{
		"{#key}Space", "{#key}Apostrophe", "{#key}Comma", "{#key}Minus", "{#key}Period", "{#key}Slash", "{#key}Semicolon",
		"{#key}Equal", "{#key}Left Bracket", "{#key}Backslash", "{#key}Right Bracket", "{#key}Grave", "{#key}World 1", "{#key}World 2",
		"{#key}Escape", "{#key}Enter", "{#key}Tab", "{#key}Backspace", "{#key}Insert", "{#key}Delete", "{#key}Right", "{#key}Left",
		"{#key}Down", "{#key}Up", "{#key}Page Up", "{#key}Page Down", "{#key}Home", "{#key}End", "{#key}Caps Lock", "{#key}Scroll Lock",
		"{#key}Num Lock", "{#key}Print Screen", "{#key}Pause", "{#key}Num 0", "{#key}Num 1", "{#key}Num 2", "{#key}Num 3",
		"{#key}Num 4", "{#key}Num 5", "{#key}Num 6", "{#key}Num 7", "{#key}Num 8", "{#key}Num 9", "{#key}Num Decimal",
		"{#key}Num Divide", "{#key}Num Multiply", "{#key}Num Subtract", "{#key}Num Add", "{#key}Num Enter", "{#key}Num Equal",
		"{#key}Left Shift", "{#key}Left Ctrl", "{#key}Left Alt", "{#key}Left Super", "{#key}Right Shift", "{#key}Right Ctrl",
		"{#key}Right Alt", "{#key}Right Super", "{#key}Menu", "{#key}Mouse Left", "{#key}Mouse Right", "{#key}Mouse Middle",
		"{#key}Mouse 4", "{#key}Mouse 5", "{#key}Mouse 6", "{#key}Mouse 7", "{#key}Mouse 8", "{#key}Pad A", "{#key}Pad B",
		"{#key}Pad X", "{#key}Pad Y", "{#key}Pad LB", "{#key}Pad RB", "{#key}Pad Back", "{#key}Pad Start", "{#key}Pad Guide",
		"{#key}Pad L3", "{#key}Pad R3", "{#key}Pad LT", "{#key}Pad RT", "{#key}D-pad ↑", "{#key}D-pad →", "{#key}D-pad ↓",
		"{#key}D-pad ←", "{#key}Stick Up", "{#key}Stick Right", "{#key}Stick Down", "{#key}Stick Left",
	} {
		names[name.English()] = name
	}
	return names
}()
