#!/bin/sh
# Prints the version of this checkout: the release number, plus the commit unless it is tagged as that release.
set -eu
cd "$(dirname "$0")/.."

release=1.2.0
commit=$(git rev-parse --short HEAD 2>/dev/null) || commit=
if [ -z "$commit" ] || git tag --points-at HEAD | grep -qx "v$release"; then
	echo "$release"
else
	echo "$release+$commit"
fi
