"""The public functions that give a widget."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gobbitsch.api.given import notebook_edition, whole
from gobbitsch.base.errors import one_of
from gobbitsch.base.files import PathLike
from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import Player, as_player
from gobbitsch.game.board import Board
from gobbitsch.game.edition import Edition
from gobbitsch.game.terms import TEAMS
from gobbitsch.lessons import USUAL_PAIRS

if TYPE_CHECKING:
    from gobbitsch.table.speed import Speed
    from gobbitsch.widgets.classroom.classroom import Classroom
    from gobbitsch.widgets.playroom import Playroom
    from gobbitsch.widgets.print_shop.shop import PrintShop
    from gobbitsch.widgets.workshop.workshop import Workshop


def play(
    edition: Edition | Board | PathLike | None = None,
    *,
    lang: str | None = None,
    seed: int | None = None,
    speed: Speed = "normal",
    south: str | Player | None = None,
    north: str | Player | None = None,
) -> Playroom:
    """The table. Make it a cell's last line, or `display` it.

    Args:
        edition: An edition, a board, or the path of either. By default the classic game.
        lang: "en" or "de". By default the system's language.
        seed: The same seed brings the same dice.
        speed: Of the animations: "slow", "normal", "fast" or "instant".
        south: A computer player for this team, as in `simulate`. The start panel can change it.
        north: Likewise.
    """
    from gobbitsch.table.speed import PACES
    from gobbitsch.widgets.playroom import Playroom

    one_of("speed", speed, PACES)
    given = zip(TEAMS, (south, north), strict=True)
    players = {team: as_player(player, team) for team, player in given if player is not None}
    return Playroom(
        notebook_edition(edition),
        Translator(lang),
        None if seed is None else whole("seed", seed),
        speed,
        players,
    )


def print_shop(
    edition: Edition | Board | PathLike | None = None, *, lang: str | None = None
) -> PrintShop:
    """The options of `print_kit` as a widget, with a preview and a download button."""
    from gobbitsch.widgets.print_shop.shop import PrintShop

    return PrintShop(notebook_edition(edition), Translator(lang))


def workshop(
    edition: Edition | Board | PathLike | None = None, *, lang: str | None = None
) -> Workshop:
    """Design a board, learn whether it is fair, play it and print it."""
    from gobbitsch.widgets.workshop.workshop import Workshop

    return Workshop(notebook_edition(edition), Translator(lang))


def lesson(
    number: int,
    edition: Edition | Board | PathLike | None = None,
    *,
    pairs: int = USUAL_PAIRS,
    lang: str | None = None,
    seed: int | None = None,
) -> Classroom:
    """One of the six probability lessons, for a projector.

    Args:
        number: 1 to 6.
        edition: Its board and house rules give every number in the lesson.
        pairs: How many pairs of children the class has: 1 to 50.
        lang: "en" or "de". By default the system's language.
        seed: The same seed brings the same computer rolls.
    """
    from gobbitsch.lessons.curriculum import lesson_for
    from gobbitsch.widgets.classroom.classroom import Classroom

    _ = Translator(lang)
    chosen = lesson_for(number, notebook_edition(edition), _, pairs)
    return Classroom(chosen, _, None if seed is None else whole("seed", seed))
