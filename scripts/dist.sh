#!/bin/sh
# Builds the release archives in dist/, on Debian or a system like it.
set -eu
cd "$(dirname "$0")/.."
rm -rf dist
. scripts/packaging/common.sh
dist=$PWD/dist
linux=duskbloom-$VERSION-linux-$(go env GOARCH)
windows=duskbloom-$VERSION-windows-amd64

# furnish FOLDER PROGRAM GOOS... adds the papers and the example pack, which go in every archive.
furnish() {
	folder=$work/$1
	fill README.txt "GLIBC=$glibc" >"$folder/README.txt"
	fill itch.toml "PROGRAM=$2" >"$folder/.itch.toml"
	cp docs/objects.md "$folder/GUIDE.md"
	cp -R assets/packs/example "$folder/example-pack"
	shift 2
	scripts/notices.sh "$@" >"$folder/NOTICES.txt"
}

linux_archive() {
	GOFLAGS="$(go env GOFLAGS) -buildmode=pie" build "$work/$linux/duskbloom" -bindnow
	glibc=$(objdump -T "$work/$linux/duskbloom" | sed -n 's/.*GLIBC_\([0-9.]*\).*/\1/p' | sort -V | tail -n 1)
	furnish "$linux" duskbloom linux
	tar -C "$work" --owner=0 --group=0 --sort=name -czf "$dist/$linux.tar.gz" "$linux"
}

debian_package() {
	root=$work/deb
	DESTDIR=$root PREFIX=/usr scripts/install.sh "$work/$linux/duskbloom" >/dev/null
	maintainer=${MAINTAINER:-The Duskbloom project <duskbloom@example.org>}
	date=$(git log -1 --format=%cD 2>/dev/null || date -R)
	fill changelog "MAINTAINER=$maintainer" "DATE=$date" | gzip -9n >"$root/usr/share/doc/duskbloom/changelog.gz"
	gzip -9n <CHANGELOG.md >"$root/usr/share/doc/duskbloom/NEWS.gz"
	install -D -m 644 scripts/packaging/lintian-overrides "$root/usr/share/lintian/overrides/duskbloom"
	# dpkg-shlibdeps finds what the binary links, but insists on a source package round it.
	# The template adds the libraries that GLFW loads as it starts.
	mkdir "$work/debian" "$root/DEBIAN"
	touch "$work/debian/control"
	depends=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/duskbloom")
	fill control "ARCHITECTURE=$(dpkg --print-architecture)" "MAINTAINER=$maintainer" \
		"SIZE=$(du -sk "$root/usr" | cut -f 1)" "DEPENDS=${depends#*=}" >"$root/DEBIAN/control"
	(cd "$root" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
	deb=$dist/duskbloom_${VERSION}_$(dpkg --print-architecture).deb
	dpkg-deb --root-owner-group --build "$root" "$deb" >/dev/null
	# A copyright file must state the game's licence, and none has been chosen.
	lintian --allow-root --fail-on error,warning --suppress-tags no-copyright-file "$deb"
}

windows_archive() {
	icotool --create --output "$work/duskbloom.ico" assets/baked/icon-16.png assets/baked/icon-32.png assets/baked/icon-48.png \
		--raw assets/baked/icon-256.png
	fill windows.rc "NUMBERS=$(echo "$RELEASE" | tr . ,)" | x86_64-w64-mingw32-windres -I "$work" -O coff -o "$work/resources.o"
	(
		export GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc
		build "$work/$windows/duskbloom.exe" "-H windowsgui -extldflags=$work/resources.o"
	)
	furnish "$windows" duskbloom.exe windows
	(cd "$work" && zip -qrX "$dist/$windows.zip" "$windows")
}

# Both programs and the guide, for someone who is evaluating the game. itch.io's app fills in {{EXT}}.
combined_archive() {
	mkdir "$work/duskbloom"
	cp "$work/$linux/duskbloom" "$work/$windows/duskbloom.exe" "$work/duskbloom"
	furnish duskbloom 'duskbloom{{EXT}}' linux windows
	(cd "$work" && zip -qrX "$dist/duskbloom.zip" duskbloom)
}

linux_archive
debian_package
windows_archive
combined_archive
(cd dist && sha256sum duskbloom* >SHA256SUMS && ls -sh1)
