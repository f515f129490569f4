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
draw hunt_example treasure_hunt --fixed 7 --trail --scale 0.6
draw sleepwalker sleepwalker_curve 4
draw sleepwalker_hole sleepwalker_curve 2 --from 3,2 --hole 7,2 --scale 0.7
draw tile_board tile_board fixtures/be.txt
draw worksheet tile_board --generate --rings --seed 1 --scale 0.7
draw finding assignment --check --scale 0.7 || test $? -eq 1 # the starter does not pass
cargo run --quiet --example treasure_game -- --seed 2 --frames 480 --scale 0.5 --save docs/pictures/treasure_game.gif
# The game's apple needs a see-through background, so ImageMagick draws it.
convert -size 160x176 xc:none -fill '#b3122b' -draw 'ellipse 56,106 50,62 0,360 ellipse 104,106 50,62 0,360' \
  -fill '#e0283c' -draw 'ellipse 54,100 44,53 0,360 ellipse 96,100 46,54 0,360' \
  -fill '#ffb3b3' -draw 'ellipse 38,84 10,17 0,360' \
  -fill '#2f9e44' -draw 'path "M 84,36 Q 96,0 140,8 Q 128,46 84,36"' \
  -stroke '#5c3a1e' -strokewidth 9 -draw 'line 80,58 72,14' -resize 25% -strip PNG32:examples/apple.png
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

# The class that docs/marking.md walks through. This needs bubblewrap and Chromium.
scratch=$(mktemp -d)
mkdir "$scratch/submissions"
hand_in() {
  sed "s/STUDENT: u64 = 0/STUDENT: u64 = $2/; $3" fixtures/class/hunt.rs > "$scratch/submissions/$1.rs"
}
hand_in ada 1 ""
hand_in ben 2 "s/North => y +=/North => y -=/"
hand_in cy 3 "s/counts\[step.token()\] += 1/counts[step.token()] = 1/"
hand_in dee 4 "s/let mut counts/let counts/"
hand_in eli 5 "/_token(token);/{/begin/d}; /end_token/d"
hand_in fay 6 "s/turtle.dot(100,/turtle.dot(90,/"
cargo build --quiet --features teacher --bin turtle-trails
"$built/turtle-trails" mark "$scratch/submissions" --out "$scratch/marks" --review 2> "$scratch/log" &
trap 'kill $!; rm -rf "$scratch"' EXIT
until address=$(grep -o 'http://[^ ]*' "$scratch/log"); do sleep 1; done
photograph() {
  chromium --headless --no-sandbox --hide-scrollbars --window-size=1100,950 --screenshot="docs/pictures/$1.png" "$2" 2> /dev/null
}
photograph gallery "$address"
photograph review "${address}review?student=4"
photograph feedback "file://$(echo "$scratch"/marks/feedback/ben*.html)"
