"""Times `turtle-trails mark` on a Canvas download of different treasure hunts.

    python3 benches/marking.py [STUDENTS [COMMAND]]

It marks 500 students with a release build, unless it is given another number or command.
One student in four has a mistake. It needs Linux and bubblewrap.
"""

import contextlib
import csv
import ctypes
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
import urllib.parse
import urllib.request
import zipfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PR_SET_CHILD_SUBREAPER = 36
MISTAKES = [
    ("North => y +=", "North => y -="),
    ("turtle.dot(100,", "turtle.dot(90,"),
    ("counts[step.token()] += 1", "counts[step.token()] = 1"),
    ("turtle.pen_up();", ""),
    ("let mut counts", "let counts"),
]


def write_download(file: Path, students: int) -> None:
    right = (ROOT / "fixtures/class/hunt.rs").read_text()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as download:
        for student in range(students):
            code = right.replace("STUDENT: u64 = 0", f"STUDENT: u64 = {student}")
            if student % 4 == 3:
                code = code.replace(*MISTAKES[student // 4 % len(MISTAKES)])
            download.writestr(f"student{student}_{1000 + student}_{9000 + student}_main.rs", code)


def cpu_seconds() -> float:
    """What all programs that were started from here have used."""
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def mark(command: str, download: Path, out: Path) -> str:
    """Marks a download, and says what that took. The memory is that of the command's own process."""
    start, cpu, peak = time.monotonic(), cpu_seconds(), 0
    process = subprocess.Popen([command, "mark", download, "--out", out], stdout=subprocess.DEVNULL)
    while process.poll() is None:
        for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
            if line.startswith("VmHWM"):
                peak = int(line.split()[1])
        time.sleep(0.02)
    if process.returncode != 0:
        sys.exit("the command failed")
    return f"{time.monotonic() - start:.1f} s, {cpu_seconds() - cpu:.1f} CPU-seconds, {peak / 1024:.0f} MiB"


def review(command: str, download: Path, out: Path) -> str:
    """Gives 20 students a mark in the review, and says how long it takes until all files have followed."""
    line: list[str | Path] = [command, "mark", download, "--out", out, "--review"]
    quiet = {**os.environ, "BROWSER": "true"}
    with subprocess.Popen(line, env=quiet, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        address = next(note.split()[-1] for note in process.stderr or [] if "http://" in note)
        seconds = []
        for student in range(20):
            page = f"{address}review?student={student}"
            revision = re.findall('name="revision" value="(.*?)"', urllib.request.urlopen(page).read().decode())[0]
            form = urllib.parse.urlencode({"revision": revision, "mark": 7.5, "comment": "See me."})
            start = time.monotonic()
            assert b"Saved." in urllib.request.urlopen(page, form.encode()).read()
            seconds.append(time.monotonic() - start)
        process.terminate()
    return f"{sorted(seconds)[10]:.2f} s, at most {max(seconds):.2f}"


def main() -> None:
    students = int(sys.argv[1]) if len(sys.argv) > 1 else 500
    command = sys.argv[2] if len(sys.argv) > 2 else str(ROOT / "target/release/turtle-trails")
    if len(sys.argv) <= 2:
        subprocess.run("cargo build --release --no-default-features --features teacher".split(), cwd=ROOT, check=True)
    # Bubblewrap does not wait for its sandbox, whose time would be lost unless this process adopts it.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    with tempfile.TemporaryDirectory() as name:
        download, out = Path(name) / "submissions.zip", Path(name) / "marks"
        write_download(download, 1)
        mark(command, download, Path(name) / "first")  # builds the library, if need be
        write_download(download, students)
        print(f"{students} students: {mark(command, download, out)}")
        with (out / "grades.csv").open(encoding="utf-8-sig") as grades:
            print("   ", dict(Counter(f"{row['status']}, {row['mark']}" for row in csv.DictReader(grades))))
        write_download(download, students + 1)
        print(f"again, with one more: {mark(command, download, out)}")
        print(f"a decision in the review: {review(command, download, out)}")


if __name__ == "__main__":
    main()
