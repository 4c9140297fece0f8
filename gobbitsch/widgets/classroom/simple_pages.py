"""The task for real dice, the explanation step by step, and the way back to the game."""

from functools import partial
from html import escape

from ipywidgets import Box

from gobbitsch.art.figures import icons, marks
from gobbitsch.art.svg import inline_svg
from gobbitsch.game.edition import Edition
from gobbitsch.widgets.classroom.desk import Desk
from gobbitsch.widgets.parts import box, html
from gobbitsch.widgets.table.table import Table


def task_page(desk: Desk) -> Box:
    _, lesson = desk.words, desk.lesson
    steps = "".join(f"<li>{escape(step)}</li>" for step in lesson.task())
    need = _("Each pair needs {things}.").format(things=lesson.materials())
    return box(
        "",
        html("gob-scene", inline_svg(lesson.task_picture(), _("Real dice"))),
        html("gob-prose", f"<ol>{steps}</ol><small>{escape(need)}</small>"),
    )


def game_page(desk: Desk) -> Box:
    lesson, position = desk.lesson, desk.lesson.position()
    look = lesson.look.with_team("south", name="Snip")
    table = Table(
        Edition(position.board, position.rules, look=look),
        desk.words,
        desk.rng.getrandbits(48),
        "normal",
        {},
        on_lesson=None,
    )
    sit_down = partial(table.sit_down_at, position, chances=lesson.table_shows_chances)
    sit_down()
    _ = desk.words
    again = desk.button("gob-tool gob-afresh", _("Start again"), sit_down, icons.undo())
    return box(
        "", box("gob-row gob-prompt", html("gob-prose", escape(lesson.in_the_game())), again), table
    )


class WhyPage(Box):  # type: ignore[misc]
    """It starts with the question, and ends with the answer beside the class's guesses."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._insights, self._step = desk, desk.lesson.insights(), 0
        _ = desk.words
        self._scene, self._text, self._verdict = (
            html("gob-scene"),
            html("gob-lead-in"),
            html("gob-guesses"),
        )
        self.back = desk.button(
            "gob-tool gob-previous", _("Previous"), partial(self._go, -1), icons.turn_page(-1)
        )
        self.on = desk.button(
            "gob-big gob-reveal", _("Show me"), partial(self._go, 1), marks.bulb()
        )
        super().__init__(
            [
                self._scene,
                self._text,
                self._verdict,
                box("gob-row gob-controls", self.back, self.on),
            ]
        )
        self._go(0)

    def _go(self, steps: int) -> None:
        lesson, last = self._desk.lesson, len(self._insights) + 1
        self._step = step = min(max(self._step + steps, 0), last)
        guess = lesson.guess()
        text, picture = (
            self._insights[min(step, last - 1) - 1] if step else (guess.text, lesson.cover())
        )
        if step == last:
            text = f"{guess.text} {guess.solution.text}!"
        self._scene.value, self._text.value = inline_svg(picture, text), escape(text)
        self._verdict.value = self._desk.guesses(solved=True) if step == last else ""
        self.back.button.disabled, self.on.button.disabled = step == 0, step == last
