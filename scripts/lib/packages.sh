# shellcheck shell=bash
# Programs and libraries from apt, conda-forge and npm.

can_install() { [[ $(id -u) == 0 ]] || sudo -n true 2>/dev/null; }

# apt_install PACKAGE...: installs where that needs no password, and otherwise gives the command.
apt_install() {
    local sudo=
    have apt-get || fail "missing: $* (Debian's names). Install with your package manager, such as Homebrew."
    can_install || fail "missing: $*. Install with: sudo apt-get install $*"
    [[ $(id -u) == 0 ]] || sudo=sudo
    note "Installing $*"
    $sudo apt-get update -qq || note "apt could not update every list; trying with those it has."
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
        -o DPkg::Lock::Timeout=300 "$@" >/dev/null
}

# need PROGRAM ADVICE
need() { have "$1" || fail "$1 is missing. $2"; }

# apt_provide PROGRAM=PACKAGE...: installs the package of each program that is not on PATH.
apt_provide() {
    local pair missing=()
    for pair in "$@"; do have "${pair%%=*}" || missing+=("${pair#*=}"); done
    [[ ${#missing[@]} == 0 ]] || apt_install "${missing[@]}"
}

# apt_libraries PACKAGE...: without apt, or the right to use it, CMake fetches the pinned releases instead.
apt_libraries() {
    local package missing=()
    have dpkg-query && can_install || return 0
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    [[ ${#missing[@]} == 0 ]] || apt_install "${missing[@]}"
}

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# conda_install PACKAGE FOLDER
conda_install() {
    "$(conda_client)" create --yes --quiet --override-channels --channel conda-forge --prefix "$2" "$1"
}

npm_install() {
    mkdir -p "$1" && cp package.json package-lock.json "$1" && (cd "$1" && npm ci --ignore-scripts)
}

# Links node_modules to a copy in the cache, which every checkout with the same lock file shares.
use_node_modules() {
    local advice="Install Node.js 20 or later, with npm, from https://nodejs.org" name
    need node "$advice"
    need npm "$advice"
    at_least 20 node --version || fail "Node.js is too old. $advice"
    if [[ -d node_modules && ! -L node_modules ]]; then
        npm ls >/dev/null 2>&1 || npm ci --ignore-scripts
        return
    fi
    name=npm-$(sha256 <package-lock.json | cut -c1-12)
    cached "$name" npm_install
    [[ $(readlink node_modules) == "$CACHE/$name/node_modules" ]] ||
        ln -sfn "$CACHE/$name/node_modules" node_modules
}
