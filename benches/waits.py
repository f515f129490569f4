"""Measures what a student waits for, in debug builds: python3 benches/waits.py

It needs Linux, xvfb-run and ImageMagick.
"""

import subprocess
import time

from timing import ROOT, SCRATCH, Command, measure, output, row, use_private_display

EXAMPLES = ROOT / "target" / "debug" / "examples"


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


def main() -> None:
    use_private_display()
    row("Wait", "Seconds")
    row("---", "---")

    output(["cargo", "build", "--quiet", "--lib", "--examples"])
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

    by_the_crate: list[tuple[str, Command]] = [
        ("a hunt of six tokens", [EXAMPLES / "treasure_hunt", "--fixed", "9"]),
        ("k = 2", [roof, "2"]),
        ("a solved board", [EXAMPLES / "tile_board"]),
    ]
    for name, command in by_the_crate:
        cost = measure([*command, "--turtle-crate", "--save", "crate.png"], 3)
        row(f"`--turtle-crate` saves {name}", f"{cost.seconds:.1f} ({cost.cpu_seconds:.1f} of CPU)")


if __name__ == "__main__":
    main()
