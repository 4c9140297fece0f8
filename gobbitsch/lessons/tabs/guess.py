"""The tab that tells the story, and counts the hands for each answer to the guess."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gobbitsch.art.scene import Picture
from gobbitsch.lessons.tabs.tab import LessonTab
from gobbitsch.lessons.tallies.rows import MOST_IN_A_CELL, checked_count
from gobbitsch.ui.actions import Action, TextAction
from gobbitsch.ui.controls import Button, TextBox
from gobbitsch.ui.screen import View


@dataclass(frozen=True)
class AddVote(Action):
    answer: int


@dataclass(frozen=True)
class SetVotes(TextAction):
    limit: ClassVar[int] = 20
    answer: int


class Ballot(NamedTuple):
    """One answer, with its votes by hand and by tablet."""

    button: Button
    hands: TextBox
    tablets: int


@dataclass(frozen=True)
class GuessView(View):
    template: ClassVar = "lessons/templates/guess.html"
    cover: Picture
    story: str
    question: str
    ballots: tuple[Ballot, ...]
    note: str


class GuessTab(LessonTab):
    def begin(self) -> None:
        self._guess = self.lesson.opening.guess()
        self._cover = self.lesson.opening.cover()
        self._pictures = self.lesson.opening.guess_pictures()

    def handle(self, action: Action) -> None:
        if not isinstance(action, AddVote | SetVotes):
            return
        typed = checked_count(action.text) if isinstance(action, SetVotes) else None
        with self.room.changing() as tally:
            tally.hands = tally.hands_for(len(self._guess.answers))
            one_more = min(tally.hands[action.answer] + 1, MOST_IN_A_CELL)
            tally.hands[action.answer] = one_more if typed is None else typed

    def view(self) -> GuessView:
        _ = self._
        answers = self._guess.answers
        tally = self.room.tally.load()
        hands = tally.hands_for(len(answers))
        tablets = tally.tablets_for(len(answers))
        longest = len(str(MOST_IN_A_CELL))
        ballots = tuple(
            Ballot(
                Button(answer.text, AddVote(number), self._pictures[number]),
                TextBox(_("Hands up:"), SetVotes(number), str(hands[number] or ""), longest, "0"),
                tablets[number],
            )
            for number, answer in enumerate(answers)
        )
        note = ""
        if any(hands) and any(tablets):
            by_hand = _("So that nobody counts twice, only the hands count.")
            by_tablet = _("So that nobody counts twice, only the tablets count.")
            note = by_hand if tally.counts_hands else by_tablet
        return GuessView(self._cover, self.lesson.opening.story(), self._guess.text, ballots, note)
