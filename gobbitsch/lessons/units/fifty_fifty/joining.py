"""Cards that a child joins to their chances."""

from collections.abc import Sequence
from dataclasses import dataclass

from gobbitsch.art.palette import INK, WHITE
from gobbitsch.art.paths import line, oval, rect
from gobbitsch.art.scene import Node, Text, group, inked, put, stroke
from gobbitsch.base.translator import Translator
from gobbitsch.game.terms import FACES
from gobbitsch.lessons.parts import DieEvent
from gobbitsch.lessons.scenes.chance_line import chance_words, possible_span
from gobbitsch.printing.flow import TEXT, Block, Drawn, PictureBlock, Say, Stack, Style


@dataclass(frozen=True)
class JoinToLine(Block):
    """The cards go to their places on the line from impossible to certain."""

    events: Sequence[DieEvent]
    translator: Translator

    def draw(self, width: float, style: Style) -> Drawn:
        pitch = width / len(self.events)
        room = min(pitch - 1.5, 42)
        cards = []
        for event in self.events:
            words = Say(event.text, anchor="middle")
            cards.append(Stack(PictureBlock(event.picture, 10), words, gap=1).draw(room - 1, style))
        bottom = max(card.height for card in cards) + 4.5
        top = bottom + 13 * style.zoom
        targets, places = self._targets(width)
        nodes: list[Node] = [put(targets.node, 0, top)]
        for index, (event, card) in enumerate(zip(self.events, cards, strict=True)):
            x = pitch * (index + 0.5)
            nodes.append(inked(rect(x - room / 2, 0, room, bottom, 2), WHITE, 0.4))
            nodes.append(put(card.node, x - (room - 1) / 2, 2))
            nodes.append(_dot(x, bottom))
            if style.solved:
                nodes.append(stroke(line((x, bottom), (places[len(event.faces)], top)), width=0.7))
        return Drawn(group(*nodes), top + targets.height)

    def _targets(self, width: float) -> tuple[Drawn, list[float]]:
        """Draw what the cards are joined to, and give the right x for each number of good faces."""
        _ = self.translator

        def place(faces: float) -> float:
            return 11 + (width - 22) * faces / len(FACES)

        places = [place(count) for count in range(len(FACES) + 1)]
        nodes: list[Node] = [stroke(line((places[0], 0), (places[-1], 0)), width=0.8)]
        for count, x in enumerate(places):
            text = _("{count} of {total}").format(count=count, total=len(FACES))
            nodes += [_dot(x, 0), Text(text, x, 6, TEXT, anchor="middle")]
        lowest = 18 if width < 160 else 12  # On a narrow line, the words take two rows.
        for at, word in chance_words(_).items():
            nodes.append(Text(word, place(at), lowest if at % 1 else 12, TEXT, True, "middle"))
        nodes.append(possible_span(place(0.65), place(5.35), lowest + 5, TEXT, _))
        return Drawn(group(*nodes), lowest + 8), places


class JoinToWords(JoinToLine):
    """The cards go to "impossible", "possible" or "certain"."""

    def _targets(self, width: float) -> tuple[Drawn, list[float]]:
        _ = self.translator
        words = _("impossible"), _("possible"), _("certain")
        never, sometimes, always = middles = [width * (n + 0.5) / 3 for n in range(3)]
        nodes: list[Node] = []
        for word, x in zip(words, middles, strict=True):
            nodes.append(inked(rect(x - 18, 0, 36, 11, 5.5), WHITE, 0.6))
            nodes += [_dot(x, 0), Text(word, x, 7.6, 5.2, True, "middle")]
        return Drawn(group(*nodes), 11), [never, *[sometimes] * (len(FACES) - 1), always]


def _dot(x: float, y: float) -> Node:
    return inked(oval(x, y, 1.2), INK, 0.3)
