package view

import "math/rand/v2"

// Clock is the time of the view's looping motion, in seconds.
func (v *View) Clock() float32 { return v.clock }

// Blank returns a view with v's settings and nothing in it, whose clock reads the given time.
func (v *View) Blank(seed uint64, clock float32) *View {
	blank := New(seed)
	blank.Settings, blank.clock = v.Settings, clock
	return blank
}

// Reseed scatters the next effects by a seed, so that a tick that is shown again looks the same.
func (v *View) Reseed(seed uint64) { v.random = rand.New(rand.NewPCG(seed, 0)) }
