"""One moment of a game, and the way to the next."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING

from gobbitsch.base.checks import instance_of, list_of, one_of, plain
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.game.board import Board
from gobbitsch.game.consequences import begin_turn, follow
from gobbitsch.game.errors import IllegalStepError
from gobbitsch.game.events import Event
from gobbitsch.game.options import equally_likely, next_steps
from gobbitsch.game.phase import Phase
from gobbitsch.game.position import read_position
from gobbitsch.game.rules import Rules
from gobbitsch.game.steps import Attack, Step
from gobbitsch.game.terms import MIDDLE, TEAMS, WALL, Face, Field, Mover, Spot, Team, Victory

if TYPE_CHECKING:
    from gobbitsch.art.drawing import Drawing
    from gobbitsch.game.editions.look import Look


@dataclass(frozen=True, repr=False)
class State:
    """Everything that decides how a game can go on. Frozen and hashable.

    Make one with `start` or `from_position`.

    >>> state = State.start().play("roll 3")
    >>> [str(step) for step in state.options()]
    ['move wall c1', 'pass']
    """

    board: Board
    rules: Rules
    first: Team
    south: tuple[Spot, ...]
    north: tuple[Spot, ...]
    squig: Spot = MIDDLE
    goeffel: Spot = MIDDLE
    turn: Mover | None = None
    phase: Phase = Phase.ROLL
    tries: int = 0  # throws left in this turn
    dice: tuple[Face, ...] = ()  # rolled, and not used yet
    acted: tuple[Spot, ...] = ()  # where the goblins stand that have acted in this turn
    wall_face: Face | None = None  # while the jump is open, unless any roll jumps
    attack: Attack | None = None
    misses: tuple[Face, ...] = ()  # the faces on which that attack fails
    winner: Team | None = None
    won_by: Victory | None = None
    _options: tuple[Step, ...] = field(default=(), init=False, compare=False)  # a cache

    @classmethod
    def start(
        cls, board: Board | None = None, rules: Rules | None = None, *, first: Team = "south"
    ) -> State:
        """A new game, by default the classic one."""
        first = plain(one_of("first", first, TEAMS))
        board, rules = _given_or_classic(board, rules)
        south, north = ((WALL,) * rules.team_size(team) for team in TEAMS)
        return begin_turn(cls(board, rules, first, south, north), first)

    @classmethod
    def from_position(
        cls,
        text: str,
        board: Board | None = None,
        rules: Rules | None = None,
        *,
        first: Team = "south",
    ) -> State:
        """The state at the start of the turn that a `position()` names."""
        first = plain(one_of("first", first, TEAMS))
        board, rules = _given_or_classic(board, rules)
        at = read_position(instance_of("text", text, str), board, rules)
        state = cls(board, rules, first, at.south, at.north, at.squig, at.goeffel)
        return begin_turn(state, at.turn)

    def options(self) -> tuple[Step, ...]:
        """The steps that can come next, whether chance or a player picks. Empty at the end."""
        if not self._options:
            vars(self)["_options"] = next_steps(self)
        return self._options

    def chances(self) -> dict[Step, Fraction]:
        """The options with their chances when a roll or lot comes next. Empty before a choice."""
        steps = equally_likely(self)
        return {step: Fraction(count, len(steps)) for step, count in Counter(steps).items()}

    def play(self, step: Step | str) -> State:
        """The state after a step, given as an option or in the notation."""
        return follow(self, self.option(step), [])

    def events(self, step: Step | str) -> tuple[Event, ...]:
        """What a step would bring about, in order."""
        log: list[Event] = []
        follow(self, self.option(step), log)
        return tuple(log)

    def position(self) -> str:
        """Where everything stands, in the notation. It leaves out tries and dice."""
        if self.winner:
            return f"{self.winner} wins by {self.won_by}"
        return (
            f"south={','.join(self.south)} north={','.join(self.north)} "
            f"squig={self.squig} goeffel={self.goeffel} turn={self.turn}"
        )

    def draw(
        self,
        steps: Step | str | Iterable[Step | str] = (),
        fields: Mapping[Field, float | Fraction] | None = None,
        *,
        look: Look | None = None,
        lang: str | None = None,
    ) -> Drawing:
        """A picture for a notebook, with arrows for some options, and fields shaded by numbers."""
        from gobbitsch.art.board.state_drawing import draw_state
        from gobbitsch.game.editions.edition import Edition

        edition = Edition(self.board, self.rules, look=look or Edition().look)
        marked = [steps] if isinstance(steps, Step | str) else list_of("steps", steps)
        return draw_state(edition, self, Translator(lang), marked, fields)

    @property
    def begins_a_turn(self) -> bool:
        """Whether a turn is about to begin. Only then is `position()` the whole state."""
        return self.turn is not None and self == begin_turn(self, self.turn)

    def goblins(self, team: Team) -> tuple[Spot, ...]:
        """Where a team's goblins stand: fields in alphabetical order, then the wall."""
        if type(team) is not str or team not in TEAMS:  # This is a hot path, so it tests first.
            one_of("team", team, TEAMS)
        return self.south if team == "south" else self.north

    @property
    def carrier(self) -> Team | None:
        """The team whose goblin carries the Göffel, which is any goblin on the Göffel's field."""
        return next((team for team in TEAMS if self.goeffel in self.goblins(team)), None)

    @property
    def team(self) -> Team:
        """The team whose turn it is. It must not be asked in the Squig's turn or after the end."""
        assert self.turn == "south" or self.turn == "north"
        return self.turn

    def option(self, step: Step | str) -> Step:
        """The option that a step or its text stands for."""
        options = self.options()
        for option in options:
            if option is step:
                return option
        # A saved game may add which goblin left the wall, and to the rules those are alike.
        text = re.sub(r" by \d$", "", " ".join(str(step).lower().split()))
        for option in options:
            if str(option) == text:
                return option
        if not options:
            raise IllegalStepError(N_("“{step}” can't come next: the game is over."), step=step)
        cause = N_("“{step}” can't come next. These can: {options}.")
        raise IllegalStepError(cause, step=step, options=", ".join(map(str, options)))

    def replace(self, **changes: object) -> State:
        """A copy with some fields changed. It is many times faster than `dataclasses.replace`."""
        copy = object.__new__(State)
        object.__setattr__(copy, "__dict__", {**vars(self), **changes, "_options": ()})
        return copy

    def __repr__(self) -> str:
        return f"<State {self.position()}>"

    def _repr_svg_(self) -> str:
        return self.draw()._repr_svg_()


def _given_or_classic(board: Board | None, rules: Rules | None) -> tuple[Board, Rules]:
    return (
        instance_of("board", board or Board.classic(), Board),
        instance_of("rules", rules or Rules(), Rules),
    )
