# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Source it from the root of the checkout.
# A tool that is on PATH and fits is used as it is. Anything installed goes into the cache.

cache="${POSTTEST_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/posttest}"
mkdir -p "$cache"

rust_version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
readonly rust_version
readonly node_version=26
readonly trunk_version=0.21.14

has() { command -v "$1" >/dev/null; }

fail() {
  echo "error: $*" >&2
  exit 1
}

# Runs a command for at most so many seconds, since a blocked download can hang for ever.
within() {
  local seconds=$1
  shift
  echo "Setting up: $*" >&2
  perl -e 'alarm shift; exec @ARGV or exit 127' "$seconds" "$@" </dev/null
}

# Puts a conda-forge environment first on PATH, creating it if need be.
from_conda() {
  local prefix="$cache/$1"
  shift
  if [[ "$(cat "$prefix/.packages" 2>/dev/null)" != "$*" ]]; then
    has micromamba || return 1
    rm -rf "$prefix"
    within 900 micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" || return 1
    echo "$*" >"$prefix/.packages"
  fi
  export PATH="$prefix/bin:$PATH"
}

from_cargo() {
  local crate=$1 version=$2 program=$3
  local root="$cache/$crate-$version"
  if [[ ! -x "$root/bin/$program" ]]; then
    within 1800 cargo install "$crate" --version "$version" --locked --bin "$program" --root "$root" || return 1
  fi
  export PATH="$root/bin:$PATH"
}

from_system() {
  if has apt-get && [[ $EUID -eq 0 ]]; then
    within 300 apt-get update -qq && within 900 env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1"
  elif has apt-get && sudo -n true 2>/dev/null; then
    within 300 sudo apt-get update -qq && within 900 sudo apt-get install -y -qq "$1"
  else
    has brew && within 900 brew install "$1"
  fi
}

rust_is_recent() {
  [[ "$(rustc --version 2>/dev/null | cut -d. -f2)" -ge ${rust_version#1.} ]] &&
    cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1
}

need_rust() {
  if ! rust_is_recent; then
    export RUSTUP_HOME="$cache/rustup" RUSTUP_TOOLCHAIN=$rust_version
    rust_is_recent ||
      within 600 rustup toolchain install "$rust_version" --no-self-update --profile minimal --component clippy,rustfmt ||
      return 1
  fi
  [[ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]] ||
    within 600 rustup target add wasm32-unknown-unknown
}

need_build_tools() {
  need_rust || fail "Could not get Rust $rust_version with the wasm32 target. Install rustup, and check the network."
  [[ "$(trunk --version 2>/dev/null)" == "trunk 0.21."* ]] || from_conda trunk trunk=$trunk_version ||
    from_cargo trunk $trunk_version trunk || fail "Could not install Trunk."
  [[ "$(wasm-opt --version 2>/dev/null | cut -d' ' -f3)" -ge 116 ]] || from_conda binaryen binaryen ||
    from_cargo wasm-opt 0.116.1 wasm-opt || fail "Could not install wasm-opt."

  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ "$(wasm-bindgen --version 2>/dev/null)" == "wasm-bindgen $bindgen" ]] ||
    from_cargo wasm-bindgen-cli "$bindgen" wasm-bindgen || fail "Could not install wasm-bindgen."

  cargo fetch --locked --offline --quiet 2>/dev/null || within 900 cargo fetch --locked || fail "Could not fetch the crates."

  # Keeps the builder's folder names out of the WebAssembly.
  local folder flags=""
  for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+="\"--remap-path-prefix=$folder/=\", "
  done
  mkdir -p .cargo
  printf '# Written by scripts/lib/tools.sh.\n[target.wasm32-unknown-unknown]\nrustflags = [%s]\n' "$flags" >.cargo/config.toml
}

need_node_packages() {
  [[ "$(node --version 2>/dev/null | tr -d v | cut -d. -f1)" -ge $node_version ]] || from_conda node nodejs=$node_version ||
    fail "Install Node.js $node_version or later."
  local folder
  folder="$cache/node-packages-$(cksum <package-lock.json | cut -d' ' -f1)"
  if [[ ! -f "$folder/.complete" ]]; then
    mkdir -p "$folder"
    cp package.json package-lock.json "$folder"
    within 900 npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund || fail "Could not install the Node packages."
    touch "$folder/.complete"
  fi
  rm -rf node_modules
  ln -s "$folder/node_modules" node_modules
  export PATH="$PWD/node_modules/.bin:$PATH"
}

# The baseline of the file benchmark, and the checks of its script.
need_python_packages() {
  local folder
  folder="$cache/python-$(cksum <bench/requirements.txt | cut -d' ' -f1)"
  if [[ ! -f "$folder/.complete" ]]; then
    has python3 || from_conda python python=3.11 || fail "Install Python 3.11 or later."
    python3 -m venv --clear "$folder" || fail "Install Python's venv module."
    within 900 "$folder/bin/pip" install --quiet --requirement bench/requirements.txt || fail "Could not install the Python packages."
    touch "$folder/.complete"
  fi
  export PATH="$folder/bin:$PATH"
}

# Sets CHROMIUM to a browser's path, or leaves it empty for Playwright's own. The argument is the
# Debian package to prefer.
need_chromium() {
  export CHROMIUM="${CHROMIUM:-}" PLAYWRIGHT_BROWSERS_PATH="$cache/browsers"
  [[ -z $CHROMIUM ]] || return 0
  has "$1" || [[ $EUID -ne 0 ]] || from_system "$1" || true
  CHROMIUM=$(command -v "$1" || command -v chromium || command -v google-chrome || command -v chromium-browser) ||
    within 600 playwright install chromium || fail "Install Chromium, or set CHROMIUM to its path."
}

need_program() {
  has "$1" || from_conda "$1" "$1" || from_system "$1"
}
