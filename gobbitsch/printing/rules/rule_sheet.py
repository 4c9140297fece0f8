"""The rules on two pages: each section has a diagram beside its words."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from gobbitsch.art.board.previews import state_picture
from gobbitsch.art.figures import icons
from gobbitsch.art.palette import INK
from gobbitsch.art.paths import oval
from gobbitsch.art.scene import Box, Node, Picture, fit, flat, group, put
from gobbitsch.art.text import height_of, paragraph, paragraph_to_fit
from gobbitsch.game.editions.edition import Edition
from gobbitsch.printing.rules import diagrams
from gobbitsch.printing.rules.examples import RuleExample, RuleExamples
from gobbitsch.printing.rules.field_pictures import field_pictures
from gobbitsch.printing.rules.headings import MASTHEAD, masthead, step_heading
from gobbitsch.printing.rules.name_list import name_list
from gobbitsch.printing.rules.rule_texts import RuleSection, RuleTexts
from gobbitsch.printing.sheet import PAGE_NUMBER, SAFE, PrintContext, sheet

_PICTURE = 57
_TRAY = 12
_TEXT = Box(_PICTURE + 4, 0, SAFE.width - _PICTURE - 4.3, 0)
_HEADING = 8
_GAP = 4
_POINT = Box(_TEXT.x + 3.5, 0, _TEXT.width - 3.5, 0)  # A point's words begin after its bullet.
_STORY = Box(0, MASTHEAD - 1, SAFE.width, 11)
_SIZES = [3.9 - 0.05 * step for step in range(24)]  # They go from 11 points down to 8.


class _Row(NamedTuple):
    """A section of the rules, and a function that draws its diagram into a box."""

    number: int | None
    section: RuleSection
    draw: Callable[[Box], Node]
    least_height: float = 40  # Its diagram needs this height.
    below: Picture | None = None  # It follows the words.


def rule_sheets(context: PrintContext) -> list[Picture]:
    texts = RuleTexts(context)
    examples = RuleExamples(context.edition)
    edition = context.edition
    jump = examples.jump()
    turn = examples.move()
    other = examples.quick()
    if edition.rules.quick:
        turn, other = other, turn

    def rolled(example: RuleExample) -> Callable[[Box], Node]:
        return partial(_rolled, edition, example)

    names = name_list(context, _TEXT.width)
    front = [
        _Row(1, texts.set_up(), lambda box: fit(state_picture(edition), _view(box)), 46, names),
        _Row(2, texts.move(), rolled(turn), 46),
        _Row(3, texts.attack(), rolled(examples.attack()), 46),
        _Row(4, texts.squig(), rolled(examples.squig()), 36),
    ]
    back = [
        _Row(5, texts.goeffel(), rolled(examples.goeffel())),
        _Row(6, texts.jump(), rolled(jump), 46 if jump.hits else 40),
        _Row(7, texts.win(), lambda box: diagrams.after(edition, jump, _view(box)), 34),
        _Row(None, texts.other_game(), rolled(other)),
        _Row(None, texts.match(), lambda box: fit(icons.match_stars(), _view(box)), 24),
    ]
    if edition.board.special:
        back.insert(0, _Row(None, texts.fields(), partial(field_pictures, edition), 34))
    pages = (front, _STORY.bottom + 2), (back, 0.5)
    fitting = (size for size in _SIZES if all(_spare(*page, size) >= 0 for page in pages))
    size = next(fitting, _SIZES[-1])
    story = paragraph_to_fit(texts.story(), _STORY, 3.9, anchor="middle")
    return [sheet(masthead(context), story, _rows(*pages[0], size)), sheet(_rows(*pages[1], size))]


def _rolled(edition: Edition, example: RuleExample, box: Box) -> Node:
    """Draws an example's position, with the rolled dice on its left edge."""
    long = _TRAY * (0.1 + 0.9 * len(example.dice))
    view = _view(box._replace(height=box.height - 10) if example.hits else box)
    parts = [
        diagrams.before(edition, example, view),
        diagrams.tray(edition, example.dice, Box(box.x, view.centre[1] - long / 2, _TRAY, long)),
    ]
    if example.hits:
        below = Box(box.x, view.bottom + 1, box.width, 9)
        parts.append(diagrams.hit_row(edition, example.hits, below))
    return group(*parts)


def _view(box: Box) -> Box:
    """The part of a diagram's box that the tray of dice leaves free."""
    return box._replace(x=box.x + _TRAY - 1.5, width=box.width - _TRAY + 1.5)


def _point_height(point: str, size: float) -> float:
    return height_of(point, _POINT.width, size) + size * 0.3


def _height(row: _Row, size: float) -> float:
    words = sum(_point_height(point, size) for point in row.section.points)
    below = row.below.box.height if row.below else 0
    return max(row.least_height, _HEADING + words + below)


def _spare(rows: Sequence[_Row], top: float, size: float) -> float:
    """The height that the rows leave free on a page, at this font size."""
    return PAGE_NUMBER.y - top - sum(_height(row, size) + _GAP for row in rows) + _GAP


def _rows(rows: Sequence[_Row], top: float, size: float) -> Node:
    extra = _spare(rows, top, size) / len(rows)
    parts = []
    for row in rows:
        height = _height(row, size) + extra
        parts.append(row.draw(Box(0.3, top, _PICTURE, height)))
        parts.append(step_heading(row.number, row.section.heading, _TEXT.x, top + 3.6, _TEXT.width))
        y = top + _HEADING
        for point in row.section.points:
            parts.append(flat(oval(_TEXT.x + 1, y + size * 0.68, 0.6), INK))
            parts.append(paragraph(point, _POINT._replace(y=y), size))
            y += _point_height(point, size)
        if row.below:
            parts.append(put(row.below, _TEXT.x, y))
        top += height + _GAP
    return group(*parts)
