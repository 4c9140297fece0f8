"""The site's notebooks: what a newcomer fetches, and how long she waits, up to her first roll."""

import tempfile
import time
from pathlib import Path

from benchmarks.stand import chromium, window
from benchmarks.static_site import browsers_seconds, megabytes
from gobbitsch.hosts.site.building.lite import first_notebook
from tests.browser.player import press_start
from tests.sites import SUBFOLDER, build_from_a_wheel, hosting


def main(folder: Path) -> None:
    root = build_from_a_wheel(folder, "--notebooks")
    with chromium() as browser, hosting(root) as host:
        before = browsers_seconds()
        began = time.perf_counter()
        page = window(browser, host.url + first_notebook("en"))
        press_start(page)
        page.click("#gob-begin")
        page.locator(".gob-roll:enabled").wait_for()
        seconds = time.perf_counter() - began
        processor = browsers_seconds() - before
        print(f"To the first roll: {seconds:.1f} s, and {processor:.1f} s of processor time.")
        print(f"Fetched: {megabytes(root, host.asked):.1f} MB gzipped.")
    files = [file for file in (root / SUBFOLDER).rglob("*") if file.is_file()]
    print(f"On the host: {sum(file.stat().st_size for file in files) / 1e6:.0f} MB.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
