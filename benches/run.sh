#!/bin/sh
# Builds gridreel and runs the benchmarks; arguments go to everyday.py.
# Needs python3, ffmpeg, g++, gifsicle, pkg-config and cairo's headers.
set -eu
cd "$(dirname "$0")/.."
cargo build --release
python3 -m venv target/bench-venv
target/bench-venv/bin/pip install --quiet numpy pillow pycairo
target/bench-venv/bin/python -B benches/everyday.py target/release/gridreel "$@"
target/bench-venv/bin/python -B benches/scaling.py target/release/gridreel
target/bench-venv/bin/python -B benches/compare.py target/release/gridreel
if [ -n "${GRIDREEL_LEVELS:-}" ]; then
  target/bench-venv/bin/python -B benches/solver.py target/release/gridreel
fi
