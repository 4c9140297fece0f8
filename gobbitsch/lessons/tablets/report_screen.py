"""A pair's tablet: it picks its name, and taps its guess and then each roll.

The page holds all stages of that, so the browser can go on to the next without a connection.
"""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from gobbitsch.art.figures import icons
from gobbitsch.art.scene import Picture
from gobbitsch.base.keys import Key
from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.experiment import Experiment, Outcome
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
class BeginPart(RetriedAction):
    part: int


@dataclass(frozen=True)
class UndoReport(RetriedAction):
    pass


class Counter(NamedTuple):
    button: Button
    rolls: int


@dataclass(frozen=True)
class Stage:
    """It is over after `needs` more taps. It has `guesses`, `counters` or a way `on`."""

    needs: int
    prompt: str
    title: str = ""
    aid: Picture | None = None
    guesses: Buttons = ()
    counters: tuple[Counter, ...] = ()
    on: Button | None = None
    progress: tuple[int, int] | None = None
    part: int = 0


@dataclass(frozen=True)
class PickingView(View):
    """Once the code has ended, it has no names."""

    template: ClassVar = "lessons/templates/picking.html"
    heading: str
    place: str
    names: Buttons
    play: Button


@dataclass(frozen=True)
class ReportView(View):
    """`undoable` names the actions that Undo would take back, the latest last."""

    template: ClassVar = "lessons/templates/report.html"
    heading: str
    place: str
    stages: tuple[Stage, ...]
    shown: Stage
    last: Outcome | None
    leave: Button
    undo: Button
    undoable: list[str]
    play: Button


class ReportScreen(Screen):
    follows_after = 2  # It follows slowly, since the whole class keeps writing to this file.

    def __init__(
        self, services: Services, url: UrlPart, room: Classroom, device: str, stamp: str
    ) -> None:
        super().__init__(services, url)
        self._room = room
        self._reporter = Reporter(room, device, stamp)
        self._guess = room.lesson.opening.guess()
        self._pictures = room.lesson.opening.guess_pictures()
        self._aid = room.lesson.opening.guess_aid()
        self._outcomes = [outcome for each in room.experiments for outcome in each.outcomes]
        self._key = room.tally.key
        # A tap that has waited in a browser must not count for another lesson, class or code.
        self._when = zlib.crc32(f"{self._key.name}{stamp}".encode())

    @property
    def title(self) -> str:
        return self._room.lesson.question()

    @property
    def _has_ended(self) -> bool:
        """A restored backup may give the class another board while this page is open."""
        return self._reporter.has_ended or self._key != self._room.tally.key

    def shows(self, key: Key) -> bool:
        return self._room.shows(key)

    def follow(self) -> None:
        self._room.forget_other_classes()
        self._room.refresh()

    def handle(self, action: Action) -> None:
        with self.services.store.locked():
            self._room.refresh()
            if not self._has_ended:
                self._report(action)

    def _report(self, action: Action) -> None:
        reporter = self._reporter
        match action:
            case PickPair(pair):
                reporter.pick(pair)
            case LeavePair():
                reporter.leave()
            case ReportGuess(answer):
                reporter.guess(action.tap, answer)
            case BeginPart(part):
                reporter.begin(action.tap, part)
            case ReportRoll(column):
                reporter.count(action.tap, column)
            case UndoReport():
                reporter.undo(action.tap)

    def view(self) -> PickingView | ReportView:
        _ = self._
        room = self._room
        play = Button(_("Play"), self.services.go("play"), icons.trophy())
        if self._has_ended:
            return PickingView(self.title, "", (), play)
        place = f"{room.listed().label} · " + _("Lesson {number}").format(number=room.lesson.number)
        tally = room.tally.load()
        pair = self._reporter.pair(tally)
        if pair is None:
            return PickingView(self.title, place, self._names(tally), play)
        row = room.row(tally, pair)
        guess = self._reporter.own_guess(tally, pair)
        undoable = [] if guess is None else [ReportGuess(guess).key]
        undoable += [ReportRoll(column).key for column in row.taps]
        stages = tuple(self._stages(tally, pair))
        return ReportView(
            heading=room.pair_label(pair, row),
            place=place,
            stages=stages,
            shown=next((stage for stage in stages if stage.needs > 0), stages[-1]),
            last=self._outcomes[row.taps[-1]] if row.taps else None,
            leave=Button(_("That’s not us"), LeavePair(), enabled=not row.taps),
            undo=Button(_("Undo"), UndoReport(when=self._when), icons.undo()),
            undoable=undoable,
            play=play,
        )

    def _names(self, tally: ClassTally) -> Buttons:
        room = self._room
        return tuple(
            Button(
                room.pair_label(n, row), PickPair(n), enabled=not tally.has_tablet(n, room.stamp)
            )
            for n, row in enumerate(room.rows(tally))
        )

    def _stages(self, tally: ClassTally, pair: int) -> Iterator[Stage]:
        _ = self._
        row = self._room.row(tally, pair)
        yield self._guessing(int(self._reporter.must_guess(tally, pair)))
        start = 0
        for part, experiment in enumerate(self._room.experiments):
            columns = range(start, start + len(experiment.outcomes))
            counters = tuple(self._counter(row, column, enabled=True) for column in columns)
            if part:
                has_begun = tally.tablets[pair].part >= part or any(each.rolls for each in counters)
                yield self._changing_over(part, experiment, int(not has_begun))
            yield self._rolling(part, experiment, counters)
            start = columns.stop
        counters = tuple(self._counter(row, column, enabled=False) for column in range(start))
        yield Stage(0, _("All done. Thank you!"), counters=counters)

    def _guessing(self, needs: int) -> Stage:
        answers = zip(self._guess.answers, self._pictures, strict=True)
        guesses = (
            Button(answer.text, ReportGuess(number, when=self._when), picture)
            for number, (answer, picture) in enumerate(answers)
        )
        return Stage(needs, self._guess.text, aid=self._aid, guesses=tuple(guesses))

    def _changing_over(self, part: int, experiment: Experiment, needs: int) -> Stage:
        """The next experiment may have the same buttons, so it waits for a tap of its own."""
        _ = self._
        on = Button(_("We are ready"), BeginPart(part, when=self._when), icons.go())
        prompt = _("Stop! Now comes part {number}.").format(number=part + 1)
        return Stage(needs, prompt, experiment.title, experiment.aid, on=on, part=part)

    def _rolling(self, part: int, experiment: Experiment, counters: tuple[Counter, ...]) -> Stage:
        rolls = sum(counter.rolls for counter in counters)
        return Stage(
            experiment.times - rolls,
            self._(self._room.lesson.dice.tablet_prompt),
            experiment.title if len(self._room.experiments) > 1 else "",
            experiment.aid,
            counters=counters,
            progress=(rolls, experiment.times),
            part=part,
        )

    def _counter(self, row: Row, column: int, *, enabled: bool) -> Counter:
        outcome = self._outcomes[column]
        action = ReportRoll(column, when=self._when)
        marks = ("wordless",) if outcome.label.isdecimal() else ()
        button = Button(outcome.label, action, outcome.picture, enabled=enabled, marks=marks)
        return Counter(button, count_in(row.cells[column]) or 0)
