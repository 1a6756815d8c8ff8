#!/bin/sh
# Compiles Connect4.cs with Mono, and runs Check.cs on it. It needs Go, a C compiler, mcs and mono.
set -eu
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

go build -buildmode=c-shared -o "$scratch/libconnect4.so" ../../capi
# Every warning is an error, and with -doc a public name that has no comment is one too.
mcs -warn:4 -warnaserror -doc:"$scratch/doc.xml" -out:"$scratch/check.exe" ../Connect4.cs Check.cs
mono "$scratch/check.exe"

# The manual's example compiles, and so does the class as Unity builds it for iOS.
awk '/^```/ { inside = ($0 == "```csharp"); next } inside' ../../../docs/engines.md >"$scratch/Example.cs"
test -s "$scratch/Example.cs"
mcs -warnaserror -define:UNITY_IOS -target:library -out:"$scratch/example.dll" ../Connect4.cs "$scratch/Example.cs"
