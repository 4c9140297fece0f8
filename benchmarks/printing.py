"""How long `gobbitsch print` takes, with Python's start, and how large its PDF is."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gobbitsch import Board, Edition, Rules

RUNS = 5
ARENA = Board([[(3 * row + column) % 6 + 1 for column in range(8)] for row in range(8)])
KITS: dict[str, tuple[Edition, list[str]]] = {
    "classic, numbers": (Edition(), []),
    "classic, colours, German": (Edition(), ["--die=colours", "--lang=de"]),
    "class set for 13 pairs, outline": (Edition(), ["--pairs=13", "--ink=outline"]),
    "8×8, 8 goblins, colours, large": (
        Edition(ARENA, Rules(goblins=8, die="colours")),
        ["--large"],
    ),
}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        file, pdf = Path(folder, "edition.toml"), Path(folder, "kit.pdf")
        for name, (edition, options) in KITS.items():
            edition.save(file)
            command = [sys.executable, "-m", "gobbitsch", "print", str(file), "-o", str(pdf)]
            seconds = []
            for _ in range(RUNS):
                began = time.perf_counter()
                subprocess.run([*command, *options], check=True, capture_output=True)
                seconds.append(time.perf_counter() - began)
            print(f"{name}: {statistics.median(seconds):.2f} s, {pdf.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
