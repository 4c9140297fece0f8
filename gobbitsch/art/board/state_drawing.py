"""Draws a state for someone who writes a player, with coordinates, turn, roll and marks."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import TypeAlias

from gobbitsch.art.board.arrows import arrow_figure, way_of
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.previews import PIXELS_A_UNIT, state_picture
from gobbitsch.art.checks import items_of, real_number
from gobbitsch.art.drawing import Drawing
from gobbitsch.art.figures.dice import die_of
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.figures.squig import squig
from gobbitsch.art.palette import CREAM, FUR_DARK, GOLD, PINK, SKY, WHITE
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, fit, flat, group, inked
from gobbitsch.art.text import label
from gobbitsch.base.checks import one_of, plain
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.names import Names
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step
from gobbitsch.game.terms import COLUMNS, Field, field_at

Shades: TypeAlias = Mapping[Field, float | Fraction]

_MARGIN = 40
_CAPTION = 70
_STEP_PAINTS = (GOLD, SKY, PINK, WHITE)
_MOST_BADGES = 3


def draw_state(
    edition: Edition,
    state: State,
    _: Translator,
    steps: Iterable[Step | str],
    fields: Shades | None = None,
) -> Drawing:
    pitch = Pitch(edition)
    shades = _checked_shades(edition, fields)
    marked = [state.option(step) for step in steps]
    paints = _STEP_PAINTS if len(marked) <= len(_STEP_PAINTS) else [GOLD] * len(marked)
    arrows = []
    badges = []
    for step, paint in zip(marked, paints, strict=False):
        if way_of(state, step):
            arrows.append(arrow_figure(pitch, state, step, paint).drawn())
        else:
            badges.append((step, paint))
    inner = pitch.box
    box = Box(
        inner.x - _MARGIN,
        inner.y - _CAPTION,
        inner.width + _MARGIN + 8,
        inner.height + _CAPTION + _MARGIN,
    )
    scene = group(
        flat(rect(*box, 18), CREAM),
        state_picture(edition, state),
        *_shades(pitch, shades),
        *arrows,
        *_badges(pitch, state, badges[:_MOST_BADGES]),
        *_coordinates(pitch),
        *_caption(pitch, state, _),
    )
    told = [state.position(), *(f"{field}: {_written(value)}" for field, value in shades.items())]
    return Drawing(Picture(scene, box), "; ".join(told), PIXELS_A_UNIT)


def _coordinates(pitch: Pitch) -> list[Node]:
    board = pitch.edition.board
    box = pitch.box
    columns = (
        label(COLUMNS[n], pitch.centre(field_at(n, 0))[0], box.bottom + 18, 30, 40)
        for n in range(board.width)
    )
    rows = (
        label(str(n + 1), box.x - 20, pitch.centre(field_at(0, n))[1], 30, 40)
        for n in range(board.height)
    )
    return [*columns, *rows]


def _caption(pitch: Pitch, state: State, _: Translator) -> list[Node]:
    """The line above the board, with the turn and the dice."""
    edition = pitch.edition
    box = pitch.box
    who = state.winner or state.turn
    names = Names(edition, _)
    if who == "south" or who == "north":
        head = goblin_head(who, edition.look)
        name = names.team(who)
    else:
        head = squig()
        name = names.squig or _("Squig")
    text = _("{team} has won") if state.winner else _("Turn: {team}")
    middle = box.y - _CAPTION / 2
    dice = (
        fit(die_of(edition, face), Box(box.right - 56 * (len(state.dice) - n), middle - 25, 50, 50))
        for n, face in enumerate(state.dice)
    )
    room = box.width - 90 - 56 * len(state.dice)
    words = label(text.format(team=name), box.x + 84, middle, 30, room, anchor="start")
    return [fit(head, Box(box.x, middle - 28, 76, 56)), words, *dice]


def _badges(pitch: Pitch, state: State, steps: list[tuple[Step, str]]) -> list[Node]:
    """Label the steps that can't be drawn as arrows, such as "pass", on the team's own wall."""
    wall = pitch.wall("north" if state.turn == "north" else "south")
    parts: list[Node] = []
    for place, (step, paint) in enumerate(steps):
        box = Box(pitch.fields.x + 134 * place, wall.y, 128, 40)
        parts += [
            inked(rect(*box, 20), paint, 3),
            label(str(step), *box.centre, 26, box.width - 16),
        ]
    return parts


def _checked_shades(edition: Edition, fields: Shades | None) -> Shades:
    if fields is None or not plain(fields):
        return {}
    return {
        one_of("fields", field, edition.board.fields): real_number(field, value)
        for field, value in items_of("fields", fields)
    }


def _written(value: float | Fraction) -> str:
    return str(value) if isinstance(value, Fraction | int) else f"{value:.3g}"


def _shades(pitch: Pitch, values: Shades) -> list[Node]:
    """Write each number on its field, and shade the field darker the higher the number is."""
    low = min([0, *values.values()])
    span = max(values.values(), default=0) - low or 1
    parts: list[Node] = []
    for field, value in values.items():
        cell = pitch.field(field).inset(6)
        plate = Box(cell.x + 8, cell.y + 3, cell.width - 16, 30)
        face = die_of(pitch.edition, pitch.edition.board[field])
        is_rock = field in pitch.edition.board.rocks
        parts += [
            flat(rect(*cell, 17), FUR_DARK, 0.1 + 0.6 * float((value - low) / span)),
            group() if is_rock else fit(face, Box(cell.x, cell.bottom - 32, 32, 32)),
            inked(rect(*plate, 12), WHITE, 1.5),
            label(_written(value), *plate.centre, 24, plate.width - 8),
        ]
    return parts
