"""The figures' own names on a board. They are text, and no part of its pictures."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gobbitsch.art.board.lineup import Goblin, Lineup
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.scene import Box
from gobbitsch.game.terms import WALL, Field, Team

_SHORT = 6  # letters; longer names on a wall take turns in two rows
_LETTER = 8.2  # about the room that a letter takes on the pitch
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
            yield NameTag(name, _wall_places(pitch, who.team)[who], is_on_wall=True)
        elif place in pitch.edition.board.fields:
            yield _on_field(pitch, name, place)


@lru_cache(maxsize=8)
def _wall_places(pitch: Pitch, team: Team) -> dict[Goblin, Box]:
    """The tags' places on a wall. A long one moves outwards until it hides nothing."""
    look = pitch.edition.look.team(team)
    plaque = pitch.plaque(team)
    middle = plaque.centre[0]
    rows = 2 if max(map(len, look.goblins)) > _SHORT else 1
    goblins = (Goblin(team, number) for number in range(pitch.edition.rules.team_size(team)))
    feet = {who: pitch.wall_place(who)[0] for who in goblins}
    taken: dict[tuple[int, int], float] = {}  # How far out each side of each row is full.
    places = {}
    for who, (x, y) in sorted(feet.items(), key=lambda each: abs(each[1][0] - middle)):
        side = 1 if x > middle else -1
        row = who.number % rows
        half = _LETTER * len(look.goblin(who.number)) / 2
        offset = max(abs(x - middle), taken.get((side, row), plaque.width / 2) + half)
        taken[side, row] = offset + half
        places[who] = Box(middle + side * offset, y + 8 + 21 * row, 0, 0)
    return places


def _on_field(pitch: Pitch, name: str, field: Field) -> NameTag:
    box = pitch.field(field)
    return NameTag(name, Box(box.centre[0], box.y + 6, 0, 0), is_on_wall=False)
