"""The app's table in Chromium: its start, its answer to a click, a long evening and a class."""

import random
import statistics
import sys
import time

from playwright.sync_api import Browser, expect

from benchmarks.stand import chromium, stand
from gobbitsch import Edition
from gobbitsch.table.autosave import load_game
from tests.browser.player import sit_down
from tests.support import sensible_click

STARTS, CLICKS, GAMES, TABLES = 3, 60, 50, 13
MB = 1e6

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
    for (const part of document.querySelectorAll(".gob-sentence, .gob-tray"))
        new MutationObserver(changed).observe(part, {childList: true, subtree: true});
    const board = document.querySelector("canvas.gob-canvas").getContext("2d");
    board.clearRect = new Proxy(board.clearRect, {
        apply: (...call) => { changed(); return Reflect.apply(...call); },
    });
}"""


def spread(values: list[float], unit: str) -> str:
    high = statistics.quantiles(values, n=20, method="inclusive")[-1]
    return f"median {statistics.median(values):.1f} {unit}, 95 % within {high:.1f} {unit}"


def start(browser: Browser) -> None:
    home, table = [], []
    for _ in range(STARTS):
        began = time.perf_counter()
        with stand(browser) as app:
            page = app.visit(app.server.url)
            home.append(time.perf_counter() - began)
            page.click(".gob-door-play")
            page.click(".gob-start button")
            page.locator(".gob-roll button:enabled").wait_for()
            table.append(time.perf_counter() - began)
    home_page, first_roll = statistics.median(home), statistics.median(table)
    print(f"To the home page: {home_page:.1f} s. To the first roll: {first_roll:.1f} s.")


def click(browser: Browser) -> None:
    with stand(browser) as app:
        player = sit_down(app.visit, app.server)
        player.start(Edition(), instant=False)
        player.page.evaluate(STOPWATCH)
        for _ in range(CLICKS):
            player.click(sensible_click(player.referee, player.rng))
        delays = player.page.evaluate("delays")
        print(f"Click to paint, {len(delays)} clicks: {spread(delays, 'ms')}.")


def evening(browser: Browser) -> None:
    """Two computers play, and each game is looked back on."""
    with stand(browser, probed=True) as app:
        player = sit_down(app.visit, app.server)
        for team in ("south", "north"):
            player.press(f".gob-seat-{team} button:text-is('Dash')")
        player.press(".gob-start button")
        player.hurry()
        for game in range(1, GAMES + 1):
            player.table.locator(".gob-again button").wait_for()
            player.press(".gob-review button")
            player.table.locator(".gob-account table").wait_for()
            player.press(".gob-replay .gob-close button")
            if game == 1 or game % 10 == 0:
                widgets, memory = app.ask_kernel()["widgets"], app.kernels()[0].memory_info().rss
                print(f"After game {game}: {widgets} widgets, {memory / MB:.1f} MB.")
            player.press(".gob-again button")
            player.table.locator(".gob-again button").wait_for(state="hidden")


def school(browser: Browser) -> None:
    with stand(browser) as app:
        began = time.perf_counter()
        players = []
        for _ in range(TABLES):  # in turn, since all their browsers share this one computer
            players.append(sit_down(app.visit, app.server))
            players[-1].table.locator(".gob-start").wait_for()
        pages = [player.page for player in players]
        print(f"{TABLES} tables are open after {time.perf_counter() - began:.0f} s.")
        for number, player in enumerate(players):
            player.rng = random.Random(number)
            player.start(Edition())
            player.page.evaluate(STOPWATCH)
        for _ in range(20):
            for player in players:
                player.click(sensible_click(player.referee, player.rng))
        for player in players:
            player.check_picture()
        saved = [load_game(file).referee.moments for file in app.home.glob("data/*/*.json")]
        assert len(saved) == TABLES
        assert all(player.referee.moments in saved for player in players)
        delays = [delay for page in pages for delay in page.evaluate("delays")]
        memory = sum(kernel.memory_full_info().uss for kernel in app.kernels())
        different = len({player.referee.now.state for player in players})
        print(f"{different} different games, each in its own file. Kernels: {memory / MB:.0f} MB.")
        print(f"Click to paint, in turn: {spread(delays, 'ms')}.")
        began = time.perf_counter()
        for page in pages:
            page.close(run_before_unload=True)
        while app.kernels():
            time.sleep(0.1)
        print(f"All kernels are gone {time.perf_counter() - began:.1f} s after the tabs.")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (start, click, evening, school)}
    expect.set_options(timeout=120_000)
    with chromium() as browser:
        for name in sys.argv[1:] or parts:
            parts[name](browser)
