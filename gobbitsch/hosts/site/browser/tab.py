"""The page of one tab. `worker.js` calls `begin`, stores the changes, and then calls `end`."""

import json

from gobbitsch.base.store import Store
from gobbitsch.game.editions.edition import read_edition
from gobbitsch.hosts.routes import Routes
from gobbitsch.hosts.site.browser.helper import SiteWorker
from gobbitsch.hosts.site.browser.mirror import Mirror, take_news
from gobbitsch.hosts.site.browser.timers import Timers
from gobbitsch.ui.address import Address
from gobbitsch.ui.messages import Message
from gobbitsch.ui.page import Host, Page


class BrowserTab:
    def __init__(self, edition: str, lang: str, url: str, notebooks: str = "{}") -> None:
        self._mirror = Mirror()
        self._store = Store(self._mirror)
        self._timers = Timers()
        self._worker = SiteWorker(self._timers)
        game = read_edition(edition, ".toml")
        routes = Routes(game, site_url=url, notebooks=json.loads(notebooks))
        self._host = Host(self._store, self._timers, self._worker, routes.open, lang)
        self._page: Page | None = None
        self._updates: list[Message] = []

    def begin(self, text: str) -> str:
        """Takes an event with the `files` that other tabs have changed, and gives our changes."""
        event = json.loads(text)
        take_news(self._mirror, self._store, event)
        match event:
            case {"open": address}:
                self._page = Page(self._host, Address.parse(address))
                self._page.attach(self._updates.append)
            case {"message": message} if self._page:
                self._page.receive(message)
            case {"result": result}:
                self._worker.hear(result)
            case {"tick": True}:
                self._timers.run_next()
        return json.dumps(self._mirror.changes())

    def end(self, refusal: str) -> str:
        """Gives `updates` for the shell, `orders` for the helper, and the `wait` until a tick."""
        was_refused = bool(self._mirror.late_refusal)
        self._mirror.note_stored(refusal)
        if self._page and was_refused != bool(self._mirror.late_refusal):
            self._page.show_again()
        orders = self._worker.orders
        answer = json.dumps({"updates": self._updates, "orders": orders, "wait": self._timers.wait})
        self._updates.clear()
        orders.clear()
        return answer
