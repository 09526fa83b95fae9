//go:build linux

// Package e2e plays the real binary in a real window, with real input. Package rig provides the means.
package e2e

import (
	"testing"

	"duskbloom/cmd/app/internal/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }
