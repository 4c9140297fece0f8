"""Tells the user where the game is, and how a tablet gets in."""

import sys
import threading
import webbrowser
from html import escape

import segno

from gobbitsch.base.translator import Translator


def announce(url: str, _: Translator, *, browser: bool) -> None:
    print(_("Gobbitsch is ready. Open it at:"), f"\n\n    {url}\n")
    print(_("Keep this window open while you play. Ctrl-C stops the game."), flush=True)
    if browser:  # some browsers block their caller until they are closed
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def invite(urls: list[str], _: Translator) -> None:
    if not urls:
        print(_("This computer is in no network, so no tablet can reach it."), end="\n\n")
        return
    print(_how(_), end="\n\n")
    if sys.stdout.isatty():  # in a log it would be so much noise; the home page has it too
        segno.make_qr(urls[0]).terminal(compact=True, border=2)
    print(*(f"    {url}" for url in urls), "", _what_it_shares(_), "", sep="\n")


def invitation(urls: list[str], _: Translator) -> str:
    """The home page's section, to show on a projector."""
    alt = _("QR code")
    codes = "".join(
        f'<figure><img alt="{alt}" src="{segno.make_qr(url).svg_data_uri(light="white")}">'
        f"<figcaption>{escape(url)}</figcaption></figure>"
        for url in urls
    )
    heading = _("On a tablet")
    return (
        f'<section id="tablet"><h2>{heading}</h2><p>{_how(_)}</p>'
        f"<div>{codes}</div><p>{_what_it_shares(_)}</p></section>"
    )


def _how(_: Translator) -> str:
    return _("Scan this code with a tablet that is in the same network.")


def _what_it_shares(_: Translator) -> str:
    return _(
        "Whoever has this link can use Gobbitsch on this computer, and can see and change its "
        "saved games, class tallies and boards. The connection is not encrypted, so use a network "
        "that you trust. The link ends when Gobbitsch stops."
    )
