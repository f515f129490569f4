"""What the benchmark scripts share."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SCRATCH = ROOT / "target" / "benchmarks"

Command = list[str | Path]


def output(command: Command, folder: Path = ROOT) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def measure(command: Command, runs: int, folder: Path = SCRATCH) -> tuple[float, float]:
    """The median seconds of the whole process, and its peak memory in MiB."""
    times, peak = [], 0
    for _ in range(runs):
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        times.append(time.perf_counter() - started)
        if status != 0:
            sys.exit(f"{command} failed")
        peak = max(peak, usage.ru_maxrss)
    return statistics.median(times), peak / 1024


def use_private_display() -> None:
    """Starts this script again under Xvfb, so that no window disturbs the user."""
    if "PRIVATE_DISPLAY" not in os.environ:
        os.environ["PRIVATE_DISPLAY"] = "1"
        os.environ.pop("WAYLAND_DISPLAY", None)
        os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", sys.executable, *sys.argv])
    SCRATCH.mkdir(parents=True, exist_ok=True)


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)
