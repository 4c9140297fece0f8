"""Visits screens as a browser would, by their HTML alone, with a clock that tests wind on."""

import base64
import heapq
import pickle
import secrets
from datetime import datetime
from itertools import count

from bs4 import BeautifulSoup

from gobbitsch import Edition
from gobbitsch.base.disk import Folder
from gobbitsch.base.store import Store
from gobbitsch.hosts.routes import Routes
from gobbitsch.ui.address import Address
from gobbitsch.ui.page import Host, Page

SLICE = 0.01  # seconds that a slice of a job takes


class FakeClock:
    def __init__(self):
        self.seconds = 0
        self._order = count()
        self._timers = []

    def now(self):
        return datetime.now()

    def later(self, seconds, callback):
        calls = [callback]
        heapq.heappush(self._timers, (self.seconds + seconds, next(self._order), calls))
        return calls.clear

    def wait(self, seconds):
        end = self.seconds + seconds
        while self._timers and self._timers[0][0] <= end:
            self.seconds, _order, calls = heapq.heappop(self._timers)
            for call in list(calls):
                call()
        self.seconds = end


class FakeWorker:
    """Jobs and results go through pickles, as they do in the app."""

    def __init__(self, clock):
        self._clock = clock

    def start(self, job, listener):
        on_slice, on_end = listener
        slices = pickle.loads(pickle.dumps(job))()
        cancelled = []

        def work():
            if cancelled:
                return
            try:
                result = pickle.loads(pickle.dumps(next(slices)))
            except StopIteration:
                on_end(None)
            except Exception as error:
                on_end(error)
            else:
                self._clock.later(SLICE, work)
                on_slice(result)

        self._clock.later(SLICE, work)
        return lambda: cancelled.append(True)


class Home:
    """One running Gobbitsch, whose pages share a store."""

    def __init__(self, folder):
        self.folder = folder
        self.store = Store(Folder(folder))
        self.clock = FakeClock()

    def visit(self, address="", edition=None, **routes):
        return Visitor(self, Routes(edition or Edition(), **routes), address)

    def restarted(self):
        """As after a kill: only the disk is left."""
        return Home(self.folder)


class Visitor:
    def __init__(self, home, routes, address):
        self.home = home
        self.effects = []
        self.media = {}
        self.history = []
        self._routes = routes
        host = Host(home.store, home.clock, FakeWorker(home.clock), routes.open, "en")
        self.page = Page(host, Address.parse(address))
        self.page.attach(self._take)
        self.send(hello=True)

    def _take(self, update):
        if update["push"]:
            self.history.append(self.address)
        self.update = update
        self.address = update["address"]
        self.effects += update["effects"]
        self.media |= update["media"]
        self._html = None

    @property
    def html(self):
        self._html = self._html or BeautifulSoup(self.update["html"], "html.parser")
        return self._html

    def text(self, css="#gob-screen"):
        return " ".join(" ".join(each.get_text(" ") for each in self.html.select(css)).split())

    @property
    def notice(self):
        return self.text(".gob-notice [role=alert]")

    def reload(self, home=None):
        self.page.close()
        return Visitor(home or self.home, self._routes, self.address)

    def back(self):
        return self.send(back=self.history.pop())

    def wait(self, seconds=60):
        self.home.clock.wait(seconds)
        return self

    def send(self, **message):
        self.page.receive(message)
        return self

    def controls(self, name):
        """By action, or by the words on them."""
        return [
            each
            for each in self.html.select("[data-do]")
            if name in (each["data-do"], each.get("aria-label"), each.get_text(" ", strip=True))
        ]

    def offers(self, name):
        return any(not each.has_attr("disabled") for each in self.controls(name))

    def act(self, control, **more):
        assert not control.has_attr("disabled")
        if control.has_attr("data-once"):
            more.setdefault("tap", secrets.token_hex(5))
        return self.send(do=control["data-do"], when=int(control["data-when"]), **more)

    def click(self, *names):
        for name in names:
            assert self.controls(name), f"There is no “{name}” in: {self.text()}"
            self.act(self.controls(name)[-1])
        return self

    def type(self, name, text):
        return self.act(self.controls(name)[0], text=text)

    def value(self, name):
        return self.controls(name)[0]["value"]

    def select(self, label, words):
        [field] = [
            each for each in self.html.select("label") if each.span and each.span.text == label
        ]
        option = next(each for each in field.select("option") if each.text.startswith(words))
        return self.send(do=option["value"])

    def upload(self, name, data):
        control = self.html.select_one("input[type=file]")
        return self.act(control, name=name, data=base64.b64encode(data).decode())

    def download(self, name):
        self.effects.clear()
        self.click(name)
        if not self.heard("Download"):
            self.wait()
        [effect] = self.heard("Download")
        return effect["name"], base64.b64decode(effect["data"])

    def heard(self, kind):
        return [effect for effect in self.effects if effect["kind"] == kind]

    # At the table

    def play(self, clicks, rng):
        """So many clicks that bring the game forward, or until it is over."""
        for _ in range(clicks):
            self.wait()
            if self.offers("tap again"):
                break
            ways = [each for each in self.html.select(".gob-next") if not each.has_attr("disabled")]
            jumps = [each for each in ways if each["data-do"] == "tap jump"]
            acts = [each for each in ways if each["data-do"] != "tap pass"]
            self.act(rng.choice(jumps or acts or ways))
        return self.wait()

    def undo(self):
        self.click("Undo")
        return self.click("Yes, take it back") if self.offers("Yes, take it back") else self

    def fields(self):
        """What a screen reader is told of the board."""
        return [each["aria-label"] for each in self.html.select(".gob-hotspot")]
