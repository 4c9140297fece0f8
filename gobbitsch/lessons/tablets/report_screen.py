"""A pair's tablet: it picks its name, and taps its guess and then each roll.

The page holds all stages of that, so the browser can go on to the next without a connection.
"""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from gobbitsch.art.figures import icons
from gobbitsch.art.scene import Picture
from gobbitsch.base.keys import Key
from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.experiment import Experiment, Outcome
from gobbitsch.lessons.tablets.reporter import (
    BeginPart,
    LeavePair,
    PickPair,
    Reporter,
    ReportGuess,
    ReportRoll,
    UndoReport,
)
from gobbitsch.lessons.tallies.class_tally import ClassTally
from gobbitsch.lessons.tallies.rows import Row
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart


class RollButton(NamedTuple):
    button: Button
    rolls: int


@dataclass(frozen=True)
class Stage:
    """One screenful of the tablet, which is over after `needs` more taps.

    It has buttons for `guesses`, or for `outcomes` of which `rolls` out of `times` are counted, or
    just one that leads `on`. `part` is the index of its experiment.
    """

    needs: int
    prompt: str
    title: str = ""
    aid: Picture | None = None
    guesses: Buttons = ()
    outcomes: tuple[RollButton, ...] = ()
    on: Button | None = None
    times: int = 0
    part: int = 0

    @property
    def rolls(self) -> int:
        return self.times - self.needs

    @property
    def tiles(self) -> int:
        return len(self.guesses or self.outcomes)


@dataclass(frozen=True)
class PickingView(View):
    """The pairs to pick from. Without any `names`, it says that the code has ended."""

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
        self._outcomes = [outcome for each in room.experiments for outcome in each.outcomes]
        self._key = room.tally.key
        # A tap that has waited in a browser must not count for another lesson, class or code.
        self._when = zlib.crc32(f"{self._key.name}{stamp}".encode())
        self._guessing = self._guessing_stage()

    @property
    def title(self) -> str:
        return self._room.lesson.question()

    @property
    def _has_ended(self) -> bool:
        """Whether the code has ended, or a restored backup has given the class another board."""
        return self._reporter.stamp != self._room.stamp or self._key != self._room.tally.key

    def shows(self, key: Key) -> bool:
        return self._room.shows(key)

    def follow(self) -> None:
        self._room.forget_other_classes()
        self._room.refresh()

    def handle(self, action: Action) -> None:
        with self.services.store.locked():
            self._room.refresh()
            if not self._has_ended:
                self._reporter.handle(action)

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
        guess = self._reporter.undoable_guess(tally, pair)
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
        row = self._room.row(tally, pair)
        yield replace(self._guessing, needs=int(self._reporter.must_guess(tally, pair)))
        start = 0
        for part, experiment in enumerate(self._room.experiments):
            columns = range(start, start + len(experiment.outcomes))
            buttons = tuple(self._roll_button(row, column, enabled=True) for column in columns)
            if part:
                has_begun = tally.tablets[pair].part >= part or any(each.rolls for each in buttons)
                yield self._changing_over(part, experiment, int(not has_begun))
            yield self._rolling(part, experiment, buttons)
            start = columns.stop
        buttons = tuple(self._roll_button(row, column, enabled=False) for column in range(start))
        yield Stage(0, self._("All done. Thank you!"), outcomes=buttons)

    def _guessing_stage(self) -> Stage:
        opening = self._room.lesson.opening
        guess = opening.guess()
        answers = zip(guess.answers, opening.guess_pictures(), strict=True)
        guesses = (
            Button(answer.text, ReportGuess(number, when=self._when), picture)
            for number, (answer, picture) in enumerate(answers)
        )
        return Stage(1, guess.text, aid=opening.guess_aid(), guesses=tuple(guesses))

    def _changing_over(self, part: int, experiment: Experiment, needs: int) -> Stage:
        """The next experiment may have the same buttons, so it waits for a tap of its own."""
        _ = self._
        on = Button(_("We are ready"), BeginPart(part, when=self._when), icons.go())
        prompt = _("Stop! Now comes part {number}.").format(number=part + 1)
        return Stage(needs, prompt, experiment.title, experiment.aid, on=on, part=part)

    def _rolling(self, part: int, experiment: Experiment, buttons: tuple[RollButton, ...]) -> Stage:
        return Stage(
            experiment.times - sum(each.rolls for each in buttons),
            self._(self._room.lesson.dice.tablet_prompt),
            experiment.title if len(self._room.experiments) > 1 else "",
            experiment.aid,
            outcomes=buttons,
            times=experiment.times,
            part=part,
        )

    def _roll_button(self, row: Row, column: int, *, enabled: bool) -> RollButton:
        outcome = self._outcomes[column]
        action = ReportRoll(column, when=self._when)
        marks = () if outcome.words else ("wordless",)
        button = Button(outcome.label, action, outcome.picture, enabled=enabled, marks=marks)
        return RollButton(button, row.counts[column])
