# What the packaging scripts share. They source it from the top of the checkout.
# shellcheck shell=sh

VERSION=${VERSION:-$(scripts/version.sh)}
RELEASE=${VERSION%%+*}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
mkdir -p dist

# fill TEMPLATE [NAME=VALUE...] prints a file of this folder with each @NAME@, and the version, filled in.
fill() {
	text=$(cat "scripts/packaging/$1")
	shift
	for pair in "VERSION=$VERSION" "RELEASE=$RELEASE" "$@"; do
		text=$(printf '%s\n' "$text" | sed "s#@${pair%%=*}@#${pair#*=}#g")
	done
	printf '%s\n' "$text"
}

# build FILE [LINKER FLAGS] builds the game for release, for the system that the environment names.
build() {
	echo "Building $(basename "$1") for $(go env GOOS)/$(go env GOARCH)"
	CGO_ENABLED=1 go build -trimpath -ldflags "-s -w -X main.version=$VERSION ${2:-}" -o "$1" ./cmd/app
}
