// Package assets holds what is built into the game: the atlas that is baked from
// the SVG sheets under art, the window's icon and cursors, and the rule data.
package assets
