"""The colour words that people may type, in English and German."""

from typing import Final

CLASSIC_COLOURS: Final = ("red", "orange", "yellow", "green", "blue", "purple")

_OTHER_SPELLINGS: Final = {
    "red": "rot",
    "orange": "",
    "yellow": "gelb",
    "green": "grün gruen grun",
    "blue": "blau",
    "purple": "violet lila violett",
    "pink": "rosa",
    "brown": "braun",
    "turquoise": "türkis tuerkis",
    "grey": "gray grau",
    "white": "weiss",  # casefold() turns ß into ss
    "black": "schwarz",
}

COLOUR_NAMES: Final = {
    spelling: name
    for name, others in _OTHER_SPELLINGS.items()
    for spelling in (name, *others.split())
}
"""This maps every case-folded spelling to the colour's English name."""
