"""Measures the live window in a student's debug build: python3 benches/live.py

It needs Linux, xvfb-run, xdotool, ImageMagick, and Python 3.10 or later with tkinter.
The programs are those of tests/programs/benchmarks.rs.
"""

import ctypes
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from timing import ROOT, SCRATCH, Command, measure, output, row, test_programs, use_private_display

PEER: Command = [sys.executable, ROOT / "benches" / "peers" / "python_turtle.py"]
EXAMPLES = ROOT / "target" / "debug" / "examples"
RED, WHITE = 0xFF0000, 0xFFFFFF


class Screen:
    """Reads single pixels of the X display, which takes well under a millisecond."""

    def __init__(self) -> None:
        self.x = ctypes.CDLL("libX11.so.6")
        self.x.XOpenDisplay.restype = self.x.XGetImage.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x.XOpenDisplay(None))
        self.root = self.x.XDefaultRootWindow(self.display)

    def pixel(self, x: int, y: int) -> int:
        image = ctypes.c_void_p(self.x.XGetImage(self.display, self.root, x, y, 1, 1, ctypes.c_ulong(-1), 2))
        color: int = self.x.XGetPixel(image, 0, 0) & WHITE
        self.x.XDestroyImage(image)
        return color

    def press(self, keysym: int, is_down: bool) -> None:
        code = self.x.XKeysymToKeycode(self.display, keysym) & 0xFF
        ctypes.CDLL("libXtst.so.6").XTestFakeKeyEvent(self.display, code, is_down, 0)
        self.x.XFlush(self.display)


def seconds_until(is_so: Callable[[], bool]) -> float:
    started = time.perf_counter()
    while not is_so():
        if time.perf_counter() - started > 60:
            raise TimeoutError("the window never showed it")
        time.sleep(0.001)
    return time.perf_counter() - started


@contextmanager
def running(command: Command) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, cwd=SCRATCH, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()
    time.sleep(0.5)


def cpu_seconds(process: subprocess.Popen[str]) -> float:
    """Of a program and its window, so far."""
    tasks = Path(f"/proc/{process.pid}/task").iterdir()
    pids = [process.pid, *(int(pid) for task in tasks for pid in (task / "children").read_text().split())]
    threads = [task for pid in pids for task in Path(f"/proc/{pid}/task").iterdir()]
    return sum(int((task / "schedstat").read_text().split()[0]) for task in threads) / 1e9


def focus() -> None:
    output(["xdotool", "search", "--sync", "--onlyvisible", "--name", "Turtle|Pirate", "windowfocus", "--sync"])


def moves(program: Command, screen: Screen) -> None:
    def once() -> float:
        with running(program) as process:
            seconds_until(lambda: screen.pixel(20, 20) == RED)
            return cpu_seconds(process)

    ours = statistics.median(once() for _ in range(5))
    theirs = measure([*PEER, "moves"], 3).cpu_seconds
    row("100,000 moves at speed 0, until they are on screen", f"{ours:.2f} CPU-s", f"{theirs:.2f} CPU-s")


def frame_rate(program: Command) -> str:
    with running(program) as process:
        assert process.stdout
        rates = [float(process.stdout.readline()) for _ in range(3)]
    return f"{statistics.median(rates):.0f} frames a second"


def images(program: Command) -> None:
    disc: Command = ["-size", "96x96", "xc:none", "-fill", "red", "-draw", "circle 48,48 48,1"]
    output(["convert", *disc, "sprite.png"], SCRATCH)
    output(["convert", "-size", "800x600", "gradient:navy-white", "sky.jpg"], SCRATCH)
    row("100 moving images of 96 x 96 pixels, over a background image", frame_rate(program), "")


def keys(program: Command, screen: Screen) -> None:
    def delay(is_down: bool, pause: float) -> float:
        time.sleep(pause)
        screen.press(ord(" "), is_down)
        return seconds_until(lambda: screen.pixel(20, 20) == (RED if is_down else WHITE))

    with running(program):
        focus()
        time.sleep(1)
        delays = [1000 * delay(index % 2 == 0, 0.1 + index / 1000) for index in range(40)]
    row("From a key to its effect on screen", f"{statistics.median(delays):.0f} ms, at most {max(delays):.0f}", "")


def waiting() -> None:
    with running([EXAMPLES / "paint"]) as process:
        time.sleep(2)
        before = cpu_seconds(process)
        time.sleep(5)
        row("A program that waits for input", f"{(cpu_seconds(process) - before) / 5:.2%} of a core", "")


def end_key(screen: Screen) -> None:
    with running([EXAMPLES / "treasure_hunt", "--seed", "5"]):  # 20 tokens
        focus()
        time.sleep(0.5)
        screen.press(0xFF57, True)
        screen.press(0xFF57, False)
        area = [(x, y) for x in range(930, 990, 2) for y in range(680, 695, 5)]  # where the total is written
        seconds = seconds_until(lambda: any(screen.pixel(x, y) == 0x3A2A1A for x, y in area))
    row("End finishes a hunt of 20 tokens", f"{seconds:.2f} s", "")


def memory(name: str, game: Command) -> None:
    frames = [measure([*game, "--save", "a.png", "--frames", str(60 * seconds)], 1) for seconds in (60, 3600)]
    row(f"{name}: a minute of frames, and an hour", " and ".join(f"{c.mebibytes:.0f} MiB" for c in frames), "")


def main() -> None:
    use_private_display()
    programs = test_programs()

    def program(name: str) -> Command:
        return ["env", f"PROGRAM={name}", programs]

    screen = Screen()
    row("Job", "turtle-trails", "Python's turtle")
    row(*["---"] * 3)
    moves(program("bench_moves"), screen)
    theirs = float(output([*PEER, "crowd"]))
    row("1,000 moving circles", frame_rate(program("bench_crowd")), f"{theirs:.0f} frames a second")
    images(program("bench_images"))
    keys(program("bench_keys"), screen)
    waiting()
    end_key(screen)
    memory("The clock", [EXAMPLES / "clock"])
    memory("50 balls, drawn anew in each frame", program("bench_balls"))
    del os.environ["DISPLAY"]
    row("10,000 moves of a `turtle` crate program", f"{measure(program('plain_folds'), 3).seconds:.1f} s", "")


if __name__ == "__main__":
    main()
