"""The good faces light up, and events stand on a line from impossible to certain."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import die
from gobbitsch.art.figures.marks import GO
from gobbitsch.art.palette import CREAM, GOLD, INK, RED, WHITE, mix
from gobbitsch.art.paths import line, oval, rect
from gobbitsch.art.scene import Box, Node, Picture, fit, group, inked, put, stroke
from gobbitsch.art.text import paragraph_to_fit
from gobbitsch.base.translator import Translator
from gobbitsch.game.terms import FACES, Face
from gobbitsch.lessons.lesson import Event
from gobbitsch.lessons.scenes.props import caption, judged_faces, staged


class Panel(NamedTuple):
    title: str
    picture: Picture
    good: tuple[Face, ...]
    last: Face | None = None
    yes: tuple[int, str] = (0, "")  # a count, and how it is written
    no: tuple[int, str] = (0, "")
    note: str = ""  # in place of the counts


def panels(both: Sequence[Panel]) -> Picture:
    return staged(*(put(_panel(panel), 4 + 452 * index, 4) for index, panel in enumerate(both)))


def _panel(panel: Panel) -> Node:
    parts = [
        inked(rect(0, 0, 440, 392, 20), CREAM, 2.5),
        caption(panel.title, 220, 30, 30),
        fit(panel.picture, Box(20, 52, 230, 140) if panel.last else Box(105, 52, 230, 140)),
        judged_faces(panel.good, 220, 240, 52),
    ]
    if panel.last:
        parts.append(put(die(panel.last), 335, 122, 0.95, 8))
        parts.append(put(marks.arrow(GOLD), 220 + (panel.last - 3.5) * 63.4, 196, 0.3, 180))
    if total := panel.yes[0] + panel.no[0]:
        split = 400 * panel.yes[0] / total
        parts += [
            inked(rect(20, 308, 400, 34), mix(RED, WHITE, 0.3)),
            inked(rect(20, 308, split, 34), GO),
            stroke(line((220, 300), (220, 350)), INK, 3),
            put(marks.tick(), 36, 368, 0.28),
            caption(panel.yes[1], 105, 368, 28, 100),
            caption(panel.no[1], 335, 368, 28, 100),
            put(marks.cross(), 404, 368, 0.28),
        ]
    else:
        parts.append(caption(panel.note, 220, 342, 44))
    return group(*parts)


def chance_words(_: Translator) -> dict[float, str]:
    """By their places on a line of good faces."""
    return {
        0: _("impossible"),
        1.5: _("unlikely"),
        3: _("fifty-fifty"),
        4.5: _("likely"),
        6: _("certain"),
    }


def chance_line(placed: Sequence[Event], _: Translator, *, y: float = 290) -> Node:
    def x_of(faces: float) -> float:
        return 78 + 124 * faces

    parts: list[Node] = [stroke(line((x_of(0), y), (x_of(len(FACES)), y)), INK, 6)]
    for count in range(len(FACES) + 1):
        written = _("{count} of {total}").format(count=count, total=len(FACES))
        parts.append(inked(oval(x_of(count), y, 13), mix(WHITE, GO, count / len(FACES)), 3))
        parts.append(caption(written, x_of(count), y + 38, 24, 116))
    parts += [caption(word, x_of(at), y + 74, 22, 200) for at, word in chance_words(_).items()]
    stacked: Counter[int] = Counter()
    for event in placed:
        faces = len(event.faces)
        stacked[faces] += 1
        height = min(124, (y - 26) / sum(len(other.faces) == faces for other in placed))
        card = Box(x_of(faces) - 59, y - 22 - stacked[faces] * height, 118, height - 4)
        parts.append(event_card(event, card))
    return group(*parts)


def event_card(event: Event, card: Box) -> Node:
    words = Box(card.x + 3, card.y + card.height * 0.6, card.width - 6, card.height * 0.38)
    return group(
        inked(rect(*card, 12), WHITE, 2.5),
        fit(event.picture, card._replace(height=card.height * 0.62).inset(5)),
        paragraph_to_fit(event.text, words, 18, bold=True, anchor="middle"),
    )
