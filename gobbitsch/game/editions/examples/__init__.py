"""The editions that come with Gobbitsch."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gobbitsch.base.errors import N_
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.base.wording import decimal
from gobbitsch.game.editions.edition import Edition, read_edition


class Example(NamedTuple):
    """An example edition. Its figures come from games of two runners who take turns to start."""

    name: str
    title: str
    rounds: int
    south_wins: float  # in percent

    def edition(self, _: Translator) -> Edition:
        return replace(_load(self.name), title=_(self.title))

    def label(self, _: Translator) -> str:
        text = _("{title} · {rounds} rounds · wins {south}:{north}")
        south, north = (decimal(wins, _) for wins in (self.south_wins, 100 - self.south_wins))
        return text.format(title=_(self.title), rounds=self.rounds, south=south, north=north)


EXAMPLES = (
    Example("little-meadow", N_("The little meadow"), 8, 50.4),
    Example("maze", N_("The maze"), 30, 50.0),
    Example("island", N_("The island"), 20, 49.8),
    Example("molehills", N_("The molehills"), 23, 50.1),
    Example("goeffel-race", N_("The Göffel race"), 30, 50.0),
    Example("two-hedges", N_("The two hedges"), 31, 50.1),
    Example("long-way", N_("The long way"), 14, 50.0),
    Example("big-arena", N_("The big arena"), 26, 50.2),
    Example("wide-field", N_("The wide field"), 19, 49.7),
    Example("restless-squig", N_("The restless Squig"), 20, 50.0),
)


def retitled(edition: Edition, _: Translator) -> Edition:
    """Translate the title of an example edition. Any other edition is returned as it is."""
    for example in EXAMPLES:
        titles = (Translator(lang)(example.title) for lang in LANGUAGES)
        if edition.board == _load(example.name).board and edition.title in titles:
            return replace(edition, title=_(example.title))
    return edition


@cache
def _load(name: str) -> Edition:
    """Read an example. This avoids `Edition.load`, whose guess at the encoding is slow."""
    path = Path(__file__).with_name(f"{name}.toml")
    return read_edition(path.read_text("utf-8"), path.name)
