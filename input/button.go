// Package input is what the player's devices did during one frame, as plain
// data, and the bindings that turn buttons into the game's actions. It knows
// nothing of windows: input/glfwinput fills a Snapshot from GLFW.
package input

// Button is a key, a mouse button or a gamepad button. Keys are physical: they
// carry GLFW's key codes, which name places on a US keyboard.
type Button uint16

// None is no button: an empty slot in Bindings, or a key that GLFW cannot name.
const None Button = 0

// Keys with a fixed meaning in menus and the workbench. Letters and digits are
// their upper-case ASCII codes, as in Button('A').
const (
	KeySpace        Button = 32
	KeyEscape       Button = 256
	KeyEnter        Button = 257
	KeyTab          Button = 258
	KeyBackspace    Button = 259
	KeyDelete       Button = 261
	KeyRight        Button = 262
	KeyLeft         Button = 263
	KeyDown         Button = 264
	KeyUp           Button = 265
	KeyPageUp       Button = 266
	KeyPageDown     Button = 267
	KeyHome         Button = 268
	KeyEnd          Button = 269
	KeyF1           Button = 290
	KeyF3           Button = 292
	KeyF11          Button = 300
	KeyF12          Button = 301
	KeyPadEnter     Button = 335
	KeyLeftShift    Button = 340
	KeyLeftControl  Button = 341
	KeyLeftSuper    Button = 343 // Cmd on a Mac
	KeyRightShift   Button = 344
	KeyRightControl Button = 345
	KeyRightSuper   Button = 347

	lastKey Button = 348
)

// Mouse buttons, in GLFW's order. Five more follow MouseMiddle.
const (
	MouseLeft Button = 352 + iota
	MouseRight
	MouseMiddle

	lastMouse = MouseLeft + 7
)

// Gamepad buttons, in GLFW's order, then the triggers and the left stick's
// four directions, which Snapshot.SetPad derives from the axes.
const (
	PadA Button = 360 + iota
	PadB
	PadX
	PadY
	PadLeftBumper
	PadRightBumper
	PadBack
	PadStart
	PadGuide
	PadLeftThumb
	PadRightThumb
	PadUp
	PadRight
	PadDown
	PadLeft
	PadLeftTrigger
	PadRightTrigger
	StickUp
	StickRight
	StickDown
	StickLeft

	buttonCount
)

// Device is a kind of thing that the player holds.
type Device uint8

// The devices.
const (
	Mouse Device = iota
	Keyboard
	Gamepad
)

// Key returns the button with a GLFW key code, or None for a code that names
// no key, such as the -1 of a media key.
func Key(code int) Button {
	if code < 0 || code > int(lastKey) || Button(code).String() == "" {
		return None
	}
	return Button(code)
}

// Device returns the device that the button is on.
func (b Button) Device() Device {
	switch {
	case b >= PadA:
		return Gamepad
	case b >= MouseLeft:
		return Mouse
	default:
		return Keyboard
	}
}
