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
from gobbitsch.lessons.parts import Computer, Explanation, Insight, LessonParts, Opening, RealDice
from gobbitsch.lessons.questions import Answer, Question, quiz
from gobbitsch.lessons.ranges import binomial, usual_range
from gobbitsch.lessons.scenes import props
from gobbitsch.lessons.units.fair_board.scenes import funnel, score_chart, trophies, written_score

GAMES = 2
_GOBLINS = 2  # With so few in a team, two games fit into the lesson.
_FEW = 10
_MANY = 10_000
_ENOUGH = 100_000  # It takes about this many games to show that a fair board is fair.
FAIR = Fraction(1, 2)
_OFTEN = 0.25  # Luck often gives a score if at least this share of classes reaches it.
_MOST_TROPHIES = 100  # In the picture, so many trophies stand for thousands of games.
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

    def parts(self) -> LessonParts:
        return _Opening(self), _RealDice(self), _Computer(self), _Explanation(self)

    @cached_property
    def snips_edition(self) -> Edition:
        """The edition with only ones and twos in front of south's wall."""
        width = self.board.width
        board = Board([*self.board.rows[:-1], [1 + 2 * column // width for column in range(width)]])
        rules = replace(self.rules, goblins=min(_GOBLINS, self.rules.goblins))
        return replace(self.edition, board=board, rules=rules)

    def front_row(self, team: Team) -> tuple[Face, ...]:
        return self.snips_edition.board.rows[-1 if team == "south" else 0]

    @property
    def snips_row(self) -> str:
        return "\N{NO-BREAK SPACE}".join(map(str, self.front_row("south")))

    def getting_in(self, team: Team) -> Fraction:
        return odds.usable_roll(self.position(first=team))

    @property
    def games(self) -> int:
        """How many games the whole class plays."""
        return GAMES * self.pairs

    @property
    def lopsided(self) -> tuple[int, int, int]:
        """The class's most one-sided score that luck often gives, and how often in 100 it does."""
        games = self.games
        leads = range(games // 2 + 1, games + 1)
        wins = max(lead for lead in leads if split_at_least(games, lead) >= _OFTEN)
        return wins, games - wins, round(100 * split_at_least(games, wins))

    @property
    def balance(self) -> Balance:
        """The games that `gobbitsch.fairness` plays on Snip's board, until the verdict is clear."""
        return _settled_reading(self.snips_edition)

    def question(self) -> str:
        return self._("Is my board fair?")

    def experiments(self) -> tuple[Experiment, ...]:
        _ = self._
        walls = {"south": _("Snip’s wall"), "north": _("The other wall")}
        outcomes = (Outcome(walls[t], goblin_head(t, self.look), FAIR) for t in TEAMS)
        title = _("Wins from Snip’s wall")
        return (Experiment(title, GAMES, tuple(outcomes), aid=self.front_rows()),)

    def front_rows(self, *, with_chances: bool = False) -> Picture:
        parts: list[Node] = []
        for index, team in enumerate(reversed(TEAMS)):
            y = 70 + 140 * index
            row = self.front_row(team)
            parts.append(fit(goblin_head(team, self.look), Box(10, y - 55, 140, 110)))
            parts.append(props.dice_in_a_row(row, 410, y, min(100, 430 / len(row))))
            if with_chances:
                chance = of_so_many(self.getting_in(team), self._)
                parts.append(props.caption(chance, 785, y, 44, 210))
        return props.staged(*parts, box=Box(0, 0, 900 if with_chances else 680, 280))

    def position(self, first: Team = "south") -> State:
        return State.start(self.snips_edition.board, self.snips_edition.rules, first=first)


class _Opening(Opening[FairBoard]):
    def story(self) -> str:
        text = self._(
            "Snip has painted a new board. The row in front of his wall shows {faces}. He plays "
            "one game against his sister, and loses. “Unfair!” he cries. “You had the better side!”"
        )
        return text.format(faces=self.lesson.snips_row)

    def cover(self) -> Picture:
        sister = goblin("north", self.look, 3, "cheering")
        outcry = written_score(0, 1, self._) + "?!"
        return props.cover_of(
            self.look, outcry, put(sister, 290, 272, 1.45), put(icons.trophy(), 375, 240, 0.66)
        )

    def guess(self) -> Question:
        _ = self._
        games = self.lesson.games
        wins, losses, often = self.lesson.lopsided
        luck = _(
            "Play {games} games on a fair board, and about {count} times in 100 the score will be "
            "{wins}–{losses} or even more one-sided."
        )
        answers = (
            Answer(_("One game"), _("Somebody has to win, even on a fair board.")),
            Answer(
                _("About {count} games").format(count=games),
                luck.format(games=games, wins=wins, losses=losses, count=often),
            ),
            Answer(
                _("Thousands of games"),
                _("It takes that many for luck to even out, so that a small advantage shows."),
                True,
            ),
        )
        return Question(_("How many games does it take to know if a board is fair?"), answers)

    def guess_pictures(self) -> tuple[Picture, ...]:
        some = min(self.lesson.games, _MOST_TROPHIES // 2)
        return trophies(1), trophies(some), trophies(_MOST_TROPHIES)


class _RealDice(RealDice[FairBoard]):
    usual_counts = N_("On a fair board, a wall usually wins {low} to {high} games out of {total}.")
    tablet_prompt = N_("Play a game. Which wall won?")
    materials = N_("a board with tokens, a die, Snip’s strip and a pencil")

    def instructions(self) -> list[str]:
        _ = self._
        strip = _("The bottom wall is Snip’s. Cover the row in front of it with the {faces} strip.")
        goblins = self.lesson.snips_edition.rules.goblins
        play = _.ngettext(
            "Play two games with {count} goblin each. Take turns to go first.",
            "Play two games with {count} goblins each. Take turns to go first.",
            goblins,
        )
        return [
            strip.format(faces=self.lesson.snips_row),
            play.format(count=goblins),
            _("Make a tally mark for the wall that wins."),
        ]

    def picture(self) -> Picture:
        return state_picture(self.lesson.snips_edition)


class _Computer(Computer[FairBoard]):
    batches = (1, 10, 100, _ENOUGH)
    button_label = N_("Play {count} ×")

    def roll(self, run: ComputerRun, times: int) -> None:
        """Play in batches that grow with the total, so that the curve is fine at both ends."""
        goal = run.total + times
        while run.total < goal:
            stop = min(goal, run.total + 1 + run.total // 20)
            score = souths_score(self.lesson.snips_edition, run.seed, run.total, stop)
            run.counts.update(south=score.wins, north=score.losses)
            run.total = stop
            if decided := run.counts["south"] + run.counts["north"]:
                run.curve.append((decided, run.counts["south"]))

    def scene(self, run: ComputerRun) -> Picture:
        return funnel(self.look, run.curve, self._)

    def summary(self, run: ComputerRun) -> str:
        _ = self._
        if not run.total:
            return _(
                "The computer plays equally well for both walls. Will Snip’s wall win half the "
                "games?"
            )
        score = Score(run.counts["south"], run.counts["north"])
        text = _("Wins from Snip’s wall: {count} out of {total}.")
        told = [text.format(count=self._count(score.wins), total=self._count(score.games))]
        if endless := run.total - score.games:
            told.append(_("Unfinished games: {count}.").format(count=self._count(endless)))
        return " ".join([*told, verdict_in_words(score, _)])


class _Explanation(Explanation[FairBoard]):
    game_prompt = N_("Have a go on Snip’s board. What can one game prove?")

    def insights(self) -> list[Insight]:
        _ = self._
        wins, _losses, often = self.lesson.lopsided
        band = _(
            "On a fair board, a wall usually wins {few} games out of {games}, and {many} out of "
            "{thousands}. The more games you play, the less luck matters."
        )
        few, many = map(self._usual_wins, (_FEW, _MANY))
        band = band.format(few=few, games=_FEW, many=many, thousands=self._count(_MANY))
        balance = self.lesson.balance
        played = _("The computer has played {count} games on Snip’s board.")
        verdict = verdict_in_words(balance.south, _)
        tilted = props.staged(fit(scales(self.look, balance.south.tilt), props.STAGE.inset(10)))
        scores = score_chart(self.lesson.games, wins, often, _)
        return [
            Insight(self.lesson.opening.guess().answers[1].why, scores),
            Insight(band, funnel(self.look, (), _)),
            Insight(f"{played.format(count=self._count(balance.games))} {verdict}", tilted),
        ]

    def _usual_wins(self, games: int) -> str:
        low, high = map(self._count, usual_range(games, FAIR))
        return self._("{low} to {high}").format(low=low, high=high)

    def remember(self) -> str:
        return self._("It takes [many] games to tell if a board is fair.")

    def further(self) -> list[Insight]:
        _ = self._
        entering = _(
            "This is how often a goblin gets in during its turn: {south} from Snip’s wall, and "
            "{north} from the other. But getting in isn’t winning."
        )
        waiting = _(
            "Nobody can attack a goblin on its wall. So being slow to get in isn’t always bad."
        )
        chances = {team: self._odds(self.lesson.getting_in(team)) for team in TEAMS}
        rows = self.lesson.front_rows(with_chances=True)
        return [Insight(entering.format(**chances), rows), Insight(waiting, rows)]

    def check(self) -> list[Question]:
        _ = self._
        low, high = usual_range(_FEW, FAIR)
        text = _("One wall wins {count} out of {total} games. What does that tell you?")
        usual = _(self.lesson.dice.usual_counts).format(low=low, high=high, total=_FEW)
        return [
            quiz(
                text.format(count=high - 1, total=_FEW),
                Answer(_("Not much yet"), usual),
                Answer(
                    _("That wall is better"),
                    _("It might be. But that often happens by luck, even on a fair board."),
                ),
                Answer(_("The board is fair"), _("There are too few games to show that either.")),
            ),
            quiz(
                _("You don’t know if a board is fair. How can you still play a fair match?"),
                Answer(
                    _("Swap sides after each game"),
                    _("Then you take turns to have the better side."),
                ),
                Answer(
                    _("Play more games on the same sides"),
                    _("Then a better side helps the same player every time."),
                ),
                Answer(
                    _("Use a new die"),
                    _("You both use the same die. It is the board that might be unfair."),
                ),
            ),
        ]


def split_at_least(games: int, wins: int) -> float:
    """The chance that either side wins at least `wins` fair games, which must be over half."""
    return 2 * sum(binomial(games, 0.5)[wins:])


def verdict_in_words(score: Score, _: Translator) -> str:
    if score.verdict is Verdict.NO_GAME_ENDED:
        return _("No game has finished, so we can’t tell.")
    if score.verdict is Verdict.TOO_FEW_GAMES:
        return _("That is too few games to tell if the board is fair.")
    wins = _("Snip’s wall wins about {count} games out of 100.")
    verdict = _(_VERDICTS[score.verdict])
    return f"{wins.format(count=round(100 * score.share))} {verdict}"
