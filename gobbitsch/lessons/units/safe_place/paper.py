"""Lesson 4 on paper."""

from fractions import Fraction

from gobbitsch.art.scene import Picture, group
from gobbitsch.base.errors import N_
from gobbitsch.base.wording import of_so_many
from gobbitsch.game.terms import Field, column_and_row
from gobbitsch.lessons.paper.answers import Blank, Gaps, Lines, Ticks
from gobbitsch.lessons.paper.diagrams import Bar, Bars, faces_to_ring, hatched
from gobbitsch.lessons.paper.lesson_paper import LessonPaper
from gobbitsch.lessons.paper.task import Skill, Task
from gobbitsch.lessons.units.safe_place.lesson import BED, CORNER, INSIDE, PLACES, TURNS, SafePlace
from gobbitsch.lessons.units.safe_place.scenes import cell, danger_map
from gobbitsch.printing.flow import Beside, Block, PictureBlock, Say, Stack, table

_SHOWN = 3  # The sheets show this many rows and columns of the board.


class SafePlacePaper(LessonPaper[SafePlace]):
    goal = N_("The children compare two chances, and see how rolling again changes them.")

    def if_it_misleads(self) -> str:
        return self._(
            "For one pair the two counts are often equal, or the wrong way round. Say: "
            "“One pair can’t tell. "
            "Let’s add up the class.” Then ask: “Where did you have to roll again more often?”"
        )

    def short_story(self) -> str:
        return self._("If the Squig hops onto Snip, he is caught.")

    def short_task(self) -> str:
        text = self._(
            "Play {turns} Squig turns in each picture. Roll until a field beside it fits, {count} "
            "× at most."
        )
        return text.format(turns=TURNS, count=self.rules.squig_tries)

    def easy(self) -> list[Task]:
        _ = self._
        return [
            Task(Skill.JUDGE, _("Colour the Squig’s neighbours."), self._maps(60)),
            Task(Skill.JUDGE, _("Ring the faces that fit no neighbour."), self._idle()),
            Task(
                Skill.READ,
                _("This is how often Snip is caught. Ring the longer bar."),
                self._bars(22, *map(self.lesson.map_of, PLACES)),
            ),
        ]

    def usual(self) -> list[Task]:
        _ = self._
        lesson = self.lesson
        told = _("This is how often Snip is caught in {total} turns.").format(total=lesson.turns)
        gaps = Gaps(
            _("From the corner: ___ times. From inside: ___ times."), *map(lesson.caught, PLACES)
        )
        return [
            Task(
                Skill.JUDGE,
                _("Colour the fields that the Squig can reach in one turn."),
                self._maps(48),
            ),
            Task(Skill.JUDGE, _("Ring the faces that fit none of those fields."), self._idle()),
            Task(Skill.READ, told, self._bars(9, _("Corner"), _("Inside")), gaps),
            self._reason(),
        ]

    def hard(self) -> list[Task]:
        _ = self._
        lesson = self.lesson
        first = lesson.tries(CORNER)[0]
        odds = of_so_many(Fraction(first.caught, first.rolls), _)
        text = _(
            "Imagine {total} turns. At each try, {odds} rolls catch Snip. "
            "Where no field fits, the Squig rolls again. Fill in the table."
        )
        if first.caught != lesson.tries(INSIDE)[0].caught:
            text = _(
                "Imagine {total} turns. Where no field fits, the Squig rolls again. Fill in the "
                "table."
            )
        edge = _("On the edge it has ___ neighbours, and ___ faces fit none of them.")
        neighbours = len(lesson.board.squig_neighbours(BED))
        return [
            Task(
                Skill.JUDGE,
                _("Look at the pictures in task 2. Ring the faces that fit no neighbour."),
                self._idle(),
            ),
            Task(Skill.COUNT, text.format(total=lesson.turns, odds=odds), self._table()),
            self._reason(),
            Task(
                Skill.JUDGE,
                _("Go further: the Squig stands on the edge."),
                Beside(
                    self._reach(BED, 27),
                    Gaps(edge, neighbours, len(lesson.idle_faces(BED))),
                    widths=[30],
                ),
            ),
        ]

    def ticket(self) -> Task:
        return Task(
            Skill.JUDGE,
            self._("Colour the fields where the Squig could catch a goblin in its next turn."),
            self._reach("a2", 30),
        )

    def test(self) -> tuple[Task, Task]:
        _ = self._
        lesson = self.lesson
        gaps = Gaps(_("Faces that fit none of them: ___."), len(lesson.idle_faces(BED)))
        text = _(
            "On another board, 4 faces fit no neighbour in the corner, and 2 inside. The Squig "
            "then "
            "rolls again. Snip lies next to it. When is he more likely to be caught?"
        )
        answers = [answer.text for answer in lesson.opening.guess().answers]
        return (
            Task(
                Skill.JUDGE,
                _("Colour the fields that the Squig can reach in one turn."),
                Beside(self._reach(BED, 42), gaps, widths=[44]),
                points=2,
            ),
            Task(Skill.JUDGE, text, Ticks(answers, 0)),
        )

    def _reach(self, field: Field, height: float, sleeper: Field | None = None) -> PictureBlock:
        board = self.board
        plain = danger_map(self.lesson.edition, field, {}, sleeper, _SHOWN)
        near = (f for f in board.squig_neighbours(field) if max(column_and_row(f)) < _SHOWN)
        coloured = (hatched(cell(board, each).inset(7), 17, 3) for each in near)
        return PictureBlock(plain, height, Picture(group(plain, *coloured), plain.box))

    def _for_both_places(self, corner: Block, inside: Block) -> Beside:
        titles = (Say(each.title, anchor="middle") for each in self.lesson.experiments())
        return Beside(*map(Stack, titles, (corner, inside)))

    def _maps(self, height: float) -> Beside:
        return self._for_both_places(*(self._reach(field, height, BED) for field in PLACES))

    def _idle(self) -> Beside:
        return self._for_both_places(
            *(faces_to_ring(self.lesson.idle_faces(f), 13) for f in PLACES)
        )

    def _bars(self, row: float, *heads: Picture | str) -> Bars:
        bars = list(map(Bar, heads, map(self.lesson.caught, PLACES)))
        return Bars(bars, max(bar.length for bar in bars) + 1, given=True, row=row)

    def _table(self) -> Stack:
        _ = self._
        lesson = self.lesson
        rows: list[list[Block | str]] = []
        for number, both in enumerate(zip(*map(lesson.tries, PLACES), strict=True), 1):
            rows.append([_("Try {number}").format(number=number)])
            for each in both:
                rolls = Blank(each.rolls) if number > 1 else Say(str(each.rolls), anchor="middle")
                rows[-1] += [rolls, Blank(each.caught)]
        rows.append(
            [_("In all"), "", Blank(lesson.caught(CORNER)), "", Blank(lesson.caught(INSIDE))]
        )
        head = "", _("Corner: rolls"), _("caught"), _("Inside: rolls"), _("caught")
        return table(head, rows)

    def _reason(self) -> Task:
        _ = self._
        lesson = self.lesson
        corner, inside = (len(lesson.idle_faces(field)) for field in PLACES)
        guess = lesson.opening.guess()
        reason = guess.solution.why
        is_by_rolling_again = corner > inside and lesson.caught(CORNER) > lesson.caught(INSIDE)
        if is_by_rolling_again and lesson.rules.squig_tries > 1:
            reason = _("Fewer faces fit there, so it rolls again more often.")
        return Task(
            Skill.JUDGE | Skill.WORDS,
            _("When is Snip more likely to be caught? Why?"),
            Lines(f"{guess.solution.text}. {reason}"),
        )
