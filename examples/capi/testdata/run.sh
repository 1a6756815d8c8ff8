#!/bin/sh
# Builds the C library and both programs in this folder, and runs one of them:
#
#	run.sh check
#	run.sh memory [MiB]
set -eu
cd "$(dirname "$0")"
wanted=${1:?name a program: check or memory}
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

go build -buildmode=c-shared -o "$scratch/libconnect4.so" ..
for program in check memory; do
	gcc -Wall -Wextra -Werror -fanalyzer -pthread -I.. $program.c -L"$scratch" -lconnect4 -o "$scratch/$program"
done
LD_LIBRARY_PATH=$scratch "$scratch/$wanted" "$@"
