#!/usr/bin/env bash
# Fuzzes the reader and the link decoder under AddressSanitizer and UBSan.
#   tests/fuzz/run.sh [SECONDS_EACH [SEED]]
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=${1:-10}
seed=${2:-1}
compiler=${FUZZ_CXX:-clang++}
out=${FUZZ_BUILD:-build-fuzz}

for program in "$compiler" cmake node; do
  if ! command -v "$program" >/dev/null; then
    echo "Fuzzing needs $program. On Debian: apt install clang libclang-rt-dev cmake nodejs" >&2
    exit 2
  fi
done

rm -rf "$out/corpus"
mkdir -p "$out/text" "$out/corpus/reader" "$out/corpus/link"
for part in reader link problem; do
  cmake -DINPUT="src/text/$part.json" -DOUTPUT="$out/text/$part.hpp" -P cmake/CatalogueHeader.cmake
done
node tests/fuzz/seeds.mjs "$out/corpus"

launcher=$(command -v ccache || echo env)
# Tracing comparisons costs more runs than it saves: the seeds already hold every mark that matters.
sanitizers=(-fsanitize="fuzzer,address,undefined" -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp)
shared=(src/core/{board,phrase,rules}.cpp)

fuzz() {
  local name=$1 source object objects=()
  shift
  for source in "tests/fuzz/$name.cpp" "src/core/$name.cpp" "src/core/$name"/*.cpp "${shared[@]}" "$@"; do
    object=$out/${source//\//-}.o
    "$launcher" "$compiler" -std=c++20 -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS "${sanitizers[@]}" \
      -Isrc -I"$out" -c "$source" -o "$object"
    objects+=("$object")
  done
  "$compiler" "${sanitizers[@]}" "${objects[@]}" -o "$out/$name"
  if ! "$out/$name" -seed="$seed" -max_total_time="$seconds" -max_len=1024 -timeout=60 \
    -artifact_prefix="$out/" "$out/corpus/$name" 2>"$out/$name.log"; then
    tail -n 40 "$out/$name.log" >&2
    exit 1
  fi
  echo "$name: $(tail -n 1 "$out/$name.log")"
}

fuzz reader
fuzz link src/core/{grid,problem}.cpp
