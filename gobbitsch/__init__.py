"""Gobbitsch, the hunt for the golden Göffel.

The names in `__all__` are the public surface. The submodules may change.
"""

from gobbitsch import charts, odds, players
from gobbitsch.api.fairness import fairness, make_fair
from gobbitsch.api.games import simulate, tournament
from gobbitsch.api.paper import print_kit, print_lessons
from gobbitsch.api.screen import cup, lesson, play, print_shop, puzzles, workshop
from gobbitsch.base.errors import GobbitschError
from gobbitsch.computer.games import Game
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.editions.look import Look, TeamLook
from gobbitsch.game.errors import IllegalStepError
from gobbitsch.game.rules import Rules
from gobbitsch.game.state import State
from gobbitsch.lessons.tallies.tally import Tally

__all__ = [
    "Board",
    "Edition",
    "Game",
    "GobbitschError",
    "IllegalStepError",
    "Look",
    "Rules",
    "State",
    "Tally",
    "TeamLook",
    "charts",
    "cup",
    "fairness",
    "lesson",
    "make_fair",
    "odds",
    "play",
    "players",
    "print_kit",
    "print_lessons",
    "print_shop",
    "puzzles",
    "simulate",
    "tournament",
    "workshop",
]
