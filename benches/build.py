"""Measures the first build and the room that it takes, beside release 0.3.0: python3 benches/build.py

It needs Linux. It builds four fresh clones under target/, all at once, so that they meet the same conditions.
"""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from timing import ROOT, SCRATCH, Command, measure, output, row

RUN: Command = ["cargo", "run", "--quiet", "--example", "treasure_hunt"]
SAVE: Command = ["--", "--seed", "5", "--save", "a.png"]
BUILDS: dict[str, tuple[str, Command]] = {
    "0.3.0": ("cfe77ca", []),
    "default": ("HEAD", []),
    "viewer": ("HEAD", ["--no-default-features", "--features", "viewer"]),
    "browser": ("HEAD", ["--no-default-features", "--features", "browser"]),
}


def clone(name: str) -> Path:
    folder = SCRATCH / f"build-{name}"
    shutil.rmtree(folder, ignore_errors=True)
    output(["git", "clone", "--quiet", ROOT, folder])
    output(["git", "checkout", "--quiet", BUILDS[name][0]], folder)
    output(["cargo", "fetch", "--quiet"], folder)
    return folder


def megabytes(folder: Path) -> str:
    return output(["du", "-s", "--block-size=1000000", folder / "target"]).split()[0] + " MB"


def main() -> None:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    folders = {name: clone(name) for name in BUILDS}
    with ThreadPoolExecutor() as pool:
        costs = list(pool.map(lambda name: measure([*RUN, *BUILDS[name][1], *SAVE], 1, folders[name]), BUILDS))
    row("First `cargo run --example treasure_hunt`", "CPU seconds", "Share of 0.3.0", "`target/`")
    row(*["---"] * 4)
    for name, cost in zip(BUILDS, costs, strict=True):
        share = cost.cpu_seconds / costs[0].cpu_seconds
        row(name, f"{cost.cpu_seconds:.0f}", f"{share:.2f}", megabytes(folders[name]))

    example = folders["default"] / "examples" / "treasure_hunt.rs"
    example.write_text(example.read_text().replace("set_speed(", "set_speed(1 - 1 + "))
    print(f"\nThe same after editing the example: {measure([*RUN, *SAVE], 1, folders['default']).seconds:.1f} s")
    output(["git", "checkout", "--quiet", "."], folders["default"])
    output(["cargo", "test", "--quiet"], folders["default"])
    print(f"target/ after `cargo test`: {megabytes(folders['default'])}")


if __name__ == "__main__":
    main()
