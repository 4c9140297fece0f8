"""What all pages of a lesson share."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape

from ipywidgets import HTML

from gobbitsch.art.figures import marks
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tally import Tally, save_tally
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.parts import PictureButton, button, html, image


@dataclass
class Desk:
    lesson: Lesson
    words: Translator
    guard: Guard
    tally: Tally
    rng: random.Random
    _reminders: list[HTML] = field(default_factory=list)

    def button(
        self, css: str, label: str, action: Callable[[], object], picture: Picture | None = None
    ) -> PictureButton:
        return button(css, self.guard.wrap(action), label, picture)

    def save(self) -> None:
        for reminder in self._reminders:
            reminder.value = self.guesses()
        save_tally(self.lesson, self.tally)

    def reminder(self) -> HTML:
        """The class's guesses, to stand beside a result. It follows every change."""
        self._reminders.append(html("gob-guesses", self.guesses()))
        return self._reminders[-1]

    def guesses(self, *, solved: bool = False) -> str:
        _, votes = self.words, self.tally.guesses
        if not any(votes):
            return ""
        chips = (
            f"<span>{image(marks.tick()) * (solved and answer.right)}"
            f"{escape(answer.text)} <b>{count}</b></span>"
            for answer, count in zip(self.lesson.guess().answers, votes, strict=False)
            if count or (solved and answer.right)
        )
        return "<b>{}</b> {}".format(_("Your guess:"), " ".join(chips))
