"""The figures' own names on a board. They are text, and no part of its pictures."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from gobbitsch.art.board.lineup import Goblin, Lineup
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.scene import Box
from gobbitsch.game.terms import WALL, Field

_SHORT = 6  # letters; longer names on a wall take turns in two rows
_LETTER = 8.5  # about the room that a letter takes on the pitch
_ONE_LINE = 10  # letters; on a field, a longer name breaks at its hyphens and spaces


class NameTag(NamedTuple):
    name: str
    at: Box
    is_on_wall: bool

    @property
    def breaks(self) -> bool:
        return not self.is_on_wall and len(self.name) > _ONE_LINE


def name_tags(
    pitch: Pitch, lineup: Lineup, coming: Lineup | None = None, away: Goblin | None = None
) -> tuple[NameTag, ...]:
    """The name tags. A figure that is `away`, or elsewhere in the `coming` lineup, gets none."""
    return tuple(_tags(pitch, lineup, coming or lineup, away))


def _tags(pitch: Pitch, lineup: Lineup, coming: Lineup, away: Goblin | None) -> Iterator[NameTag]:
    squig = pitch.edition.look.squig
    if squig and lineup.squig == coming.squig and lineup.squig in pitch.edition.board.fields:
        yield _on_field(pitch, squig, lineup.squig)
    for who, place in lineup.places.items():
        name = pitch.edition.look.team(who.team).goblin(who.number)
        if not name or who == away or coming.places[who] != place:
            continue
        if place == WALL:
            (x, y), _size = pitch.wall_place(who)
            is_crowded = max(map(len, pitch.edition.look.team(who.team).goblins)) > _SHORT
            row = who.number % 2 if is_crowded else 0
            x = _clear_of(pitch.plaque(who.team), x, name)
            yield NameTag(name, Box(x, y + 8 + 21 * row, 0, 0), is_on_wall=True)
        elif place in pitch.edition.board.fields:
            yield _on_field(pitch, name, place)


def _clear_of(plaque: Box, x: float, name: str) -> float:
    """Move the middle of a long tag outwards, so that it doesn't hide the wall's face."""
    offset = x - plaque.centre[0]
    least = (plaque.width + _LETTER * len(name)) / 2
    return plaque.centre[0] + math.copysign(max(abs(offset), least), offset)


def _on_field(pitch: Pitch, name: str, field: Field) -> NameTag:
    box = pitch.field(field)
    return NameTag(name, Box(box.centre[0], box.y + 6, 0, 0), is_on_wall=False)
