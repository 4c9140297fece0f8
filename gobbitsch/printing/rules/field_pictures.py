"""Pictures that show who may step onto a rock, into a bush or through a tunnel."""

from typing import assert_never

from gobbitsch.art.figures import marks
from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.figures.special_fields import special_field
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.palette import RED, WHITE
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, fit, group, inked, put
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.special.fields import SpecialKind
from gobbitsch.game.terms import Field
from gobbitsch.printing.sheet import LINE

_STEP = 150  # This is the distance from a figure to its field.
_PADDING = 40


def field_pictures(edition: Edition, box: Box, *, side_by_side: bool = False) -> Node:
    """Draws a picture for each kind of special field that the board has."""
    special = edition.board.special
    kinds = {kind: field for field in special.fields if (kind := special.kind_of(field))}
    pictures = [_picture(edition, kind, field) for kind, field in kinds.items()]
    return (_side_by_side if side_by_side else _stacked)(pictures, box)


def _stacked(pictures: list[Picture], box: Box) -> Node:
    height = box.height / len(pictures)
    rows = (box._replace(y=box.y + n * height, height=height) for n in range(len(pictures)))
    return group(*map(fit, pictures, rows))


def _side_by_side(pictures: list[Picture], box: Box) -> Node:
    """Each picture gets a panel of its own, so that they don't read as one story."""
    unit = box.width / sum(picture.box.width + _PADDING for picture in pictures)
    laid: list[Node] = []
    left = box.x
    for picture in pictures:
        room = box._replace(x=left, width=unit * (picture.box.width + _PADDING))
        laid += [inked(rect(*room.inset(1), 2.5), WHITE, LINE), fit(picture, room.inset(2.4))]
        left = room.right
    return group(*laid)


def _picture(edition: Edition, kind: SpecialKind, field: Field) -> Picture:
    walker = goblin("south", edition.look)
    tile = special_field(edition, field)
    match kind:
        case "rock":
            return _row([walker, tile], [_way(90, is_open=False)])
        case "bush":
            ways = [_way(90, is_open=True), _way(-90, is_open=False)]
            return _row([walker, tile, squig()], ways)
        case "tunnel":
            far = special_field(edition, edition.board.special.other_end(field) or field)
            both_ways = group(put(_arrow(90), 0, -20), put(_arrow(-90), 0, 20))
            return _row([walker, far, tile], [_way(90, is_open=True), both_ways])
        case _:
            assert_never(kind)


def _row(pictures: list[Picture | None], ways: list[Node]) -> Picture:
    """Draws pictures from left to right, with a way between each two."""
    shown = (fit(each, Box(n * _STEP, 0, 100, 100)) for n, each in enumerate(pictures) if each)
    between = (put(way, (n + 0.5) * _STEP + 50, 50) for n, way in enumerate(ways))
    return Picture(group(*shown, *between), Box(0, -4, len(ways) * _STEP + 100, 108))


def _way(turn: float, *, is_open: bool) -> Node:
    """An arrow above a tick if the step is allowed, and above a cross if it isn't."""
    verdict = fit(marks.tick() if is_open else marks.cross(), Box(-20, 4, 40, 40))
    return group(put(_arrow(turn, marks.GO if is_open else RED), 0, -18), verdict)


def _arrow(turn: float, paint: str = marks.GO) -> Node:
    return put(marks.arrow(paint), scale=0.42, turn=turn)
