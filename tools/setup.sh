# shellcheck shell=bash
# Installs what is missing. The other scripts here source this.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
export PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
RUST_VERSION=1.95.0

# Each need is "debian-package:how to tell that it is there".
# shellcheck disable=SC2034 # The scripts that source this use it.
PLAY_NEEDS=(
	"g++:command -v c++"
	"pkg-config:command -v pkg-config"
	"libudev-dev:pkg-config --exists libudev"
	"libasound2-dev:pkg-config --exists alsa"
	"libvulkan1:has_library libvulkan.so.1"
	"mesa-vulkan-drivers:compgen -G '/usr/share/vulkan/icd.d/*.json'"
	"libxkbcommon-x11-0:has_library libxkbcommon-x11.so.0"
	"libx11-xcb1:has_library libX11-xcb.so.1"
	"libxcursor1:has_library libXcursor.so.1"
	"libxi6:has_library libXi.so.6"
)

has_library() {
	PATH="$PATH:/sbin" ldconfig -p | grep -F "$1"
}

need() {
	local need missing=() as_root=()
	[ "$(uname)" = Linux ] || return 0
	for need in "$@"; do
		eval "${need#*:}" >/dev/null 2>&1 || missing+=("${need%%:*}")
	done
	[ ${#missing[@]} -gt 0 ] || return 0
	if ! command -v apt-get >/dev/null; then
		echo "Install your system's versions of these Debian packages, then run this again: ${missing[*]}" >&2
		exit 1
	fi
	if [ "$(id -u)" != 0 ]; then
		command -v sudo >/dev/null || {
			echo "As root, run this, then try again: apt-get install ${missing[*]}" >&2
			exit 1
		}
		as_root=(sudo)
	fi
	echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
	"${as_root[@]}" apt-get update -qq
	"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

need_rust() {
	local found
	found=$(rustc --version 2>/dev/null | cut -d' ' -f2) || true
	if [ "$(printf '%s\n' "$RUST_VERSION" "${found:-0}" | sort -V | head -n 1)" = "$RUST_VERSION" ]; then
		return
	fi
	echo "Installing Rust $RUST_VERSION for this user, with rustup"
	if ! command -v rustup >/dev/null; then
		need "curl:command -v curl" "ca-certificates:test -s /etc/ssl/certs/ca-certificates.crt"
		curl --proto =https -fsS https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none
	fi
	rustup toolchain install "$RUST_VERSION" --profile minimal --component rustfmt --component clippy
	export PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH" RUSTUP_TOOLCHAIN=$RUST_VERSION
}
