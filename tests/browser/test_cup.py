"""The Cup in a browser: every screen can be read and tapped, and taps alone win a sticker."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from gobbitsch.base.disk import Folder
from gobbitsch.base.store import Store
from gobbitsch.goeffel_cup.stops import STOPS
from gobbitsch.saves.backup import write_backup
from gobbitsch.saves.trails import Progress
from tests.browser.player import Player, notebook_with, press_start
from tests.browser.test_lab import ALIKE, difference, picture
from tests.browser.test_layout import OUT_OF_SIGHT, SIZES, faults, violations
from tests.goeffel_cup.coaching import BEN, MIA, add_team
from tests.servers import serving, wait_until

PUZZLE_PARTS = ".gob-puzzle :is(.gob-board, .gob-asking, .gob-counting, .gob-answering)"
ANSWERS = ".gob-answering .gob-next[data-do^=give-answer]"
PAGES = [
    "?",
    "cup?",
    f"cup?team={MIA}",
    f"cup?team={MIA}&page=dress",
    f"cup?team={MIA}&page=stop&stop=rock",
    f"cup?team={MIA}&page=prize&stop=squig",
    f"cup?team={MIA}&page=game&stop=rock",
    f"cup?team={BEN}",
    f"cup?team={BEN}&page=certificate",
    f"cup?team={BEN}&page=puzzles",
]


@pytest.fixture
def cup(tmp_path):
    with serving(tmp_path, "play") as app:
        store = Store(Folder(tmp_path / "data"))
        add_team(store, won=3, progress=Progress(3, 2))
        add_team(store, BEN, won=len(STOPS), hat="pirate", name="Papa Bernhard und seine Bande")
        yield app


def puzzle_faults(player, sizes):
    """With the question, and after each answer."""
    found = []
    while True:
        for size in sizes:
            found += faults(player, [size])
            found += player[PUZZLE_PARTS].evaluate_all(OUT_OF_SIGHT)
        if not player[ANSWERS].count():
            return found
        player[ANSWERS].first.dispatch_event("click")
        player.settle()


@pytest.mark.parametrize(
    ("lang", "sizes", "pages", "stops"),
    [
        ("de", [(360, 640), (1280, 720)], PAGES[2:6:2], []),
        *(pytest.param(lang, SIZES, PAGES, STOPS, marks=pytest.mark.slow) for lang in ("de", "en")),
    ],
    ids=["quick", "de", "en"],
)
def test_every_screen_of_the_cup(visit, cup, lang, sizes, pages, stops):
    page = visit(cup.url)

    def open_page(address):
        page.goto(f"{cup.url.split('?')[0]}{address}&lang={lang}&speed=instant")
        return Player(page)

    found = []
    for address in pages:
        found += [f"{address} {each}" for each in faults(open_page(address), sizes)]
        found += violations(page)
    for stop in stops:
        address = f"cup?team={BEN}&stop={stop.sticker}"
        here = faults(open_page(f"{address}&page=stop"), sizes)
        for number in range(len(stop.puzzles)):
            here += puzzle_faults(open_page(f"{address}&page=puzzle&puzzle={number}"), sizes)
        found += [f"{stop.sticker} {each}" for each in here + violations(page)]
    assert not found, "\n".join(dict.fromkeys(found))


@pytest.mark.slow
def test_taps_on_what_is_lit_up_win_a_sticker_for_the_home_page(visit, app):
    player = Player(visit(f"{app.page('')}&speed=instant", 390, 720))
    player.tap(player[".gob-door-cup"])
    while not player[".gob-prize"].count():
        player[".gob-next:enabled"].first.wait_for()
        ways = player[".gob-next:enabled"]
        ways.nth(player.rng.randrange(ways.count())).dispatch_event("click")
        player.settle()
    player.click("Home")
    expect(player[".gob-team-shelf"]).to_have_attribute("aria-label", "Toadstools: 1 sticker")


@pytest.mark.slow
def test_in_a_notebook_a_puzzle_is_painted_and_the_cup_begins(visit, lab, tmp_path):
    notebook = notebook_with(tmp_path / "notebooks", "puzzles(seed=7)", "cup()")
    page = visit(lab.page(notebook), 1440, 900)
    press_start(page)
    book = Player(page)
    book.click("One roll")
    before = picture(book)
    book.tap(book[ANSWERS].first)
    expect(book[".gob-reason"]).to_be_visible()
    wait_until(lambda: difference(picture(book), before) > ALIKE)
    cup = Player(page, 1)
    cup.click("Let’s go!", "Let’s go!")
    cup.click("1. The toadstool meadow", "Let’s go!")
    expect(cup[".gob-asking"]).to_contain_text("off the wall")


@pytest.mark.slow
def test_in_the_site_a_restored_team_plays_and_prints(visit, host, tmp_path):
    store = Store(Folder(tmp_path / "data"))
    add_team(store, won=len(STOPS))
    (tmp_path / "all.gobbitsch").write_bytes(write_backup(store).data)
    player = Player(visit(f"{host.url}#/backup"))
    player.open_file("Restore", tmp_path / "all.gobbitsch")
    expect(player["#gob-backup [role=status]"]).to_contain_text("1 Cup team")
    player.click("Home")
    player.page.reload()
    player = Player(player.page)
    player.tap(player[".gob-team-shelf"])
    player.click("Toadstools: 9 stickers", "Certificate")
    [sheet] = pypdfium2.PdfDocument(player.download("Download the PDF").path().read_bytes())
    assert "Toadstools" in sheet.get_textpage().get_text_range()
    player.click("Map", "9. The queen’s castle, won", "Puzzle 1")
    player.tap(player[ANSWERS].first)
    expect(player[".gob-counts"]).to_contain_text("of 100")
    player.click("Map", "1. The toadstool meadow, won", "Play")
    player.play(3)
    player.click("Map", "1. The toadstool meadow, won", "Play on")
