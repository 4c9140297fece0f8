"""Does the work that every start of the site needs. `python.js` then saves Python's memory."""

from gobbitsch.base.files import decode
from gobbitsch.game.editions.edition import read_edition
from gobbitsch.hosts.rehearsal import FIRST_SCREENS, rehearse
from gobbitsch.hosts.routes import Routes
from gobbitsch.hosts.site.browser.precompiling import use_compiled_templates


def warm_up(edition: str, lang: str) -> None:
    use_compiled_templates()
    decode(b"{}")  # Every saved game is read with the library that this loads.
    routes = Routes(read_edition(edition, ".toml"))
    for address in FIRST_SCREENS:
        rehearse(routes, address, lang)
