"""Lists all tilings with xcover. Prints `board count seconds`, as benches/tilings.rs does."""

import statistics
import time
from pathlib import Path

from xcover import covers

Cell = tuple[int, int]
PIECE_FILES = Path(__file__).parents[2] / "src" / "exercises" / "tile_board" / "tiling"


def read_pieces(name: str) -> dict[str, list[Cell]]:
    pieces: dict[str, list[Cell]] = {}
    for row, line in enumerate((PIECE_FILES / name).read_text().splitlines()):
        for column, label in enumerate(line.split()):
            if label != ".":
                pieces.setdefault(label.rstrip("o"), []).append((row, column))
    return pieces


def options(pieces: dict[str, list[Cell]], rows: int, columns: int) -> list[list[str]]:
    found = set()
    for label, cells in pieces.items():
        for flip in range(8):
            cells = [(-r, c) if flip % 2 else (c, r) for r, c in cells]
            top, left = min(r for r, _ in cells), min(c for _, c in cells)
            for row in range(rows):
                for column in range(columns):
                    placed = sorted((r - top + row, c - left + column) for r, c in cells)
                    if all(r < rows and c < columns for r, c in placed):
                        found.add((label, *(f"{r},{c}" for r, c in placed)))
    return [list(option) for option in sorted(found)]


def main() -> None:
    small = options(read_pieces("pieces.txt"), 4, 8)
    next(covers(small))  # compiles xcover's code, which is not timed
    for name, problem in [("4x8", small), ("6x10", options(read_pieces("pentominoes.txt"), 6, 10))]:
        times = []
        for _ in range(3):
            started = time.perf_counter()
            count = sum(1 for _ in covers(problem))
            times.append(time.perf_counter() - started)
        print(name, count, statistics.median(times))


if __name__ == "__main__":
    main()
