"""Lesson 6: a few games can't tell whether a board is fair."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache

from gobbitsch import odds
from gobbitsch.art.board.previews import state_picture
from gobbitsch.art.diagrams.scales import scales
from gobbitsch.art.figures import icons
from gobbitsch.art.figures.goblin import goblin, goblin_head
from gobbitsch.art.scene import Box, Node, Picture, fit, put
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import of_so_many
from gobbitsch.computer.fairness import Balance, Score, Verdict, settled_reading, souths_score
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.state import State
from gobbitsch.game.terms import TEAMS, Face, Team
from gobbitsch.lessons.experiment import ComputerRun, Experiment, Outcome
from gobbitsch.lessons.lesson import Hour, Lesson
from gobbitsch.lessons.parts import Computer, Explanation, Insight, Opening, Parts, RealDice
from gobbitsch.lessons.questions import Answer, Question, quiz
from gobbitsch.lessons.ranges import binomial, usual_range
from gobbitsch.lessons.scenes import props
from gobbitsch.lessons.units.fair_board.scenes import funnel, splits, trophies

GAMES = 2
GOBLINS = 2  # With so few in a team, two games fit into the lesson.
FEW = 10
MANY = 10_000
_ENOUGH = 100_000  # It takes about this many games to show that a fair board is fair.
FAIR = Fraction(1, 2)
_VERDICTS = {
    Verdict.FAIR: N_("The board is fair."),
    Verdict.ALMOST_FAIR: N_("The board is almost fair."),
    Verdict.UNFAIR: N_("The board is not fair."),
}
_settled_reading = lru_cache(maxsize=8)(settled_reading)


class FairBoard(Lesson):
    ages = (9, 12)
    hour = Hour({"guess": 4, "dice": 19, "class": 4, "why": 10}, handing_out=4, tidying_up=4)
    to_cut_out = N_("the strips")

    def parts(self) -> Parts:
        return _Opening(self), _RealDice(self), _Computer(self), _Explanation(self)

    @cached_property
    def snips(self) -> Edition:
        """The edition with only ones and twos in front of south's wall."""
        width = self.board.width
        board = Board([*self.board.rows[:-1], [1 + 2 * column // width for column in range(width)]])
        return replace(
            self.edition,
            board=board,
            rules=replace(self.rules, goblins=min(GOBLINS, self.rules.goblins)),
        )

    def row(self, team: Team) -> tuple[Face, ...]:
        return self.snips.board.rows[-1 if team == "south" else 0]

    @property
    def snips_row(self) -> str:
        return "\N{NO-BREAK SPACE}".join(map(str, self.row("south")))

    def getting_in(self, team: Team) -> Fraction:
        return odds.usable_roll(State.start(self.snips.board, self.snips.rules, first=team))

    @property
    def lopsided(self) -> tuple[int, int, int]:
        """A score that looks clear after one game a pair, and how often in 100 luck gives it."""
        games = self.pairs
        wins = max(games // 2 + 1, round(games * 0.7))
        return wins, games - wins, round(100 * split_at_least(games, wins))

    @property
    def balance(self) -> Balance:
        """The games that `gobbitsch.fairness` plays on Snip's board, until the verdict is clear."""
        return _settled_reading(self.snips)

    def question(self) -> str:
        return self._("Is my board fair?")

    def experiments(self) -> tuple[Experiment, ...]:
        _ = self._
        walls = {"south": _("Snip’s wall"), "north": _("The other wall")}
        outcomes = (Outcome(walls[t], goblin_head(t, self.look), FAIR) for t in TEAMS)
        return (Experiment(_("Wins from Snip’s wall"), GAMES, tuple(outcomes), aid=self.rows()),)

    def rows(self, *, answered: bool = False) -> Picture:
        parts: list[Node] = []
        for index, team in enumerate(reversed(TEAMS)):
            y = 70 + 140 * index
            row = self.row(team)
            parts.append(fit(goblin_head(team, self.look), Box(10, y - 55, 140, 110)))
            parts.append(props.dice_in_a_row(row, 410, y, min(100, 430 / len(row))))
            if answered:
                chance = of_so_many(self.getting_in(team), self._)
                parts.append(props.caption(chance, 785, y, 44, 210))
        return props.staged(*parts, box=Box(0, 0, 900 if answered else 680, 280))

    def position(self) -> State:
        return State.start(self.snips.board, self.snips.rules)


class _Opening(Opening[FairBoard]):
    def story(self) -> str:
        text = self._(
            "Snip has painted a new board. The row in front of his wall shows {faces}. "
            "He plays one game "
            "against his sister, and loses. "
            "“Unfair!” he cries. “You had the better side!”"
        )
        return text.format(faces=self.lesson.snips_row)

    def cover(self) -> Picture:
        sister = goblin("north", self.look, 3, "cheering")
        return props.cover_of(
            self.look, "0 : 1?!", put(sister, 290, 272, 1.45), put(icons.trophy(), 375, 240, 0.66)
        )

    def guess(self) -> Question:
        _ = self._
        wins, losses, often = self.lesson.lopsided
        luck = _(
            "Even on a fair board, {games} games end {wins} : "
            "{losses}, or even more one-sided, about {count} times in 100."
        )
        answers = (
            Answer(_("One game"), _("Somebody has to win, on a fair board too.")),
            Answer(
                _("About {count} games").format(count=self.lesson.pairs),
                luck.format(games=self.lesson.pairs, wins=wins, losses=losses, count=often),
            ),
            Answer(
                _("Thousands of games"),
                _("Only then does luck even out enough for a small advantage to show."),
                True,
            ),
        )
        return Question(_("How many games does it take to know if a board is fair?"), answers)

    def guess_pictures(self) -> tuple[Picture, ...]:
        return trophies(1), trophies(self.lesson.pairs), trophies(100)


class _RealDice(RealDice[FairBoard]):
    usual_counts = N_("A fair board usually gives {low} to {high} of {total}.")
    tablet_prompt = N_("Play a game. Which wall has won?")
    materials = N_("a board with tokens, a die, Snip’s strip and a pencil")

    def steps(self) -> list[str]:
        _ = self._
        strip = _("The lower wall is Snip’s. Lay the strip with {faces} on the row in front of it.")
        goblins = self.lesson.snips.rules.goblins
        play = _.ngettext(
            "Play two games with {count} goblin each. Each wall starts once.",
            "Play two games with {count} goblins each. Each wall starts once.",
            goblins,
        )
        return [
            strip.format(faces=self.lesson.snips_row),
            play.format(count=goblins),
            _("Make a tally mark for the wall that wins."),
        ]

    def picture(self) -> Picture:
        return state_picture(self.lesson.snips)


class _Computer(Computer[FairBoard]):
    batches = (1, 10, 100, _ENOUGH)
    label = N_("Play {count} ×")

    def roll(self, run: ComputerRun, times: int) -> None:
        """Play in batches that grow with the total, so that the curve is fine at both ends."""
        goal = run.total + times
        while run.total < goal:
            stop = min(goal, run.total + 1 + run.total // 20)
            score = souths_score(self.lesson.snips, run.seed, run.total, stop)
            run.counts.update(south=score.wins, north=score.losses)
            run.total = stop
            if decided := run.counts["south"] + run.counts["north"]:
                run.course.append((decided, run.counts["south"]))

    def scene(self, run: ComputerRun) -> Picture:
        return funnel(self.look, run.course, self._)

    def summary(self, run: ComputerRun) -> str:
        _ = self._
        if not run.total:
            return _("The computer plays for both walls, equally well. Will Snip’s wall win half?")
        score = Score(run.counts["south"], run.counts["north"])
        text = _("Wins from Snip’s wall: {count} of {total}.")
        told = [text.format(count=self._count(score.wins), total=self._count(score.games))]
        if endless := run.total - score.games:
            told.append(_("Games without an end: {count}.").format(count=self._count(endless)))
        return " ".join([*told, verdict_in_words(score, _)])


class _Explanation(Explanation[FairBoard]):
    game_prompt = N_("This is Snip’s board. Play on it. What will one game prove?")

    def insights(self) -> list[Insight]:
        _ = self._
        wins, _losses, often = self.lesson.lopsided
        band = _(
            "On a fair board, a wall usually wins {few} of {games} games, and {many} "
            "of {thousands}. The more games, the less room for luck."
        )
        few, many = ("–".join(map(self._count, usual_range(games, FAIR))) for games in (FEW, MANY))
        picture = funnel(self.look, (), _)
        balance = self.lesson.balance
        played = _("The computer has played Snip’s board {count} times.")
        verdict = verdict_in_words(balance.south, _)
        scores = splits(self.lesson.pairs, wins, often, _)
        return [
            Insight(self.lesson.opening.guess().answers[1].why, scores),
            Insight(
                band.format(few=few, games=FEW, many=many, thousands=self._count(MANY)), picture
            ),
            Insight(
                f"{played.format(count=self._count(balance.games))} {verdict}",
                props.staged(fit(scales(self.look, balance.south.tilt), props.STAGE.inset(10))),
            ),
        ]

    def remember(self) -> str:
        return self._("It takes [many] games to tell if a board is fair.")

    def further(self) -> list[Insight]:
        _ = self._
        entering = _(
            "This is how often a goblin gets in during its turn: {south} from Snip’s wall, and "
            "{north} from the other. But getting in isn’t winning."
        )
        waiting = _(
            "Nobody can bop a goblin that waits on its wall. So a slow wall needn’t be the worse "
            "one."
        )
        chances = {team: self._odds(self.lesson.getting_in(team)) for team in TEAMS}
        rows = self.lesson.rows(answered=True)
        return [Insight(entering.format(**chances), rows), Insight(waiting, rows)]

    def check(self) -> list[Question]:
        _ = self._
        low, high = usual_range(FEW, FAIR)
        text = _("One wall wins {count} of {total} games. What do you know?")
        usual = _(self.lesson.dice.usual_counts).format(low=low, high=high, total=FEW)
        return [
            quiz(
                text.format(count=high - 1, total=FEW),
                Answer(_("Not much yet"), usual),
                Answer(
                    _("That wall is better"),
                    _("It may be. But luck often does that on a fair board too."),
                ),
                Answer(_("The board is fair"), _("So few games can’t show that either.")),
            ),
            quiz(
                _("You don’t know if a board is fair. How can you still play a fair match?"),
                Answer(
                    _("Swap sides after each game"),
                    _("Then each of you has the better side equally often."),
                ),
                Answer(
                    _("Play more games on the same sides"),
                    _("Then a better side helps the same player every time."),
                ),
                Answer(
                    _("Use a new die"),
                    _("The die is the same for both. It is the board that may differ."),
                ),
            ),
        ]


def split_at_least(games: int, wins: int) -> float:
    """The chance that either side wins at least `wins` fair games, which must be over half."""
    return 2 * sum(binomial(games, 0.5)[wins:])


def verdict_in_words(score: Score, _: Translator) -> str:
    if score.verdict is Verdict.NO_GAME_ENDED:
        return _("No game has come to an end, so nobody can tell.")
    if score.verdict is Verdict.TOO_FEW_GAMES:
        return _("That is too few games to tell if the board is fair.")
    wins = _("Snip’s wall wins about {count} of 100.").format(count=round(100 * score.share))
    return wins + " " + _(_VERDICTS[score.verdict])
