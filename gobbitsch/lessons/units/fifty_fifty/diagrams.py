"""The diagram that a child completes on lesson 2's sheets."""

from collections.abc import Sequence
from dataclasses import dataclass

from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import line, oval, rect
from gobbitsch.art.scene import Node, Text, group, inked, put, stroke
from gobbitsch.base.translator import Translator
from gobbitsch.game.terms import FACES
from gobbitsch.lessons.parts import Event
from gobbitsch.lessons.scenes.chance_line import chance_words
from gobbitsch.printing.flow import TEXT, Block, Drawn, PictureBlock, Say, Stack


@dataclass(frozen=True)
class Join(Block):
    """Cards above the line from impossible to certain."""

    events: Sequence[Event]
    translator: Translator

    def draw(self, width: float, solved: bool) -> Drawn:
        _ = self.translator
        pitch = width / len(self.events)
        room = min(pitch - 1.5, 40)
        cards = [
            Stack(PictureBlock(event.picture, 12), Say(event.text, anchor="middle"), gap=1).draw(
                room - 1, solved
            )
            for event in self.events
        ]
        bottom = max(card.height for card in cards) + 4
        y = bottom + 22

        def place(faces: float) -> float:
            return 11 + (width - 22) * faces / len(FACES)

        nodes: list[Node] = [stroke(line((place(0), y), (place(len(FACES)), y)), width=0.8)]
        for index, (event, card) in enumerate(zip(self.events, cards, strict=True)):
            x = pitch * (index + 0.5)
            nodes.append(inked(rect(x - room / 2, 0, room, bottom, 2), WHITE, 0.4))
            nodes.append(put(card.node, x - (room - 1) / 2, 2))
            if solved:
                nodes.append(stroke(line((x, bottom), (place(len(event.faces)), y)), width=0.7))
        for count in range(len(FACES) + 1):
            text = _("{count} of {total}").format(count=count, total=len(FACES))
            nodes.append(inked(oval(place(count), y, 2), WHITE, 0.5))
            nodes.append(Text(text, place(count), y + 7, TEXT, anchor="middle"))
        is_narrow = width < 160
        for at, word in chance_words(_).items():
            below = 19 if is_narrow and at % 1 else 13
            nodes.append(Text(word, place(at), y + below, TEXT, bold=True, anchor="middle"))
        return Drawn(group(*nodes), y + (20 if is_narrow else 14))
