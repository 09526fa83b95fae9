#!/bin/sh
# Builds dist/Duskbloom.app, on a Mac.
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
build $app/Contents/MacOS/duskbloom
fill Info.plist >$app/Contents/Info.plist
scripts/notices.sh darwin >$app/Contents/Resources/NOTICES.txt
for size in 16 32 128 256; do
	cp assets/baked/icon-$size.png "$work/duskbloom.iconset/icon_${size}x$size.png"
done
iconutil --convert icns --output $app/Contents/Resources/duskbloom.icns "$work/duskbloom.iconset"
codesign --force --sign - $app
echo "Built $app"
