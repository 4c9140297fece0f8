"""The table: the app's start, its answer to a click, the notebook, a class and a long evening."""

import json
import random
import re
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from playwright.sync_api import Browser

from benchmarks.stand import (
    STOPWATCH,
    chromium,
    megabytes,
    running,
    spread,
    to_the_first_roll,
    wait_for,
    window,
)
from tests.browser.player import PAINTED, Player, notebook_with, press_start
from tests.servers import ask

STARTS = 5
CLICKS = 60
TABLES = 30
GAMES = 30

# The time from each frame to the next, while a figure moves.
FRAME_WATCH = """() => {
    window.gaps = [];
    let last = null;
    requestAnimationFrame(function frame(now) {
        const moving = document.querySelector(".gob-figures").getAnimations({subtree: true}).length;
        if (last && moving) gaps.push(now - last);
        last = now;
        requestAnimationFrame(frame);
    });
}"""
_NEXT = re.compile(r'gob-next[^>]* data-do="(tap [^"]+)" data-when="(\d+)"')


def start(browser: Browser) -> None:
    home = []
    table = []
    for _ in range(STARTS):
        began = time.perf_counter()
        with running("play") as app, window(browser, app.url) as page:
            wait_for(page, ".gob-door-play")
            home.append(time.perf_counter() - began)
            to_the_first_roll(page)
            table.append(time.perf_counter() - began)
    print(f"To the home page: {statistics.median(home):.1f} s.")
    print(f"To the first roll: {statistics.median(table):.1f} s.")


def first_answers(_browser: Browser) -> None:
    """The server's share of the start. Each pause is the time that a browser or a user takes."""
    steps: dict[str, tuple[float, dict[str, object]]] = {
        "home page": (0.5, {"hello": True}),
        "start panel": (1.5, {"do": "go play"}),
        "table": (0.3, {"do": "begin"}),
    }
    delays: dict[str, list[float]] = {name: [] for name in steps}
    for _ in range(STARTS):
        with running("play") as app, app.socket("") as page:
            for name, (pause, message) in steps.items():
                time.sleep(pause)
                began = time.perf_counter()
                ask(page, **message)
                delays[name].append(1000 * (time.perf_counter() - began))
    for name, values in delays.items():
        print(f"The server's first {name}: {statistics.median(values):.0f} ms.")


def click(browser: Browser) -> None:
    with running("play") as app, window(browser, app.page("play")) as page:
        player = Player(page)
        player.click("Let’s go!")
        page.evaluate(STOPWATCH)
        player.play(CLICKS)
        delays = page.evaluate("delays")
        print(f"Click to paint, {len(delays)} clicks: {spread(delays, 'ms')}.")
        player.click("New game", "Let’s go!")
        page.evaluate(FRAME_WATCH)
        player.play(CLICKS // 3)
        print(f"From frame to frame while figures move: {spread(page.evaluate('gaps'), 'ms')}.")


def hint(browser: Browser) -> None:
    """The first starts the worker, and loads the compiled code there."""
    seconds = []
    for _ in range(STARTS):
        with running("play") as app, window(browser, app.page("play") + "&speed=instant") as page:
            player = Player(page)
            while not player["#gob-ask-for-hint:enabled"].count():
                player.play(1)
                player.fields()
            began = time.perf_counter()
            player.click("Hint")
            player[".gob-hinted"].first.wait_for(state="attached")
            seconds.append(time.perf_counter() - began)
    print(f"The first hint: {statistics.median(seconds):.2f} s.")


def notebook(browser: Browser) -> None:
    servers = []
    seconds = []
    for _ in range(STARTS):
        began = time.perf_counter()
        with running("lab", "notebooks") as lab:
            servers.append(time.perf_counter() - began)
        with running("lab", "notebooks") as lab, window(browser, lab.url) as page:
            press_start(page)
            began = time.perf_counter()
            page.locator("#gob-begin").wait_for()
            page.wait_for_function(PAINTED)
            seconds.append(time.perf_counter() - began)
    print(f"From the command to JupyterLab's link: {statistics.median(servers):.1f} s.")
    print(f"From the start button to the painted table: {statistics.median(seconds):.1f} s.")
    with running("lab", "notebooks") as lab:
        count = (
            "from ipywidgets.widgets.widget import _instances; print(len(_instances), 'widgets')"
        )
        path = notebook_with(lab.log.parent / "notebooks", "play(speed='instant')", count)
        with window(browser, lab.page(path)) as page:
            press_start(page)
            Player(page).play()
            page.click(".jp-CodeCell:has-text('ipywidgets') .cm-content")
            page.keyboard.press("Control+Enter")
            page.wait_for_timeout(2000)
            print("After a game,", page.locator(".jp-OutputArea pre").last.inner_text().strip())


def school(_browser: Browser) -> None:
    """Sockets stand in for the browsers, which would crowd out the server on one computer."""

    def table(app: Any, number: int) -> list[float]:
        rng = random.Random(number)
        delays: list[float] = []
        with app.socket("play") as page:
            ask(page, hello=True)
            update = ask(page, do="begin")
            ready.append(time.perf_counter() - began)
            while len(delays) < CLICKS:
                while not (ways := _NEXT.findall(update["html"])):
                    update = json.loads(page.recv())
                time.sleep(rng.uniform(0.3, 1.2))  # a quick child
                way, when = rng.choice(ways)
                clicked = time.perf_counter()
                update = ask(page, do=way, when=int(when))
                delays.append(1000 * (time.perf_counter() - clicked))
            memory.append(megabytes(app))
        return delays

    ready: list[float] = []
    memory: list[float] = []
    with running("play") as app, ThreadPoolExecutor(TABLES) as threads:
        with app.socket("print") as shop:  # so that the worker counts too
            while "Page 1 of" not in shop.recv():
                pass
        began = time.perf_counter()
        tables = threads.map(table, [app] * TABLES, range(TABLES))
        delays = [delay for each in tables for delay in each]
        files = len(list(app.log.parent.glob("data/*games/*.json")))
    print(f"{TABLES} tables are ready after {max(ready):.1f} s, and leave {files} saved games.")
    print(f"The server has {max(memory):.0f} MB, and answers a click: {spread(delays, 'ms')}.")


def evening(browser: Browser) -> None:
    """Two computers play, and each game is looked back on."""
    players = "&speed=instant&south_player=runner&north_player=runner"
    with running("play") as app, window(browser, app.page("play") + players) as page:
        player = Player(page)
        player.click("Let’s go!")
        for game in range(1, GAMES + 1):
            player.click("Look back")
            player[".gob-account"].wait_for(state="attached")
            if game == 1 or game % 10 == 0:
                print(f"After game {game}: {megabytes(app):.1f} MB.")
            player.click("Back to the game", "Play again")


if __name__ == "__main__":
    every_part = start, first_answers, click, hint, notebook, school, evening
    parts = {part.__name__: part for part in every_part}
    with chromium() as browser:
        for name in sys.argv[1:] or parts:
            parts[name](browser)
