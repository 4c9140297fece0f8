"""The public functions that give a widget."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gobbitsch.api.given import whole
from gobbitsch.base.errors import one_of
from gobbitsch.base.files import PathLike
from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import Player, as_player
from gobbitsch.game.board import Board
from gobbitsch.game.edition import Edition, as_edition
from gobbitsch.game.terms import TEAMS
from gobbitsch.lessons import USUAL_PAIRS
from gobbitsch.ui.address import Address

if TYPE_CHECKING:
    from gobbitsch.hosts.jupyter.widgets import DesignWidget, ScreenWidget, TableWidget
    from gobbitsch.table.speed import Speed


def play(
    edition: Edition | Board | PathLike | None = None,
    *,
    lang: str | None = None,
    seed: int | None = None,
    speed: Speed = "normal",
    south: str | Player | None = None,
    north: str | Player | None = None,
) -> TableWidget:
    """The table. Make it a cell's last line, or `display` it.

    Args:
        edition: An edition, a board, or the path of either. By default the classic game.
        lang: "en" or "de". By default the system's language.
        seed: The same seed brings the same dice.
        speed: Of the animations: "slow", "normal", "fast" or "instant".
        south: A computer player for this team, as in `simulate`. The start panel can change it.
        north: Likewise.
    """
    from gobbitsch.hosts.jupyter.widgets import TableWidget
    from gobbitsch.hosts.routes import Routes
    from gobbitsch.table.screen import TableOptions
    from gobbitsch.table.speed import PACES

    one_of("speed", speed, PACES)
    given = zip(TEAMS, (south, north), strict=True)
    players = {team: as_player(player, team) for team, player in given if player is not None}
    options = TableOptions(None if seed is None else whole("seed", seed), players)
    routes = Routes(as_edition(edition), options)
    return TableWidget(routes, Address("play", {"speed": speed}), Translator(lang))


def print_shop(
    edition: Edition | Board | PathLike | None = None, *, lang: str | None = None
) -> ScreenWidget:
    """The options of `print_kit` as a widget, with a preview and a download button."""
    from gobbitsch.hosts.jupyter.widgets import ScreenWidget
    from gobbitsch.hosts.routes import Routes

    return ScreenWidget(Routes(as_edition(edition)), Address("print"), Translator(lang))


def workshop(
    edition: Edition | Board | PathLike | None = None, *, lang: str | None = None
) -> DesignWidget:
    """Design a board, learn whether it is fair, play it and print it."""
    from gobbitsch.hosts.jupyter.widgets import DesignWidget
    from gobbitsch.hosts.routes import Routes

    return DesignWidget(Routes(as_edition(edition)), Address("design"), Translator(lang))


def lesson(
    number: int,
    edition: Edition | Board | PathLike | None = None,
    *,
    pairs: int = USUAL_PAIRS,
    lang: str | None = None,
    seed: int | None = None,
) -> ScreenWidget:
    """One of the six probability lessons, for a projector.

    Args:
        number: 1 to 6.
        edition: Its board and house rules give every number in the lesson.
        pairs: How many pairs of children the class has: 1 to 50.
        lang: "en" or "de". By default the system's language.
        seed: The same seed brings the same computer rolls.
    """
    from gobbitsch.hosts.jupyter.widgets import ScreenWidget
    from gobbitsch.hosts.routes import Routes
    from gobbitsch.lessons.curriculum import lesson_for

    _ = Translator(lang)
    game = as_edition(edition)
    lesson_for(number, game, _, pairs)  # refuses here, and not later on the screen
    routes = Routes(game, pairs=pairs, lesson_seed=None if seed is None else whole("seed", seed))
    return ScreenWidget(routes, Address(f"lesson-{number}"), _)
