package input

import (
	"strconv"
	"strings"
)

// buttonNames are the names that settings files use, so none may ever change.
var buttonNames = nameButtons()

func nameButtons() *[buttonCount]string {
	names := [buttonCount]string{
		KeySpace: "Space", '\'': "Apostrophe", ',': "Comma", '-': "Minus", '.': "Period", '/': "Slash",
		';': "Semicolon", '=': "Equal", '[': "Left Bracket", '\\': "Backslash", ']': "Right Bracket",
		'`': "Grave", 161: "World 1", 162: "World 2",
	}
	run := func(first Button, list ...string) { copy(names[first:], list) }
	numbered := func(first Button, prefix string, from, to int) {
		for n := from; n <= to; n++ {
			names[int(first)+n-from] = prefix + strconv.Itoa(n)
		}
	}
	for letter := 'A'; letter <= 'Z'; letter++ {
		names[letter] = string(letter)
	}
	numbered('0', "", 0, 9)
	run(KeyEscape, "Escape", "Enter", "Tab", "Backspace", "Insert", "Delete",
		"Right", "Left", "Down", "Up", "Page Up", "Page Down", "Home", "End")
	run(280, "Caps Lock", "Scroll Lock", "Num Lock", "Print Screen", "Pause")
	numbered(KeyF1, "F", 1, 25)
	numbered(320, "Num ", 0, 9)
	run(330, "Num Decimal", "Num Divide", "Num Multiply", "Num Subtract", "Num Add", "Num Enter", "Num Equal")
	run(KeyLeftShift, "Left Shift", "Left Ctrl", "Left Alt", "Left Super",
		"Right Shift", "Right Ctrl", "Right Alt", "Right Super", "Menu")
	run(MouseLeft, "Mouse Left", "Mouse Right", "Mouse Middle")
	numbered(MouseMiddle+1, "Mouse ", 4, int(lastMouse-MouseLeft)+1)
	run(PadA, "Pad A", "Pad B", "Pad X", "Pad Y", "Pad LB", "Pad RB", "Pad Back", "Pad Start", "Pad Guide",
		"Pad L3", "Pad R3", "Pad Up", "Pad Right", "Pad Down", "Pad Left", "Pad LT", "Pad RT",
		"Stick Up", "Stick Right", "Stick Down", "Stick Left")
	return &names
}

// String returns the button's name in settings files, which is the same on
// every keyboard layout. It is empty for None.
func (b Button) String() string {
	if b >= buttonCount {
		return ""
	}
	return buttonNames[b]
}

// aliases are other spellings that people type, already folded.
var aliases = map[string]Button{
	"esc": KeyEscape, "return": KeyEnter, "spacebar": KeySpace, "del": KeyDelete,
	"leftarrow": KeyLeft, "rightarrow": KeyRight, "uparrow": KeyUp, "downarrow": KeyDown,
	"shift": KeyLeftShift, "ctrl": KeyLeftControl,
	"mouse1": MouseLeft, "mouse2": MouseRight, "mouse3": MouseMiddle,
}

// ParseButton is the inverse of Button.String. It ignores letter case, spaces
// and underscores, and takes a punctuation key by its US character too.
func ParseButton(name string) (Button, bool) {
	if len(name) == 1 && Key(int(name[0])) != None {
		return Button(name[0]), true
	}
	wanted := fold(name)
	if b, ok := aliases[wanted]; ok {
		return b, true
	}
	for b, known := range buttonNames {
		if known != "" && fold(known) == wanted {
			return Button(b), true
		}
	}
	return None, false
}

var separators = strings.NewReplacer(" ", "", "_", "", "-", "")

func fold(name string) string { return strings.ToLower(separators.Replace(name)) }

// Layout holds what is printed on the player's keys, by physical key. A key
// without an entry goes by its Button.String.
type Layout [lastKey + 1]string

// Label returns the name to show for a button. A nil Layout is a US keyboard.
func (l *Layout) Label(b Button) string {
	if l != nil && b <= lastKey && l[b] != "" {
		return l[b]
	}
	if b >= PadUp && b <= PadLeft {
		return [...]string{"D-pad ↑", "D-pad →", "D-pad ↓", "D-pad ←"}[b-PadUp]
	}
	return b.String()
}
