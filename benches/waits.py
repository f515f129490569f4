"""Measures what a student waits for, in debug builds: python3 benches/waits.py

It needs Linux, xvfb-run and ImageMagick. It builds a fresh clone and a new crate under target/.
"""

import shutil
import subprocess
import time
from pathlib import Path

from timing import ROOT, SCRATCH, Command, measure, output, row, use_private_display

CLONE = SCRATCH / "clone"
EXAMPLES = CLONE / "target" / "debug" / "examples"

MODEL_ANSWER = """
use turtle_trails::{check::*, follow_path, tokens::TREASURE, treasure::Path};
fn main() {
    let report = check(|turtle, steps| follow_path(turtle, &Path::new(steps).unwrap(), &TREASURE));
    assert!(report.without(&[Requirement::OwnWork]).is_met());
}
"""


def seconds_until_seen(command: Command, area: str) -> float:
    """How long it takes until an area of the window looks as it does in the saved picture."""
    output([*command, "--save", SCRATCH / "expected.png"])
    wanted = output(["convert", SCRATCH / "expected.png", "-crop", area, "+repage", "-alpha", "off", "txt:-"])
    look: Command = ["import", "-silent", "-window", "root", "-crop", area, "+repage", "-depth", "8", "txt:-"]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as program:
        try:
            while colours(output(look)) != colours(wanted):
                if time.perf_counter() - started > 60:
                    raise TimeoutError(f"{command} never showed its picture")
                time.sleep(0.03)
            return time.perf_counter() - started
        finally:
            program.terminate()
            time.sleep(0.5)


def colours(listing: str) -> list[str]:
    return [line.split()[2] for line in listing.splitlines()[1:]]


def check_seconds(crate: Path) -> float:
    output(["cargo", "build", "--quiet"], crate)
    return measure([crate / "target" / "debug" / "student"], 5)[0]


def main() -> None:
    use_private_display()
    crate = SCRATCH / "student"
    for folder in (CLONE, crate):
        shutil.rmtree(folder, ignore_errors=True)
    output(["git", "clone", "--quiet", ROOT, CLONE])
    row("Wait", "Seconds")
    row("---", "---")

    run: Command = ["cargo", "run", "--quiet", "--example", "treasure_hunt", "--", "--seed", "5", "--save", "a.png"]
    row("First `cargo run --example treasure_hunt`", f"{measure(run, 1, CLONE)[0]:.0f}")
    example = CLONE / "examples" / "treasure_hunt.rs"
    example.write_text(example.read_text().replace("set_speed(", "set_speed(1 - 1 + "))
    row("The same after editing the example", f"{measure(run, 1, CLONE)[0]:.1f}")

    output(["cargo", "build", "--quiet", "--examples"], CLONE)
    hunt: Command = [EXAMPLES / "treasure_hunt", "--seed", "5"]  # 20 tokens
    roof = EXAMPLES / "sleepwalker_curve"
    sights: list[tuple[str, Command, str]] = [
        ("The grid and its labels are on screen", hunt, "60x30+120+745"),
        ("A hunt of 20 tokens is finished", hunt, "60x20+930+675"),
        ("The sleepwalker at k = 4 is finished", [roof, "4"], "20x20+72+50"),
        ("The same at k = 6, with `--speed instant`", [roof, "6", "--speed", "instant"], "20x20+72+50"),
    ]
    for name, command, area in sights:
        row(name, f"{seconds_until_seen(command, area):.1f}")
    seconds = measure([*hunt, "--save", "hunt.gif"], 3).seconds
    row(f"A GIF of 20 tokens is saved ({(SCRATCH / 'hunt.gif').stat().st_size / 1e6:.2f} MB)", f"{seconds:.1f}")

    (crate / "src").mkdir(parents=True)
    (crate / "src" / "main.rs").write_text(MODEL_ANSWER)
    manifest = '[package]\nname = "student"\nedition = "2024"\n[dependencies]\nturtle-trails.path = "../clone"\n'
    (crate / "Cargo.toml").write_text(manifest)
    row("The check of the model answer, in a new crate with no profile lines", f"{check_seconds(crate):.1f}")


if __name__ == "__main__":
    main()
