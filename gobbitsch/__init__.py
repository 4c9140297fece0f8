"""Gobbitsch, the hunt for the golden Göffel.

The names in `__all__` are the public surface. The submodules may change.
"""

from gobbitsch import odds
from gobbitsch.api.games import simulate, tournament
from gobbitsch.api.paper import print_kit, print_lessons
from gobbitsch.api.screen import lesson, play, print_shop, workshop
from gobbitsch.api.tally import Tally
from gobbitsch.base.errors import GobbitschError
from gobbitsch.game.board import Board
from gobbitsch.game.edition import Edition
from gobbitsch.game.errors import IllegalStepError
from gobbitsch.game.rules import Rules
from gobbitsch.game.state import State

__all__ = [
    "Board",
    "Edition",
    "GobbitschError",
    "IllegalStepError",
    "Rules",
    "State",
    "Tally",
    "lesson",
    "odds",
    "play",
    "print_kit",
    "print_lessons",
    "print_shop",
    "simulate",
    "tournament",
    "workshop",
]
