#!/bin/sh
# Builds the C library into the package. It has one name on every system, as ctypes takes any.
set -eu
cd "$(dirname "$0")"
package=$PWD/connect4
# An sdist carries the Go module with it.
[ -d module ] && cd module || cd ../..
CGO_ENABLED=1 go build -buildmode=c-shared -buildvcs=false -trimpath -ldflags=-s -o "$package/libconnect4.so" ./examples/capi
rm "$package/libconnect4.h"
cp LICENSE "$package"
