"""The game's name in bouncing green letters, with the Göffel for its i."""

from functools import cache

from gobbitsch.art.figures.goeffel import goeffel
from gobbitsch.art.lettering import fonts
from gobbitsch.art.palette import INK, SKIN, SKIN_DARK
from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, flat, group, put, stroke

_SIZE = 100


@cache
def logo() -> Picture:
    font = fonts(True)[0]
    x = 0.0
    letters: list[Node] = []
    spork: list[Node] = []
    for index, letter in enumerate("Gobbitsch"):
        if letter == "i":
            spork.append(put(goeffel(gleaming=False), x + 21, -27, 1.32, 3))
            x += 42
            continue
        outline = font.outline(letter, _SIZE)
        face = group(
            flat(outline, SKIN), group(flat(rect(-9, -17, 99, 30), SKIN_DARK), clip=outline)
        )
        drawn = group(put(stroke(outline, INK, 9), 0, 3), stroke(outline, INK, 8), face)
        letters.append(put(drawn, x, 2.5 if index % 2 else -1.5, turn=-3 if index % 2 else 2))
        x += font.widths[letter] * _SIZE + 1
    return Picture(group(*letters, *spork), Box(-4, -109, x + 8, 124))
