"""The line from impossible to certain, on which events are placed by their good faces."""

from collections import Counter
from collections.abc import Sequence

from gobbitsch.art.figures.marks import GO
from gobbitsch.art.lettering import text_width
from gobbitsch.art.palette import INK, WHITE, mix
from gobbitsch.art.paths import line, oval, rect
from gobbitsch.art.scene import Box, Node, fit, group, inked, stroke
from gobbitsch.art.text import label, paragraph_to_fit
from gobbitsch.base.translator import Translator
from gobbitsch.game.terms import FACES
from gobbitsch.lessons.parts import DieEvent
from gobbitsch.lessons.scenes.props import caption


def chance_words(_: Translator) -> dict[float, str]:
    """The words for chances, by the number of good faces at which each stands on the line."""
    return {
        0: _("impossible"),
        1.5: _("unlikely"),
        3: _("fifty-fifty"),
        4.5: _("likely"),
        6: _("certain"),
    }


def possible_span(left: float, right: float, y: float, size: float, _: Translator) -> Node:
    """Draw a bracket, with the word "possible", under all that lies between the line's ends."""
    word = label(_("possible"), (left + right) / 2, y, size, right - left)
    clear = text_width(word.text, size, True) / 2 + size / 2
    arms = (
        stroke(line((end, y - 0.7 * size), (end, y), (word.x + side * clear, y)), INK, size / 9)
        for end, side in ((left, -1), (right, 1))
    )
    return group(word, *arms)


def chance_line(placed: Sequence[DieEvent], _: Translator) -> Node:
    y = 262

    def x_of(faces: float) -> float:
        return 78 + 124 * faces

    parts: list[Node] = [stroke(line((x_of(0), y), (x_of(len(FACES)), y)), INK, 6)]
    for count in range(len(FACES) + 1):
        written = _("{count} of {total}").format(count=count, total=len(FACES))
        parts.append(inked(oval(x_of(count), y, 13), mix(WHITE, GO, count / len(FACES)), 3))
        parts.append(caption(written, x_of(count), y + 38, 24, 116))
    parts += [caption(word, x_of(at), y + 70, 22, 200) for at, word in chance_words(_).items()]
    parts.append(possible_span(x_of(0.8), x_of(5.2), y + 110, 22, _))
    stacked: Counter[int] = Counter()
    for event in placed:
        faces = len(event.faces)
        stacked[faces] += 1
        height = min(118, (y - 26) / sum(len(other.faces) == faces for other in placed))
        card = Box(x_of(faces) - 59, y - 22 - stacked[faces] * height, 118, height - 4)
        parts.append(_event_card(event, card))
    return group(*parts)


def _event_card(event: DieEvent, card: Box) -> Node:
    words = Box(card.x + 3, card.y + card.height * 0.6, card.width - 6, card.height * 0.38)
    return group(
        inked(rect(*card, 12), WHITE, 2.5),
        fit(event.picture, card._replace(height=card.height * 0.62).inset(5)),
        paragraph_to_fit(event.text, words, 18, bold=True, anchor="middle"),
    )
