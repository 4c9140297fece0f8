"""The course of a game: south's chance to win, from the start to the end."""

from collections.abc import Mapping, Sequence

from gobbitsch.art.diagrams.small_charts import round_step
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.palette import BLUE, CREAM, INK
from gobbitsch.art.paths import line, oval, polygon, rect
from gobbitsch.art.scene import Box, Node, Picture, Shape, Text, fit, flat, group, inked, stroke
from gobbitsch.game.editions.look import Look

_PLOT = Box(58, 46, 490, 230)
_FONT_SIZE = 22  # This font size still comes to 12 px on a phone.


def race_chart(
    look: Look,
    chances: Sequence[float],
    rounds: Sequence[int],
    marks: Mapping[int, Picture],
    axis: str,
) -> Picture:
    """Draw south's win chances as a line that leans towards the team which is ahead.

    `marks` are pictures to pin to points of the line, by the points' indexes.
    """
    step = _PLOT.width / max(1, len(chances) - 1)
    points = [(_PLOT.x + i * step, _PLOT.bottom - c * _PLOT.height) for i, c in enumerate(chances)]
    middle = _PLOT.centre[1]
    lead = polygon(*points, (_PLOT.right, middle), (_PLOT.x, middle))
    upper = _PLOT._replace(height=_PLOT.height / 2)
    even = line((_PLOT.x, middle), (_PLOT.right, middle))
    parts: list[Node] = [
        flat(rect(*_PLOT), "#cfe6b8"),
        group(flat(lead, look.team_paint("south")), clip=rect(*upper)),
        group(flat(lead, look.team_paint("north")), clip=rect(*upper._replace(y=middle))),
        Shape(even, stroke=INK, width=1, dash=(4, 6)),
        stroke(line(*points), INK, 3),
        stroke(rect(*_PLOT), INK, 2),
        fit(goblin_head("south", look), Box(0, _PLOT.y - 6, 54, 42)),
        fit(goblin_head("north", look), Box(0, _PLOT.bottom - 38, 54, 42)),
        Text("50:50", 55, middle + 7, _FONT_SIZE - 2, anchor="end"),
        Text(axis, _PLOT.centre[0], _PLOT.bottom + 43, _FONT_SIZE, anchor="middle"),
    ]
    every = round_step(rounds[-1], 8)
    for number in range(every, rounds[-1] + 1, every):
        x = points[rounds.index(number)][0]
        parts.append(Text(str(number), x, _PLOT.bottom + 21, _FONT_SIZE, anchor="middle"))

    pin_x = _PLOT.right + 44  # Pins are placed from the right, so that none covers another.
    for index, mark in sorted(marks.items(), reverse=True):
        x, y = points[index]
        pin_x = min(x, pin_x - 46, _PLOT.right - 12)
        parts += [
            stroke(line((x, y), (pin_x, 38)), BLUE, 2.5),
            inked(oval(x, y, 5.5), BLUE, 1.5),
            inked(oval(pin_x, 22, 20), CREAM, 2),
            fit(mark, Box(pin_x - 14, 8, 28, 28)),
        ]
    return Picture(group(*parts), Box(0, 0, 560, _PLOT.bottom + 50))
