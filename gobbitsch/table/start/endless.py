"""Finds out before a game whether its die may keep it from ever ending."""

from gobbitsch.computer.roster import PLAYERS
from gobbitsch.computer.simulation.by_compiled import play_range
from gobbitsch.computer.simulation.plan import ROUND_LIMIT, Plan
from gobbitsch.game.editions.edition import Edition
from gobbitsch.ui.tasks import Tasks, one_slice

_LANE = "endless"
_GAMES = 20


class EndlessCheck:
    """Has the worker play a few games whenever the start panel's board or rules change."""

    def __init__(self, tasks: Tasks) -> None:
        self.may_never_end = False
        self._tasks = tasks
        self._checked: Edition | None = None

    def check(self, edition: Edition) -> None:
        game = Edition(edition.board, edition.rules)
        if game == self._checked:
            return
        self._checked = game
        if game.rules.the_die.is_usual:  # The usual die reaches every field, hits and jumps.
            self._tasks.cancel(_LANE)
            self.may_never_end = False
        else:
            self._tasks.work(_LANE, one_slice(_is_mostly_endless, game), self._note)

    def _note(self, may_never_end: bool) -> None:
        self.may_never_end = may_never_end


def _is_mostly_endless(edition: Edition) -> bool:
    """Whether most of a few games are cut off. Random players try every way that there is."""
    player = PLAYERS["random"]
    plan = Plan(edition, player, player, _GAMES, 0, "alternate", ROUND_LIMIT)
    return play_range(plan, 0, _GAMES).endings[None] > _GAMES / 2
