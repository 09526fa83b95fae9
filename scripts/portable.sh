#!/bin/sh
# Checks that the game's logic needs no cgo, and that the recorded rounds play to the same hashes
# on the processors where Go fuses a multiplication with an addition.
set -eu
cd "$(dirname "$0")/.."
export CGO_ENABLED=0

recorded_rounds() { env "$@" -vet=off -run "Corpus|Recorded" ./game/internal/replay; }

echo "Without cgo:"
go vet ./game/... # which compiles the tests too; `make test` has run them
recorded_rounds go test

echo "On arm64:"
if [ "$(go env GOHOSTARCH)" = arm64 ]; then
	recorded_rounds go test
else
	recorded_rounds GOARCH=arm64 go test -gcflags=all=-dwarf=false -exec qemu-aarch64
fi

if [ "$(go env GOHOSTOS)" = linux ]; then
	echo "On amd64 with fused multiply-add:"
	if grep -qw avx2 /proc/cpuinfo; then emulator="env"; else emulator="qemu-x86_64 -cpu max"; fi
	recorded_rounds GOARCH=amd64 GOAMD64=v3 go test -gcflags=all=-dwarf=false -exec "$emulator"
fi
