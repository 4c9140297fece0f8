"""What all pages of a lesson are given."""

from typing import NamedTuple

from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tally_store import StoredTally
from gobbitsch.ui.address import Choices
from gobbitsch.ui.screen import Screen, Services


class Vote(NamedTuple):
    answer: str
    hands: int
    is_shown_right: bool


class LessonPage(Screen):
    def __init__(self, services: Services, choices: Choices, lesson: Lesson, seed: int) -> None:
        super().__init__(services, choices)
        self.lesson = lesson
        self.seed = seed
        self.tally = StoredTally(services.store, lesson)
        self.begin()

    def begin(self) -> None:
        """For a page that has something to set up."""

    def votes(self, *, solved: bool = False) -> tuple[Vote, ...]:
        """The class's guesses, to stand beside a result."""
        answers = self.lesson.guess().answers
        counts = self.tally.load().votes(len(answers))
        if not any(counts):
            return ()
        votes = (Vote(a.text, n, solved and a.right) for a, n in zip(answers, counts, strict=True))
        return tuple(vote for vote in votes if vote.hands or vote.is_shown_right)
