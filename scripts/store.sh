#!/bin/sh
# Usage: store.sh BINARY
# Remakes the store page's pictures in docs/itch, and those of the README and the manual, from the real game.
set -eu
cd "$(dirname "$0")/.."
game=$1
out=docs/itch
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
magick=$(command -v magick || command -v convert)

# picture FILE "SHOT'S FLAGS" [IMAGEMAGICK'S OPTIONS...] draws a scene at twice the field's size and cuts it down.
picture() {
	file=$1 flags=$2
	shift 2
	echo "$file"
	# shellcheck disable=SC2086 # a list of words
	"$game" shot $flags --size 2560x1440 --out "$work/shot.png"
	"$magick" "$work/shot.png" "$@" +repage -strip -depth 8 -quality 92 "$file"
}

# The moments were picked for their looks. A change to the rules plays them differently, so look again after one.
season="--scene season --bot expert"
hero="$season --seed 34 --tick 22800" # the leviathan over the oasis
poster="--scene poster --bot expert --seed 48 --tick 19620 --day 1"

picture $out/cover.png "$poster" -gravity center -resize 630x500^ -extent 630x500
picture $out/banner.png "$poster" -resize 960x -gravity north -extent 960x380 \
	\( -size 960x110 'gradient:#1F154500-#1F1545' \) -gravity south -composite # fades into the page
picture docs/screenshot.png "$hero" -resize 1280x720
picture docs/day.jpg "$season --seed 34 --tick 19700" -resize 1280x720
picture docs/night.png "--scene shop" -resize 1280x720
picture $out/screenshot-1.jpg "$hero" -resize 1920x1080
picture $out/screenshot-2.jpg "$season --seed 51 --tick 11500" -resize 1920x1080 # the briar over the fjord
picture $out/screenshot-3.jpg "--scene shop" -resize 1920x1080
picture $out/screenshot-4.jpg "$season --seed 48 --tick 22700" -resize 1920x1080 # the mother comet over the lake
picture $out/screenshot-5.jpg "--scene ending --seed 15" -resize 1920x1080

# Four seconds at 15 frames a second, as wide as the page's text. One palette for all frames, and ignoring tiny changes, keep it under itch.io's 3 MB.
echo $out/play.gif
# shellcheck disable=SC2086
"$game" shot $season --seed 34 --tick 22400 --size 560x315 --frames 60 --every 4 --out "$work/film.png"
"$magick" "$work"/film-00[0-9]0.png -append +dither -colors 255 -unique-colors "$work/palette.png"
"$magick" -delay 7 "$work"/film-*.png +dither -remap "$work/palette.png" -fuzz 5% -layers OptimizeTransparency +map $out/play.gif
[ "$(wc -c <$out/play.gif)" -le 3000000 ] || { echo "$out/play.gif is over 3 MB: take fewer frames." >&2 && exit 1; }
