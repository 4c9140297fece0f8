"""The curves along which figures move."""

from dataclasses import replace

from gobbitsch.art.board.placing import AIR, Figure


def _ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def arc(t: float) -> float:
    """Rises from 0 to 1 and falls back, as `t` goes from 0 to 1."""
    return 4 * t * (1 - t)


def between(start: Figure, end: Figure, t: float, hop: float = 0) -> Figure:
    """A figure on its way from `start` to `end`, as `t` goes from 0 to 1."""

    def part(a: float, b: float) -> float:
        return a + (b - a) * _ease(t)

    return replace(
        start,
        x=part(start.x, end.x),
        y=part(start.y, end.y),
        scale=part(start.scale, end.scale),
        turn=part(start.turn, end.turn),
        lift=hop * arc(t),
        layer=AIR,
        shadow=start.shadow and end.shadow,
    )
