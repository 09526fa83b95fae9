#!/bin/sh
# Usage: install.sh BINARY | --remove
# Puts the game, its desktop entry, icons, manual page, notices and example pack under $DESTDIR$PREFIX, or takes them away.
set -eu
cd "$(dirname "$0")/.."
root=${DESTDIR:-}$PREFIX
share=$root/share

if [ "$1" = --remove ]; then
	rm -f "$root/bin/duskbloom" "$share/applications/duskbloom.desktop" "$share"/icons/hicolor/*/apps/duskbloom.png \
		"$share/man/man6/duskbloom.6.gz"
	rm -rf "$share/doc/duskbloom"
	exit
fi

if ! mkdir -p "$root/bin" 2>/dev/null || [ ! -w "$root/bin" ]; then
	echo "Cannot write to $root/bin. Use sudo, or choose another place: make install PREFIX=\"\$HOME/.local\"" >&2
	exit 1
fi
umask 022
mkdir -p "$share/applications" "$share/doc/duskbloom" "$share/man/man6"
install -m 755 "$1" "$root/bin/duskbloom"
for icon in assets/baked/icon-*.png; do
	size=${icon#*-}
	folder=$share/icons/hicolor/${size%.png}x${size%.png}/apps
	mkdir -p "$folder"
	install -m 644 "$icon" "$folder/duskbloom.png"
done
# A launcher's PATH may lack the prefix.
awk '/^Exec=/ { $0 = "Exec=\"" ENVIRON["PREFIX"] "/bin/duskbloom\"" } 1' scripts/packaging/duskbloom.desktop \
	>"$share/applications/duskbloom.desktop"
scripts/notices.sh "$(go env GOOS)" >"$share/doc/duskbloom/NOTICES.txt"
install -m 644 docs/objects.md "$share/doc/duskbloom/GUIDE.md"
rm -rf "$share/doc/duskbloom/example-pack"
cp -R assets/packs/example "$share/doc/duskbloom/example-pack"
chmod -R u=rwX,go=rX "$share/doc/duskbloom/example-pack"
gzip -9n <scripts/packaging/duskbloom.6 >"$share/man/man6/duskbloom.6.gz"
echo "Installed $root/bin/duskbloom"
