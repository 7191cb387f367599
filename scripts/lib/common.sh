# shellcheck shell=bash
# The cache outside the checkout, and the helpers that every script shares.

CACHE=${LOCKSTEP_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/lockstep}
mkdir -p "$CACHE"
CACHE=$(cd "$CACHE" && pwd)
export JOBS=${LOCKSTEP_JOBS:-$(getconf _NPROCESSORS_ONLN)}

# With paths made relative, a fresh clone finds what another checkout compiled.
export CCACHE_DIR=${CCACHE_DIR:-$CACHE/ccache} CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime

note() { printf '%s\n' "$*" >&2; }

fail() {
    note "error: $*"
    exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

# at_least MAJOR COMMAND...: whether the first number that the command prints is that version or a later one.
at_least() { [[ $("${@:2}" 2>/dev/null) =~ [0-9]+ && ${BASH_REMATCH[0]} -ge $1 ]]; }

sha256() {
    if have sha256sum; then sha256sum; else shasum -a 256; fi | cut -c1-64
}

# locked LOCK COMMAND...: the lock is a link to its owner's process id, as macOS has no flock.
locked() (
    local lock=$1 self owner waiting=
    shift
    self=$(exec sh -c 'echo $PPID')
    until ln -s "$self" "$lock" 2>/dev/null; do
        [[ -w $(dirname "$lock") ]] || fail "cannot write to $(dirname "$lock")"
        owner=$(readlink "$lock") || continue
        if kill -0 "$owner" 2>/dev/null; then
            [[ $waiting ]] || note "Waiting for process $owner, which holds $lock"
            waiting=yes
            sleep 1
        elif [[ $(readlink "$lock") == "$owner" ]]; then
            rm -f "$lock"
        fi
    done
    # shellcheck disable=SC2064 # The variable is gone by the time the trap runs.
    trap "rm -f $(printf %q "$lock")" EXIT
    "$@"
)

is_cached() { [[ -e $CACHE/$1/.complete ]]; }

# cached NAME COMMAND...: runs `COMMAND... FOLDER` once. A folder left by an interrupted run is made again.
cached() {
    is_cached "$1" || locked "$CACHE/$1.lock" fill_cache "$@"
}

fill_cache() {
    local name=$1
    shift
    is_cached "$name" && return
    note "Getting $name into $CACHE"
    rm -rf "${CACHE:?}/$name"
    "$@" "$CACHE/$name" >&2 || fail "could not get $name; run again to retry"
    touch "$CACHE/$name/.complete"
}

# configure FOLDER OPTION...: runs CMake when the folder is new or the options have changed.
configure() {
    local folder=$1
    shift
    if have ninja; then set -- -G Ninja "$@"; fi
    if have ccache; then set -- "$@" -DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache; fi
    [[ $(cat "$folder/options" 2>/dev/null) == "$PWD $*" ]] && return
    rm -f "$folder/CMakeCache.txt"
    cmake -S . -B "$folder" --log-level=WARNING -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
    echo "$PWD $*" >"$folder/options"
}

# run_each PREFIX NAME...: calls each PREFIXNAME, even after a failure, and then names those that failed.
run_each() {
    local prefix=$1 name status start failed=()
    shift
    for name in "$@"; do
        start=$SECONDS
        # Inside `if` or `||`, a function would run on past its first failing command.
        set +e
        (
            set -e
            "$prefix$name"
        )
        status=$?
        set -e
        [[ $status == 0 ]] || failed+=("$name")
        note "== $name: $([[ $status == 0 ]] && echo ok || echo FAILED), $((SECONDS - start)) s"
    done
    [[ ${#failed[@]} == 0 ]] || fail "failed: ${failed[*]}"
}
