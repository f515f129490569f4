"""Times the check of the harbour's answer on 30 cases of 50 places, in a debug build.

    python3 benches/check.py
"""

import json
import random
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HARBOUR = ROOT / "fixtures/assignments/harbour"
WAYS = ["east", "north", "west", "south"]


def crowded_case(dice: random.Random) -> dict[str, object]:
    data, places = "", []
    for cell in dice.sample(range(80), 50):
        column, row, way = cell % 10, cell // 10, dice.randrange(4)
        data += f"dinghy {column} {row} {WAYS[way]}\n"
        at = [60 * edge for edge in (column, row, column + 1, row + 1)]
        places.append({"picture": 0, "at": at, "turned": 90 * way})
    return {"data": data, "places": places, "says": ["30 cells free"]}


def main() -> None:
    subprocess.run(["cargo", "build", "--quiet", "--lib"], cwd=ROOT, check=True)
    file, dice = json.loads((HARBOUR / "harbour.json").read_text()), random.Random(1)
    file["cases"] += [crowded_case(dice) for _ in range(30)]
    answer, built = (HARBOUR / "answer.rs").read_text(), ROOT / "target/debug"
    library = ["-L", built / "deps", "--extern", f"turtle_trails={built}/libturtle_trails.rlib"]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "harbour.json").write_text(json.dumps(file))
        for name, code in [("right", answer), ("all misplaced", answer.replace("60 * row + 30", "50 * row + 30"))]:
            Path(folder, "work.rs").write_text(code)
            subprocess.run(["rustc", "--edition", "2024", "work.rs", *map(str, library)], cwd=folder, check=True)
            start = time.monotonic()
            report = subprocess.run(["./work", "--check", "--json"], cwd=folder, capture_output=True).stdout
            print(f"{name}: {time.monotonic() - start:.2f} s, {json.loads(report)['mark']} marks")


if __name__ == "__main__":
    main()
