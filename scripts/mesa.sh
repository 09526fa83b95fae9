#!/bin/sh
# Runs the renderer's tests on conda-forge's Mesa, which is years newer than a stable distribution's.
# It is kept in bin/tools/mesa: delete that to get a later one.
set -eu
cd "$(dirname "$0")/.."
mesa=$PWD/bin/tools/mesa

if [ ! -d "$mesa/lib" ]; then
	if ! command -v micromamba >/dev/null; then
		echo "This needs micromamba: https://mamba.readthedocs.io" >&2
		exit 1
	fi
	micromamba create --yes --quiet --prefix "$mesa" --override-channels --channel conda-forge mesalib
fi
version=$(basename "$mesa"/conda-meta/mesalib-*.json | cut -d - -f 2)

# Only the tests get its libraries, and not the compiler. It crashes on another version's shader cache.
cd render
status=0
output=$(go test -count=1 -exec "env 'LD_LIBRARY_PATH=$mesa/lib' 'MESA_SHADER_CACHE_DIR=$mesa/cache'" 2>&1) || status=$?
echo "$output"
if ! echo "$output" | grep -q "^gl-version: .*Mesa $version"; then
	echo "The tests did not run on Mesa $version." >&2
	exit 1
fi
exit $status
