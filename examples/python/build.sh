#!/bin/sh
# Builds the C library into the package. It has one name on every system, as ctypes takes any.
set -eu
cd "$(dirname "$0")"
CGO_ENABLED=1 go build -buildmode=c-shared -trimpath -ldflags=-s -o connect4/libconnect4.so ../capi
rm connect4/libconnect4.h
cp ../../LICENSE connect4/
