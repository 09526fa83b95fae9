#!/bin/sh
# Runs the renderer's tests on Zink, which turns OpenGL into Vulkan, over Mesa's software Vulkan.
set -u
cd "$(dirname "$0")/../render" || exit

output=$(LIBGL_ALWAYS_SOFTWARE=1 GALLIUM_DRIVER=zink go test -vet=off -count=1 2>&1)
status=$?
echo "$output" | grep -v XDG_RUNTIME_DIR
if ! echo "$output" | grep -q '^gl: zink'; then
	echo "The tests did not run on Zink." >&2
	exit 1
fi
exit $status
