"""A pair's tablet: it picks its name, and taps its guess and then each roll."""

import zlib
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gobbitsch.art.figures import icons
from gobbitsch.art.scene import Picture
from gobbitsch.base.keys import Key
from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.experiment import Outcome
from gobbitsch.lessons.tablets.reporter import Reporter
from gobbitsch.lessons.tallies.class_tally import ClassTally, Row, count_in
from gobbitsch.ui.actions import Action, RetriedAction
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart


@dataclass(frozen=True)
class PickPair(Action):
    pair: int


@dataclass(frozen=True)
class LeavePair(Action):
    pass


@dataclass(frozen=True)
class ReportGuess(RetriedAction):
    answer: int


@dataclass(frozen=True)
class ReportRoll(RetriedAction):
    column: int


@dataclass(frozen=True)
class UndoReport(RetriedAction):
    pass


class Counter(NamedTuple):
    button: Button
    rolls: int


@dataclass(frozen=True)
class ReportStage:
    """What a tablet shows now. Only one of `names`, `guesses` and `counters` is filled."""

    prompt: str
    names: Buttons = ()
    guesses: Buttons = ()
    counters: tuple[Counter, ...] = ()
    aid: Picture | None = None
    progress: tuple[int, int] | None = None
    last: Outcome | None = None
    is_done: bool = False


@dataclass(frozen=True)
class ReportView(View):
    template: ClassVar = "lessons/templates/report.html"
    heading: str
    step: ReportStage
    tools: Buttons


class ReportScreen(Screen):
    follows_after = 2  # It follows slowly, since the whole class keeps writing to this file.

    def __init__(self, services: Services, url: UrlPart, room: Classroom, device: str) -> None:
        super().__init__(services, url)
        self._room = room
        self._reporter = Reporter(room, device)
        self._guess = room.lesson.opening.guess()
        self._pictures = room.lesson.opening.guess_pictures()
        self._outcomes = [outcome for each in room.experiments for outcome in each.outcomes]
        # A tap that has waited in a browser must not count for another lesson or class.
        self._when = zlib.crc32(room.tally.key.name.encode())

    @property
    def title(self) -> str:
        return self._room.lesson.question()

    def shows(self, key: Key) -> bool:
        return self._room.shows(key)

    def follow(self) -> None:
        self._room.refresh()

    def handle(self, action: Action) -> None:
        reporter = self._reporter
        match action:
            case PickPair(pair):
                reporter.pick(pair)
            case LeavePair():
                reporter.leave()
            case ReportGuess(answer):
                reporter.guess(action.tap, answer)
            case ReportRoll(column):
                reporter.count(action.tap, column)
            case UndoReport():
                reporter.undo(action.tap)

    def view(self) -> ReportView:
        _ = self._
        tally = self._room.tally.load()
        pair = self._reporter.pair(tally)
        play = Button(_("Play"), self.services.go("play"), icons.trophy())
        if pair is None:
            return ReportView(self.title, self._picking(tally), (play,))
        row = self._room.row(tally, pair)
        is_guessing = tally.tablets[pair].guess is None and row.is_empty
        step = self._guessing() if is_guessing else self._rolling(row)
        can_undo = bool(row.taps) or (row.is_empty and not is_guessing)
        undo = Button(_("Undo"), UndoReport(when=self._when), icons.undo(), enabled=can_undo)
        other = (
            play if step.is_done else Button(_("That’s not us"), LeavePair(), enabled=not row.taps)
        )
        return ReportView(self._room.pair_label(pair, row), step, (other, undo))

    def _picking(self, tally: ClassTally) -> ReportStage:
        room = self._room
        names = (
            Button(room.pair_label(pair, row), PickPair(pair), enabled=not tally.has_tablet(pair))
            for pair, row in enumerate(room.rows(tally))
        )
        return ReportStage(self._("Who are you?"), names=tuple(names))

    def _guessing(self) -> ReportStage:
        answers = zip(self._guess.answers, self._pictures, strict=True)
        guesses = (
            Button(answer.text, ReportGuess(number, when=self._when), picture)
            for number, (answer, picture) in enumerate(answers)
        )
        return ReportStage(
            self._guess.text, guesses=tuple(guesses), aid=self._room.lesson.opening.guess_aid()
        )

    def _rolling(self, row: Row) -> ReportStage:
        columns = self._reporter.open_columns(row)
        last = self._outcomes[row.taps[-1]] if row.taps else None
        if not columns:
            counters = tuple(self._counter(row, n, enabled=False) for n in range(len(row.cells)))
            return ReportStage(
                self._("All done. Thank you!"), counters=counters, last=last, is_done=True
            )
        counters = tuple(self._counter(row, column, enabled=True) for column in columns)
        experiments = self._room.experiments
        experiment = experiments[0 if columns.start == 0 else -1]
        prompt = self._(self._room.lesson.dice.tablet_prompt)
        return ReportStage(
            f"{experiment.title}: {prompt}" if len(experiments) > 1 else prompt,
            counters=counters,
            aid=experiment.aid,
            progress=(sum(counter.rolls for counter in counters), experiment.times),
            last=last,
        )

    def _counter(self, row: Row, column: int, *, enabled: bool) -> Counter:
        outcome = self._outcomes[column]
        action = ReportRoll(column, when=self._when)
        marks = ("wordless",) if outcome.label.isdecimal() else ()
        button = Button(outcome.label, action, outcome.picture, enabled=enabled, marks=marks)
        return Counter(button, count_in(row.cells[column]) or 0)
