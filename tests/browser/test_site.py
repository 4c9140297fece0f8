"""The static site: Pyodide, the browser's storage and the service worker."""

import base64
import json
import pickle
import shutil
import subprocess
import sys

import pypdfium2
import pytest
from playwright.sync_api import expect

from gobbitsch import Edition, Tally
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.computer.simulation.by_compiled import play_range
from gobbitsch.computer.simulation.plan import Plan
from gobbitsch.game.editions.edition import write_edition
from gobbitsch.saves.backup import read_backup
from gobbitsch.table.options import TableOptions
from gobbitsch.ui.tasks import one_slice
from tests.browser.player import Player
from tests.browser.test_layout import SIZES, faults
from tests.monkey import SCREENS
from tests.printing.reading import text
from tests.servers import wait_until
from tests.sites import SUBFOLDER, build_from_a_wheel, hosting
from tests.support import DATA

TALLY = "#/lesson-1?page=class"
COMPUTERS = "play?speed=instant&south_player=champion&north_player=runner"
IS_KEPT = "() => navigator.serviceWorker.controller"
IN_THE_HELPER = """job => new Promise(done => {
    const site = JSON.parse(document.getElementById("gob-site").textContent);
    for (const file of Object.values(site.files)) file.url = new URL(file.url, location).href;
    const helper = new Worker(site.files.worker.url, {type: "module"});
    helper.onmessage = ({data}) => data.results?.length && done(data.results[0].slice);
    helper.postMessage({start: {...site, role: "helper", lang: "en", cache: "test"}});
    helper.postMessage({number: 1, job});
})"""


def opened(page, address=None):
    if address is not None:
        page.evaluate("address => { location.hash = `#/${address}` }", address)
    page.locator(".gob-loading").wait_for(state="detached")
    player = Player(page)
    player.settle()
    return player


def in_new_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    return opened(tab)


def test_a_game_is_played_and_outlasts_a_reload(visit, host):
    player = opened(page := visit(f"{host.url}#/play?game=new&speed=instant"))
    player.play(4)
    board = player.fields()
    page.reload()
    assert opened(page).fields() == board
    assert player[".gob-notice"].count() == 0


@pytest.mark.slow
def test_all_four_jobs_work_with_the_host_switched_off(visit, site, tmp_path):
    with hosting(site) as host:
        page = visit(host.url)
        page.wait_for_function(IS_KEPT)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    wait_until(
        lambda: page.evaluate("async () => Boolean(await caches.match('files/python-memory'))")
    )
    page.reload()
    page.click(".gob-door-play")
    player = opened(page)
    player.click("Queen Grizel", "Let’s go!", "More", "Speed: normal", "Speed: fast", "Close")
    for _ in range(50):  # until a roll fits
        player.fields()
        if player["#gob-ask-for-hint:enabled"].count():
            break
        player.play(1)
    player.click("Hint")
    expect(player[".gob-hinted"].first).to_be_attached()
    player.play(4)
    board = player.fields()
    page.reload()
    assert opened(page).fields() == board

    opened(page, "lesson-6?page=computer").click("Play 100 ×")
    expect(player[".gob-lead-in"]).to_contain_text("of 100")

    opened(page, "design").click("b1: 2", "c1: 3", "Make it fair")
    expect(player[".gob-message"]).to_contain_text("fair")
    player["progress"].wait_for(state="detached")

    opened(page, "print")[".gob-page img:not(.gob-hopping)"].wait_for()
    # In a new process, since which pictures a PDF stores only once depends on what is cached.
    subprocess.run(
        [sys.executable, "-m", "gobbitsch", "print", "-o", tmp_path / "kit.pdf"], check=True
    )
    pdf = player.download("Download the PDF").path().read_bytes()
    assert pdf == (tmp_path / "kit.pdf").read_bytes()
    assert player[".gob-notice"].count() == 0


@pytest.mark.slow
def test_a_seed_gives_the_game_and_the_counts_that_it_gives_natively(visit, host, home):
    player = opened(page := visit(f"{host.url}#/{COMPUTERS}"))
    player.click("Let’s go!", "Look back")
    expect(player[".gob-account tr"]).to_have_count(3)
    assert not [path for path in host.asked if ".pdf" in path]
    [game] = read_backup(opened(page, "backup").download("Back up").path().read_bytes())
    table = TableOptions(seed=json.loads(game.data)["seed"])
    home.visit(COMPUTERS, table=table).click("Let’s go!").wait(600)
    [native] = home.folder.glob("past-games/*")
    assert json.loads(native.read_bytes()) == json.loads(game.data)

    plan = Plan(Edition(), PLAYERS["runner"], PLAYERS["random"], 1, 7, "alternate", 5000)
    job = base64.b64encode(pickle.dumps(one_slice(play_range, plan, 0, 50_000))).decode()
    counts = pickle.loads(base64.b64decode(page.evaluate(IN_THE_HELPER, job)))
    assert counts == play_range(plan, 0, 50_000)


@pytest.mark.slow
def test_a_link_carries_a_board_to_another_browser_and_no_host_sees_it(visit, host):
    player = opened(visit(f"{host.url}#/design?page=look"))
    player.root.get_by_label("Title").fill("שרה’s cave")
    player.click("Share", "Copy the link")
    expect(player[".gob-qr"]).to_be_visible()
    expect(player["[data-copies]"]).to_have_attribute("aria-pressed", "true")
    link = player["textarea"].input_value()
    friend = opened(visit(link))
    expect(friend["h1"]).to_contain_text("שרה’s cave")
    friend.click("Keep it", "Change it", "Print it")
    assert "הרש" in text(*pypdfium2.PdfDocument(friend.download("Download the PDF").path()))[::-1]
    assert not [path for path in host.asked if "code=" in path]


@pytest.mark.slow
def test_two_tabs_lose_nothing_over_plain_http_and_a_backup_comes_in(visit, host):
    url = host.url.replace("127.0.0.1", "parent.test")
    one = opened(page := visit(url + TALLY))
    other = in_new_tab(page, url + TALLY)
    for column, player in enumerate((one, other) * 3, 1):
        player[f'[aria-label="Pair 2: {column}"]'].fill("5")
    for player in (one, other):
        expect(player[".gob-sums"]).to_contain_text("of 30")
    opened(other.page, "backup").open_file("Restore", DATA / "backups" / "format-1.gobbitsch")
    expect(other["[role=status] p"]).to_have_text("Added: 1 game, 1 board and 1 class.")
    page.reload()
    expect(opened(page, "backup")["ul"]).to_have_text(
        "1 game1 board2 classes2 class tallies0 Cup teams"
    )


@pytest.mark.slow
def test_workbooks_open_and_save_and_the_keys_print(visit, host, tmp_path):
    player = opened(page := visit(host.url + TALLY))
    player["summary"].click()
    player.open_file("Open a file", DATA / "tallies" / "1-calc.ods")
    expect(player[".gob-sums"]).to_contain_text("16 out of 90")
    saved = player.download("Save as .xlsx").path()
    assert Tally.load(saved).names == ("Red", "Blue", "Green")
    player = opened(page, "lesson-6?page=paper&paper.part=keys")
    key = pypdfium2.PdfDocument(player.download("Download the PDF").path())
    assert "The board is fair." in text(*key)


@pytest.mark.slow
def test_play_goes_on_while_the_storage_is_full(visit, host):
    page = visit(f"{host.url}licences.txt")
    tools = page.context.new_cdp_session(page)
    origin = page.evaluate("location.origin")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.goto(f"{host.url}#/play?game=new&speed=instant")
    player = opened(page)
    player.play(5)
    expect(player[".gob-unsaved"]).to_be_visible()
    board = player.fields()
    assert len(read_backup(player.download("Back up").path().read_bytes())) == 1
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect(player[".gob-unsaved"]).to_have_count(0)
    page.reload()
    assert opened(page).fields() == board


def test_the_home_page_needs_no_python(visit, host):
    page = visit(f"{host.url}licences.txt", locale="de-AT")
    held = []
    page.context.route("**/*.bin", lambda route: held.append(route))  # noqa: PLW0108
    page.goto(host.url)
    player = Player(page)
    expect(player[".gob-door-play"]).to_contain_text("Spielen")
    player.click("English")
    player[".gob-door-play"].click()
    expect(player[".gob-waiting"]).to_have_text("The goblins are on their way …")
    page.go_back()
    expect(player[".gob-door-play"]).to_contain_text("Play")
    expect(page.locator(".gob-loading progress")).to_be_visible()
    page.goto(host.url)
    expect(player[".gob-door-play"]).to_contain_text("Play")


@pytest.mark.parametrize(
    "old", [{"script": "delete window.WebAssembly"}, {"java_script_enabled": False}]
)
def test_an_old_browser_gets_the_pdfs(visit, host, old):
    page = visit(host.url, **old)
    expect(page.get_by_role("heading").first).to_have_text("This browser is too old for Gobbitsch.")
    links = page.get_by_role("link")
    assert links.count() == 12
    assert page.request.get(host.url + links.last.get_attribute("href")).body()[:4] == b"%PDF"


@pytest.mark.slow
def test_an_update_mixes_no_versions_and_loses_nothing(visit, site, tmp_path):
    (tmp_path / "second.toml").write_text(write_edition(Edition(title="<b>Second")))
    second = build_from_a_wheel(tmp_path, tmp_path / "second.toml") / SUBFOLDER
    root = shutil.copytree(site, tmp_path / "root")
    with hosting(root) as host:
        old = opened(page := visit(host.url + TALLY))
        old['[aria-label="Pair 1"]'].fill("Zoë")
        page.wait_for_function(IS_KEPT)
        update = "async () => (await navigator.serviceWorker.ready).update()"
        is_done = "async () => !(await navigator.serviceWorker.ready).installing"
        shutil.rmtree(root / SUBFOLDER)
        shutil.copytree(second, root / SUBFOLDER, ignore=shutil.ignore_patterns("index.html"))
        for motto in ("The hunt for the golden Göffel", "<b>Second"):  # half uploaded, then whole
            page.evaluate(update)
            wait_until(lambda: page.evaluate(is_done))
            new = in_new_tab(page, host.url)
            expect(new["header p"]).to_have_text(motto)
            new.page.close()
            shutil.copy(second / "index.html", root / SUBFOLDER)
    kit = opened(page, "print").download("Download the PDF")
    assert kit.suggested_filename == "gobbitsch-kit.pdf"
    page.reload()
    assert "second" in opened(page).download("Download the PDF").suggested_filename
    expect(opened(page, TALLY[2:])['[aria-label="Pair 1"]']).to_have_value("Zoë")
    wait_until(lambda: len(page.evaluate("caches.keys()")) == 1)


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "de"])
def test_every_screen_has_all_that_it_imports(visit, host, lang):
    page = visit(host.url, 390 if lang == "de" else 1280)
    found = {}
    for address in (*SCREENS, *(f"lesson-{number}?page=paper" for number in range(1, 7))):
        player = opened(page, f"{address}{'&' if '?' in address else '?'}lang={lang}")
        found[address] = faults(player, SIZES[:1]) + player[".gob-notice"].all_text_contents()
    assert {address: each for address, each in found.items() if each} == {}
    opened(page, "").click("English")
    player = opened(page, "design?page=boards")
    player.open_file("Open a file", DATA / "boards" / "classic" / "german-colours-windows.csv")
    opened(page, "print")["summary:text('Title and names')"].click()
    player.root.get_by_label("Title").fill("Ωμέγα שלום عبدالله 猫")
    expect(player[".gob-warning"]).to_contain_text("No font has 猫 (U+732B).")
    assert player[".gob-notice"].count() == 0
