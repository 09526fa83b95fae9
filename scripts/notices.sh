#!/bin/sh
# Usage: notices.sh GOOS...
# Prints the licences of all that is linked into the game on those systems.
set -eu
cd "$(dirname "$0")/.."

notice() {
	printf '\n\n======== %s ========\n\n' "$1"
	cat "$2"
}
folder() { go list -m -f '{{.Dir}}' "$1"; }

echo "Duskbloom is built with the following software, each part under its own licence."

# Distributions move this file.
for licence in "$(go env GOROOT)/LICENSE" /usr/share/licenses/go*/LICENSE /usr/share/doc/golang-*-go/copyright "$(go env GOROOT)/../LICENSE"; do
	[ ! -f "$licence" ] || break
done
notice "The Go standard library" "$licence"

modules=$(for system in "$@"; do
	GOOS=$system CGO_ENABLED=1 go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}' ./cmd/app
done | sort -u)
for module in $modules; do
	notice "$(go list -m "$module")" "$(find "$(folder "$module")" -maxdepth 1 -iname 'licen[cs]e*' -o -maxdepth 1 -iname 'copying*' | sort | head -n 1)"
done

notice "GLFW" "$(folder github.com/go-gl/glfw/v3.3/glfw)/glfw/LICENSE.md"
notice "SDL_GameControllerDB" input/glfwinput/internal/paddb/LICENSE
notice "The Comfortaa typeface" render/draw/font/OFL.txt
notice "The Japanese, Korean and Chinese typefaces" assets/fonts/LICENSE
go mod download golang.org/x/image
notice "The Go fonts" "$(folder golang.org/x/image)/font/gofont/ttfs/README"

mingw=/usr/share/doc/mingw-w64-common/copyright
case " $* " in *" windows "*) [ ! -f $mingw ] || notice "The mingw-w64 runtime (Windows only)" $mingw ;; esac
