"""Gobbitsch on loopback with a data folder of its own, and Chromium. For Linux and macOS."""

import shutil
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from tests.servers import serving

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
LAUNCH: dict[str, Any] = {"executable_path": shutil.which("chromium"), "args": _QUIET}

# From a click until the first frame in which the sentence, the dice or the board have changed.
STOPWATCH = """() => {
    window.delays = [];
    let clicked = null;
    const changed = () => {
        const since = clicked;
        clicked = null;
        if (since !== null)
            requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - since)));
    };
    document.addEventListener("click", event => { clicked = event.timeStamp; }, true);
    const all = {childList: true, subtree: true, characterData: true, attributes: true};
    for (const part of document.querySelectorAll(".gob-sentence, .gob-tray, .gob-figures"))
        new MutationObserver(changed).observe(part, all);
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**LAUNCH)


@contextmanager
def running(*command: str) -> Iterator[Any]:
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder), *command) as server:
        yield server


def window(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.set_default_timeout(120_000)
    page.goto(url)
    return page


def wait_for(page: Page, css: str) -> None:
    """Wait for an element. This looks at every frame, whereas a locator pauses for up to 0.5 s."""
    page.wait_for_function("css => document.querySelector(css)", arg=css)


def to_the_first_roll(page: Page) -> None:
    for css in (".gob-door-play", "#gob-begin"):
        wait_for(page, css)
        page.click(css)
    wait_for(page, ".gob-roll:enabled")


def megabytes(server: Any) -> float:
    """Resident, with its worker."""
    process = psutil.Process(server.process.pid)
    return float(sum(each.memory_info().rss for each in (process, *process.children())) / 1e6)


def spread(values: list[float], unit: str) -> str:
    high = statistics.quantiles(values, n=20, method="inclusive")[-1]
    return f"median {statistics.median(values):.1f} {unit}, 95 % within {high:.1f} {unit}"
