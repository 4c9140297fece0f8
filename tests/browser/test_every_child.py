"""The keyboard, screen readers, sounds, reduced motion, small fingers and the guided game."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from gobbitsch import Edition, Rules
from gobbitsch.game.phase import Phase
from gobbitsch.table.narrator import Narrator
from tests.browser.lab import press_start
from tests.browser.player import Player, fits, selector, sit_down
from tests.support import sensible_click

STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# A checkbox is as large as its label.
TOO_SMALL = """() => [...document.querySelectorAll(
        ".gob :is(button, a[href], input, select, textarea, [role=button]), a.gob")]
    .map(control => [control, (control.closest("label") ?? control).getBoundingClientRect()])
    .filter(([control, box]) => box.width && !control.disabled)
    .filter(([, box]) => Math.min(box.width, box.height) < 43.9)
    .map(([control, box]) => `${box.width} × ${box.height}: ${control.outerHTML.slice(0, 200)}`)"""
TORN_WORDS = r"""() => [...document.querySelectorAll(".gob :is(button, a)")]
    .flatMap(control => [...control.childNodes].filter(node => node instanceof Text))
    .flatMap(node => [...node.data.matchAll(/\p{L}+/gu)].filter(word => {
        const range = new Range();
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        return new Set([...range.getClientRects()].map(line => line.top)).size > 1;
    })).map(String)"""
# Headless Chromium has no voices, and nobody to hear its sounds.
EARS = """
window.heard = {sounds: [], said: []};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
    heard.sounds.push(this.buffer.duration);
    start.apply(this, when);
};
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
    {lang: "de-DE", localService: false, name: "cloud", default: true},
    {lang: "de-DE", localService: true, name: "local"},
];
speechSynthesis.speak = it => { heard.said.push([it.voice.name, it.text]); setTimeout(it.onend); };
"""


def audit(page):
    page.wait_for_function("!document.querySelector('.gob-canvas[tabindex]')")
    options = {"runOnly": STANDARDS, "resultTypes": ["violations"]}
    found = Axe().run(page, context=".gob", options=options).response["violations"]
    assert [(fault["id"], node["html"][:200]) for fault in found for node in fault["nodes"]] == []
    assert page.evaluate(TOO_SMALL) + page.evaluate(TORN_WORDS) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def follow_the_guide(player, each_time=lambda: None):
    lit = ":is(.gob-spot.gob-hinted, .gob-button.gob-hinted button, .gob-roll button):enabled"
    sentence = player.table.locator(".gob-sentence")
    player.press(".gob-learn button")
    player.hurry()
    for _ in range(13):
        said = sentence.text_content()
        each_time()
        player.table.locator(lit).locator("visible=true").first.click()
        expect(sentence).not_to_have_text(said)
    expect(player.table.locator(".gob-banner")).to_be_visible()


@pytest.mark.parametrize(("lang", "width", "height"), [("en", 1280, 720), ("de", 390, 844)])
def test_every_screen_of_the_table_passes_the_audit(visit, app, lang, width, height):
    audit(visit(f"{app.url}&lang={lang}", width, height))
    player = sit_down(visit, app, lang, width=width, height=height)
    page = player.page
    follow_the_guide(player)
    audit(page)
    player.press(".gob-again button")
    player.start(Edition(), instant=False)
    player.watched = False
    player.play_until(lambda now: now.dice.rolls > 9 and now.state.phase is Phase.ACT)
    for tool, then in (
        ("chances", ".gob-odds p"),
        ("rules", ".gob-rule svg"),
        ("more", ".gob-save a"),
        ("review", ".gob-account table"),
        ("replay .gob-close", ".gob-new"),
        ("new", ".gob-saved-game"),
    ):
        player.press(f".gob-{tool} button")
        page.locator(then).first.wait_for()
        audit(page)
    player.press(".gob-fold .jupyter-widget-Collapse-header")
    audit(page)


@pytest.mark.parametrize(("lang", "width", "height"), [("en", 1280, 720), ("de", 390, 844)])
@pytest.mark.parametrize(
    "notebook",
    ["print", "workshop", "lesson-1", "lesson-4", "lesson-5"],
)
def test_every_other_page_passes_the_audit(visit, app, notebook, lang, width, height):
    page = visit(app.page(f"voila/render/{lang}/{notebook}.ipynb"), width, height)
    page.locator(".gob-option").first.wait_for()
    audit(page)
    for number, tab in enumerate(page.locator(".gob-tabs .gob-option").all(), 1):
        tab.locator("button").click()
        expect(page.locator(".gob-leaf")).to_have_count(number)
        audit(page)


def tab_to(page, css):
    """With Tab alone, and with a ring that shows."""
    for _ in range(80):
        if page.evaluate("css => document.activeElement.matches(css)", css):
            expect(page.locator(":focus")).to_have_css("outline-style", "solid")
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never gets to {css}")


class Typist(Player):
    def press(self, css):
        self.table.locator(css).wait_for()
        tab_to(self.page, css)
        self.page.keyboard.press(self.rng.choice(["Enter", "Space"]))


def test_a_whole_game_by_keyboard_with_every_event_announced(visit, app):
    page = visit(app.url)
    tab_to(page, ".gob-door-play")
    page.keyboard.press("Enter")
    player = Typist(page)
    player.press(".gob-start-panel > .gob-choice:nth-child(2) > :last-child button")
    expect(page.locator(":focus")).to_have_attribute("aria-pressed", "true")
    player.press(".jupyter-widget-Collapse-header")
    expect(page.locator(":focus")).to_have_attribute("aria-expanded", "true")
    page.keyboard.press("Tab")
    page.keyboard.press("1")
    edition = Edition(rules=Rules(die="colours", goblins=1))
    player.start(edition)
    player.press(".gob-rules button")
    expect(page.locator(".gob-rule")).to_contain_text("Neighbours share an edge")
    page.keyboard.press("Escape")
    expect(page.locator(".gob-rule")).to_be_hidden()

    narrator, referee = Narrator(edition, player.words), player.referee
    while not referee.now.state.winner:
        player.click(sensible_click(referee, player.rng))
        expect(page.get_by_role("status")).to_contain_text(narrator.story(referee.latest_beats()))
        expect(page.locator(".gob-table button:focus:enabled")).to_be_visible()
    squig = referee.now.state.squig
    expect(page.locator(selector(squig))).to_have_accessible_name(
        narrator.field(squig, referee.now.lineup)
    )
    tab_to(page, ".gob-home")


def test_in_lab_enter_alone_plays_and_keys_leave_the_notebook_alone(visit, lab):
    page = visit(lab.url)
    press_start(page)
    player = Player(page)
    player.start(Edition())
    expect(player.table.locator("canvas")).to_be_in_viewport(ratio=0.95)
    page.locator(".gob-roll button").focus()
    for _ in range(6):
        focused = page.locator(":is(.gob-roll button, .gob-target):focus:enabled")
        [control] = [c for c in player.referee.offer() if focused.wait_for() or _has_focus(page, c)]
        page.keyboard.press("Enter")
        player.referee.click(control)
        player.check_words()
    page.locator(".gob-table button:focus:enabled").wait_for()
    page.keyboard.type("dd")
    player.check_picture()
    page.locator(".gob-more button").focus()
    page.keyboard.press("Tab")
    expect(page.locator(".gob-table :focus")).to_have_count(0)


def _has_focus(page, control):
    return page.evaluate("css => document.activeElement.matches(css)", selector(control))


def test_sounds_mute_and_reading_aloud_with_a_voice_of_the_device(visit, app):
    player = sit_down(visit, app, "de", script=EARS)
    page = player.page
    player.start(Edition())
    player.click("roll")
    page.wait_for_function("heard.sounds.length == 1")
    player.use("aloud")
    player.press(".gob-sound button")
    expect(page.locator(".gob-sound button")).to_have_text("Ton: aus")
    player.play_until(lambda now: now.dice.rolls > 4)
    sentence = page.locator(".gob-sentence").text_content().strip()
    page.wait_for_function("text => heard.said.at(-1)[1] == text", arg=sentence)
    heard = page.evaluate("heard")
    assert (len(heard["sounds"]), {voice for voice, _ in heard["said"]}) == (1, {"local"})
    page.reload()
    player.start(Edition())
    expect(page.locator(".gob-sound button")).to_have_text("Ton: aus")

    english = sit_down(visit, app, script=EARS)
    english.start(Edition())
    english.press(".gob-more button")
    english.press(".gob-aloud button")
    expect(english.table.locator(".gob-notice")).to_contain_text("no English voice")


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_stills_the_board_and_the_page(visit, app, motion, moves):
    watch = """canvas => {
        const small = new OffscreenCanvas(60, 60).getContext("2d");
        window.pictures = new Set();
        setInterval(() => {
            small.drawImage(canvas, 0, 0, 60, 60);
            pictures.add(small.getImageData(0, 0, 60, 60).data.join());
        }, 20);
    }"""
    player = sit_down(visit, app, reduced_motion=motion)
    player.start(Edition(), instant=False)
    player.play_until(lambda now: now.state.phase is Phase.ACT)
    assert bool(player.page.evaluate("document.getAnimations().length")) == moves
    if not moves:
        player.table.locator("canvas").evaluate(watch)
        player.page.wait_for_function("pictures.size")
        player.click(sensible_click(player.referee, player.rng))
        player.check_picture()
        assert player.page.evaluate("pictures.size") == 2  # before and after


def test_the_guided_game_fits_a_laptop_and_leads_to_a_real_one(visit, app):
    player = sit_down(visit, app, "de")

    def check():
        assert fits(player.page)

    follow_the_guide(player, check)
    expect(player.table.locator(".gob-sentence")).to_contain_text("Jetzt kennst du das Spiel.")
    player.press(".gob-again button")
    expect(player.table.locator(".gob-start")).to_be_visible()
