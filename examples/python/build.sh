#!/bin/sh
# Builds the C library into the package, and copies in the other files that the package needs.
set -eu
cd "$(dirname "$0")"
package=$PWD/connect4

# An sdist carries its own copy of the Go module.
if [ -d module ]; then
	cd module
else
	cd ../..
fi

# The library has this name on every system, since ctypes does not care about the ending.
CGO_ENABLED=1 go build -buildmode=c-shared -buildvcs=false -trimpath -ldflags=-s \
	-o "$package/libconnect4.so" ./examples/capi
rm "$package/libconnect4.h"
cp LICENSE internal/skill/ratings.csv "$package"

# The library holds Go's runtime and golang.org/x/sys, which have the same license. It is taken
# from that module, since some installations of Go do not keep it in GOROOT.
go mod download golang.org/x/sys
cat "$(go list -m -f '{{.Dir}}' golang.org/x/sys)/LICENSE" >"$package/LICENSE-go"
