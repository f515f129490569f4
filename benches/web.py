"""Measures published pages beside Skulpt's turtle: python3 benches/web.py

It needs what benches/browser.py does, and Rust's target wasm32-wasip1. It installs Skulpt with npm.
"""

import json
import statistics
import time
from pathlib import Path

from browser import Tab, chromium
from timing import ROOT, SCRATCH, measure, output, row

SECONDS = 10
COUNT_PICTURES = "worker.addEventListener('message', ({data}) => data.picture && window.count++); 0"
UNTIL_PLAYING = """new Promise((resolve) => {
    const look = () => state?.isInteractive && canvas.width ? resolve(performance.now() / 1000) : setTimeout(look, 5);
    look();
})"""

# Skulpt at its fastest: no animation, no undo, and one update a frame. Each frame prints a line.
SETUP = """
import random, turtle
screen = turtle.Screen()
screen.tracer(0)
screen.delay(0)
def new(shape):
    one = turtle.Turtle()
    one.speed(0)
    one.shape(shape)
    one.penup()
    return one
"""
GAME = """
board, scorer, player, treasure = new("classic"), new("classic"), new("turtle"), new("square")
board.hideturtle()
scorer.hideturtle()
for line in range(-350, 351, 100):
    for start, end in [((line, -350), (line, 350)), ((-350, line), (350, line))]:
        board.goto(start)
        board.pendown()
        board.goto(end)
        board.penup()
player.pendown()
player.pensize(5)
for frame in range(100000):
    player.left(2)
    player.forward(6)
    scorer.clear()
    for y, text, size in [(70, frame // 100, 130), (-30, "%d s left" % (frame // 60), 34)]:
        scorer.goto(450, y)
        scorer.write(text, align="center", font=("Arial", size, "normal"))
    screen.update()
    print()
"""
CROWD = """
balls = [new("circle") for _ in range(1000)]
for ball in balls:
    ball.color("#%06x" % random.randrange(1 << 24))
    ball.goto(random.randint(-380, 380), random.randint(-280, 280))
    ball.left(random.randint(0, 360))
while True:
    for ball in balls:
        ball.forward(2)
        if abs(ball.xcor()) > 390 or abs(ball.ycor()) > 290:
            ball.left(180)
    screen.update()
    print()
"""


def skulpt_page(name: str, code: str, width: int, height: int) -> Path:
    dist = (SCRATCH / "node_modules/skulpt/dist").as_uri()
    page = SCRATCH / f"skulpt_{name}.html"
    page.write_text(f"""<div id="page"></div>
<script src="{dist}/skulpt.min.js"></script><script src="{dist}/skulpt-stdlib.js"></script><script>
window.count = 0;
Sk.configure({{
    output: (text) => window.count += text.includes("\\n"),
    read: (file) => {{ if (file in Sk.builtinFiles.files) return Sk.builtinFiles.files[file]; throw "no " + file; }},
    __future__: Sk.python3,
}});
Sk.TurtleGraphics = {{target: "page", width: {width}, height: {height}, bufferSize: 0, allowUndo: false}};
Sk.misceval.asyncToPromise(() => Sk.importMainWithBody("<stdin>", false, {json.dumps(SETUP + code)}, true));
</script>""")
    return page


def rate(tab: Tab, page: Path, script: str = "0") -> float:
    tab.order("open", str(page))
    time.sleep(3)
    tab.order("run", script)
    count = f"new Promise((done) => (count = 0, setTimeout(() => done(count), {1000 * SECONDS})))"
    started = time.perf_counter()
    return float(tab.order("run", count)) / (time.perf_counter() - started)


def publish(example: str) -> list[str | Path]:
    return ["cargo", "run", "--quiet", "--example", example, "--", "--publish", SCRATCH / f"{example}.html"]


def main() -> None:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    output(["npm", "install", "--silent", "--prefix", SCRATCH, "skulpt@1.2.0"])
    for example in ["crowd", "treasure_game"]:
        output(publish(example))
    (ROOT / "examples/treasure_game.rs").touch()
    row("A second publish, after an edit", f"{measure(publish('treasure_game'), 1, ROOT).seconds:.1f} s", "")
    game = SCRATCH / "treasure_game.html"
    row("The size of `treasure_game`", f"{game.stat().st_size / 1e6:.2f} MB", "")
    with chromium() as tab:
        starts = []
        for _ in range(5):
            tab.order("open", str(game))
            starts.append(tab.order("run", UNTIL_PLAYING))
        row("From opening it until it plays", f"{statistics.median(starts):.2f} s", "")
        for name, ours, code, width, height in [
            ("`treasure_game`", "treasure_game", GAME, 1150, 800),
            ("1,000 moving circles", "crowd", CROWD, 800, 600),
        ]:
            tab.order("size", width, height + 110)
            pages = [(SCRATCH / f"{ours}.html", COUNT_PICTURES), (skulpt_page(ours, code, width, height), "0")]
            row(name, *(f"{rate(tab, *page):.1f} frames a second" for page in pages))


if __name__ == "__main__":
    main()
