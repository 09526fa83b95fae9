package shaders

import (
	"duskbloom/shaders/internal/dialect"
	"duskbloom/shaders/internal/glsl"
	"duskbloom/shaders/internal/look"
	"duskbloom/shaders/internal/store"
	"duskbloom/shaders/internal/tunable"
)

// What the renderer and the workbench need of the internal packages, where each is described.
type (
	// Problem is something wrong with a shader or a look.
	Problem = store.Problem
	// Refusal is a file that a shader asked for, in a folder that it may not read.
	Refusal = store.Refusal
	// Tunable is a uniform that can be changed while the program runs.
	Tunable = tunable.Tunable
	// Kind is the sort of control that suits a tunable.
	Kind = tunable.Kind
	// Values holds uniforms' values by name, in the form that a draw list takes them.
	Values = tunable.Values
	// Effect is a shader that covers the picture, or stands in for the sky.
	Effect = dialect.Effect
	// Run is an effect in use, with the buffers that it keeps from frame to frame.
	Run = dialect.Run
	// Moment is what effects are told about a frame.
	Moment = dialect.Moment
	// Site is a text of a shader, in which a variable can be watched.
	Site = dialect.Site
	// Watch draws a variable's value at every pixel.
	Watch = dialect.Watch
	// Look is values for all days and for each, and the shaders that are laid over the game.
	Look = look.Look
	// Stack names the files that a look draws with, beyond the game's own.
	Stack = look.Stack
	// Setting is one value of a look.
	Setting = look.Setting
)

// The kinds of tunable.
const (
	Range   = tunable.Range
	Color   = tunable.Color
	Point   = tunable.Point
	Toggle  = tunable.Toggle
	Enum    = tunable.Enum
	Texture = tunable.Texture
	Trigger = tunable.Trigger
)

// The states of a key in a [Moment].
const (
	KeyHeld    = dialect.KeyHeld
	KeyPressed = dialect.KeyPressed
	KeyToggled = dialect.KeyToggled
)

// Unwatched stands in a [Watch]'s pixel for each component that the value lacks, and for all four if its line never ran.
const Unwatched = glsl.Unwatched

// SkyCentre is the label of the control that moves a foreign sky.
const SkyCentre = dialect.CentreName

// Days is the number of daily looks.
const Days = look.Days

// LookFile names the file that holds a day's look. Day 0 is the game's own look,
// and days after the last begin again at the first.
func LookFile(day int) string { return look.FileOfDay(wrapDay(day)) }

// Tuned returns the setting that gives a tunable a value.
func Tuned(t Tunable, value [4]float32) Setting { return look.Tuned(t, value) }

// ParseColor reads #RRGGBB or #RRGGBBAA.
func ParseColor(text string) ([4]float32, error) { return tunable.ParseColor(text) }

// IsImage reports whether a file's name is that of a texture.
func IsImage(name string) bool { return store.IsImage(name) }

// Plain spells out the characters that a terminal would obey rather than show.
func Plain(text string) string { return store.Plain(text) }
