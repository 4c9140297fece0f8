"""The story, and a show of hands."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.lessons.pages.page import LessonPage
from gobbitsch.lessons.tally import MOST_IN_A_CELL, count_in
from gobbitsch.ui.actions import Action, Typed
from gobbitsch.ui.controls import Button, TextBox
from gobbitsch.ui.screen import View


@dataclass(frozen=True)
class AddVote(Action):
    answer: int


@dataclass(frozen=True)
class SetVotes(Typed):
    limit: ClassVar[int] = 20
    answer: int


class Ballot(NamedTuple):
    button: Button
    hands: TextBox


@dataclass(frozen=True)
class GuessView(View):
    template: ClassVar = "lessons/templates/guess.html"
    cover: Picture
    story: str
    question: str
    ballots: tuple[Ballot, ...]


class GuessPage(LessonPage):
    def begin(self) -> None:
        self._guess = self.lesson.guess()
        self._cover = self.lesson.cover()

    def handle(self, action: Action) -> None:
        if not isinstance(action, AddVote | SetVotes):
            return
        with self.tally.changing() as tally:
            tally.guesses = tally.votes(len(self._guess.answers))
            if isinstance(action, AddVote):
                count = min(tally.guesses[action.answer] + 1, MOST_IN_A_CELL)
            elif (typed := count_in(action.text)) is not None:
                count = typed
            else:
                cause = N_("“{cell}” is no count from 0 to {most}.")
                raise GobbitschError(cause, cell=action.text, most=MOST_IN_A_CELL)
            tally.guesses[action.answer] = count

    def view(self) -> GuessView:
        _ = self._
        answers = self._guess.answers
        counts = self.tally.load().votes(len(answers))
        longest = len(str(MOST_IN_A_CELL))
        ballots = tuple(
            Ballot(
                Button(answer.text, AddVote(number)),
                TextBox(_("Hands up:"), SetVotes(number), str(counts[number] or ""), longest, "0"),
            )
            for number, answer in enumerate(answers)
        )
        return GuessView(self._cover, self.lesson.story(), self._guess.text, ballots)
