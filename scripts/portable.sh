#!/bin/sh
# Checks that the game's logic needs no cgo, and that the recorded rounds play to the same hashes
# on the processors where Go fuses a multiplication with an addition.
set -eu
cd "$(dirname "$0")/.."
export CGO_ENABLED=0

recorded_rounds() { go test "$@" -run Recorded ./game/internal/replay; }

echo "Without cgo:"
go test -short ./game/...

echo "On arm64:"
if [ "$(go env GOHOSTARCH)" = arm64 ]; then
	recorded_rounds
else
	(export GOARCH=arm64 && recorded_rounds -exec qemu-aarch64)
fi

if [ "$(go env GOHOSTOS)" = linux ]; then
	echo "On amd64 with fused multiply-add:"
	export GOARCH=amd64 GOAMD64=v3
	if grep -qw avx2 /proc/cpuinfo; then recorded_rounds; else recorded_rounds -exec "qemu-x86_64 -cpu max"; fi
fi
