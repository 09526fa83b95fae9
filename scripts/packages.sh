#!/bin/sh
# Usage: packages.sh GROUP...
# Makes sure that the system packages of those groups (see packages.txt) are there. With apt it installs
# the missing ones; elsewhere it prints the command that would.
set -eu
table="$(dirname "$0")/packages.txt"
groups=" $* "

has() { command -v "$1" >/dev/null; }

# rows COLUMN prints "check package" for each wanted package of one package manager.
rows() {
	awk -v groups="$groups" -v column="$1" 'index(groups, " " $1 " ") && $1 != "" && $column != "-" { print $2, $column }' "$table"
}

# missing COLUMN TEST prints, on one line, the packages that fail "TEST check package".
missing() {
	rows "$1" | while read -r check package; do
		"$2" "$check" "$package" || echo "$package"
	done | sort -u | xargs
}

known_to_dpkg() { dpkg-query -W -f '${db:Status-Status}\n' "$2" 2>/dev/null | grep -qx installed; }

# Ubuntu and newer Debian releases meet some names with another package, which the check then finds.
installed() { known_to_dpkg "$@" || { [ "$1" != - ] && found "$1"; }; }

found() {
	case $1 in
	-) ;;
	pc:*) pkg-config --exists "${1#pc:}" 2>/dev/null ;;
	*) has "$1" ;;
	esac
}

ask_for() {
	echo "Some system packages are missing. Install them, then try again:" >&2
	echo "    $*" >&2
	exit 1
}

install_with_apt() {
	packages=$(missing 3 installed)
	[ -n "$packages" ] || return 0
	sudo=
	if [ "$(id -u)" != 0 ]; then
		has sudo || ask_for "su -c 'apt-get update && apt-get install $packages'"
		sudo=sudo
	fi
	echo "Installing${sudo:+ (through sudo)}: $packages"
	# One unreachable third-party source fails the update, yet the packages may still be had.
	$sudo apt-get update -qq || true
	# shellcheck disable=SC2086 # a list of words
	$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
		-o DPkg::Lock::Timeout=300 $packages >/dev/null || ask_for "sudo apt-get install $packages"
}

# advise COLUMN COMMAND names the whole group, since some of its packages have no check.
advise() {
	[ -z "$(missing "$1" found)" ] || ask_for "$2 $(missing "$1" false)"
}

case $(uname -s) in
Darwin)
	xcode-select -p >/dev/null 2>&1 || ask_for "xcode-select --install"
	advise 6 "brew install"
	;;
MINGW* | MSYS*) advise 7 "pacman -S --needed" ;;
*)
	if has apt-get && has dpkg-query; then
		install_with_apt
	elif has dnf; then
		advise 4 "sudo dnf install"
	elif has pacman; then
		advise 5 "sudo pacman -S --needed"
	else
		advise 3 "your system's equivalents of Debian's"
	fi
	;;
esac
