"""Reads special fields from a caller's lists, and from the lines that `str(board)` ends with."""

import re
from collections.abc import Iterable
from typing import Any

from gobbitsch.base.checks import plain
from gobbitsch.base.errors import N_
from gobbitsch.game.errors import SpecialFieldError
from gobbitsch.game.special.fields import SPECIAL_KEYS, SpecialFields, Tunnel
from gobbitsch.game.terms import COLUMNS, SIZES, Field

_FIELD = re.compile(f"[{COLUMNS}][1-{SIZES[-1]}]")
_LINE = re.compile(rf"\s*({'|'.join(SPECIAL_KEYS)})\s*:(.*)", re.IGNORECASE | re.ASCII | re.DOTALL)


def read_lists(rocks: object = (), bushes: object = (), tunnels: object = ()) -> SpecialFields:
    """Refuse anything but two lists of fields and a list of pairs of fields."""
    return SpecialFields.of(
        [_field("rocks", name) for name in _items("rocks", rocks, '["a1", "d2"]')],
        [_field("bushes", name) for name in _items("bushes", bushes, '["a1", "d2"]')],
        [_tunnel(ends) for ends in _items("tunnels", tunnels, '[["a2", "d3"]]')],
    )


def write_lines(special: SpecialFields) -> list[str]:
    """A line for each kind that there is, such as "rocks: a1 d4" or "tunnels: a2-d3"."""
    words = special.rocks, special.bushes, tuple(map("-".join, special.tunnels))
    parts = zip(SPECIAL_KEYS, words, strict=True)
    return [f"{key}: {' '.join(part)}" for key, part in parts if part]


def split_off_lines(text: str) -> tuple[str, SpecialFields]:
    """Split a text into its grid, and the special fields in the lines below that grid."""
    lines = text.splitlines(keepends=True)
    words: dict[str, list[str]] = {key: [] for key in SPECIAL_KEYS}
    while lines and (not lines[-1].strip() or _LINE.fullmatch(lines[-1])):
        if found := _LINE.fullmatch(lines.pop()):
            words[found[1].lower()] += re.findall(r"[^\s,;]+", found[2])
    if not any(words.values()):
        return text, SpecialFields()
    tunnels = [word.split("-") for word in words["tunnels"]]
    return "".join(lines), read_lists(words["rocks"], words["bushes"], tunnels)


def _is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | dict)


def _items(key: str, value: Any, example: str) -> list[Any]:
    value = plain(value)
    if not _is_list(value):
        cause = N_("This must be a list such as {example}, not {value}.")
        raise SpecialFieldError(cause, example=example, value=repr(value)).at(key=key)
    return list(value)


def _field(key: str, name: object) -> Field:
    field = name.strip().lower() if isinstance(name, str) else ""
    if not _FIELD.fullmatch(field):
        cause = N_("A field is a letter and a number such as a1, not {value}.")
        raise SpecialFieldError(cause, value=repr(name)).at(key=key)
    return field


def _tunnel(value: Any) -> Tunnel:
    ends = list(plain(value)) if _is_list(value) else []
    if len(ends) != 2:
        cause = N_('A tunnel is a pair of fields such as ["a2", "d3"], not {value}.')
        raise SpecialFieldError(cause, value=repr(value)).at(key="tunnels")
    return _field("tunnels", ends[0]), _field("tunnels", ends[1])
