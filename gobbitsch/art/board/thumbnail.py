"""A board as a small picture to pick it by. It is far lighter than the backdrop."""

from functools import cache, lru_cache
from typing import assert_never

from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.figures.dice import face_paint, mark
from gobbitsch.art.figures.goeffel import goeffel
from gobbitsch.art.figures.marks import SQUARE
from gobbitsch.art.figures.special_fields import bush, rock, tunnel_mouth, tunnel_number
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.palette import INK, LEAF, STONE
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, fit, flat, group, inked, put
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.rules import Rules
from gobbitsch.game.terms import Face, Field

_RIM = 14
_WALL = 34


@lru_cache(maxsize=64)
def thumbnail(edition: Edition) -> Picture:
    pitch = Pitch(edition)
    lawn = pitch.fields.inset(-_RIM)
    box = Box(lawn.x, lawn.y - _WALL, lawn.width, lawn.height + 2 * _WALL)
    paint = edition.look.team_paint
    scene = group(
        flat(rect(*lawn), LEAF),
        inked(rect(box.x, box.y, box.width, _WALL, 10), paint("north"), 6),
        inked(rect(box.x, lawn.bottom, box.width, _WALL, 10), paint("south"), 6),
        *(put(_field(edition, name), *pitch.centre(name)) for name in edition.board.fields),
        _emblem(edition.rules, pitch.fields),
    )
    return Picture(scene, box.inset(-4))


def _field(edition: Edition, field: Field) -> Node:
    """A board with special fields shows no faces, so that its shape stands out at this size."""
    special = edition.board.special
    kind = special.kind_of(field)
    match kind:
        case "rock":
            return group(flat(rect(*SQUARE), INK), put(rock(), scale=0.92))
        case "bush":
            return put(bush(), scale=1.12)
        case "tunnel":
            return put(tunnel_mouth(tunnel_number(edition.board, field)), scale=1.25)
        case None:
            face = edition.board[field]
            return _stone(None if special else face, face_paint(edition, face))
        case _:
            assert_never(kind)


@cache
def _stone(face: Face | None, paint: str | None) -> Picture:
    stone = flat(rect(-43, -43, 86, 86, 17), paint or STONE)
    shown = put(mark(face, paint), scale=0.7) if face else group()
    return Picture(group(stone, shown), SQUARE)


def _emblem(rules: Rules, fields: Box) -> Node:
    """A figure that tells two games on the same board apart, if their rules differ much."""
    room = fields.inset(min(fields.width, fields.height) / 8)
    if rules.easy_jump:
        return fit(goeffel(), room, 35)
    return fit(squig(), room) if rules.squig_tries > Rules().squig_tries else group()
