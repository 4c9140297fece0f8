"""The site on a bad network, with a storage that fails, and on an iPad's home screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_site import TALLY, opened
from tests.servers import wait_until
from tests.support import DATA

pytestmark = pytest.mark.slow

FAULTS = ("stall", "cut", "reset")
# A part of the path of each file, with the document first.
FILES = (
    *(
        "game/?",
        "files/worker-",
        "loader-",
        "runtime-",
        ".wasm",
        "standard-",
        "libraries-",
        "files/game-",
    ),
    *("printing-", "spreadsheets-", "small-icon", "large-icon", "service-worker", "index.html"),
)
IS_READY = ".gob-offline-copy > [data-copy=ready]"
ON_THE_HOME_SCREEN = """
navigator.standalone = true;
window.shared = [];
window.asked = 0;
navigator.canShare = () => true;
navigator.share = async ({files}) => {
    if (shared.push(files[0].name) === 1) throw new DOMException("", "NotAllowedError");
};
StorageManager.prototype.persist = async () => ++asked;
"""
CUT_THE_CONNECTION = """() => {
    const real = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...given) {
        IDBDatabase.prototype.transaction = real;
        this.close();
        return real.apply(this, given);
    };
}"""


def loads_prints_and_goes_offline(visit, host):
    page = visit(f"{host.url}licences.txt")
    page.evaluate("url => { location.href = url }", f"{host.url}?#/print")
    page.locator(".gob-page img:not(.gob-hopping)").wait_for(timeout=150_000)
    expect(page.locator(".gob-notice")).to_have_count(0)
    opened(page, "")
    expect(page.locator(IS_READY)).to_be_visible(timeout=150_000)
    return page


def test_it_gets_through_when_every_file_fails_once(visit, host):
    host.faults |= {name: [FAULTS[1 + n % 2]] for n, name in enumerate(FILES[2:])}
    host.faults["libraries-"] = ["stall"]
    page = loads_prints_and_goes_offline(visit, host)
    assert not any(host.faults.values())
    with page.expect_popup() as licences:
        page.get_by_role("link", name="Licences").click()
    expect(licences.value.locator("body")).to_contain_text("sources/python_bidi-0.4.2")


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("name", FILES)
def test_it_gets_through_when_one_file_fails(visit, host, name, fault):
    if (name, fault) == ("game/?", "reset"):
        pytest.skip("Without a single byte of the document, the browser shows its own error.")
    host.faults[name] = [fault]
    loads_prints_and_goes_offline(visit, host)
    assert not host.faults[name]


def test_a_start_that_fails_says_so_and_its_button_tries_again(visit, host):
    host.faults["files/worker-"] = ["cut"]
    page = visit(host.url, script="sessionStorage.setItem('gobbitsch-failures', 9)")
    expect(page.get_by_role("heading", name="Gobbitsch couldn’t load.")).to_be_visible()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".gob-door-play")).to_be_visible()
    expect(page.locator(".gob-offline-copy :visible")).to_have_text("Not ready for offline use yet")


def test_print_and_the_offline_copy_go_on_after_many_failures(visit, host):
    host.faults["printing-"] = ["cut"] * 1000
    player = opened(page := visit(f"{host.url}#/print"))
    expect(player[".gob-stuck"]).to_contain_text("didn’t load")
    host.faults["spreadsheets-"] = ["cut"] * 4
    host.faults["printing-"].clear()
    player.click("Try again")
    player[".gob-page img:not(.gob-hopping)"].wait_for()
    expect(player[".gob-notice"]).to_have_count(0)
    opened(page, "")
    expect(page.locator(IS_READY)).to_be_visible()


def test_a_cut_connection_raises_no_alarm_and_cleared_data_can_be_restored(visit, host):
    player = opened(page := visit(host.url + TALLY))
    player['[aria-label="Pair 1"]'].fill("Ida")
    player.settle()
    page.evaluate("""() => new MutationObserver(() => {
        window.alarm ||= document.querySelector(".gob-notice")?.textContent;
    }).observe(document.body, {childList: true, subtree: true})""")
    page.workers[0].evaluate(CUT_THE_CONNECTION)
    player['[aria-label="Pair 2"]'].fill("Mia")
    player.settle()
    owls = DATA / "backups" / "owls.gobbitsch"
    opened(page, "backup").open_file("Restore", owls)
    expect(player["ul"]).to_contain_text("2 classes")
    clearing = {"origin": page.evaluate("location.origin"), "storageTypes": "all"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", clearing)
    expect(player["ul"]).to_contain_text("0 classes")
    player.open_file("Restore", owls)
    restored = ["1 game", "1 board", "1 class", "1 class tally", "0 Cup teams"]
    expect(player["ul li"]).to_have_text(restored)
    assert not page.evaluate("window.alarm")
    opened(page, "")
    expect(page.locator(IS_READY)).to_be_visible()
    page.reload()
    expect(opened(page, "backup")["ul li"]).to_have_text(restored)


def test_an_ipads_home_screen_shares_files_and_asks_for_lasting_storage(visit, host):
    player = opened(page := visit(f"{host.url}#/backup", script=ON_THE_HOME_SCREEN, has_touch=True))
    assert page.evaluate("asked") == 0
    assert page.workers[0].evaluate("!/native code/.test(WebAssembly.compile)")
    player.open_file("Restore", DATA / "backups" / "owls.gobbitsch")
    wait_until(lambda: page.evaluate("asked") == 1)
    player.click("Back up")
    page.get_by_role("button", name="Save or share the file").click()
    first, again = page.evaluate("shared")
    assert first == again
    assert first.endswith(".gobbitsch")
