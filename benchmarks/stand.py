"""The app on loopback with a data folder of its own, and Chromium. For Linux and macOS."""

import json
import re
import shutil
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, Route, sync_playwright

from tests.servers import serving

_ROOT = Path(__file__).parent.parent
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Stand:
    """`outside` lists the requests to other hosts, which are all blocked."""

    def __init__(self, browser: Browser, server: Any, home: Path) -> None:
        self._browser, self.server, self.home = browser, server, home
        self.outside: list[str] = []
        self.errors: list[str] = []

    def visit(self, url: str, **_: object) -> Page:
        context = self._browser.new_context(viewport={"width": 1280, "height": 720})
        context.set_default_timeout(120_000)
        context.route(re.compile(r"^(?!http://127\.0\.0\.1:)"), self._block)
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.goto(url)
        return page

    def kernels(self) -> list[psutil.Process]:
        return list(psutil.Process(self.server.process.pid).children())

    def ask_kernel(self) -> dict[str, Any]:
        answer = self.home / "answer.json"
        answer.unlink(missing_ok=True)
        self.kernels()[-1].send_signal(signal.SIGUSR1)
        while not answer.exists():
            time.sleep(0.01)
        return dict(json.loads(answer.read_bytes()))

    def _block(self, route: Route) -> None:
        self.outside.append(route.request.url)
        route.abort()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)


@contextmanager
def stand(browser: Browser, *, probed: bool = False) -> Iterator[Stand]:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        if probed:
            startup = home / "ipython" / "profile_default" / "startup"
            startup.mkdir(parents=True)
            call = f"listen({str(home / 'answer.json')!r})"
            (startup / "probe.py").write_text(f"from benchmarks.probe import listen\n{call}\n")
        with serving(home, "play", PYTHONPATH=str(_ROOT)) as server:
            app = Stand(browser, server, home)
            yield app
            for context in browser.contexts:
                context.close()
        if app.outside or app.errors:
            print("Outside requests:", app.outside, "Script errors:", app.errors)
