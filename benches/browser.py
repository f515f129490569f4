"""Measures the window in a browser tab, in a student's debug build: python3 benches/browser.py

It needs Linux, Chromium, and the tools that .ci/run puts in target/tools. Chromium runs headless, with no GPU.
"""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from timing import ROOT, SCRATCH, Command, row, test_programs

# Counts what the tab gets, and times each key until the frame in which the page's corner changes.
WATCH = """
    var pictures = 0, bytes = 0, delays = [], pressed;
    socket.addEventListener('message', ({data}) => bytes += data.byteLength ?? data.length);
    onkeydown = onkeyup = (event) => pressed = event.timeStamp;
    var usualShowTiles = showTiles;
    showTiles = async (message, from) => {
        await usualShowTiles(message, from);
        pictures++;
        const since = pressed, hasCorner = new DataView(message).getUint32(6) == 0;
        if (since && hasCorner) pressed = 0, requestAnimationFrame(() => delays.push(performance.now() - since));
    };
    null
"""


class Tab:
    def __init__(self, driver: subprocess.Popen[str]) -> None:
        self.driver = driver

    def order(self, *order: object) -> Any:  # noqa: ANN401
        assert self.driver.stdin and self.driver.stdout
        print(json.dumps(order), file=self.driver.stdin, flush=True)
        answer = json.loads(self.driver.stdout.readline())
        assert "error" not in answer, answer
        return answer.get("value")

    @contextmanager
    def showing(self, command: Command) -> Iterator[None]:
        variables = {**os.environ, "TURTLE_TRAILS_BROWSER": "1", "BROWSER": "true"}
        with subprocess.Popen(
            command, cwd=SCRATCH, env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        ) as program:
            try:
                assert program.stderr
                self.order("visit", program.stderr.readline().split()[-1])
                time.sleep(2)
                self.order("run", WATCH)
                yield
            finally:
                program.terminate()

    def traffic(self, name: str, command: Command) -> None:
        with self.showing(command):
            started = time.perf_counter()
            time.sleep(10)
            pictures, size = self.order("run", "[pictures, bytes]")
            seconds = time.perf_counter() - started
        row(name, f"{pictures / seconds:.0f} frames a second, {size / seconds / 1e6:.2f} MB/s" if size else "no bytes")

    def keys(self, command: Command) -> None:
        with self.showing(command):
            for index in range(40):
                self.order("up" if index % 2 else "down", "Space")
                time.sleep(0.2 + index / 1000)
            delays = self.order("run", "delays")
        assert len(delays) == 40
        row("From a key to its effect in the tab", f"{statistics.median(delays):.0f} ms, at most {max(delays):.0f}")


@contextmanager
def chromium() -> Iterator[Tab]:
    variables = {**os.environ, "NODE_PATH": str(ROOT / "target" / "tools" / "node_modules")}
    node: Command = ["node", ROOT / "tests" / "all" / "browser.cjs", "chromium"]
    with subprocess.Popen(node, env=variables, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as driver:
        tab = Tab(driver)
        tab.order("size", 1400, 1000)
        yield tab


def main() -> None:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    programs, examples = test_programs(), ROOT / "target" / "debug" / "examples"
    with chromium() as tab:
        row("Job", "In a tab")
        row("---", "---")
        tab.traffic("`treasure_game`", [examples / "treasure_game"])
        tab.traffic("1,000 moving circles", ["env", "PROGRAM=bench_crowd", programs])
        tab.keys(["env", "PROGRAM=bench_keys", programs])
        tab.traffic("A program that waits for input", [examples / "paint"])


if __name__ == "__main__":
    main()
