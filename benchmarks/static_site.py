"""The static site: its size, its start on a second visit, and its answer to a click."""

import gzip
import statistics
import tempfile
import time
from pathlib import Path
from urllib.parse import unquote, urlsplit

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.stand import LAUNCH, STOPWATCH, spread, to_the_first_roll
from benchmarks.table import CLICKS, STARTS
from tests.browser.player import Player
from tests.sites import build_from_a_wheel, hosting


def browsers_seconds() -> float:
    """The processor time of all of Chromium's processes."""
    ours = [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]
    return float(sum(sum(each.cpu_times()[:2]) for each in ours))


def megabytes(root: Path, paths: list[str]) -> float:
    files = (root / unquote(path[1:]) for path in {urlsplit(each).path for each in paths})
    files = (file / "index.html" if file.is_dir() else file for file in files)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.exists()) / 1e6


def main(folder: Path) -> None:
    root = build_from_a_wheel(folder)
    with sync_playwright() as playwright, hosting(root) as host:
        seconds = []
        processor = []
        for visit in range(1 + STARTS):  # each in a browser that has just been started
            with playwright.chromium.launch_persistent_context(
                folder / "user", **LAUNCH
            ) as browser:
                page = browser.pages[0]
                page.wait_for_timeout(2000)
                before = browsers_seconds()
                began = time.perf_counter()
                page.goto(host.url)
                to_the_first_roll(page)
                seconds.append(time.perf_counter() - began)
                processor.append(browsers_seconds() - before)
                if not visit:
                    print(f"To the first roll: {megabytes(root, host.asked):.1f} MB gzipped.")
                    page.wait_for_function("() => navigator.serviceWorker.controller")
                    print(f"Kept for offline: {megabytes(root, host.asked):.1f} MB gzipped.")
                if visit == STARTS:
                    page.evaluate(STOPWATCH)
                    Player(page).play(CLICKS)
                    print(f"Click to paint: {spread(page.evaluate('delays'), 'ms')}.")
    print(f"First visit: {seconds[0]:.1f} s, and {processor[0]:.1f} s of processor time.")
    later = statistics.median(seconds[1:])
    print(f"Later: {later:.1f} s, and {statistics.median(processor[1:]):.1f} s of processor time.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
