"""What the benchmark scripts share."""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
SCRATCH = ROOT / "target" / "benchmarks"

Command = list[str | Path]


def output(command: Command, folder: Path = ROOT) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    mebibytes: float


def measure(command: Command, runs: int, folder: Path = SCRATCH) -> Cost:
    """The median times of the whole process and those that it waits for, and its peak memory."""
    costs = []
    for _ in range(runs):
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        costs.append(Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024))
        if status != 0:
            sys.exit(f"{command} failed")
    seconds, cpu_seconds, memory = zip(*costs, strict=True)
    return Cost(statistics.median(seconds), statistics.median(cpu_seconds), max(memory))


def test_programs() -> str:
    """Builds the examples and tests/programs, and returns the file of the latter."""
    built = output(["cargo", "build", "--quiet", "--examples", "--test", "programs", "--message-format=json"])
    messages = [json.loads(line) for line in built.splitlines()]
    return str(next(m["executable"] for m in messages if m.get("target", {}).get("name") == "programs"))


def use_private_display() -> None:
    """Starts this script again under Xvfb, so that no window disturbs the user."""
    if "PRIVATE_DISPLAY" not in os.environ:
        os.environ["PRIVATE_DISPLAY"] = "1"
        os.environ.pop("WAYLAND_DISPLAY", None)
        os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", sys.executable, *sys.argv])
    SCRATCH.mkdir(parents=True, exist_ok=True)


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)
