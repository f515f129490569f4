#!/usr/bin/env bash
# Gradescope runs this once, to make the image in which each submission is marked.
set -euo pipefail
tools=/autograder/tools

if ! command -v cc > /dev/null || ! command -v curl > /dev/null; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ca-certificates curl gcc libc6-dev
fi
if ! command -v cargo > /dev/null; then
  export RUSTUP_HOME=$tools/rustup CARGO_HOME=$tools/cargo PATH=$tools/cargo/bin:$PATH
  curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --profile minimal
fi
# `run_autograder` finds this same Rust by the link.
mkdir -p "$tools"
ln -sfn "$(rustc --print sysroot)" "$tools/rust"

export TURTLE_TRAILS_CACHE=${TURTLE_TRAILS_CACHE:-$tools/cache} CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false
cargo install --path /autograder/source/turtle-trails --locked --debug --force --root "$tools" \
  --no-default-features --features teacher --target-dir "$TURTLE_TRAILS_CACHE/target"
"$tools/bin/turtle-trails" autograde --prepare /autograder
