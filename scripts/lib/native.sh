# shellcheck shell=bash
# The native build that the tests and the linter share.

NATIVE_BUILD=build-tests/native

use_native_tools() {
    apt_provide c++=g++ cmake=cmake git=git
    have ninja || apt_provide make=make
    apt_libraries ninja-build ccache libcli11-dev libgtest-dev librapidcheck-dev nlohmann-json3-dev libbenchmark-dev
}

configure_native() {
    use_native_tools
    configure "$NATIVE_BUILD" -DLOCKSTEP_BUILD_{TESTS,BENCHMARKS}=ON
}

# build_native [--target NAME...]
build_native() {
    configure_native
    cmake --build "$NATIVE_BUILD" --parallel "$JOBS" "$@"
}
