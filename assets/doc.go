// Package assets holds what is built into the game: the atlas that is baked from
// SVG sheets, the window's icon and cursors, and the built-in pack.
package assets
