#!/usr/bin/env bash
# Compiles each C++ program and runs it on each in-* file beside it, into PROGRAM.out.
set -euo pipefail
for program in "$@"; do
    "${CXX:-c++}" -std=c++17 -Wall -Wextra -Werror -Wno-misleading-indentation "$program" -o "$program.run"
    for board in "$(dirname "$program")"/in-*; do
        "$program.run" <"$board"
        echo end
    done >"$program.out"
done
