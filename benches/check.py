"""Measures the time and the memory of `--check`, in a debug build.

    python3 benches/check.py
"""

import json
import os
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HARBOUR = ROOT / "fixtures/assignments/harbour"
WAYS = ["east", "north", "west", "south"]


def crowded_case(rng: random.Random, boats: int) -> dict[str, object]:
    """Dinghies in random cells. Where there are more boats than cells, they lie on each other."""
    data, places = "", []
    for cell in rng.sample(range(80), boats) if boats <= 80 else rng.choices(range(80), k=boats):
        column, row, way = cell % 10, cell // 10, rng.randrange(4)
        data += f"dinghy {column} {row} {WAYS[way]}\n"
        at = [60 * edge for edge in (column, row, column + 1, row + 1)]
        places.append({"token": 0, "at": at, "turned": 90 * way})
    return {"data": data, "places": places, "says": [f"{abs(80 - boats)} cells free"]}


def measure(name: str, code: str, folder: Path) -> None:
    built = ROOT / "target/debug"
    library = ["-L", f"{built}/deps", "--extern", f"turtle_trails={built}/libturtle_trails.rlib"]
    (folder / "work.rs").write_text(code)
    subprocess.run(["rustc", "--edition", "2024", "work.rs", *library], cwd=folder, check=True)
    times = []
    for _ in range(5):
        with (folder / "report.json").open("w") as report:
            start = time.monotonic()
            child = subprocess.Popen(["./work", "--check", "--json"], cwd=folder, stdout=report)
            usage = os.wait4(child.pid, 0)[2]
            times.append(time.monotonic() - start)
    mark = json.loads((folder / "report.json").read_text())["mark"]
    print(f"{name}: {statistics.median(times):.2f} s, {usage.ru_maxrss / 1024:.0f} MiB, {mark} marks")


def main() -> None:
    subprocess.run(["cargo", "build", "--quiet", "--lib"], cwd=ROOT, check=True)
    right = (HARBOUR / "answer.rs").read_text()
    misplaced = right.replace("60 * row + 30", "50 * row + 30")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        measure("a usual hunt", (ROOT / "fixtures/class/hunt.rs").read_text(), folder)
        (folder / "water.png").write_bytes((HARBOUR / "water.png").read_bytes())
        runs = [("right", right, cases, 5) for cases in (30, 480)] + [("right", right, 30, 50)]
        runs += [("misplaced", misplaced, 30, boats) for boats in (75, 150, 300)]
        for kind, code, cases, boats in runs:
            file, rng = json.loads((HARBOUR / "harbour.json").read_text()), random.Random(1)
            file["cases"] += [crowded_case(rng, boats) for _ in range(cases)]
            (folder / "harbour.json").write_text(json.dumps(file))
            measure(f"{cases} cases of {boats} boats, {kind}", code, folder)


if __name__ == "__main__":
    main()
