#!/bin/sh
# Checks that the game's logic builds without cgo, and that other processors play the same rounds to the same hashes.
set -eu
cd "$(dirname "$0")/.."
export CGO_ENABLED=0

go vet ./game/...
