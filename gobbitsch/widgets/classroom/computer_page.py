"""The computer rolls, and the lesson's picture moves."""

import asyncio
from functools import partial
from html import escape

from ipywidgets import Box, Button

from gobbitsch.art.figures import icons, tool_icons
from gobbitsch.art.svg import inline_svg
from gobbitsch.base.wording import decimal
from gobbitsch.lessons.lesson import Run
from gobbitsch.lessons.scenes.props import STAGE
from gobbitsch.widgets.classroom.desk import Desk
from gobbitsch.widgets.parts import Choice, box, html, lay_over, styled
from gobbitsch.widgets.thinking import think, think_first

BATCHES = (1, 10, 100, 10_000)
_FRAMES, _FRAME = 12, 0.11


class ComputerPage(Box):  # type: ignore[misc]
    def __init__(self, desk: Desk) -> None:
        self._desk, self._owed, self._rolling = desk, 0, False
        _, lesson = desk.words, desk.lesson
        settings, spots = lesson.settings(), lesson.spots()
        self._scene, self._reading = html(""), html("gob-lead-in")
        taps = [styled(Button(description=name), f"gob-tap gob-tap-{name}") for name in spots]
        for tap, (name, area) in zip(taps, spots.items(), strict=True):
            lay_over(tap, area, STAGE)
            tap.on_click(desk.guard.wrap(partial(self._start, name)))
        self.rolls = {
            times: desk.button(
                f"gob-big gob-times-{times}",
                lesson.verb().format(count=decimal(times, _, 0)),
                partial(self._ask_for, times),
            )
            for times in BATCHES
        }
        again = desk.button(
            "gob-tool gob-afresh",
            _("Start again"),
            lambda: self._start(self._run.setting),
            icons.undo(),
        )
        parts = [box("gob-scene gob-tappable", self._scene, *taps), self._reading]
        parts += [box("gob-row gob-controls", *self.rolls.values(), again), desk.reminder()]
        if secret := lesson.secret(desk.rng):
            labels = {name: (label, None) for name, label in settings.items()}
            dice = Choice(
                labels, "", desk.guard.wrap(lambda: self._start(dice.chosen)), "gob-plain"
            )
            unmask = desk.button(
                "gob-tool gob-unmask",
                _("Unmask it"),
                partial(self._unmask, secret),
                tool_icons.seesaw(),
            )
            parts.insert(0, box("gob-row gob-controls", dice, unmask))
        super().__init__(parts)
        self._start(next(iter(settings)))

    def _start(self, setting: str) -> None:
        self._run, self._owed, self._secret = Run(setting), 0, ""
        self._show()

    def _ask_for(self, times: int) -> None:
        """Hasty clicks add up, and are rolled together."""
        desk = self._desk
        if not desk.guard.can_animate:
            desk.lesson.roll(self._run, times, desk.rng)
            self._show()
            return
        self._owed += times
        self._each_frame = max(1, self._owed // _FRAMES)
        if not self._rolling:
            self._rolling = True
            desk.guard.start(self._roll_on(), "rolls")

    async def _roll_on(self) -> None:
        _, lesson = self._desk.words, self._desk.lesson
        wait = _("The computer is learning the game. That takes a moment, the first time only.")
        try:
            await think_first(lesson.warm_up, partial(self._say, wait))
            while self._owed:
                times = min(self._owed, self._each_frame)
                self._owed -= times
                await think(partial(lesson.roll, self._run, times, self._desk.rng))
                self._show()
                await asyncio.sleep(_FRAME)
        finally:
            self._rolling, self._owed = False, 0
        self._show()

    def _show(self) -> None:
        lesson, reading = self._desk.lesson, self._desk.lesson.reading(self._run)
        self._scene.value = inline_svg(lesson.scene(self._run), reading)
        self._say(self._secret or reading)

    def _unmask(self, secret: str) -> None:
        self._secret = secret  # it stays while rolls are still coming in
        self._say(secret)

    def _say(self, text: str) -> None:
        self._reading.value = escape(text)
