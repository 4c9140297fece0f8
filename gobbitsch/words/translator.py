"""The translator: gettext over the catalogues in `locale/`."""

import gettext
import io
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from gobbitsch.game.errors import N_, one_of
from gobbitsch.words.system import system_languages

LANGUAGES = {"en": "English", "de": "Deutsch"}
CATALOGUES = Path(__file__).parent / "locale"


class Words:
    """Translates when called: name it `_`, and the catalogue finds its messages.

    >>> _ = Words("de")
    >>> _("Roll")
    'Würfeln'
    """

    def __init__(self, lang: str | None = None) -> None:
        """Speak `lang`, or else the system's language, or else English."""
        if lang is None:
            lang = next((code for code in system_languages() if code in LANGUAGES), "en")
        one_of("lang", lang, LANGUAGES)
        self.lang = lang
        self._catalogue = _catalogue(lang)

    def __call__(self, message: str) -> str:
        return self._catalogue.gettext(message)

    def ngettext(self, one: str, many: str, count: int) -> str:
        """The message for this count, with `{count}` still to be filled in."""
        return self._catalogue.ngettext(one, many, count)

    def all_of(self, items: Sequence[str]) -> str:
        return self._list(items, self(N_("{some} and {last}")))

    def any_of(self, items: Sequence[str]) -> str:
        return self._list(items, self(N_("{some} or {last}")))

    @staticmethod
    def _list(items: Sequence[str], pattern: str) -> str:
        *some, last = items
        return pattern.format(some=", ".join(some), last=last) if some else last


@cache
def _catalogue(lang: str) -> gettext.NullTranslations:
    """Compiled in memory, so that no binary copy of a catalogue can go stale."""
    if lang == "en":
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with (CATALOGUES / f"{lang}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
