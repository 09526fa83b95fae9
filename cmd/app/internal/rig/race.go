//go:build linux && race

package rig

const race = true
