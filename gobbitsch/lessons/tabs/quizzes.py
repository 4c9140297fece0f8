"""The tabs on which the class answers questions, and each answer gets its own explanation."""

from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from gobbitsch.art.figures import icons
from gobbitsch.art.scene import Picture
from gobbitsch.game.terms import FACES
from gobbitsch.lessons.parts import DieEvent
from gobbitsch.lessons.questions import Answer, Question
from gobbitsch.lessons.scenes.chance_line import chance_line
from gobbitsch.lessons.scenes.props import staged
from gobbitsch.lessons.tabs.tab import LessonTab
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.screen import View
from gobbitsch.ui.url_state import UrlState, choices_for


class Quiz(NamedTuple):
    text: str
    answers: Buttons
    given: Answer | None


def _quiz(question: Question, choices: UrlState[Any], name: str) -> Quiz:
    answers = dict(enumerate(question.answers))
    given = answers.get(choices.value(name))
    buttons = tuple(
        Button(
            answer.text,
            choices.choose(**{name: number}),
            pressed=answer is given,
            marks=("wrong",) if answer is given and not answer.right else (),
        )
        for number, answer in answers.items()
    )
    return Quiz(question.text, buttons, given)


@dataclass(frozen=True)
class CheckView(View):
    template: ClassVar = "lessons/templates/check.html"
    quizzes: tuple[Quiz, ...]


class CheckTab(LessonTab):
    def view(self) -> CheckView:
        numbered = enumerate(self.lesson.explanation.check(), 1)
        questions = {f"answer{number}": question for number, question in numbered}
        choices = self.url.state(choices_for(dict.fromkeys(questions, -1)))
        return CheckView(tuple(_quiz(each, choices, name) for name, each in questions.items()))


@dataclass(frozen=True)
class SortChoices:
    """`faces` is the class's answer for the event that is being placed."""

    event: int = 0
    faces: int | None = None


@dataclass(frozen=True)
class SortView(View):
    template: ClassVar = "lessons/templates/sort.html"
    line: Picture
    event: Picture
    quiz: Quiz
    on: Button


class SortTab(LessonTab):
    """Events go onto the line from impossible to certain, one after another."""

    def view(self) -> SortView:
        _ = self._
        events = self.lesson.explanation.events()
        choices = self.url.state(SortChoices())
        number = choices.value("event", range(len(events)))
        quiz = _quiz(self._question(events[number]), choices, "faces")
        is_right = quiz.given is not None and quiz.given.right
        placed = events[: number + 1] if is_right else events[:number]
        is_last = number == len(events) - 1
        on = Button(
            _("Start again") if is_last else _("Next question"),
            choices.choose(event=0 if is_last else number + 1, faces=None),
            icons.undo() if is_last else icons.turn_page(1),
            name="next-event",
            enabled=is_right,
        )
        return SortView(staged(chance_line(placed, _)), events[number].picture, quiz, on)

    def _question(self, event: DieEvent) -> Question:
        _ = self._
        good = len(event.faces)
        why = _("No face shows that.")
        if event.faces:
            text = _.ngettext(
                "Only the {faces} works. That is {count} face.",
                "{faces} work. That is {count} faces.",
                good,
            )
            why = text.format(faces=_.all_of([str(face) for face in event.faces]), count=good)
        answers = tuple(
            Answer(_("{count} out of {total}").format(count=n, total=len(FACES)), why, n == good)
            for n in range(len(FACES) + 1)
        )
        return Question(_("{event}. How many numbers work?").format(event=event.text), answers)
