#!/bin/sh
# Prints the path of the pinned golangci-lint, building it into bin/tools when PATH has no such version.
set -eu
cd "$(dirname "$0")/.."

version=2.15.0
for linter in "$PWD/bin/tools/golangci-lint" golangci-lint; do
	if "$linter" version 2>/dev/null | grep -qF "version $version "; then
		command -v "$linter"
		exit
	fi
done

echo "Building golangci-lint $version: a few minutes, once." >&2
# Without inlining and debug data it builds much sooner and lints this module about as fast.
GOBIN="$PWD/bin/tools" CGO_ENABLED=0 go install -gcflags='all=-l -dwarf=false' -ldflags=-s \
	"github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version" >&2
echo "$PWD/bin/tools/golangci-lint"
