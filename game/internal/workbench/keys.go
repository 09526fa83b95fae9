package workbench

import (
	"runtime"
	"slices"

	"duskbloom/input"
)

// modifiers counts Cmd as Ctrl.
type modifiers struct{ shift, control bool }

func modifiersBy(down func(input.Button) bool) modifiers {
	return modifiers{
		shift:   down(input.KeyLeftShift) || down(input.KeyRightShift),
		control: down(input.KeyLeftControl) || down(input.KeyRightControl) || down(input.KeyLeftSuper) || down(input.KeyRightSuper),
	}
}

// chord names a shortcut as this system's keyboards do.
func chord(keys string) string {
	if runtime.GOOS == "darwin" {
		return "Cmd+" + keys
	}
	return "Ctrl+" + keys
}

// The help that names a shortcut is put together once, so that a frame allocates nothing.
var (
	saveHelp   = "Writes the look to its files. Until then your changes are kept aside, even if you quit. " + chord("S")
	undoHelp   = chord("Z")
	redoHelp   = chord("Y") + " or " + chord("Shift+Z")
	beforeHelp = "Shows the look as it was last saved. " + chord("B")
	searchHelp = "Finds controls by their names, groups and help. " + chord("F")
	clipHelp   = "Saves the last seconds, in the look as it is now. The Scene tab has its size, length and format. " + chord("F12")
)

func (wb *Workbench) readKeys(in *input.Snapshot) {
	before := wb.held
	if wb.held = modifiersBy(in.Held); len(in.Presses) == 0 {
		return
	}
	// A chord can be over by the end of a slow frame, so a modifier counts if it was down at any time in it.
	pressed := modifiersBy(in.Pressed)
	shift, control := before.shift || pressed.shift, before.control || pressed.control

	if in.Pressed(input.KeyF3) {
		wb.toggle()
	}
	if in.Pressed(input.KeyF12) && control {
		wb.film.asked = lastSeconds
	} else if in.Pressed(input.KeyF12) {
		wb.askForScreenshot(shift)
	}
	if wb.open && control && !wb.panel.Typing() {
		in.Presses = slices.DeleteFunc(in.Presses, func(p input.Press) bool { return wb.shortcut(letter(in, p.Button), shift) })
	}
}

// letter returns the Latin letter that is printed on a key, or else the one
// that a US keyboard has there.
func letter(in *input.Snapshot, key input.Button) input.Button {
	if label := in.Layout.Label(key); len(label) == 1 {
		return input.Button(label[0])
	}
	return key
}

// shortcut acts on a letter pressed with Ctrl or Cmd, and reports whether it is one.
func (wb *Workbench) shortcut(letter input.Button, shift bool) bool {
	switch {
	case letter == 'Y', letter == 'Z' && shift:
		wb.travel(wb.looks.redo)
	case letter == 'Z':
		wb.travel(wb.looks.undo)
	case letter == 'B':
		wb.tuner.before = !wb.tuner.before
	case letter == 'S':
		wb.saveLook()
	case letter == 'F':
		wb.turnTo(shadersTab)
		wb.panel.Edit("Search", wb.tuner.search)
	default:
		return false
	}
	return true
}
