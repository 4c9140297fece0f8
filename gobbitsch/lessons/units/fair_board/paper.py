"""Lesson 6 on paper."""

from itertools import product

from gobbitsch.art.scene import Box, Picture, fit, group
from gobbitsch.base.errors import N_
from gobbitsch.base.wording import decimal
from gobbitsch.computer.fairness import Verdict
from gobbitsch.lessons.paper.answers import Gaps, Lines, TickBox, Ticks
from gobbitsch.lessons.paper.diagrams import Bar, Bars
from gobbitsch.lessons.paper.lesson_paper import LessonPaper
from gobbitsch.lessons.paper.task import Skill, Task
from gobbitsch.lessons.paper.timing import Minutes
from gobbitsch.lessons.ranges import usual_range
from gobbitsch.lessons.units.fair_board.lesson import FAIR, GAMES, FairBoard, verdict_in_words
from gobbitsch.printing.flow import Beside, PictureBlock, Say, Stack


class FairBoardPaper(LessonPaper[FairBoard]):
    minutes = Minutes(guess=4, dice=20, pooling=4, computer=5, why=9, game=0, ticket=3)
    goal = N_("The children tell luck from a real difference, and know that it takes many games.")
    doing = N_("Play and count")

    def if_it_misleads(self) -> str:
        return self._(
            "One wall will nearly always be ahead. Say: "
            "“Could luck alone do that?” Let each pair toss a coin "
            "twice, and add up the heads: a coin is fair, and it seldom gives a draw either."
        )

    def short_story(self) -> str:
        return self._("Snip loses one game. “Unfair!” he cries.")

    def short_task(self) -> str:
        text = self._(
            "Lay {faces} before Snip’s wall. Goblins in a team: {count}. Play twice. Each wall "
            "starts once."
        )
        return text.format(faces=self.lesson.snips_row, count=self.lesson.snips.rules.goblins)

    def easy(self) -> list[Task]:
        _ = self._
        return [
            Task(
                Skill.COLLECT, _("Colour a box for each win in your class."), self._class_bars(14)
            ),
            Task(Skill.COUNT, _("Two games. Tick where one wall wins both."), self._two_games()),
            Task(
                Skill.READ,
                _("Wins out of 100, in many games. Is the board fair?"),
                self._computers_bars(14),
                self._fair(),
            ),
        ]

    def usual(self) -> list[Task]:
        _ = self._
        ways = _("Two games can go in four ways. Tick those in which one wall wins both.")
        gaps = Gaps(_("Even on a fair board, that happens in ___ of ___ cases."), 2, 2**GAMES)
        return [
            self._draw(),
            Task(Skill.COUNT, ways, self._two_games(), gaps),
            self._read(),
            self._reason(),
        ]

    def hard(self) -> list[Task]:
        _ = self._
        letters = _("S"), _.pgettext("the other wall", "O")
        ways = ["".join(winners) for winners in product(letters, repeat=3)]
        text = _(
            "Go further: list all the ways in which three games can go. Write {0} for Snip’s wall, "
            "and {1} for the other."
        )
        gaps = Gaps(_("In ___ of these ___ ways, one wall wins all three."), 2, len(ways))
        return [
            self._draw(),
            self._read(),
            self._reason(),
            Task(Skill.COUNT, text.format(*letters), Lines(", ".join(ways), 1), gaps),
        ]

    def ticket(self) -> Task:
        _ = self._
        answers = _("Yes"), _("No"), _("Nobody can tell yet")
        return Task(
            Skill.JUDGE, _("One wall wins 3 of 4 games. Is the board unfair?"), Ticks(answers, 2)
        )

    def test(self) -> tuple[Task, Task]:
        _ = self._
        wins = 12, 8
        low, high = usual_range(sum(wins), FAIR)
        draw = _("Snip’s wall wins {0} games, and the other wall {1}. Draw the bars.")
        ask = _(
            "On a fair board, a wall usually wins {low} to {high} of {total} games. Is this board "
            "unfair? Why?"
        )
        reason = _("Nobody can tell yet. Luck alone often gives such a score.")
        return (
            Task(
                Skill.COLLECT, draw.format(*wins), Bars(self._by_wall(*wins), sum(wins)), points=2
            ),
            Task(
                Skill.JUDGE,
                ask.format(low=low, high=high, total=sum(wins)),
                Lines(reason),
                points=2,
            ),
        )

    def _by_wall(self, *wins: int) -> list[Bar]:
        walls = self.lesson.experiments()[0].outcomes
        return [Bar(wall.label, count) for wall, count in zip(walls, wins, strict=True)]

    def _class_bars(self, row: float) -> Bars:
        lesson = self.lesson
        wins = self.example(lesson.experiments()[0], lesson.pairs)
        return Bars(self._by_wall(*wins), GAMES * lesson.pairs, row=row, most_boxes=32)

    def _computers_bars(self, row: float) -> Bars:
        score = self.lesson.balance.south
        of_100 = round(100 * score.share)
        wins = (of_100, 100 - of_100) if score.games else (0, 0)
        return Bars(self._by_wall(*wins), 100, given=True, row=row)

    def _fair(self) -> Ticks:
        _ = self._
        answers = _("Yes, or nearly"), _("No"), _("Nobody can tell yet")
        right = {Verdict.FAIR: 0, Verdict.ALMOST_FAIR: 0, Verdict.UNFAIR: 1}
        return Ticks(answers, right.get(self.lesson.balance.verdict, 2))

    def _two_games(self) -> Stack:
        cases = []
        for winners in product(self.lesson.experiments()[0].outcomes, repeat=GAMES):
            heads = (fit(wall.picture, Box(100 * n, 0, 100, 80)) for n, wall in enumerate(winners))
            picture = PictureBlock(Picture(group(*heads), Box(0, 0, 100 * GAMES, 80)), 14)
            cases.append(
                Beside(TickBox(len({wall.label for wall in winners}) == 1), picture, widths=[8, 40])
            )
        return Stack(Beside(*cases[:2], ruled=True), Beside(*cases[2:], ruled=True), gap=0)

    def _draw(self) -> Task:
        _ = self._
        games = GAMES * self.lesson.pairs
        low, high = usual_range(games, FAIR)
        text = _("On a fair board, a wall usually wins {low} to {high} of {total} games.")
        wins = self.example(self.lesson.experiments()[0], self.lesson.pairs)[0]
        return Task(
            Skill.COLLECT | Skill.JUDGE,
            _("Draw a bar for each wall’s wins in your class."),
            self._class_bars(8),
            Say(text.format(low=low, high=high, total=games)),
            Gaps(_("Could our result be luck? ___"), _("Yes") if low <= wins <= high else _("No")),
        )

    def _read(self) -> Task:
        _ = self._
        text = _(
            "The computer has played {count} games. The bars show the wins out of 100. Is the "
            "board fair?"
        )
        return Task(
            Skill.READ | Skill.WORDS,
            text.format(count=decimal(self.lesson.balance.games, _, 0)),
            self._computers_bars(8),
            self._fair(),
        )

    def _reason(self) -> Task:
        _ = self._
        verdict = verdict_in_words(self.lesson.balance.south, _)
        reason = _("Somebody has to win, on a fair board too.") + f" {verdict}"
        return Task(
            Skill.JUDGE, _("Snip lost one game. Why does that prove nothing?"), Lines(reason)
        )
