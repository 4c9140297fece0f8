"""Lesson 6 on paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

from gobbitsch.art.paths import rect
from gobbitsch.art.scene import Box, Node, Picture, fit, group, put
from gobbitsch.base.errors import N_
from gobbitsch.computer.fairness import Verdict
from gobbitsch.game.terms import Face
from gobbitsch.lessons.paper.answers import Gaps, ReasonLines, TickBox, Ticks
from gobbitsch.lessons.paper.diagrams import Bars, ChartRow
from gobbitsch.lessons.paper.lesson_paper import LessonPaper, Skill
from gobbitsch.lessons.paper.options import LEVELS
from gobbitsch.lessons.paper.page_parts import copies_to_cut
from gobbitsch.lessons.paper.task import Do, Task, When
from gobbitsch.lessons.ranges import usual_range
from gobbitsch.lessons.scenes.props import plain_field
from gobbitsch.lessons.units.fair_board.lesson import FAIR, GAMES, FairBoard
from gobbitsch.printing.board.plan import plan_board
from gobbitsch.printing.flow import Beside, Block, Drawn, PictureBlock, Stack, Style
from gobbitsch.printing.sheet import cut


class FairBoardPaper(LessonPaper[FairBoard]):
    goal = N_("To understand that it takes many games to tell a real advantage from luck.")
    skills = Skill.COLLECT | Skill.READ | Skill.JUDGE
    script: ClassVar = {
        "dice": N_("Show where the strip goes. Then the pairs play. Stop them when time is up."),
        "class": N_("Count the wins by a show of hands. Ask: “Is the board fair?”"),
    }
    experiment_heading = N_("Play and count with a partner.")
    levels_with_class_totals = LEVELS

    def if_it_misleads(self) -> str:
        return self._(
            "One wall will nearly always be ahead. Ask: “Could that just be luck?” Have each pair "
            "toss a coin twice, and add up the heads and the tails. A coin is fair, yet the "
            "totals are rarely equal."
        )

    def short_story(self) -> str:
        return self._("Snip loses one game. “Unfair!” he cries.")

    def short_task(self) -> str:
        goblins = self.lesson.snips_edition.rules.goblins
        text = self._.ngettext(
            "Put the strip in front of Snip’s wall. Play twice, with {count} goblin each.",
            "Put the strip in front of Snip’s wall. Play twice, with {count} goblins each.",
            goblins,
        )
        return text.format(count=goblins)

    def easy(self) -> list[Task]:
        _ = self._
        many = _(
            "Thousands of games were played. The bars show wins out of 100. Is the board fair?"
        )
        own = _("Colour one square for each win in your class.")
        both = _("Here are the winners of two games. Tick if the same wall won both.")
        return [
            self._read(many),
            Task(Do.COLOUR, own, self._class_bars(), when=When.SPARE_TIME),
            Task(Do.TICK, both, self._two_games(), when=When.HOME),
        ]

    def usual(self) -> list[Task]:
        _ = self._
        ways = _("Here are all the ways two games can end. Tick if the same wall wins both.")
        gaps = Gaps(_("Even on a fair board, that happens ___ times out of ___."), 2, 2**GAMES)
        return [
            self._read_many(),
            self._reason(),
            self._draw(),
            Task(Do.TICK, ways, self._two_games(), gaps, when=When.SPARE_TIME),
        ]

    def hard(self) -> list[Task]:
        _ = self._
        letters = _("S"), _.pgettext("the other wall", "O")
        ways = ["".join(winners) for winners in product(letters, repeat=3)]
        text = _(
            "Challenge: List all the ways three games can end. Write {0} if Snip’s wall wins, and "
            "{1} if the other wall wins."
        )
        listed = ReasonLines(f"{ways[0]}, [{', '.join(ways[1:])}]", 1)
        gaps = Gaps(_("In ___ of these ___ ways, the same wall wins all three."), 2, len(ways))
        return [
            self._read_many(),
            self._reason(),
            self._draw(),
            Task(Do.WRITE, text.format(*letters), listed, gaps, when=When.SPARE_TIME),
        ]

    def ticket(self) -> Task:
        text = self._("One wall wins 3 out of 4 games. Is the board unfair?")
        return Task(Do.TICK, text, self._too_early())

    def test(self) -> tuple[Task, Task]:
        _ = self._
        wins = 12, 8
        low, high = usual_range(sum(wins), FAIR)
        draw = _("Snip’s wall wins {0} games. The other wins {1}. Draw the bars.")
        ask = _(
            "On a fair board, a wall usually wins {low} to {high} games out of {total}. Look at "
            "your bars. Is this board unfair? Explain."
        )
        ask = ask.format(low=low, high=high, total=sum(wins))
        reason = _("I know this because [a score like this often happens just by luck.]")
        bars = Bars(self._by_wall(*wins), sum(wins), row=6)
        return (
            Task(Do.COLOUR, draw.format(*wins), bars, points=2),
            Task(Do.WRITE, ask, self._too_early(), ReasonLines(reason, 1), points=2),
        )

    def cut_outs(self) -> list[Picture]:
        _ = self._
        strip = Strip(self.lesson.front_row("south"), plan_board(self.lesson.edition).field_size)
        name = _("Strips for lesson {number}, at actual size").format(number=self.lesson.number)
        return copies_to_cut(strip, self.lesson.pairs, name, _)

    def _by_wall(self, *wins: int) -> list[ChartRow]:
        walls = self.lesson.experiments()[0].outcomes
        return [ChartRow(wall.label, count) for wall, count in zip(walls, wins, strict=True)]

    def _class_bars(self) -> Bars:
        wins = self.example(pairs=self.lesson.pairs)
        return Bars(self._by_wall(*wins), self.lesson.games, row=7, most_boxes=32)

    def _too_early(self) -> Ticks:
        _ = self._
        return Ticks((_("Yes"), _("No"), _("We can’t tell yet")), 2, _)

    def _two_games(self) -> Stack:
        cases = []
        for winners in product(self.lesson.experiments()[0].outcomes, repeat=GAMES):
            heads = (fit(wall.picture, Box(100 * n, 0, 100, 80)) for n, wall in enumerate(winners))
            picture = PictureBlock(Picture(group(*heads), Box(0, 0, 100 * GAMES, 80)), 10)
            box = TickBox(len({wall.label for wall in winners}) == 1, self._)
            cases.append(Beside(box, picture, widths=[8]))
        return Stack(Beside(*cases[:2], ruled=True), Beside(*cases[2:], ruled=True), gap=0)

    def _draw(self) -> Task:
        _ = self._
        games = self.lesson.games
        low, high = usual_range(games, FAIR)
        text = _(
            "A fair board usually gives a wall {low} to {high} wins out of {total}. Could our "
            "result be luck? ___"
        )
        wins = self.example(pairs=self.lesson.pairs)[0]
        answer = _("Yes") if low <= wins <= high else _("No")
        luck = Gaps(text.format(low=low, high=high, total=games), answer)
        draw = _("Draw a bar chart of your class’s results.")
        return Task(Do.COLOUR, draw, self._class_bars(), luck, when=When.SPARE_TIME)

    def _read(self, text: str) -> Task:
        """A task that shows the computer's games as bars, and asks whether the board is fair."""
        _ = self._
        balance = self.lesson.balance
        of_100 = round(100 * balance.south.share)
        wins = (of_100, 100 - of_100) if balance.south.games else (0, 0)
        bars = Bars(self._by_wall(*wins), 100, given=True, row=7)
        answers = _("Yes, or nearly"), _("No"), _("We can’t tell yet")
        right = {Verdict.FAIR: 0, Verdict.ALMOST_FAIR: 0, Verdict.UNFAIR: 1}
        return Task(Do.TICK, text, bars, Ticks(answers, right.get(balance.verdict, 2), _))

    def _read_many(self) -> Task:
        text = self._(
            "The computer has played {count} games. The bars show the wins out of 100. Is the "
            "board fair?"
        )
        return self._read(text.format(count=self._count(self.lesson.balance.games)))

    def _reason(self) -> Task:
        _ = self._
        reason = _("One game proves nothing, because [somebody has to lose, even on a fair board.]")
        text = _("Snip lost one game. Explain why that doesn’t prove the board is unfair.")
        return Task(Do.WRITE, text, ReasonLines(reason), when=When.HOME)


@dataclass(frozen=True)
class Strip(Block):
    """A row of fields as large as the printed board's. One wider than the sheet comes in pieces."""

    faces: Sequence[Face]
    size: float

    def draw(self, width: float, style: Style) -> Drawn:
        size = self.size
        each_piece = int(width // size)
        nodes: list[Node] = []
        pieces = range(0, len(self.faces), each_piece)
        for row, first in enumerate(pieces):
            faces = self.faces[first : first + each_piece]
            nodes.append(cut(rect(0, row * size, len(faces) * size, size)))
            for column, face in enumerate(faces):
                centre = (column + 0.5) * size, (row + 0.5) * size
                nodes.append(put(plain_field(face), *centre, size / 100))
        return Drawn(group(*nodes), len(pieces) * size)
