import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.servers import PATIENCE, serving

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# Browsers trust loopback as they do HTTPS. Under this name it is what a tablet sees: plain HTTP.
TABLET = "--host-resolver-rules=MAP parent.test 127.0.0.1"


@pytest.fixture(scope="module")  # Playwright's event loop must not outlast these tests
def browser():
    setting = os.environ.get("GOBBITSCH_CHROMIUM")
    names = [setting] if setting else ["chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        verdict = pytest.fail if os.environ.get("CI") else pytest.skip
        verdict("No Chromium. Put it on PATH, or name it in GOBBITSCH_CHROMIUM.")
    expect.set_options(timeout=PATIENCE * 500)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*QUIET, TABLET])


@pytest.fixture
def visit(browser):
    """Opens an address in a new window. The page must ask for nothing outside this machine."""
    contexts, outside = [], []

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    def open_page(url, width=1280, height=720, script="", **device):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **device))
        contexts[-1].set_default_timeout(PATIENCE * 500)
        contexts[-1].route(re.compile(r"^(?!http://(127\.0\.0\.1|parent\.test):)"), refuse)
        contexts[-1].add_init_script(script)
        page = contexts[-1].new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert outside == []


@pytest.fixture(scope="module")
def app(browser, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("app"), "play") as server:
        yield server


@pytest.fixture
def lab(browser, tmp_path):
    with serving(tmp_path, "lab", tmp_path / "notebooks") as server:
        yield server
