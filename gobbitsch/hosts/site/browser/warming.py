"""What every start of the site needs, done once. `python.js` keeps the memory after it."""

import json

from gobbitsch.base.files import decode
from gobbitsch.hosts.site.browser.precompiling import use_compiled_templates
from gobbitsch.hosts.site.browser.tab import BrowserTab
from gobbitsch.ui.address import HOME


def warm_up(edition: str, lang: str) -> None:
    """Opens the first screens in tabs that nobody sees, for their imports and their pictures."""
    use_compiled_templates()
    decode(b"{}")  # Every saved game is read with the library that this loads.
    for address in (HOME, "play", "play?game=new"):
        tab = BrowserTab(edition, lang, "")
        for event in ({"open": address}, {"message": {"hello": True}}):
            tab.begin(json.dumps({**event, "files": [], "isAll": False}))
