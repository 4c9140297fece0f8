"""One puzzle on the screen. A wrong answer gets its reason, and then another try."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from gobbitsch.art.board.placing import Figures
from gobbitsch.art.figures import icons, marks
from gobbitsch.art.scene import Picture
from gobbitsch.puzzling.on_the_board import SNIP, PuzzleBoard
from gobbitsch.puzzling.pictures import answer_picture, counted_faces, wordless_question
from gobbitsch.puzzling.puzzle import Asks, Puzzle, PuzzleAnswer
from gobbitsch.puzzling.wording import PuzzleWords
from gobbitsch.table.animation.motion import between
from gobbitsch.table.animation.speed import chosen_pace
from gobbitsch.table.voice import SwitchReading, play_sound, reading_button, say, switch_reading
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


def with_reading_button(services: Services, bar: Buttons) -> Buttons:
    """A bar's buttons, and the one for reading aloud if the device has a voice."""
    return (*bar, reading_button(services)) if services.device.has_voice else bar


class PuzzleScreen(Screen):
    def __init__(
        self,
        services: Services,
        url: UrlPart,
        puzzle: Puzzle,
        bar: Callable[[], Buttons],
        onwards: Action,
        on_solved: Callable[[], None] = lambda: None,
    ) -> None:
        """`bar` gives the buttons above the puzzle, and `onwards` leads on once it is solved."""
        super().__init__(services, url)
        self._puzzle = puzzle
        self._bar = bar
        self._onwards = onwards
        self._on_solved = on_solved
        self._choices = url.state(PuzzleChoices())
        self._words = PuzzleWords(puzzle, self._)
        self._board = PuzzleBoard(puzzle)
        self._clip: Clip | None = None
        say(services, self._words.question())

    @property
    def _tried(self) -> list[PuzzleAnswer]:
        answers = {answer.name: answer for answer in self._puzzle.answers}
        return [answers[name] for name in self._choices.now.tried.split(",") if name in answers]

    @property
    def _is_solved(self) -> bool:
        return any(answer.is_right for answer in self._tried)

    def handle(self, action: Action) -> None:
        if isinstance(action, GiveAnswer):
            self._try(action.answer)
        elif isinstance(action, SwitchReading):
            switch_reading(self.services)
            say(self.services, self._reason() or self._words.question())

    def _try(self, name: str) -> None:
        before = self._figures()
        earlier = (answer.name for answer in self._tried if answer.name != name)
        self._choices.set(tried=",".join([*earlier, name]))
        self._clip = self._hop(before, self._figures())
        play_sound(self.services, "goeffel" if self._is_solved else "miss")
        say(self.services, self._reason())
        if self._is_solved:
            self._on_solved()

    def view(self) -> PuzzleView:
        puzzle = self._puzzle
        buttons = tuple(map(self._button, puzzle.answers))
        spots = map(self._hotspot, puzzle.answers if puzzle.is_on_the_board else ())
        onwards = Button(self._("Next"), self._onwards, icons.go(), marks=("big", "next"))
        verdict = marks.tick() if self._is_solved else marks.cross()
        return PuzzleView(
            board=BoardView(self._board.backdrop, self._figures(), tuple(spots), self._clip),
            bar=with_reading_button(self.services, self._bar()),
            picture=wordless_question(puzzle),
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
        """The clip in which Snip or the Squig hops to a new field, or Snip hops for joy."""
        stretch = chosen_pace(self.services).stretch
        if self.services.device.calm or not stretch:
            return None
        hopping = [
            key
            for key in (SNIP, "squig")
            if (before[key].x, before[key].y) != (after[key].x, after[key].y)
        ]
        if self._is_solved and not hopping:
            hopping = [SNIP]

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
        would_give_it_away = puzzle.asks is Asks.ROLL and not self._is_solved
        if not self._tried or would_give_it_away:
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

    def _button(self, answer: PuzzleAnswer) -> Button:
        puzzle = self._puzzle
        kind = "tile" if puzzle.asks is Asks.WORD else "face"
        own = (kind, "wrong" if answer in self._tried else "next")
        picture = answer_picture(puzzle, answer)
        return Button(self._words.label(answer), GiveAnswer(answer.name), picture, marks=own)

    def _hotspot(self, answer: PuzzleAnswer) -> Hotspot:
        field = answer.name
        text = self._("Field {letter}, {field}")
        label = text.format(letter=self._words.label(answer), field=field)
        is_open = not self._is_solved
        glow = ("target",) if is_open and answer not in self._tried else ()
        button = Button(
            label, GiveAnswer(field), name=f"field-{field}", enabled=is_open, marks=glow
        )
        return Hotspot(button, self._board.pitch.field(field))
