"""The goblins' own names on a board. They are text, and no part of its pictures."""

from collections.abc import Iterator
from typing import NamedTuple

from gobbitsch.art.board.lineup import Lineup
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.scene import Box
from gobbitsch.game.terms import WALL

_SHORT = 6  # letters; longer names on a wall take turns in two rows


class NameTag(NamedTuple):
    name: str
    at: Box
    is_on_wall: bool


def name_tags(pitch: Pitch, lineup: Lineup, coming: Lineup | None = None) -> tuple[NameTag, ...]:
    """The goblins' name tags. One that moves elsewhere in the `coming` lineup gets none."""
    return tuple(_tags(pitch, lineup, coming or lineup))


def _tags(pitch: Pitch, lineup: Lineup, coming: Lineup) -> Iterator[NameTag]:
    for who, place in lineup.places.items():
        name = pitch.edition.look.team(who.team).goblin(who.number)
        if not name or coming.places[who] != place:
            continue
        if place == WALL:
            (x, y), _size = pitch.wall_place(who)
            is_crowded = max(map(len, pitch.edition.look.team(who.team).goblins)) > _SHORT
            row = who.number % 2 if is_crowded else 0
            yield NameTag(name, Box(x, y + 8 + 21 * row, 0, 0), is_on_wall=True)
        elif place in pitch.edition.board.fields:
            field = pitch.field(place)
            yield NameTag(name, Box(field.centre[0], field.y + 6, 0, 0), is_on_wall=False)
