#!/bin/sh
# Builds the playground as one file, target/playground.html.
# It needs: rustup target add wasm32-unknown-unknown
set -eu
cd "$(dirname "$0")"
target=../../target

# With a bound on its memory, a job that needs too much fails before the browser ends the page.
cargo rustc --locked --profile playground --bin playground --no-default-features \
  --features playground --target wasm32-unknown-unknown --target-dir "$target/playground" \
  -- -C link-arg=--max-memory=$((1536 * 1024 * 1024))
module=$target/playground/wasm32-unknown-unknown/playground/playground.wasm
gzip -9nkf "$module"

# The scripts become one module, in which they need not import each other.
while IFS= read -r line; do
  case $line in
    @module) base64 <"$module.gz" | tr -d '\n' ;;
    @*.js) sed '/^import /d' "${line#@}" ;;
    @*) cat "${line#@}" ;;
    *) printf '%s\n' "$line" ;;
  esac
done <page.html >"$target/playground/page.html"
mv "$target/playground/page.html" "$target/playground.html"
echo "Open $(cd "$target" && pwd)/playground.html"
