#!/usr/bin/env bash
# Draws every picture in docs/pictures again, and the targets of the exercises.
set -euo pipefail
cd "$(dirname "$0")/.."

draw() {
  local name=$1 example=$2
  shift 2
  cargo run --quiet --example "$example" -- "$@" --save "docs/pictures/$name.png" > /dev/null
}

draw treasure_hunt treasure_hunt --fixed 12
draw treasure_trail treasure_hunt --fixed 9 --trail --scale 0.7
draw sleepwalker sleepwalker_curve 4
draw sleepwalker_hole sleepwalker_curve 2 --from 3,2 --hole 7,2 --scale 0.7
draw tile_board tile_board fixtures/be.txt
draw worksheet tile_board --generate --rings --seed 1 --scale 0.7
draw finding assignment --check --scale 0.7 || test $? -eq 1 # the starter does not pass
cargo run --quiet --example treasure_game -- --seed 2 --frames 480 --scale 0.5 --save docs/pictures/treasure_game.gif
for file in examples/lesson_*.rs; do
  lesson=$(basename "$file" .rs)
  format=png
  [ "$lesson" != lesson_8_backtracking ] || format=gif # a still would show no piece taken back
  cargo run --quiet --example "$lesson" -- --seed 3 --frames 400 --save "docs/pictures/$lesson.$format" > /dev/null
done

cargo build --quiet --lib
built=${CARGO_TARGET_DIR:-target}/debug
compile() {
  rustc --edition 2024 -L "$built/deps" --extern "turtle_trails=$built/libturtle_trails.rlib" -o "$built/answer" "$1"
}
for name in harbour ice_creams; do
  compile "fixtures/assignments/$name/answer.rs"
  "$built/answer" --scale 0.6 --save "docs/pictures/$name.png" > /dev/null
done
for file in fixtures/answers/*.rs; do
  compile "$file"
  "$built/answer" --save "docs/lessons/exercises/$(basename "$file" .rs).png"
done
