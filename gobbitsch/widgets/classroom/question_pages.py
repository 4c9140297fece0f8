"""Pages on which the class answers, and each wrong answer gets its own explanation."""

from functools import partial
from html import escape

from ipywidgets import Box

from gobbitsch.art.figures import marks
from gobbitsch.art.svg import inline_svg
from gobbitsch.base.translator import Translator
from gobbitsch.game.terms import FACES
from gobbitsch.lessons.lesson import Answer, Question
from gobbitsch.lessons.scenes.good_faces import chance_line
from gobbitsch.lessons.scenes.props import staged
from gobbitsch.widgets.classroom.desk import Desk
from gobbitsch.widgets.parts import box, html, image, show, switch_class


def _feedback(right: bool, why: str, _: Translator) -> str:
    verdict = _("Right!") if right else _("Not quite.")
    picture = image(marks.tick() if right else marks.cross())
    return f'<p role="status">{picture}<span><b>{verdict}</b> {escape(why)}</span></p>'


class CheckPage(Box):  # type: ignore[misc]
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        super().__init__([self._ask(question) for question in desk.lesson.check()])

    def _ask(self, question: Question) -> Box:
        feedback = html("gob-feedback")

        def choose(chosen: Answer) -> None:
            feedback.value = _feedback(chosen.right, chosen.why, self._desk.words)
            for answer, button in buttons.items():
                switch_class(button, "gob-chosen", answer == chosen and answer.right)
                switch_class(button, "gob-wrong", answer == chosen and not answer.right)

        buttons = {
            a: self._desk.button("gob-answer", a.text, partial(choose, a)) for a in question.answers
        }
        asked = html("gob-lead-in", escape(question.text))
        return box("gob-stack gob-quiz", asked, box("gob-answers", *buttons.values()), feedback)


class SortPage(Box):  # type: ignore[misc]
    """Events go onto the line from impossible to certain, one after another."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._events, self._placed = desk, desk.lesson.events(), 0
        _ = desk.words
        self._scene, self._asked, self._feedback = (
            html("gob-scene"),
            html("gob-lead-in"),
            html("gob-feedback"),
        )
        written = _("{count} of {total}")
        self.places = [
            desk.button(
                f"gob-answer gob-place-{n}",
                written.format(count=n, total=len(FACES)),
                partial(self._place, n),
            )
            for n in range(len(FACES) + 1)
        ]
        self._places = box("gob-answers", *self.places)
        self._again = desk.button("gob-answer", _("Start again"), self._start_again)
        super().__init__([self._scene, self._asked, self._places, self._again, self._feedback])
        self._show()

    def _place(self, faces: int) -> None:
        if self._placed == len(self._events):
            return
        _, event = self._desk.words, self._events[self._placed]
        faces_named = _.all_of([str(face) for face in event.faces] or [""])
        good = _.ngettext(
            "Only the {faces} fits. That is {count} face.",
            "{faces} fit. That is {count} faces.",
            len(event.faces),
        )
        why = (
            good.format(faces=faces_named, count=len(event.faces))
            if event.faces
            else _("No face shows that.")
        )
        self._feedback.value = _feedback(faces == len(event.faces), why, _)
        self._placed += faces == len(event.faces)
        self._show()

    def _start_again(self) -> None:
        self._placed, self._feedback.value = 0, ""
        self._show()

    def _show(self) -> None:
        _, done = self._desk.words, self._placed == len(self._events)
        self._scene.value = inline_svg(
            staged(chance_line(self._events[: self._placed], _)), _("Sort")
        )
        self._asked.value = _("Everything has its place.")
        if not done:
            event = self._events[self._placed]
            asked = _("{event}. How many faces are good?").format(event=event.text)
            self._asked.value = f"{image(event.picture)} {escape(asked)}"
        show(self._places, not done)
        show(self._again, done)
