"""A share of wins as the games add up, inside the shrinking band that a fair board allows."""

import math
from collections.abc import Sequence
from functools import lru_cache

from gobbitsch.art.figures import icons, marks
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.palette import FUR_DARK, GOLD_LIGHT, INK, RED, SKIN, WHITE
from gobbitsch.art.paths import Point, line, oval, polygon, rect
from gobbitsch.art.scene import Box, Node, Picture, Shape, fit, group, inked, stroke
from gobbitsch.art.text import label
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal, whole_shares
from gobbitsch.computer.simulation.share import Z_95
from gobbitsch.game.editions.look import Look
from gobbitsch.lessons.scenes.props import caption, staged

_PLOT = Box(110, 22, 740, 316)
_DECADES = 4


def funnel(look: Look, curve: Sequence[tuple[int, int]], _: Translator) -> Picture:
    """Plot south's share of the wins. `curve` has pairs of games and wins, on a log scale."""
    decades = max(_DECADES, math.log10(curve[-1][0]) if curve else 0)

    def at(games: float, share: float) -> Point:
        x = _PLOT.x + _PLOT.width * math.log10(games) / decades
        return x, _PLOT.bottom - _PLOT.height * share

    steps = [10 ** (decades * step / 80) for step in range(81)]
    doubt = [(games, min(0.5, Z_95 * 0.5 / math.sqrt(games))) for games in steps]
    band = polygon(*(at(n, 0.5 + d) for n, d in doubt), *(at(n, 0.5 - d) for n, d in doubt[::-1]))
    legend = _("Yellow: usual results on a fair board")
    parts: list[Node] = [
        inked(rect(*_PLOT), WHITE),
        inked(band, GOLD_LIGHT, 1.5),
        Shape(line(at(1, 0.5), at(10**decades, 0.5)), stroke=INK, width=1.5, dash=(5, 8)),
        label(legend, _PLOT.right - 14, 48, 23, 480, anchor="end"),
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
    if points := [at(games, wins / games) for games, wins in curve]:
        parts += [stroke(line(*points), "#1668c9", 5), inked(oval(*points[-1], 9), RED, 2.5)]
    return staged(*parts)


def classes_by_score(games: int, lopsided: int, often: int) -> dict[int, int]:
    """How many of 100 classes get each score in fair games, by the leading wall's wins.

    The counts add up to 100, and those from `lopsided` wins on add up to `often`.
    """
    close, wide = range(math.ceil(games / 2), lopsided), range(lopsided, games + 1)
    counts: dict[int, int] = {}
    for scores, classes in ((close, 100 - often), (wide, often)):
        ways = [math.comb(games, wins) * (1 if 2 * wins == games else 2) for wins in scores]
        counts.update(zip(scores, whole_shares(ways, classes), strict=True))
    return counts


def written_score(wins: int, losses: int, _: Translator) -> str:
    return _("{wins}–{losses}").format(wins=wins, losses=losses)


def score_chart(games: int, lopsided: int, often: int, _: Translator) -> Picture:
    """Chart how often fair games end in each score. It avoids yellow, which stands for "usual"."""
    counts = classes_by_score(games, lopsided, often)
    last = max(wins for wins, count in counts.items() if count or wins == lopsided)
    shown = [wins for wins in counts if wins <= last]
    width = 860 / max(5, len(shown))
    text = _("{wins}–{losses} or more one-sided")
    one_sided = text.format(wins=lopsided, losses=games - lopsided)
    parts: list[Node] = [
        caption(_("How many classes out of 100 get each score on a fair board"), 450, 18, 26, 860),
        inked(rect(590, 62, 26, 26, 6), FUR_DARK),
        label(one_sided, 624, 75, 22, 270, anchor="start"),
    ]
    for index, wins in enumerate(shown):
        x = 20 + width * index
        height = 250 * counts[wins] / max(counts.values())
        paint = FUR_DARK if wins >= lopsided else SKIN
        parts += [
            inked(rect(x + 6, 345 - height, width - 12, height, min(3, height / 2)), paint, 1.5),
            caption(counts[wins], x + width / 2, 325 - height, 30, width),
            caption(written_score(wins, games - wins, _), x + width / 2, 372, 26, width - 8),
        ]
    return staged(*parts)


@lru_cache(maxsize=8)
def trophies(count: int) -> Picture:
    """Draw a trophy for each game."""
    columns = math.ceil(math.sqrt(count))
    size = 100 / max(2, columns)
    left = -columns * size / 2
    top = -math.ceil(count / columns) * size / 2
    places = (divmod(index, columns) for index in range(count))
    cups = (
        fit(icons.trophy(), Box(left + c * size, top + r * size, size, size)) for r, c in places
    )
    return Picture(group(*cups), marks.SQUARE)
