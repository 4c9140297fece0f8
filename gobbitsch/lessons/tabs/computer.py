"""The computer rolls, and the lesson's picture moves. The address holds the seed and the total."""

import random
from copy import deepcopy
from dataclasses import dataclass
from typing import Annotated, ClassVar

from gobbitsch.art.figures import icons, tool_icons
from gobbitsch.art.scene import Picture
from gobbitsch.base.wording import decimal
from gobbitsch.lessons.experiment import ComputerRun
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tabs.tab import LessonTab, Vote
from gobbitsch.ui.actions import Action
from gobbitsch.ui.board import Hotspot
from gobbitsch.ui.controls import Button, Buttons, switch
from gobbitsch.ui.screen import View
from gobbitsch.ui.tasks import one_slice

MOST_ROLLS = 1_000_000
_FRAMES = 12  # A batch of rolls is shown in so many pictures.
_FRAME_SECONDS = 0.11


@dataclass(frozen=True)
class ComputerChoices:
    """`attempt` counts the fresh starts, which bring other rolls. `unmasked` tells the secret."""

    setting: str = ""
    attempt: int = 0
    total: Annotated[int, range(MOST_ROLLS + 1)] = 0
    unmasked: bool = False


@dataclass(frozen=True)
class RollMore(Action):
    times: int


@dataclass(frozen=True)
class StartAgain(Action):
    pass


@dataclass(frozen=True)
class StartWith(Action):
    setting: str


@dataclass(frozen=True)
class ComputerView(View):
    template: ClassVar = "lessons/templates/computer.html"
    settings: Buttons
    unmask: Button | None
    picture: Picture
    hotspots: tuple[Hotspot, ...]
    summary: str
    rolls: Buttons
    again: Button
    votes: tuple[Vote, ...]


class ComputerTab(LessonTab):
    def begin(self) -> None:
        settings = self.lesson.computer.settings()
        self._choices = self.url.state(ComputerChoices(setting=next(iter(settings))))
        setting = self._choices.value("setting", settings)
        attempt = self._choices.now.attempt
        seed = random.Random(f"{self.seed} {attempt}").getrandbits(48)
        self._show(ComputerRun(setting, seed, secret=self.seed))
        self._roll_on(self._goal)

    def handle(self, action: Action) -> None:
        match action:
            case RollMore(times):  # Hasty clicks add up, and are rolled together.
                self._choices.set(total=min(self._goal + times, MOST_ROLLS))
                self._roll_on(max(1, (self._goal - self._run.total) // _FRAMES))
            case StartWith(setting):
                self._choices.set(setting=setting)
                self._start_again()
            case StartAgain():
                self._start_again()

    def view(self) -> ComputerView:
        _ = self._
        computer = self.lesson.computer
        secret = computer.secret(self._run)
        unmask = switch(self._choices, "unmasked", _("Show the trick die"), tool_icons.seesaw())
        settings = {
            name: Button(label, StartWith(name), pressed=name == self._run.setting)
            for name, label in computer.settings().items()
        }
        rolls = tuple(
            Button(
                _(computer.button_label).format(count=decimal(times, _, 0)),
                RollMore(times),
                enabled=self._goal < MOST_ROLLS,
            )
            for times in computer.batches
        )
        return ComputerView(
            settings=tuple(settings.values()) if secret else (),
            unmask=unmask if secret else None,
            picture=self._picture,
            hotspots=tuple(
                Hotspot(settings[name], area) for name, area in computer.tap_areas().items()
            ),
            summary=secret if secret and unmask.pressed else computer.summary(self._run),
            rolls=rolls,
            again=Button(_("Start again"), StartAgain(), icons.undo()),
            votes=self.votes(),
        )

    @property
    def _goal(self) -> int:
        return self._choices.now.total

    def _start_again(self) -> None:
        self._choices.set(attempt=self._choices.now.attempt + 1, total=0, unmasked=False)
        self.begin()

    def _roll_on(self, each_frame: int) -> None:
        """Let the worker roll towards the goal, and show a picture after each so many rolls."""
        tasks = self.services.tasks

        def next_frame() -> None:
            if self._run.total < self._goal:
                tasks.later("rolls", _FRAME_SECONDS, lambda: self._roll_on(each_frame))

        times = min(each_frame, self._goal - self._run.total)
        job = one_slice(_rolled, self.lesson, self._run, times)
        tasks.work("rolls", job, self._show, next_frame)

    def _show(self, run: ComputerRun) -> None:
        self._run = run
        self._picture = self.lesson.computer.scene(run)


def _rolled(lesson: Lesson, before: ComputerRun, times: int) -> ComputerRun:
    run = deepcopy(before)
    lesson.computer.roll(run, times)
    return run
