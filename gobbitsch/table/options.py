"""What a table is given by the code that opens it. Importing this loads no screen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from gobbitsch.computer.roster import Player
from gobbitsch.game.state import State
from gobbitsch.game.terms import Team


@dataclass(frozen=True)
class TableOptions:
    """With a `position`, a practice game starts there. `saved` is a game file's text to open.

    A practice game calls `on_step` with its state after each step, before that step is shown.
    """

    seed: int | None = None
    players: Mapping[Team, Player] = field(default_factory=dict)
    position: State | None = None
    shows_chances: bool = False
    has_lessons: bool = True
    saved: str = ""
    on_step: Callable[[State], None] = lambda _state: None
