//go:build !linux && !windows

package speaker

// deviceIsThere is never so on a Mac. There Oto follows the devices itself, and cannot have a second context.
func deviceIsThere() bool { return false }
