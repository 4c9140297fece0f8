"""The questions that a lesson asks the class. Each answer comes with its own explanation."""

from typing import NamedTuple


class Answer(NamedTuple):
    text: str
    why: str
    right: bool = False


class Question(NamedTuple):
    text: str
    answers: tuple[Answer, ...]

    @property
    def solution(self) -> Answer:
        return next(answer for answer in self.answers if answer.right)


def quiz(text: str, right: Answer, *wrong: Answer) -> Question:
    """On an odd board a wrong answer may be the right one. It is then left out."""
    answers = list({a.text: a for a in wrong if a.text != right.text}.values())
    answers.insert(len(text) % (len(answers) + 1), right._replace(right=True))  # not always first
    return Question(text, tuple(answers))
