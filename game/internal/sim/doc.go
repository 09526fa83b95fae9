// Package sim holds the mechanics of Duskbloom: a [Command] goes in each tick, and state and events come out.
// What there is to play with is [Content], which [Compile] makes from the definitions in packs.
//
// The rules use integers alone and their own random stream, so that a seed and a list of commands play
// out alike on every processor. They know no clock, file or screen. The few methods that return floats
// are conveniences for drawing; no rule calls them.
//
// Everything exported on a [World] is there to be read. Only its methods may change it, but for
// Tampered and Options.Aim, which no rule reads and the caller may set.
package sim
