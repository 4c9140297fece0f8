"""Plays at a table in the browser, beside a referee with the same dice that says what must show."""

import random

from playwright.sync_api import expect

from gobbitsch.art.board.lineup import Goblin
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import still
from gobbitsch.art.svg import to_svg
from gobbitsch.base.translator import Translator
from gobbitsch.game.match import Match
from gobbitsch.table.narrator import Narrator
from gobbitsch.table.referee import Referee
from gobbitsch.table.resting import resting_figures
from tests.servers import SEED
from tests.support import sensible_click

BUTTONS = ("roll", "attack", "advance", "stay", "pass", "jump", "again")
OFFERED = ":is(.gob-spot, .gob-roll button, .gob-choices button):enabled:visible"

# The worst patch, so that one goblin in the wrong place shows. 0 is equal, and 255 the opposite.
DIFFERENCE = """async (canvas, svg) => {
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([svg], {type: "image/svg+xml"}));
    await image.decode();
    const [seen, wanted] = [canvas, image].map(source => {
        const full = new OffscreenCanvas(canvas.width, canvas.height);
        full.getContext("2d").drawImage(source, 0, 0, full.width, full.height);
        const small = new OffscreenCanvas(40, 40).getContext("2d");
        small.imageSmoothingQuality = "high";
        small.drawImage(full, 0, 0, 40, 40);
        return small.getImageData(0, 0, 40, 40).data;
    });
    return seen.reduce((worst, value, i) => Math.max(worst, Math.abs(value - wanted[i])), 0);
}"""
ALIKE = 24


def selector(control):
    if isinstance(control, Goblin):
        return f".gob-spot-{control.team}-{control.number}"
    if isinstance(control, int):
        return f".gob-face-{control} button"
    return f".gob-{control} button" if control in BUTTONS else f".gob-spot-{control}"


class Player:
    def __init__(self, page, *, table=0, lang="en", touch=False):
        self.page, self.translator, self.touch = page, Translator(lang), touch
        self.table = page.locator(".gob-table").nth(table)
        self.rng, self.watched = random.Random(1), True

    def press(self, css):
        target = self.table.locator(css)
        target.tap() if self.touch else target.click()

    def choose(self, *labels):
        for label in labels:
            self.press(f".gob-option button:text-is('{label}')")

    def start(self, edition, match=None, *, seed=SEED, instant=True, computers=None, **how):
        self.referee = Referee(edition, match or Match(wins_needed=1), seed, computers, **how)
        self.press(".gob-start button")
        if instant:
            self.hurry()
        self.check_words()

    def use(self, *tools):
        """Press buttons of the second row."""
        self.press(".gob-more button")
        for tool in tools:
            self.press(f".gob-{tool} button")
        self.press(".gob-more button")
        expect(self.table.locator(".gob-undo")).to_be_visible()

    def hurry(self):
        self.use("speed", "speed")
        self.watched = False

    def click(self, control):
        self.press(selector(control))
        self.referee.click(control)
        while self.referee.computer:
            self.referee.play_for_computer(self.referee.computers_thought()())
        self.check_words()

    def play_until(self, done, look_every=12):
        clicks = 0
        while not done(self.referee.now):
            self.click(sensible_click(self.referee, self.rng))
            clicks += 1
            if clicks % look_every == 0:
                self.check_picture()
        self.check_picture()

    def check_words(self):
        referee = self.referee
        narrator = Narrator(referee.edition, self.translator, referee.players)
        news = narrator.news(referee.latest_beats(), watched=self.watched)
        by_hand = referee.rolls_by_hand(referee.now.state)
        sentence = f"{news} {narrator.prompt(referee.now, referee.pick, by_hand=by_hand)}"
        expect(self.table.locator(".gob-sentence")).to_have_text(sentence)
        expect(self.table.locator(OFFERED)).to_have_count(len(referee.offer()))

    def check_picture(self):
        pitch = Pitch(self.referee.edition)
        figures = resting_figures(pitch, self.referee.now, self.referee.pick)
        self.expect_picture(still(pitch, figures))

    def difference(self, picture):
        return self.table.locator("canvas").evaluate(DIFFERENCE, to_svg(picture, height=800))

    def expect_picture(self, picture):
        for _ in range(100):
            if (difference := self.difference(picture)) <= ALIKE:
                return
            self.page.wait_for_timeout(200)
        raise AssertionError(f"The canvas is {difference} of 255 away from what it should show.")


OVERFLOW = """page => [page.scrollWidth - innerWidth,
                      page.querySelector('.gob-table').offsetHeight - innerHeight]"""


def sit_down(visit, app, lang="en", **window):
    page = visit(f"{app.url}&lang={lang}", **window)
    page.click(".gob-door-play")
    return Player(page, lang=lang, touch=window.get("has_touch", False))


def fits(page):
    return max(page.locator("#rendered_cells").evaluate(OVERFLOW)) <= 0


def downloaded(page, link):
    with page.expect_download() as started:
        page.click(link)
    return started.value.path()
