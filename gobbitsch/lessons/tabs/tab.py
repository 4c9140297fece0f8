"""The base class of a lesson's tabs."""

from typing import NamedTuple

from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.ui.screen import Screen, Services
from gobbitsch.ui.url_state import UrlPart


class Vote(NamedTuple):
    """An answer to the guess, and how many children chose it."""

    answer: str
    hands: int
    is_shown_right: bool


class LessonTab(Screen):
    def __init__(self, services: Services, url: UrlPart, room: Classroom, seed: int) -> None:
        super().__init__(services, url)
        self.room = room
        self.seed = seed
        self.begin()

    @property
    def lesson(self) -> Lesson:
        return self.room.lesson

    def begin(self) -> None:
        """Set the tab up. This is called when it opens, and again when the class changes size."""

    def votes(self, *, solved: bool = False) -> tuple[Vote, ...]:
        """The class's guesses, to be shown beside a result. `solved` marks the right one."""
        answers = self.lesson.opening.guess().answers
        counts = self.room.tally.load().votes_for(len(answers))
        if not any(counts):
            return ()
        votes = (Vote(a.text, n, solved and a.right) for a, n in zip(answers, counts, strict=True))
        return tuple(vote for vote in votes if vote.hands or vote.is_shown_right)
