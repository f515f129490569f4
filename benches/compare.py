"""Measures the release build beside Python's turtle and xcover: python3 benches/compare.py

It needs Linux, xvfb-run, and Python 3.10 or later with tkinter. It installs xcover under target/.
"""

import random
import sys

from timing import ROOT, SCRATCH, Command, measure, output, row, use_private_display

EXAMPLES = ROOT / "target" / "release" / "examples"
PEERS = ROOT / "benches" / "peers"


def pictures() -> None:
    hunt: Command = [EXAMPLES / "treasure_hunt", "--fixed", "99", "--seed", "1"]
    output([*hunt, "--save", SCRATCH / "hunt.svg"])
    jobs: list[tuple[str, Command, str]] = [
        (f"Sleepwalker, k = {k}", [EXAMPLES / "sleepwalker_curve", k], k) for k in "46"
    ]
    for name, ours, argument in [*jobs, ("Fixed path 99", hunt, "hunt.svg")]:
        cost = measure([*ours, "--save", "picture.png"], 11)
        peer: Command = [sys.executable, PEERS / "python_turtle.py", argument]
        theirs = measure(peer, 3).cpu_seconds
        ratio = f"{theirs / cost.cpu_seconds:.0f}"
        row(name, f"{cost.cpu_seconds:.3f} s, {cost.mebibytes:.0f} MiB", f"Python's turtle {theirs:.3g} s", ratio)
    cost = measure([EXAMPLES / "sleepwalker_curve", "7", "--save", "picture.png"], 5)
    row("Sleepwalker, k = 7", f"{cost.cpu_seconds:.3f} s, {cost.mebibytes:.0f} MiB", "", "")


def tilings() -> None:
    python = SCRATCH / "venv" / "bin" / "python"
    output([sys.executable, "-m", "venv", SCRATCH / "venv"])
    output([python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "xcover==0.2.6"])
    ours = output(["cargo", "bench", "--quiet", "--no-default-features", "--bench", "tilings"]).splitlines()
    theirs = output([python, PEERS / "xcover_tilings.py"]).splitlines()
    for our_line, their_line in zip(ours, theirs, strict=True):
        (board, count, seconds), (_, their_count, their_seconds) = our_line.split(), their_line.split()
        if count != their_count:
            sys.exit(f"{board}: we count {count} tilings, and xcover counts {their_count}")
        a, b = float(seconds), float(their_seconds)
        row(f"All {int(count):,} tilings of {board}", f"{a:.4f} s", f"xcover {b:.2f} s", f"{b / a:.0f}")


def cases() -> None:
    dice = random.Random(1)
    with (SCRATCH / "cases.in").open("w") as file:
        print(100_000, file=file)
        for _ in range(100_000):
            print("\n60\n{} {}\n{} {}".format(*(dice.randint(1, 3**60) for _ in range(4))), file=file)
    _, seconds, memory = measure([EXAMPLES / "sleepwalker_curve", "--cases", "cases.in"], 5)
    row("100,000 cases at k = 60", f"{seconds:.3f} s, {memory:.0f} MiB", "", "")


def main() -> None:
    use_private_display()
    output(["cargo", "build", "--quiet", "--release", "--no-default-features", "--examples"])
    row("Job", "turtle-trails", "Peer", "Times as fast")
    row(*["---"] * 4)
    pictures()
    tilings()
    cases()


if __name__ == "__main__":
    main()
