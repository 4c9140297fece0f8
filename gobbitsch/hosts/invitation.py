"""Tells the user where the game is, and how a tablet gets in."""

import sys
import threading
import webbrowser
from collections.abc import Sequence

from gobbitsch.base.translator import Translator
from gobbitsch.home.sharing import how_to_join, what_it_shares


def announce(url: str, _: Translator, *, browser: bool) -> None:
    print(_("Gobbitsch is ready. Open it at:"), f"\n\n    {url}\n")
    print(_("Keep this window open while you play. Ctrl-C stops the game."), flush=True)
    if browser:  # Some browsers block their caller until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def invite(urls: Sequence[str], _: Translator) -> None:
    import segno

    if not urls:
        print(_("This computer isn’t on a network, so no tablet can reach it."), end="\n\n")
        return
    print(how_to_join(_), end="\n\n")
    if sys.stdout.isatty():  # In a log, the QR code would only be noise.
        segno.make_qr(urls[0]).terminal(compact=True, border=2)
    print(*(f"    {url}" for url in urls), "", what_it_shares(_), "", sep="\n")
