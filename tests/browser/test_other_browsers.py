"""A game, a PDF and a reload, in Firefox and in WebKitGTK, through WebDriver."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.browser.player import DOUBLE_TAP
from tests.servers import serving, wait_until
from tests.sites import hosting

pytestmark = pytest.mark.slow

IS_READY = "return !document.querySelector('.gob-loading, .gob[data-busy]')"
CATCH_DOWNLOADS = """
const blobs = new Map();
const create = URL.createObjectURL;
URL.createObjectURL = (blob) => { const url = create(blob); blobs.set(url, blob); return url; };
HTMLAnchorElement.prototype.click = async function () {
    window.downloaded = await blobs.get(this.href).slice(0, 4).text();
};"""


def program(name):
    return shutil.which(name) or pytest.skip(f"No {name} on PATH.")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1400x1000x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(path, env=os.environ | display)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(params=["app", "site"])
def address_of(request, tmp_path):
    if request.param == "app":
        with serving(tmp_path, "play") as app:
            yield lambda screen, choices: f"{app.page(screen)}&{choices}"
    else:
        with hosting(request.getfixturevalue("site")) as host:
            yield lambda screen, choices: f"{host.url}#/{screen}?{choices}"


@pytest.mark.parametrize("start_browser", [firefox, webkit])
def test_a_game_a_reload_and_a_pdf(start_browser, address_of):
    def found(css):
        wait_until(
            lambda: driver.execute_script(IS_READY) and driver.find_elements("css selector", css)
        )
        return driver.find_elements("css selector", css)

    def tap(control):
        time.sleep(DOUBLE_TAP / 1000)  # Without a pause, the page takes each tap for a slip.
        control.click()

    def press(control):
        driver.execute_script("arguments[0].click()", control)

    def play(clicks, choose=tap):
        for _ in range(clicks):
            ways = {each.get_attribute("data-do"): each for each in found(".gob-next:enabled")}
            if "tap again" in ways:
                break
            choose(ways.get("tap jump", next(iter(ways.values()))))
        found(".gob-next:enabled")
        return [each.get_attribute("aria-label") for each in found(".gob-hotspot")]

    with start_browser() as driver:
        driver.set_window_size(1280, 900)
        driver.get(address_of("play", "speed=instant&north_player=champion&lang=en"))
        board = play(8)
        driver.refresh()
        assert play(0) == board
        play(2000, press)
        assert "won" in found(".gob-banner")[0].text

        driver.get(address_of("print", "lang=en"))
        found(".gob-page img:not(.gob-hopping)")
        driver.execute_script(CATCH_DOWNLOADS)
        found("#gob-download-pdf:enabled")[0].click()
        wait_until(lambda: driver.execute_script("return window.downloaded") == "%PDF")
