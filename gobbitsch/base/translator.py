"""The translator: Babel, over the catalogues in `locale/`."""

import gettext
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel.lists import format_list

from gobbitsch.base.checks import one_of
from gobbitsch.base.system_language import system_languages

CATALOGUES = Path(__file__).parent / "locale"


def _header(catalogue: Path, name: str) -> str:
    with catalogue.open(encoding="utf-8") as lines:
        found = (re.match(rf'"{name}: (.+)\\n"', line) for line in lines)
        return next(filter(None, found))[1]


# Each catalogue is a language. Its header has the language's own name, and its locale.
_FILES = {file.stem: file for file in sorted(CATALOGUES.glob("*.po"))}
LANGUAGES = {"en": "English"} | {
    code: _header(file, "Language-Team") for code, file in _FILES.items()
}
_LOCALES = {"en": "en_GB"} | {code: _header(file, "Language") for code, file in _FILES.items()}


@dataclass(frozen=True, init=False)
class Translator:
    """Translates when called: name it `_`, and the catalogue finds its messages.

    It is passed along, never installed globally.

    >>> _ = Translator("de")
    >>> _("Roll")
    'Würfeln'
    """

    lang: str

    def __init__(self, lang: str | None = None) -> None:
        """Speak `lang`, or else the system's language, or else English."""
        if lang is None:
            lang = next((code for code in system_languages() if code in LANGUAGES), "en")
        one_of("lang", lang, LANGUAGES)
        object.__setattr__(self, "lang", lang)

    @property
    def locale(self) -> str:
        """The locale in which Babel formats numbers, dates and lists."""
        return _LOCALES[self.lang]

    def __call__(self, message: str) -> str:
        return _catalogue(self.lang).gettext(message)

    def ngettext(self, one: str, many: str, count: int) -> str:
        """The message for this count, with `{count}` still to be filled in."""
        return _catalogue(self.lang).ngettext(one, many, count)

    def pgettext(self, sense: str, message: str) -> str:
        """Translate a word that has two senses. `sense` says which one is meant."""
        return _catalogue(self.lang).pgettext(sense, message)

    def all_of(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self.locale)

    def any_of(self, items: Sequence[str]) -> str:
        return format_list(items, "or", locale=self.locale)


@cache
def _catalogue(lang: str) -> gettext.NullTranslations:
    """Compile a language's catalogue in memory, so that no binary copy of it can go stale."""
    if lang == "en":
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with _FILES[lang].open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
