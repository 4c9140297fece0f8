"""The public functions that play many games."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from gobbitsch.base.checks import list_of, true_or_false, whole_number
from gobbitsch.base.files import PathLike
from gobbitsch.base.translator import Translator
from gobbitsch.computer.roster import Player, as_player
from gobbitsch.computer.simulation.plan import (
    MOST_KEPT,
    ROUND_LIMIT,
    First,
    plan_for,
    seed_or_new,
)
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition, as_edition
from gobbitsch.game.rules import Rules
from gobbitsch.game.state import State

if TYPE_CHECKING:
    from gobbitsch.computer.simulation.results import Results
    from gobbitsch.computer.simulation.standings import Standings


def simulate(
    edition: Edition | Board | State | PathLike | None = None,
    *,
    games: int = 10_000,
    south: str | Player = "random",
    north: str | Player = "random",
    seed: int | None = None,
    first: First | None = None,
    max_rounds: int = ROUND_LIMIT,
    cores: int | None = None,
    progress: bool = True,
    lang: str | None = None,
    rules: Rules | None = None,
    keep: bool = False,
) -> Results:
    """Play many games. The result shows itself in a notebook, and has `wins()` and `plot()`.

    Args:
        edition: An edition, a board, or the path of either. By default the classic game.
            Given a `State`, every game goes on from there, and its rounds count from there.
        games: How many games to play.
        south: "random", "runner" or "camper", which are compiled and very fast. Or "champion",
            or a function that takes a `State` and a `random.Random`, and returns a step.
        north: North's player, in the same way.
        seed: The same seed brings the same result, on any number of cores.
        first: Who starts: "south", "north" or "alternate". By default south.
        max_rounds: A game that lasts longer is cut off, and counted as unfinished.
        cores: How many processor cores the compiled players use. By default all.
        progress: Whether to show a bar in long runs.
        lang: "en" or "de". By default the system's language.
        rules: House rules to use in place of the edition's.
        keep: Keeps a row for each game, for `rows`, `to_frame()` and `game()`. Up to 10 million.
    """
    kept = 0
    if true_or_false("keep", keep):
        kept = whole_number("games", games, range(1, MOST_KEPT + 1))
    plan = plan_for(
        edition,
        south=south,
        north=north,
        games=games,
        seed=seed,
        first=first,
        rules=rules,
        max_rounds=max_rounds,
        kept=kept,
    )

    from gobbitsch.computer.simulation.simulator import run

    return run(plan, Translator(lang), cores=cores, progress=progress)


def tournament(
    players: Iterable[str | Player],
    edition: Edition | Board | PathLike | None = None,
    *,
    games: int = 200,
    seed: int | None = None,
    lang: str | None = None,
    rules: Rules | None = None,
    progress: bool = True,
) -> Standings:
    """Let each player meet each other one in `games` games, changing walls and starter."""
    from gobbitsch.computer.simulation.standings import play_tournament

    entrants = [as_player(player, "players") for player in list_of("players", players)]
    return play_tournament(
        entrants, as_edition(edition, rules), games, seed_or_new(seed), Translator(lang), progress
    )
