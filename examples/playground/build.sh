#!/bin/sh
# Builds the playground as one file, target/playground.html.
# It needs: rustup target add wasm32-unknown-unknown
set -eu
cd "$(dirname "$0")"
target=../../target
cargo fetch --locked --target wasm32-unknown-unknown

# The page is for others to open, so its messages name no folder of this computer.
flags=
for folder in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  flags=${flags:+$flags$(printf '\037')}--remap-path-prefix=$folder/=
done
export CARGO_ENCODED_RUSTFLAGS="$flags"

# With a bound on its memory, a job that needs too much fails before the browser ends the page.
cargo rustc --locked --profile playground --bin playground --no-default-features \
  --features playground --target wasm32-unknown-unknown --target-dir "$target/playground" \
  -- -C link-arg=--max-memory=$((1536 * 1024 * 1024))
module=$target/playground/wasm32-unknown-unknown/playground/playground.wasm
gzip -9nkf "$module"

# The scripts become one module, in which they need not import each other.
while IFS= read -r line; do
  case $line in
    @version) sed -n 's/^version = "\(.*\)"/gridreel \1/p' ../../Cargo.toml ;;
    @module) base64 <"$module.gz" | tr -d '\n' ;;
    @*.js) sed '/^import /d' "${line#@}" ;;
    @*) cat "${line#@}" ;;
    *) printf '%s\n' "$line" ;;
  esac
done <page.html >"$target/playground/page.html"
mv "$target/playground/page.html" "$target/playground.html"
echo "Open $(cd "$target" && pwd)/playground.html"
