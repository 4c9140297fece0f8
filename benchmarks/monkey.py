"""2,000 random clicks in each game mode, in Chromium. It stops at the first thing that is wrong."""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from playwright.sync_api import Browser, Download, FileChooser

from benchmarks.stand import Stand, chromium, stand
from gobbitsch.table.game_file import read_game
from tests.browser.player import ALIKE, DIFFERENCE, OFFERED, sit_down

CLICKS, CHECK_EVERY = 2000, 20
_USUAL = ("Numbers", "Ordinary: one die", "Dice on the screen", "One game", "A child")
MODES = {
    "numbers": (),
    "colours": ("Colours", "Match: two wins"),
    "quick": ("Quick: three dice", "Queen Grizel"),
    "quick-colours": ("Colours", "Quick: three dice", "Dash"),
    "real-dice": ("Real dice", "Match: two wins"),
    "real-quick-colours": ("Real dice", "Colours", "Quick: three dice", "Wobble"),
    "guided": (),
}
_ANY = "button, a[href], select, input, .jupyter-widget-Collapse-header"
_ONWARDS = ".gob-spot, :is(.gob-roll, .gob-choices, .gob-start, .gob-return, .gob-close) button"
# A point on one of the controls, or anywhere, but never the way home, and seldom New game.
_AIM = """([css, which, x, y]) => {
    const room = document.querySelector(".gob-playroom");
    const all = [...room.querySelectorAll(css)]
        .filter(it => !it.disabled && it.checkVisibility({visibilityProperty: true}));
    const control = all[Math.floor(which * all.length)] ?? room;
    control.scrollIntoView({block: "nearest"});
    const box = control.getBoundingClientRect();
    const point = [box.x + (0.1 + 0.8 * x) * box.width, box.y + (0.1 + 0.8 * y) * box.height];
    const hit = document.elementFromPoint(...point);
    if (hit?.matches("select")) {
        hit.selectedIndex = Math.floor(x * hit.length);
        hit.dispatchEvent(new Event("change", {bubbles: true}));
        return {};
    }
    const spared = hit?.closest(y < 0.1 ? ".gob-home" : ".gob-home, .gob-new");
    return spared ? null : {point, starts: Boolean(hit?.closest(".gob-start"))};
}"""


class Monkey:
    def __init__(self, app: Stand, mode: str) -> None:
        self._app, self._mode, self._rng = app, mode, random.Random(mode)
        self.page = sit_down(app.visit, app.server).page
        self.counts = Counter[str]()
        self._downloads: list[Download] = []
        self.page.on("download", self._keep)
        self.page.on("filechooser", self._choose_file)
        self.page.locator(".gob-start").wait_for()

    def click(self) -> None:
        rng = self._rng
        aim = None
        while aim is None:
            [css] = rng.choices([_ONWARDS, _ANY, "nothing"], [70, 25, 5])
            aim = self.page.evaluate(_AIM, [css, rng.random(), rng.random(), rng.random()])
        if aim.get("starts"):
            self._start()
        elif aim:
            self.page.mouse.click(*aim["point"])
        self.page.wait_for_timeout(rng.choice([0, 0, 30, 80]))
        assert not self.page.locator(".gob-notice details").all_text_contents()

    def check(self) -> None:
        """Once the table rests, the page must show the kernel's game, and the rules allow it."""
        for _ in range(60):
            self.page.wait_for_timeout(300)
            known = self._app.ask_kernel()
            if "game" not in known or not self.page.locator(".gob-board").first.is_visible():
                return
            if known["busy"]:
                continue
            reading = read_game(known["game"])
            assert not reading.fault
            assert reading.referee.now.state.position() == known["position"]
            table = self.page.locator(".gob-table").first
            if table.locator(".gob-spot.gob-hinted, .gob-rule-book:visible").count():
                return  # a hint lights one way only, and the rules cover the board
            difference = table.locator("canvas").evaluate(DIFFERENCE, known["picture"])
            if difference <= ALIKE and table.locator(OFFERED).count() == known["offers"]:
                self.counts["pictures checked"] += 1
                self.counts["of them at a game's end"] += bool(reading.referee.now.state.winner)
                return
        self.page.screenshot(path=(shot := Path(tempfile.gettempdir()) / "monkey.png"))
        raise AssertionError(f"The page ({shot}) doesn't come to show this:\n{known['game']}")

    def _start(self) -> None:
        """Whatever was clicked before, the game is one of this mode."""
        labels = [*_USUAL, *MODES[self._mode]]
        self.page.evaluate(
            """([labels, go]) => {
                const table = document.querySelector(".gob-table");
                table.querySelector(".gob-seat-south button").click();
                const options = [...table.querySelectorAll(".gob-start-panel .gob-option button")];
                for (const label of labels) options.findLast(it => it.textContent == label).click();
                table.querySelector(go).click();
            }""",
            [labels, ".gob-learn button" if self._mode == "guided" else ".gob-start button"],
        )
        self.counts["starts"] += 1

    def _keep(self, download: Download) -> None:
        self._downloads.append(download)

    def _choose_file(self, chooser: FileChooser) -> None:
        chooser.set_files([download.path() for download in self._downloads[-1:]])


def strain(browser: Browser, mode: str) -> None:
    with stand(browser, probed=True) as app:
        monkey = Monkey(app, mode)
        for click in range(1, CLICKS + 1):
            monkey.click()
            if click % CHECK_EVERY == 0:
                monkey.check()
        for file in app.home.glob("data/*games/*.json"):
            reading = read_game(file.read_text("utf-8"))
            assert not reading.fault
            monkey.counts["steps saved"] += len(reading.referee.moments) - 1
        assert "Traceback" not in app.server.output
        print(f"{mode}: {CLICKS} clicks, no fault; {dict(monkey.counts)}", flush=True)


if __name__ == "__main__":
    with chromium() as browser:
        for name in sys.argv[1:] or MODES:
            strain(browser, name)
