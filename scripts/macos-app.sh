#!/bin/sh
# Builds dist/Duskbloom.app for both Intel and Apple silicon, on a Mac.
set -eu
cd "$(dirname "$0")/.."
if [ "$(uname -s)" != Darwin ]; then
	echo "A macOS app needs Apple's frameworks: run make app on a Mac." >&2
	exit 1
fi
. scripts/packaging/common.sh

app=dist/Duskbloom.app
rm -rf $app
mkdir -p $app/Contents/Resources "$work/duskbloom.iconset"
mkdir $app/Contents/MacOS

# The oldest macOS that Go runs on. Left unsaid, it would be that of the Mac that builds.
# Go's cache sees the flags, and would not see MACOSX_DEPLOYMENT_TARGET.
oldest=12.0
flags="-O2 -mmacosx-version-min=$oldest"
for architecture in amd64 arm64; do
	(
		export GOARCH=$architecture CGO_CFLAGS="$flags" CGO_LDFLAGS="$flags"
		build "$work/duskbloom-$architecture"
	)
done
lipo -create -output $app/Contents/MacOS/duskbloom "$work/duskbloom-amd64" "$work/duskbloom-arm64"
fill Info.plist "OLDEST=$oldest" >$app/Contents/Info.plist
scripts/notices.sh darwin >$app/Contents/Resources/NOTICES.txt
for size in 16 32 128 256; do
	cp assets/baked/icon-$size.png "$work/duskbloom.iconset/icon_${size}x$size.png"
done
iconutil --convert icns --output $app/Contents/Resources/duskbloom.icns "$work/duskbloom.iconset"
codesign --force --sign - $app
echo "Built $app"
