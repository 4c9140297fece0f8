"""One puzzle on the screen. A wrong answer gets its reason, and then another try."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from gobbitsch.art.board.placing import Figures
from gobbitsch.art.figures import icons, marks
from gobbitsch.art.scene import Picture
from gobbitsch.puzzling.on_the_board import SNIP, PuzzleBoard
from gobbitsch.puzzling.pictures import answer_picture, counted_faces, question_with_its_gap
from gobbitsch.puzzling.puzzle import Answer, Asks, Puzzle
from gobbitsch.puzzling.wording import PuzzleWords
from gobbitsch.table.animation.motion import between
from gobbitsch.table.animation.speed import chosen_pace
from gobbitsch.table.voice import Voice
from gobbitsch.ui.actions import Action
from gobbitsch.ui.board import BoardView, Clip, Hotspot
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart

_HOP_SECONDS = 0.45
_HOP_HEIGHT = 34


@dataclass(frozen=True)
class PuzzleChoices:
    """`tried` has the answers so far with commas between them, and the latest comes last."""

    tried: str = ""


@dataclass(frozen=True)
class GiveAnswer(Action):
    answer: str


class Surroundings(NamedTuple):
    """What a puzzle gets from the screen that it is in. `bar` gives the buttons above it."""

    bar: Callable[[], Buttons]
    onwards: Action
    on_solved: Callable[[], None] = lambda: None


class Count(NamedTuple):
    """A row of faces to count. `sign` is the letter of the field that they belong to."""

    sign: Picture | None
    faces: Picture
    odds: str
    is_best: bool


@dataclass(frozen=True)
class PuzzleView(View):
    template: ClassVar = "goeffel_cup/templates/puzzle.html"
    board: BoardView
    bar: Buttons
    picture: Picture
    question: str
    verdict: Picture | None
    reason: str
    counts: tuple[Count, ...]
    choices: Buttons


class PuzzleScreen(Screen):
    def __init__(
        self, services: Services, url: UrlPart, puzzle: Puzzle, around: Surroundings
    ) -> None:
        super().__init__(services, url)
        self._puzzle = puzzle
        self._around = around
        self._choices = url.state(PuzzleChoices())
        self._words = PuzzleWords(puzzle, self._)
        self._board = PuzzleBoard(puzzle)
        self._voice = Voice(services)
        self._clip: Clip | None = None
        self._voice.say(self._words.question())

    @property
    def _tried(self) -> list[Answer]:
        answers = {answer.name: answer for answer in self._puzzle.answers}
        return [answers[name] for name in self._choices.now.tried.split(",") if name in answers]

    @property
    def _is_solved(self) -> bool:
        return any(answer.is_right for answer in self._tried)

    def handle(self, action: Action) -> None:
        self._voice.handle(action)
        if not isinstance(action, GiveAnswer):
            return
        before = self._figures()
        earlier = (answer.name for answer in self._tried if answer.name != action.answer)
        self._choices.set(tried=",".join([*earlier, action.answer]))
        self._clip = self._hop(before, self._figures())
        self._voice.play("goeffel" if self._is_solved else "miss")
        self._voice.say(self._reason())
        if self._is_solved:
            self._around.on_solved()

    def view(self) -> PuzzleView:
        _ = self._
        puzzle = self._puzzle
        pitch = self._board.pitch
        buttons = tuple(map(self._button, puzzle.answers))
        spots = (
            Hotspot(self._spot(answer), pitch.field(answer.name))
            for answer in (puzzle.answers if puzzle.is_on_the_board else ())
        )
        onwards = Button(_("Next"), self._around.onwards, icons.go(), marks=("big", "next"))
        verdict = marks.tick() if self._is_solved else marks.cross()
        return PuzzleView(
            board=BoardView(self._board.backdrop, self._figures(), tuple(spots), self._clip),
            bar=tuple(filter(None, (*self._around.bar(), self._voice.button()))),
            picture=question_with_its_gap(puzzle),
            question=self._words.question(),
            verdict=verdict if self._tried else None,
            reason=self._reason(),
            counts=self._counts(),
            choices=(onwards,) if self._is_solved else buttons,
        )

    def _figures(self) -> Figures:
        tried = self._tried
        return self._board.reason(tried[-1]) if tried else self._board.question()

    def _hop(self, before: Figures, after: Figures) -> Clip | None:
        """Whoever is put on a field hops there. Snip also hops for joy."""
        stretch = chosen_pace(self.services).stretch
        if self.services.device.calm or not stretch:
            return None
        moved = [
            key
            for key in (SNIP, "squig")
            if before[key].x != after[key].x or before[key].y != after[key].y
        ]
        hopping = moved or [SNIP] * self._is_solved

        def frame(t: float) -> Figures:
            figures = dict(after)
            for key in hopping if t < 1 else ():
                start = replace(after[key], x=before[key].x, y=before[key].y)
                figures[key] = between(start, after[key], t, _HOP_HEIGHT)
            return figures

        return Clip(_HOP_SECONDS * stretch, frame) if hopping else None

    def _reason(self) -> str:
        _ = self._
        if not self._tried:
            return ""
        answer = self._tried[-1]
        text = _("Right! {reason}") if answer.is_right else _("{reason} Try again!")
        return text.format(reason=self._words.reason(answer))

    def _counts(self) -> tuple[Count, ...]:
        """The faces of each field that has been tried, and of all fields in the end."""
        puzzle = self._puzzle
        would_tell = puzzle.asks is Asks.ROLL and not self._is_solved
        if not self._tried or would_tell:
            return ()
        shown = [puzzle.right]
        if puzzle.is_on_the_board:
            shown = [each for each in puzzle.answers if self._is_solved or each in self._tried]
        return tuple(
            Count(
                answer_picture(puzzle, answer) if puzzle.is_on_the_board else None,
                counted_faces(puzzle, answer.trial),
                self._words.odds(answer.trial),
                puzzle.is_on_the_board and answer.is_right,
            )
            for answer in shown
        )

    def _button(self, answer: Answer) -> Button:
        puzzle = self._puzzle
        kind = "tile" if puzzle.asks is Asks.WORD else "face"
        own = (kind, "wrong" if answer in self._tried else "next")
        picture = answer_picture(puzzle, answer)
        return Button(self._words.label(answer), GiveAnswer(answer.name), picture, marks=own)

    def _spot(self, answer: Answer) -> Button:
        _ = self._
        label = _("Field {letter}, {field}").format(
            letter=self._words.label(answer), field=answer.name
        )
        is_open = not self._is_solved
        glows = ("target",) if is_open and answer not in self._tried else ()
        action = GiveAnswer(answer.name)
        return Button(label, action, name=f"field-{answer.name}", enabled=is_open, marks=glows)
