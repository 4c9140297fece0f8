"""The coach at the table: hints, the bar of who is ahead, and the look back at a game."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from gobbitsch.base.translator import Translator
from gobbitsch.computer.coach import Hint, hint
from gobbitsch.computer.review import Review, review
from gobbitsch.computer.win_chance import win_chances
from gobbitsch.game.names import Names
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step
from gobbitsch.table.referee import Referee
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.parts import html, show
from gobbitsch.widgets.table import coach_markup
from gobbitsch.widgets.thinking import Brain

T = TypeVar("T")


class CoachCorner:
    """Nothing here loads the kernel before a player asks."""

    def __init__(self, words: Translator, guard: Guard, brain: Brain) -> None:
        self._, self._guard, self._brain = words, guard, brain
        self.bar, self.bar_is_on = html("gob-bar gob-hidden"), False

    def forget(self) -> None:
        """The game has moved on, so an answer that is on its way would be for the wrong moment."""
        self._guard.cancel("coach")

    def stop(self) -> None:
        """After an error, which the bar would otherwise run into again and again."""
        self.forget()
        self.bar_is_on = False
        show(self.bar, False)

    def give_hint(self, referee: Referee, deliver: Callable[[Hint], None]) -> None:
        self._ask("coach", partial(hint, referee.now.state, self._), deliver)

    def switch_bar(self, referee: Referee) -> None:
        self.bar_is_on = not self.bar_is_on
        self.bar.value = coach_markup.lead_bar(Names(referee.edition, self._), None, self._)
        show(self.bar, self.bar_is_on)

    def follow(self, referee: Referee) -> None:
        names, state = Names(referee.edition, self._), referee.now.state

        def deliver(markup: str) -> None:
            self.bar.value = markup

        if self.bar_is_on:
            self._ask(
                "bar", lambda: coach_markup.lead_bar(names, win_chances(state).now, self._), deliver
            )

    def look_back(self, start: State, steps: list[Step], deliver: Callable[[Review], None]) -> None:
        self._ask("coach", partial(review, start, steps), deliver)

    def _ask(self, lane: str, thought: Callable[[], T], deliver: Callable[[T], None]) -> None:
        async def answer() -> None:
            deliver(await self._brain.think(thought))

        if self._guard.can_animate:
            self._guard.start(answer(), lane)
        else:
            deliver(thought())
