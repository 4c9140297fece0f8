"""The app's wiring: the shell, the socket and the address."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.servers import serving
from tests.support import DATA

VOICE = """
window.spoken = [];
window.sounds = 0;
speechSynthesis.getVoices = () => [{lang: "en-GB", localService: true}];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = (it) => { spoken.push(it.text); setTimeout(() => it.onend?.()); };
AudioBufferSourceNode.prototype.start = () => { sounds += 1; };
"""


def test_reload_and_back_return_to_where_one_was(visit, app):
    player = Player(page := visit(app.url))
    player.click("Deutsch")
    player.tap(player[".gob-door-play"])
    player.click("Los geht’s!", "Mehr", "Tempo: normal", "Tempo: schnell", "Schließen")
    player.play(6)
    board = player.fields()
    page.reload()
    assert player.fields() == board
    assert "token" not in page.url
    player.click("Mehr")
    expect(player["#gob-speed"]).to_have_text("Tempo: sofort")
    player.click("Schließen")
    player[".gob-home"].click()
    expect(player[".gob-doors"]).to_be_visible()
    page.go_back()
    assert player.fields() == board
    expect(page).to_have_title("Spielen · Gobbitsch")


def test_back_from_a_lesson_returns_to_the_list(visit, app):
    player = Player(page := visit(app.url))
    player["#lessons a"].first.click()
    expect(player[".gob-tabs"]).to_be_visible()
    page.go_back()
    expect(player["#lessons a"].first).to_be_in_viewport()


def test_a_page_goes_on_after_the_server_was_killed(visit, tmp_path):
    with serving(tmp_path, "play") as app:
        player = Player(visit(app.page("play") + "&speed=instant"))
        player.click("Let’s go!")
        player.play(8)
        board = player.fields()
        app.process.kill()
        expect(player[".gob-offline"]).to_be_visible()
    with serving(tmp_path, "play", port=None):
        expect(player[".gob-offline"]).to_be_hidden()
        assert player.fields() == board
        player.play(8)
        assert player.fields() != board
    with serving(tmp_path, "play", "--new-link", port=None):
        expect(player["h1"]).to_have_text("This link doesn’t work any more.")


def test_what_is_typed_during_a_gap_arrives_afterwards(visit, tmp_path):
    with serving(tmp_path, "play") as app:
        player = Player(page := visit(app.page("lesson-1") + "&page=class"))
    player['[aria-label="Pair 1: 1"]'].press_sequentially("12")
    with serving(tmp_path, "play", port=None):
        expect(player[".gob-offline"]).to_be_hidden()
        player.settle()
        page.reload()
        expect(player['[aria-label="Pair 1: 1"]']).to_have_value("12")


def test_typing_focus_and_folds_survive_a_morph(visit, app):
    player = Player(page := visit(app.page("print")))
    player["summary:text('Title and names')"].click()
    title = player.root.get_by_label("Title")
    title.press_sequentially("Mas  Höhle")
    for _ in range(9):
        page.keyboard.press("ArrowLeft")
    page.keyboard.type("i")
    player["button:has-text('Download the PDF'):enabled"].wait_for()
    expect(title).to_have_value("Mias  Höhle")
    expect(title).to_be_focused()
    download = player.download("Download the PDF")
    assert download.suggested_filename.startswith("gobbitsch-mias-höhle-kit-")
    assert download.path().read_bytes().startswith(b"%PDF")


def test_two_tabs_follow_each_other_and_a_file_opens_twice(visit, app):
    one, other = (Player(visit(app.page("lesson-1") + "&page=class")) for _ in range(2))
    count = other['[aria-label$=": 1"]'].first
    one["summary"].click()
    for _ in range(2):
        one.open_file("Open a file", DATA / "tallies" / "lesson-1.csv")
        expect(count).not_to_have_value("")
        one.click("Empty the table")
        expect(count).to_have_value("")


def test_the_keyboard_alone_plays_and_every_event_is_announced(visit, app):
    player = Player(page := visit(app.page("play") + "&speed=instant"))
    player["#gob-begin"].press("Enter")
    told = set()
    for _ in range(25):
        expect(player[".gob-next:focus"]).to_have_count(1)
        told.add(player[".gob-unseen"].text_content())
        page.keyboard.press("Enter")
        player.settle()
    assert any("The Squig" in text for text in told)
    player["#gob-rules"].press("Enter")
    expect(player["dialog"]).to_be_focused()
    page.keyboard.press("Escape")
    expect(player["dialog"]).to_have_count(0)


def test_sounds_and_reading_aloud_are_remembered(visit, app):
    player = Player(page := visit(app.page("play") + "&speed=instant", script=VOICE))
    player.click("Let’s go!", "More", "Read aloud", "Close", "Roll")
    page.wait_for_function("() => sounds && spoken.filter(Boolean).length == 2")
    player.click("More", "Sound")
    page.reload()
    expect(player["#gob-switch-sound"]).to_have_attribute("aria-pressed", "false")


def test_a_tablet_plays_by_touch_over_plain_http_with_moving_figures(visit, app):
    url = app.page("play").replace(urlsplit(app.url).hostname, "parent.test")
    count = "Element.prototype.animate = new Proxy(Element.prototype.animate, {apply(...call) {"
    count += "window.moved = true; return Reflect.apply(...call); }})"
    player = Player(page := visit(f"{url}&speed=fast", 820, 1100, count, has_touch=True))
    player.play(6, lambda control: control.tap())
    assert page.evaluate("[isSecureContext, window.moved]") == [False, True]


@pytest.mark.slow
@pytest.mark.parametrize(
    "choices",
    ["", "die=colours&quick=true&lang=de", "real_dice=true", "north_player=champion&wins=2"],
)
def test_a_whole_game_by_clicking(visit, app, choices):
    player = Player(visit(f"{app.page('play')}&speed={'instant' if choices else 'fast'}&{choices}"))
    player.play()
    expect(player[".gob-banner"]).to_be_in_viewport(ratio=1)
    player["#gob-look-back"].click()
    expect(player[".gob-account tr"]).to_have_count(3)
