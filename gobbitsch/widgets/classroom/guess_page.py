"""The story, and a show of hands."""

from functools import partial
from html import escape

from ipywidgets import BoundedIntText, Box

from gobbitsch.art.svg import inline_svg
from gobbitsch.lessons.tally import MOST_IN_A_CELL
from gobbitsch.widgets.classroom.desk import Desk
from gobbitsch.widgets.parts import box, html


class GuessPage(Box):  # type: ignore[misc]
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        _, lesson, guess = desk.words, desk.lesson, desk.lesson.guess()
        saved = [*desk.tally.guesses, *[0] * len(guess.answers)]
        self.votes = [
            BoundedIntText(count, max=MOST_IN_A_CELL, description=_("Hands up:"))
            for count, _answer in zip(saved, guess.answers, strict=False)
        ]
        ballots = []
        for votes, answer in zip(self.votes, guess.answers, strict=True):
            votes.observe(desk.guard.wrap(self._record), "value")
            ballots.append(
                box(
                    "gob-ballot",
                    desk.button("gob-answer", answer.text, partial(_one_more, votes)),
                    votes,
                )
            )
        story = box(
            "gob-row gob-tale",
            html("gob-scene", inline_svg(lesson.cover(), lesson.question())),
            html("gob-prose", escape(lesson.story())),
        )
        super().__init__(
            [story, html("gob-lead-in", escape(guess.text)), box("gob-answers", *ballots)]
        )

    def _record(self) -> None:
        self._desk.tally.guesses = [votes.value for votes in self.votes]
        self._desk.save()


def _one_more(votes: BoundedIntText) -> None:
    votes.value += 1
