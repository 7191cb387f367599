# shellcheck shell=bash
# The sources of SDL2 and Dear ImGui.

SDL_VERSION=2.32.4
IMGUI_VERSION=1.92.2b
SDL_SOURCE=$CACHE/sdl-$SDL_VERSION
IMGUI_SOURCE=$CACHE/imgui-$IMGUI_VERSION

debian_mirror() {
    have apt-get || return
    # shellcheck disable=SC2016 # apt expands it.
    apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' |
        awk '$1 ~ /debian/ && $2 !~ /security/ && $2 ~ /^(bullseye|bookworm|trixie|forky|sid|stable|testing)/ {
            if (!found++) print $1 }'
}

# debian_source PACKAGE SUITE SHA256 FOLDER: a private source list leaves the system's apt as it is.
debian_source() {
    local package=$1 suite=$2 checksum=$3 folder=$4 work=$4/.download mirror tarball
    mirror=$(debian_mirror) && [[ $mirror ]] || return
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
    mkdir -p "$work/lists/partial"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" \
        >"$work/sources.list"
    "${apt[@]}" update && (cd "$work" && "${apt[@]}" source --download-only "$package/$suite") || return
    tarball=$(echo "$work"/*.orig.tar.?z)
    [[ $(sha256 <"$tarball") == "$checksum" ]] ||
        note "Debian no longer has the pinned $package; taking ${tarball##*/}, which apt has verified."
    tar -xf "$tarball" -C "$folder" --strip-components=1 --no-same-owner && rm -rf "$work"
}

# upstream_source REPOSITORY TAG FOLDER
upstream_source() {
    need git "Install it from https://git-scm.com"
    rm -rf "$3"
    GIT_TERMINAL_PROMPT=0 git -c advice.detachedHead=false -c http.lowSpeedLimit=1000 -c http.lowSpeedTime=20 \
        clone --quiet --depth 1 --branch "$2" "https://github.com/$1.git" "$3"
}

# Debian comes first where it is at hand, because its tarballs are signed and a tag is not.
get_sdl() {
    debian_source libsdl2 trixie d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277 "$1" ||
        upstream_source libsdl-org/SDL "release-$SDL_VERSION" "$1"
}

get_imgui() {
    debian_source imgui forky e7bd201d56b5ee90d24d5dac85e5c12f98bdb95410252a62d27b7f89e4566d48 "$1" ||
        upstream_source ocornut/imgui "v$IMGUI_VERSION" "$1"
}

use_sources() {
    cached "${SDL_SOURCE##*/}" get_sdl
    cached "${IMGUI_SOURCE##*/}" get_imgui
}
