"""Lesson 2 on paper."""

from collections.abc import Sequence
from dataclasses import dataclass

from gobbitsch.art.figures.dice import cube_of, die
from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import line, oval, rect
from gobbitsch.art.scene import Node, Text, group, inked, put, stroke
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.game.terms import FACES, WALL_FACE
from gobbitsch.lessons.paper.answers import Gaps, Lines, Ticks
from gobbitsch.lessons.paper.diagrams import Bar, Bars, faces_to_ring
from gobbitsch.lessons.paper.lesson_paper import LessonPaper
from gobbitsch.lessons.paper.task import Skill, Task
from gobbitsch.lessons.parts import Event
from gobbitsch.lessons.scenes import props
from gobbitsch.lessons.scenes.chance_line import chance_words
from gobbitsch.lessons.units.fifty_fifty.lesson import ROLLS, FiftyFifty
from gobbitsch.lessons.units.fifty_fifty.scenes import seven
from gobbitsch.printing.flow import TEXT, Block, Drawn, PictureBlock, Say, Stack


class FiftyFiftyPaper(LessonPaper[FiftyFifty]):
    goal = N_(
        "The children count good faces, and call events impossible, unlikely, likely or certain."
    )

    def if_it_misleads(self) -> str:
        return self._(
            "A single pair can easily get half and half. Say: “That was your luck today. What did "
            "the whole class get?” Then lay six dice in a row, and sort them into "
            "good and bad faces."
        )

    def short_story(self) -> str:
        faces = self._.any_of([str(face) for face in self.lesson.good[0]])
        return self._("Snip gets in with {faces}.").format(faces=faces)

    def short_task(self) -> str:
        return self._("Roll {count} times for each table.").format(count=ROLLS)

    def easy(self) -> list[Task]:
        _ = self._
        entering, hitting = self.lesson.good
        six, gets_in, seven, _hits, pips, _misses = self.lesson.explanation.events()
        return [
            self._ring_and_count(_("Ring the faces that get in."), entering),
            self._ring_and_count(_("Ring the faces that hit."), hitting),
            Task(
                Skill.WORDS, _("Join each card to the line."), Join([six, pips, seven, gets_in], _)
            ),
        ]

    def usual(self) -> list[Task]:
        _ = self._
        entering, hitting = self.lesson.good
        gaps = _(
            "Snip gets in with ___ of the faces. He hits with ___ of them. Fifty-fifty would be "
            "___."
        )
        return [
            self._draw(),
            Task(
                Skill.JUDGE,
                _("Count the good faces."),
                Gaps(gaps, len(entering), len(hitting), len(FACES) // 2),
            ),
            self._join(),
        ]

    def hard(self) -> list[Task]:
        _ = self._
        reason = _("No. It is fifty-fifty only if half of the faces are good. Here it is only one.")
        return [
            self._draw(),
            self._join(),
            Task(
                Skill.JUDGE,
                _("Snip says: “A six comes or it doesn’t. So it’s fifty-fifty.” Is he right? Why?"),
                Lines(reason),
            ),
            Task(
                Skill.JUDGE,
                _(
                    "Go further: invent a row of four fields, so that getting in is really "
                    "fifty-fifty."
                ),
                Gaps("___, ___, ___, ___", 1, 2, 3, 3),
            ),
        ]

    def ticket(self) -> Task:
        _ = self._
        words = _("unlikely"), _("fifty-fifty"), _("likely")
        text = _("Snip wins if he rolls a 5 or a 6. Ring those faces. Tick the word that fits.")
        return Task(Skill.WORDS, text, faces_to_ring([5, 6], 13), Ticks(words, 0))

    def test(self) -> tuple[Task, Task]:
        _ = self._
        events = [
            Event(_("Snip rolls no six"), props.crossed(WALL_FACE), FACES[:-1]),
            Event(_("Snip rolls a seven"), seven(), ()),
            Event(_("The die shows pips"), cube_of(self.lesson.edition), FACES),
            Event(_("Snip rolls a two"), die(2), (2,)),
        ]
        return (
            Task(
                Skill.WORDS, _("Join each card to the line."), Join(events, _), points=len(events)
            ),
            Task(
                Skill.JUDGE,
                _("Snip wins with a ringed face. Ring just enough to make it fifty-fifty."),
                faces_to_ring(FACES[:3], 13),
            ),
        )

    def _draw(self) -> Task:
        _ = self._
        bars = [
            Bar(each.outcomes[0].picture, self.example(each)[0])
            for each in self.lesson.experiments()
        ]
        text = _("Colour a box for each time Snip got in, and for each hit. Half would be {half}.")
        return Task(Skill.COLLECT, text.format(half=ROLLS // 2), Bars(bars, ROLLS, row=10))

    def _join(self) -> Task:
        _ = self._
        text = _("How many faces are good? Join each card to its place on the line.")
        return Task(Skill.WORDS | Skill.JUDGE, text, Join(self.lesson.explanation.events(), _))


@dataclass(frozen=True)
class Join(Block):
    """Cards that a child joins to their places on the line from impossible to certain."""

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
