"""Pictures for the answers to a guess, for children who can't read yet."""

from functools import lru_cache

from gobbitsch.art.figures import marks
from gobbitsch.art.palette import INK, WHITE
from gobbitsch.art.paths import around, oval, polygon
from gobbitsch.art.scene import Picture, group, inked, stroke


@lru_cache(maxsize=8)
def pie(share: float) -> Picture:
    disc = oval(0, 0, 44)
    if not share:
        return Picture(inked(disc, WHITE, 5), marks.SQUARE)
    rim = [around(0, 0, 44, step * 6 * share) for step in range(61)]
    piece = inked(polygon((0, 0), *rim), marks.GO, 0.1, solid=True)
    return Picture(group(inked(disc, WHITE), piece, stroke(disc, INK, 5)), marks.SQUARE)


@lru_cache(maxsize=1)
def equal_sign() -> Picture:
    return Picture(stroke("M-26-13H26M-26 13H26", INK, 12), marks.SQUARE)
