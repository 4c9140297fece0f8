"""The views that the site shows before its Python is ready."""

from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.hosts.rehearsal import rehearse
from gobbitsch.hosts.routes import Routes
from gobbitsch.ui.actions import Choose, Go
from gobbitsch.ui.address import HOME, Address
from gobbitsch.ui.messages import Message
from gobbitsch.ui.page import Page
from gobbitsch.ui.rendering import Rendering
from gobbitsch.ui.screen import Waiting


def early_views(routes: Routes) -> Message:
    """The views for each language under `early`, and their pictures under `media`."""
    early = {}
    media: dict[str, str] = {}
    for lang in LANGUAGES:
        _ = Translator(lang)
        page, home = rehearse(routes, f"?lang={lang}", lang)
        waiting = Rendering(Waiting(), _)
        media |= home.pop("media") | waiting.media
        early[lang] = {
            "home": home,
            "waiting": home | {"html": waiting.html},
            "addresses": _addresses(page),
            "progress": _("Loading …"),
            "save": _("Save or share the file"),
        }
    return {"early": early, "media": media}


def _addresses(page: Page) -> dict[str, str]:
    """The address that each of a page's actions leads to."""
    addresses = {}
    for key, action in page.offers.items():
        if isinstance(action, Go):
            addresses[key] = action.address
        elif isinstance(action, Choose):
            addresses[key] = str(Address(HOME, {action.name: action.value}))
    return addresses
