"""A share of wins as the games add up, inside the shrinking band that a fair board allows."""

import math
from collections.abc import Sequence
from functools import lru_cache

from gobbitsch.art.figures import icons, marks
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.palette import FUR_DARK, GOLD_LIGHT, INK, LAWN, RED, SKIN, WHITE
from gobbitsch.art.paths import Point, line, oval, polygon, rect
from gobbitsch.art.scene import Box, Node, Picture, Shape, fit, group, inked, stroke
from gobbitsch.art.text import label
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal
from gobbitsch.computer.simulation.share import Z_95
from gobbitsch.game.editions.look import Look
from gobbitsch.lessons.ranges import binomial
from gobbitsch.lessons.scenes.props import caption, staged

_PLOT = Box(110, 22, 740, 316)
_DECADES = 4


def funnel(look: Look, course: Sequence[tuple[int, int]], _: Translator) -> Picture:
    """Plot `course`, the games and south's wins so far. Each mark is ten times the games."""
    decades = max(_DECADES, math.log10(course[-1][0]) if course else 0)

    def at(games: float, share: float) -> Point:
        return _PLOT.x + _PLOT.width * math.log10(
            games
        ) / decades, _PLOT.bottom - _PLOT.height * share

    marks = [10 ** (decades * step / 80) for step in range(81)]
    doubt = [(games, min(0.5, Z_95 * 0.5 / math.sqrt(games))) for games in marks]
    band = polygon(*(at(n, 0.5 + d) for n, d in doubt), *(at(n, 0.5 - d) for n, d in doubt[::-1]))
    parts: list[Node] = [
        inked(rect(*_PLOT), WHITE),
        inked(band, GOLD_LIGHT, 1.5),
        Shape(line(at(1, 0.5), at(10**decades, 0.5)), stroke=INK, width=1.5, dash=(5, 8)),
        label(
            _("Yellow: what luck can do on a fair board"),
            _PLOT.right - 14,
            48,
            23,
            480,
            anchor="end",
        ),
        fit(goblin_head("south", look, 1), Box(10, 0, 76, 58)),
        caption(_("wins all"), 50, 72, 21, 100),
        caption(_("half"), 50, _PLOT.centre[1], 21, 100),
        caption(_("wins none"), 50, _PLOT.bottom - 8, 21, 100),
        caption(_("games"), _PLOT.centre[0], 386, 21),
    ]
    parts += [
        caption(decimal(10**n, _, 0), at(10**n, 0)[0], 358, 23, 100)
        for n in range(int(decades) + 1)
    ]
    if points := [at(games, wins / games) for games, wins in course]:
        parts += [stroke(line(*points), "#1668c9", 5), inked(oval(*points[-1], 9), RED, 2.5)]
    return staged(*parts)


def splits(games: int, lopsided: int, _: Translator) -> Picture:
    """Chart how often fair games end in each score. It avoids yellow, which stands for "usual"."""
    chances = binomial(games, 0.5)
    width = 860 / (games + 1)
    one_sided = _("{wins} : {losses}, or more one-sided").format(
        wins=lopsided, losses=games - lopsided
    )
    parts: list[Node] = [
        caption(_("Of 100 classes with a fair board, so many get this score"), 450, 18, 26, 860),
        inked(rect(20, 52, 26, 26, 6), FUR_DARK),
        label(one_sided, 54, 65, 22, 270, anchor="start"),
    ]
    every = math.ceil(games / 16)
    for wins, chance in enumerate(chances):
        x = 20 + width * wins
        height = 250 * chance / max(chances)
        paint = FUR_DARK if max(wins, games - wins) >= lopsided else SKIN
        parts.append(
            inked(rect(x + 1, 345 - height, width - 2, height, min(3, height / 2)), paint, 1.5)
        )
        if wins % every == 0:
            parts.append(
                caption(round(100 * chance), x + width / 2, 328 - height, 24, width * every)
            )
            parts.append(
                caption(f"{wins}:{games - wins}", x + width / 2, 370, 22, width * every - 6)
            )
    return staged(*parts)


@lru_cache(maxsize=8)
def boards(count: int) -> Picture:
    if count == 1:  # A plain square would look like a box to tick.
        return icons.blank_board()
    columns = max(3, math.ceil(math.sqrt(count)))
    size = 96 / columns
    used = min(columns, count)
    left = -used * size / 2
    top = -math.ceil(count / used) * size / 2
    places = (divmod(index, used) for index in range(count))
    squares = (
        inked(rect(left + c * size, top + r * size, 0.8 * size, 0.8 * size, 0.15 * size), LAWN, 1.5)
        for r, c in places
    )
    return Picture(group(*squares), marks.SQUARE)
