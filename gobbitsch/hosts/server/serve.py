"""Starts the app, and stops it."""

import asyncio
import sys
from pathlib import Path

from gobbitsch.base.data_folder import data_folder, save_all, store_in
from gobbitsch.base.files import FileError
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import as_edition
from gobbitsch.hosts.invitation import announce, invite
from gobbitsch.hosts.listening import LOOPBACK
from gobbitsch.hosts.loop import LoopClock
from gobbitsch.hosts.rehearsal import FIRST_SCREENS, rehearse
from gobbitsch.hosts.routes import Routes
from gobbitsch.hosts.server.handlers import App, application
from gobbitsch.hosts.server.link import keep_link, lasting_link
from gobbitsch.hosts.server.open_pages import OpenPages
from gobbitsch.hosts.server.pupils import Pupils
from gobbitsch.hosts.server.tablet_stores import TabletStores
from gobbitsch.hosts.server.worker import ProcessWorker
from gobbitsch.hosts.stopping import CTRL_C, OTHER_STOPS, on_signals
from gobbitsch.ui.page import Host

_BETWEEN_REHEARSALS = 0.5  # seconds


async def serve_app(
    file: Path | None,
    _: Translator,
    *,
    host: str | None,
    port: int | None,
    browser: bool,
    new_link: bool,
    follows_browser: bool,
) -> None:
    edition = as_edition(file)
    folder = data_folder()
    store = store_in(folder)
    link = lasting_link(folder, LOOPBACK if host is None else host, port, renew=new_link)
    shared = () if host is None else tuple(link.shared_urls())
    try:
        keep_link(folder, link, keeps_port=port is None)
    except FileError as error:
        if new_link:
            raise
        print(_("The link ends when Gobbitsch stops."), error.describe(_), file=sys.stderr)

    loop = asyncio.get_running_loop()
    pupils = Pupils(link.token, shared, edition, store, TabletStores(folder / "tablets"))
    routes = Routes(edition, shared=shared, invite=None if host is None else pupils.invite)
    pages = OpenPages(Host(store, LoopClock(loop), ProcessWorker(loop), routes.open, _.lang))
    app = App(link, _.lang, follows_browser, pages, pupils)
    application(app).listen(link.port, link.host, max_body_size=1)
    stopped = asyncio.Event()
    on_signals(CTRL_C, lambda: _stop_unless_unsaved(stopped, _))
    on_signals(OTHER_STOPS, stopped.set)
    if host is not None:
        invite(shared, _)
    announce(link.url(), _, browser=browser)
    # The browser takes a while to open, and the user to choose. Each screen is ready before that.
    for number, address in enumerate(FIRST_SCREENS):
        loop.call_later(number * _BETWEEN_REHEARSALS, rehearse, routes, address, _.lang)
    await stopped.wait()


def _stop_unless_unsaved(stopped: asyncio.Event, _: Translator) -> None:
    """Stop the app. If some work can't be saved, warn first, and stop at the second Ctrl-C."""
    if refusal := save_all():
        on_signals(CTRL_C, stopped.set)
        advice = _("Some work isn’t saved yet. To stop and lose it, press Ctrl-C again.")
        print(refusal.describe(_), advice, sep="\n", file=sys.stderr)
    else:
        stopped.set()
