"""Opens screens that nobody sees, so that their imports, templates and pictures are ready."""

from gobbitsch.base.store import Store
from gobbitsch.hosts.loop import SliceWorker
from gobbitsch.hosts.routes import Routes
from gobbitsch.hosts.site.browser.mirror import Mirror
from gobbitsch.hosts.site.browser.timers import Timers
from gobbitsch.ui.address import HOME, Address
from gobbitsch.ui.messages import Message
from gobbitsch.ui.page import Host, Page

FIRST_SCREENS = (HOME, "play", "play?game=new")


def rehearse(routes: Routes, address: str, lang: str) -> tuple[Page, Message]:
    """Gives the page and its first update. It has a store in memory, and its timers never run."""
    timers = Timers()
    host = Host(Store(Mirror()), timers, SliceWorker(timers), routes.open, lang)
    page = Page(host, Address.parse(address))
    updates: list[Message] = []
    page.attach(updates.append)
    page.show_again()
    return page, updates[0]
