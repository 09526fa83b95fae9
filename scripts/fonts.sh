#!/bin/sh
# Cuts the Japanese, Korean and Chinese fonts in assets/fonts out of Debian's. Each has what its catalogue uses and
# the commonest characters besides, for those who correct it. A second, tiny one has only the language's name.
set -eu
cd "$(dirname "$0")/../assets"

# rows ENCODING FIRST LAST prints those rows of a national character set, which lists its commonest characters together.
rows() {
	LC_ALL=C awk -v first="$2" -v last="$3" \
		'BEGIN { for (row = first; row <= last; row++) for (cell = 1; cell <= 94; cell++) printf "%c%c\n", 160 + row, 160 + cell }' |
		iconv -c -f "$1" -t UTF-8 || true # a row may have gaps
}

# A subset keeps its copyright and its licence, but no name: the Korean font's is reserved for the original.
subset() { hb-subset --no-hinting --name-IDs=0,13,14 --layout-features= --drop-tables+=vhea,vmtx,VORG,BASE "$@"; }

# cut_font TAG NAME FILE INDEX takes the common characters from its input.
cut_font() {
	letters=$(mktemp)
	{ cat; cat "locale/$1.po" 2>/dev/null || true; } | LC_ALL=C tr -d '\000-\037\041-\177' >"$letters"
	subset --font-file="/usr/share/fonts/$3" --face-index="$4" --text-file="$letters" -o "fonts/$1.otf"
	subset --font-file="/usr/share/fonts/$3" --face-index="$4" --text="$2" -o "fonts/$1.name.otf"
	rm "$letters"
}

{ rows EUC-JP 1 5; rows EUC-JP 16 47; } | cut_font ja 日本語 truetype/motoya-l-maruberi/MTLmr3m.ttf 0
{ rows EUC-KR 1 1; rows EUC-KR 16 40; } | cut_font ko 한국어 truetype/nanum/NanumSquareRoundB.ttf 0
{ rows GB2312 1 1; rows GB2312 3 3; rows GB2312 16 55; } | cut_font zh-Hans 简体中文 opentype/noto/NotoSansCJK-Regular.ttc 2
