//go:build !linux

package render

// keepHeap has work to do only with Linux's C library.
func keepHeap() {}
