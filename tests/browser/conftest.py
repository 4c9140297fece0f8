import os
import re
import shutil

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.servers import PATIENCE, serving
from tests.sites import build_from_a_wheel, hosting

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Browsers trust loopback as they do HTTPS. Under this name it is what a tablet sees: plain HTTP.
TABLET = "--host-resolver-rules=MAP parent.test 127.0.0.1"
# Without this, the headless shell rounds each letter's width, as a browser's window doesn't.
FINE_LETTERS = "--font-render-hinting=none"
# The headless shell is Chromium without its windows, and needs about half the processor time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

expect.set_options(timeout=PATIENCE * 500)


@pytest.fixture(scope="session")
def launch_options():
    setting = os.environ.get("GOBBITSCH_CHROMIUM")
    path = next(filter(None, map(shutil.which, [setting] if setting else CHROMIUMS)), None)
    if not path:
        verdict = pytest.fail if os.environ.get("CI") else pytest.skip
        verdict("No Chromium. Put it on PATH, or name it in GOBBITSCH_CHROMIUM.")
    return {"executable_path": path, "args": [*QUIET, TABLET, FINE_LETTERS]}


@pytest.fixture(scope="module")
def browser(launch_options):
    """Playwright ends with each test file, since its event loop would be in other tests' way."""
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options) as chromium:
        yield chromium


@pytest.fixture
def visit(browser):
    """Opens an address in a new window. The page must ask for nothing outside this machine."""
    faults = []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    def open_page(url, width=1280, height=720, script="", is_ours=True, **device):
        context = browser.new_context(viewport={"width": width, "height": height}, **device)
        context.set_default_timeout(PATIENCE * 500)
        context.route(re.compile(r"^(?!(blob:)?http://(127\.0\.0\.1|parent\.test):)"), refuse)
        context.add_init_script(script)
        page = context.new_page()
        if is_ours and "/lab/" not in url:
            page.on("pageerror", lambda error: faults.append(str(error)))
        page.goto(url)
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The workers of one run share one build."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own) / "site"
    with FileLock(folder.with_suffix(".lock")):
        return folder / "host" if folder.exists() else build_from_a_wheel(folder)


@pytest.fixture
def host(browser, site):
    with hosting(site) as server:
        yield server


@pytest.fixture
def app(browser, tmp_path):
    with serving(tmp_path, "play") as server:
        yield server
    assert "Traceback" not in server.output


@pytest.fixture
def lab(browser, tmp_path):
    with serving(tmp_path, "lab", tmp_path / "notebooks") as server:
        yield server
