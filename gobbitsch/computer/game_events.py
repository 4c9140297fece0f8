"""A game's events as rows that all have the same columns."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gobbitsch.game.consequences import ends_a_round
from gobbitsch.game.events import Obstacle, Purpose
from gobbitsch.game.state import State
from gobbitsch.game.steps import Step
from gobbitsch.game.terms import Face, Field, Mover, Spot, Team, Victory


class EventRow(NamedTuple):
    """An event with its place in the game. Fields that its kind doesn't have are None."""

    step: int  # its step's place in `game.steps`
    round: int
    kind: str
    team: Team | None = None
    mover: Mover | None = None
    origin: Spot | None = None
    target: Field | None = None
    field: Field | None = None
    fields: tuple[Field, ...] | None = None
    face: Face | None = None
    faces: tuple[Face, ...] | None = None
    purpose: Purpose | None = None
    obstacle: Obstacle | None = None
    tries: int | None = None
    by: Victory | None = None

    def __repr__(self) -> str:
        parts = (f"{key}={value!r}" for key, value in self._asdict().items() if value is not None)
        return f"EventRow({', '.join(parts)})"


def event_rows(states: Sequence[State], steps: Sequence[Step]) -> Iterator[EventRow]:
    rounds = 1
    for number, step in enumerate(steps):
        for event in states[number].events(step):
            yield EventRow(number, rounds, event.kind, **vars(event))
        rounds += ends_a_round(states[number], states[number + 1])
