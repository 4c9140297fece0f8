"""The public functions that give a widget."""

from __future__ import annotations

import os
from dataclasses import replace
from typing import TYPE_CHECKING

from gobbitsch.base.checks import file_path, one_of
from gobbitsch.base.data_folder import data_folder, store_in
from gobbitsch.base.files import PathLike, read_text
from gobbitsch.base.translator import Translator
from gobbitsch.computer.games import Game, file_of, game_from
from gobbitsch.computer.roster import Player, as_player
from gobbitsch.computer.simulation.plan import checked_seed, seed_or_new
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition, as_edition
from gobbitsch.game.state import State
from gobbitsch.game.terms import TEAMS
from gobbitsch.lessons import USUAL_PAIRS
from gobbitsch.saves.designs import draft_key, last_opened
from gobbitsch.saves.games import LARGEST_GAME_FILE, is_a_saved_game
from gobbitsch.ui.address import Address

if TYPE_CHECKING:
    from gobbitsch.hosts.jupyter.widgets import (
        DesignWidget,
        LessonWidget,
        ScreenWidget,
        TableWidget,
    )
    from gobbitsch.table.options import TableOptions
    from gobbitsch.ui.url_state import Speed


def play(
    edition: Edition | Board | Game | State | PathLike | None = None,
    *,
    lang: str | None = None,
    seed: int | None = None,
    speed: Speed = "normal",
    south: str | Player | None = None,
    north: str | Player | None = None,
) -> TableWidget:
    """Give the game table as a widget. Make it a cell's last line, or `display` it.

    Args:
        edition: An edition, a board, or the path of either. By default the classic game.
            Given a `Game`, a saved game's file or a `State`, the table continues from there.
        lang: "en" or "de". By default the system's language.
        seed: The same seed brings the same dice.
        speed: How fast the animations run: "slow", "normal", "fast" or "instant".
        south: A computer player for this team, as in `simulate`. The start panel can change it.
        north: North's computer player, in the same way.
    """
    from gobbitsch.hosts.jupyter.widgets import TableWidget
    from gobbitsch.hosts.routes import Routes
    from gobbitsch.table.animation.speed import PACES
    from gobbitsch.table.options import TableOptions

    one_of("speed", speed, PACES)
    given = zip(TEAMS, (south, north), strict=True)
    players = {team: as_player(player, team) for team, player in given if player is not None}
    options = TableOptions(None if seed is None else checked_seed(seed), players)
    routes = Routes(*_opening(edition, options))
    return TableWidget(routes, Address("play", {"speed": speed}), Translator(lang))


def _opening(
    source: Edition | Board | Game | State | PathLike | None, options: TableOptions
) -> tuple[Edition, TableOptions]:
    from gobbitsch.table.saving.recording import load_game

    if isinstance(source, str | os.PathLike):
        source = file_path("edition", source)
    if isinstance(source, State):
        source = game_from(source, seed_or_new(options.seed))
    elif isinstance(source, str) and is_a_saved_game(source):
        loaded = load_game(source)
        if loaded.fault:
            raise loaded.fault
        return loaded.referee.edition, replace(options, saved=read_text(source, LARGEST_GAME_FILE))
    if not isinstance(source, Game):
        return as_edition(source), options
    if source.states[0].begins_a_turn:
        return source.edition, replace(options, saved=file_of(source).decode())
    return source.edition, replace(options, position=source.states[-1])


def puzzles(
    edition: Edition | Board | PathLike | None = None,
    *,
    lang: str | None = None,
    seed: int | None = None,
) -> ScreenWidget:
    """Puzzles about chance as a widget: a position, one question, and the reason on the board.

    Args:
        edition: Its board and house rules give the positions. By default the classic game.
        lang: "en" or "de". By default the system's language.
        seed: The same seed brings the same puzzles.
    """
    from gobbitsch.hosts.jupyter.widgets import ScreenWidget
    from gobbitsch.hosts.routes import Routes

    routes = Routes(as_edition(edition), puzzle_seed=None if seed is None else checked_seed(seed))
    return ScreenWidget(routes, Address("puzzles"), Translator(lang))


def cup(*, lang: str | None = None) -> ScreenWidget:
    """The Göffel Cup as a widget. It has the same teams and stickers as the app."""
    from gobbitsch.hosts.jupyter.widgets import ScreenWidget
    from gobbitsch.hosts.routes import Routes

    return ScreenWidget(Routes(Edition()), Address("cup"), Translator(lang))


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
    """Design a board, learn whether it is fair, play it and print it.

    Without an edition, it opens the board that was open last.
    """
    from gobbitsch.hosts.jupyter.widgets import DesignWidget
    from gobbitsch.hosts.routes import Routes

    start = as_edition(edition)
    store = store_in(data_folder())
    name = last_opened(store) if edition is None else draft_key(store, start).name
    return DesignWidget(Routes(start), Address("design", {"design": name}), Translator(lang))


def lesson(
    number: int,
    edition: Edition | Board | PathLike | None = None,
    *,
    pairs: int = USUAL_PAIRS,
    lang: str | None = None,
    seed: int | None = None,
) -> LessonWidget:
    """One of the probability lessons, for a projector.

    Args:
        number: Which lesson to open, counted from 1.
        edition: Its board and house rules give every number in the lesson.
        pairs: How many pairs of children a new class has: 1 to 50.
        lang: "en" or "de". By default the system's language.
        seed: The same seed brings the same computer rolls.
    """
    from gobbitsch.hosts.jupyter.widgets import LessonWidget
    from gobbitsch.hosts.routes import Routes
    from gobbitsch.lessons.curriculum import lesson_for

    _ = Translator(lang)
    game = as_edition(edition)
    chosen = lesson_for(number, game, _, pairs)  # This refuses bad numbers before a screen opens.
    seed = None if seed is None else checked_seed(seed)
    routes = Routes(game, pairs=chosen.pairs, lesson_seed=seed)
    return LessonWidget(routes, Address(f"lesson-{chosen.number}"), _)
