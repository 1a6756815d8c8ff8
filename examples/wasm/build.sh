#!/bin/sh
# Builds the npm package and the game for a static host, both in page/.
# Given a folder, it copies the game there too.
set -eu
source=$(dirname "$0")
page=$source/page

GOOS=js GOARCH=wasm go build -C "$source" -trimpath -ldflags=-s -o page/connect4.wasm .
# The loader must be that of the Go release that built the program.
echo "// @ts-nocheck" | cat - "$(go env -C "$source" GOROOT)/lib/wasm/wasm_exec.js" >"$page/wasm_exec.js"
cp "$source/../../LICENSE" "$page"
for file in "$source"/../web/page/*; do
	[ "${file##*/}" = backend.js ] || cp "$file" "$page"
done

rm -f "$page/offline.js"
files=$(cd "$page" && echo *)
version=$(cat "$page"/* | cksum)
sed "s/VERSION/$version/; s/FILES/$files/" "$source/offline.js" >"$page/offline.js"

if [ $# -gt 0 ]; then
	mkdir -p "$1"
	cp "$page"/* "$1"
fi
