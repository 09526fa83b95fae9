#!/bin/sh
# Says plainly when Go is missing or older than go.mod asks for.
set -eu
cd "$(dirname "$0")/.."

need=$(sed -n 's/^go //p' go.mod)
refuse() {
	echo "Duskbloom needs Go $need or later, $1." >&2
	echo "Install it from https://go.dev/dl/ (a distribution's own Go is often too old) and try again." >&2
	exit 1
}

command -v go >/dev/null || refuse "and there is no go command on PATH"

# Inside the module, Go 1.21 and later fetch a newer toolchain when they are allowed to.
have=$(go version 2>/dev/null || GOTOOLCHAIN=local go version)
have=$(echo "$have" | sed 's/^[^0-9]*\([0-9][0-9.]*\).*/\1/')
oldest=$(printf '%s\n' "$need" "$have" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1)
[ "$oldest" = "$need" ] || refuse "and $(command -v go) is Go $have"
