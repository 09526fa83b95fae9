// Package notice words what the program has to tell the player from outside the game: about devices, pictures and crashes.
// It needs no cgo, so that its messages can be gathered for translators on any machine.
package notice

import "duskbloom/game"

// News of the sound device.
var (
	NoSound      = game.Notice{Message: "No sound device could be opened, so the game is silent until there is one."}
	SoundStalled = game.Notice{Message: "The sound device is not playing. If the sound does not come back, start the game again."}
	SoundLost    = game.Notice{Message: "The sound device has gone, so the game is silent until there is one."}
	SoundFound   = game.Notice{Message: "A sound device has been found, and the sound is on."}
)

type values = map[string]string

// UnknownPad tells of a gamepad that has no mapping, and of the environment variable that can give it one.
func UnknownPad(name, guid, variable string) game.Notice {
	return game.Notice{
		Message: "The gamepad “{name}” is not known. To use it, put a mapping for {id} in {variable}.",
		Values:  values{"name": name, "id": guid, "variable": variable},
	}
}

// BadPadMapping tells of a fault in the player's own mappings.
func BadPadMapping(variable string, err error) game.Notice {
	return game.Notice{Message: "Part of {variable} is ignored: {cause}.", Values: values{"variable": variable, "cause": err.Error()}}
}

// ShaderRefused tells of a shader that the driver would not build.
func ShaderRefused(shader string) game.Notice {
	return game.Notice{Message: "The graphics driver refused an effect ({shader}), so the picture is plainer.", Values: values{"shader": shader}}
}

// Screenshot tells where a screenshot was saved, or why it was not.
func Screenshot(path string, err error) game.Notice {
	if err != nil {
		return game.Notice{Message: "The screenshot could not be saved: {cause}", Values: values{"cause": err.Error()}}
	}
	return game.Notice{Message: "Screenshot saved as {file}", Values: values{"file": path}}
}

// Clip tells where a clip was saved, or why it was not.
func Clip(path string, err error) game.Notice {
	if err != nil {
		return game.Notice{Message: "The clip could not be saved: {cause}", Values: values{"cause": err.Error()}}
	}
	return game.Notice{Message: "Clip saved as {file}", Values: values{"file": path}}
}

// NoDataFolder tells that the system names no place to save in.
func NoDataFolder(err error) game.Notice {
	return game.Notice{Message: "Nothing will be saved: {cause}. Name a folder with --data-dir.", Values: values{"cause": err.Error()}}
}

// Crashed tells of the report that the last run left.
func Crashed(report string) game.Notice {
	return game.Notice{Message: "The game crashed last time. The report is {file}", Values: values{"file": report}}
}
