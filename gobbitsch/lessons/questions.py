"""The questions that a lesson asks the class. Each answer comes with its own explanation."""

import re
from fractions import Fraction
from typing import NamedTuple

from gobbitsch.base.translator import Translator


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


class Cloze(NamedTuple):
    """A text with a part that a child fills in."""

    before: str
    answer: str
    after: str

    @property
    def whole(self) -> str:
        return "".join(self)


def cloze(text: str) -> Cloze:
    """Read a text whose answer is in brackets, so that a translation can put it anywhere.

    >>> cloze("A die has no [memory].")
    Cloze(before='A die has no ', answer='memory', after='.')
    """
    return Cloze(*re.split(r"[][]", text))


def quiz(text: str, right: Answer, *wrong: Answer) -> Question:
    """Make a question. A wrong answer that equals the right one, as on an odd board, is dropped."""
    answers = list({a.text: a for a in wrong if a.text != right.text}.values())
    place = len(text) % (len(answers) + 1)  # The right answer must not always come first.
    answers.insert(place, right._replace(right=True))
    return Question(text, tuple(answers))


def against_half(
    text: str, chance: Fraction, why: str, why_not_half: str, _: Translator
) -> Question:
    """Ask whether something with this chance happens less or more than half of the time."""
    half = Fraction(1, 2)
    answers = (
        Answer(_("Less than half the time"), why, chance < half),
        Answer(_("Half the time"), why if chance == half else why_not_half, chance == half),
        Answer(_("More than half the time"), why, chance > half),
    )
    return Question(text, answers)
