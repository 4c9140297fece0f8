"""The public functions. Each loads its libraries when it is called, so that importing is quick."""

from __future__ import annotations

import operator
import os
import secrets
import warnings
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from gobbitsch.edition.edition import Edition, as_edition, with_rules
from gobbitsch.files import PathLike, write_whole
from gobbitsch.game.board import Board
from gobbitsch.game.errors import N_, GobbitschError, one_of
from gobbitsch.game.rules import Die
from gobbitsch.game.terms import TEAMS
from gobbitsch.players.roster import Player, as_player
from gobbitsch.printing.order import PAPERS, Ink, Order, Paper, Tokens, read_parts, usual_tokens
from gobbitsch.simulation.plan import ROUND_LIMIT, First, Plan
from gobbitsch.words.translator import Words

if TYPE_CHECKING:
    from gobbitsch.printing.document import Document
    from gobbitsch.simulation.results import Results
    from gobbitsch.simulation.standings import Standings
    from gobbitsch.widgets.classroom.classroom import Classroom
    from gobbitsch.widgets.print_shop.shop import PrintShop
    from gobbitsch.widgets.table.speed import Speed
    from gobbitsch.widgets.table.table import Table

APP_EDITION = "GOBBITSCH_EDITION"
"""The variable in which `gobbitsch play FILE` tells its notebooks the file."""


def play(
    edition: Edition | Board | PathLike | None = None,
    *,
    lang: str | None = None,
    seed: int | None = None,
    speed: Speed = "normal",
    south: str | Player | None = None,
    north: str | Player | None = None,
) -> Table:
    """The table. Make it a cell's last line, or `display` it.

    Args:
        edition: An edition, a board, or the path of either. By default the classic game.
        lang: "en" or "de". By default the system's language.
        seed: The same seed brings the same dice.
        speed: Of the animations: "slow", "normal", "fast" or "instant".
        south: A computer player for this team, as in `simulate`. The start panel can change it.
        north: Likewise.
    """
    from gobbitsch.widgets.table.speed import PACES
    from gobbitsch.widgets.table.table import Table

    one_of("speed", speed, PACES)
    given = zip(TEAMS, (south, north), strict=True)
    players = {team: as_player(player, team) for team, player in given if player is not None}
    return Table(
        _notebook_edition(edition),
        Words(lang),
        None if seed is None else _whole("seed", seed),
        speed,
        players,
    )


def print_kit(
    edition: Edition | Board | PathLike | None,
    path: PathLike,
    *,
    only: str | Iterable[str] | None = None,
    die: Die | None = None,
    paper: Paper = "a4",
    ink: Ink = "colour",
    lang: str | None = None,
    large: bool = False,
    pairs: int = 1,
    tokens: Tokens | None = None,
) -> None:
    """Write a PDF with all that is needed to play on paper. It warns of what it can't print.

    Args:
        edition: An edition, a board, or the path of either. `None` is the classic game.
        path: The PDF. If writing fails, an existing file stays as it was.
        only: Some of "board", "tokens", "die", "rules", "pictures" and "blank".
            By default all but the blank board.
        die: "numbers" or "colours". By default as in the edition.
        paper: "a4" or "letter".
        ink: "colour", or "outline" for copying and colouring in.
        lang: "en" or "de". By default the system's language.
        large: A large board, over several sheets.
        pairs: For a class set, how many pairs play: 1 to 50.
        tokens: "standees", "discs" or "both". By default both, and discs for a class set.
    """
    from gobbitsch.printing.kit import make_kit

    order = Order(
        parts=read_parts(only),
        paper=paper,
        ink=ink,
        large=large,
        pairs=pairs,
        tokens=tokens or usual_tokens(pairs),
    )
    chosen = as_edition(edition)
    kit = make_kit(with_rules(chosen, die=die or chosen.rules.die), order, Words(lang))
    _write_pdf(kit, path)


def print_shop(
    edition: Edition | Board | PathLike | None = None, *, lang: str | None = None
) -> PrintShop:
    """The options of `print_kit` as a widget, with a preview and a download button."""
    from gobbitsch.widgets.print_shop.shop import PrintShop

    return PrintShop(_notebook_edition(edition), Words(lang))


def lesson(
    number: int,
    edition: Edition | Board | PathLike | None = None,
    *,
    pairs: int = 13,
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

    _ = Words(lang)
    chosen = lesson_for(number, _notebook_edition(edition), _, pairs)
    return Classroom(chosen, _, None if seed is None else _whole("seed", seed))


def print_lessons(
    edition: Edition | Board | PathLike | None,
    path: PathLike,
    *,
    lessons: Iterable[int] | None = None,
    pairs: int = 13,
    paper: Paper = "a4",
    lang: str | None = None,
) -> None:
    """Write a PDF with a worksheet and a teacher's key for each of the lessons, by default all."""
    from gobbitsch.lessons.curriculum import LESSONS, lesson_for
    from gobbitsch.printing.booklet import make_booklet

    one_of("paper", paper, PAPERS)
    _, game = Words(lang), as_edition(edition)
    numbers = dict.fromkeys(LESSONS if lessons is None else lessons)
    if not numbers:
        raise GobbitschError(N_("Choose at least one part to print.")).at(key="lessons")
    _write_pdf(make_booklet([lesson_for(n, game, _, pairs) for n in numbers], paper, _), path)


def simulate(
    edition: Edition | Board | PathLike | None = None,
    *,
    games: int = 10_000,
    south: str | Player = "random",
    north: str | Player = "random",
    seed: int | None = None,
    first: First = "south",
    max_rounds: int = ROUND_LIMIT,
    cores: int | None = None,
    progress: bool = True,
    lang: str | None = None,
) -> Results:
    """Play many games. The result shows itself in a notebook, and has `wins()` and `plot()`.

    Args:
        edition: An edition, a board, or the path of either. By default the classic game.
        games: How many.
        south: "random", "runner" or "camper", which are compiled and very fast. Or "champion",
            or a function that takes a `State` and a `random.Random`, and returns a step.
        north: Likewise.
        seed: The same seed brings the same result, on any number of cores.
        first: Who starts: "south", "north" or "alternate".
        max_rounds: A game that lasts longer is cut off, and counted as unfinished.
        cores: How many the compiled players use. By default all.
        progress: Whether to tell of compiling, and to show a bar in long runs.
        lang: "en" or "de". By default the system's language.
    """
    players = as_player(south, "south"), as_player(north, "north")
    games, max_rounds = _whole("games", games), _whole("max_rounds", max_rounds)
    plan = Plan(as_edition(edition), *players, games, _seed(seed), first, max_rounds)

    from gobbitsch.simulation.simulator import run

    return run(plan, Words(lang), cores=cores, progress=progress)


def tournament(
    players: Iterable[str | Player],
    edition: Edition | Board | PathLike | None = None,
    *,
    games: int = 200,
    seed: int | None = None,
    lang: str | None = None,
) -> Standings:
    """Let each player meet each other one in `games` games, changing walls and starter."""
    from gobbitsch.simulation.standings import play_tournament

    entrants = [as_player(player, "players") for player in players]
    games = _whole("games", games)
    return play_tournament(entrants, as_edition(edition), games, _seed(seed), Words(lang))


def _write_pdf(document: Document, path: PathLike) -> None:
    _spare_other_files(path)
    write_whole(path, document.pdf)
    for warning in document.warnings:
        warnings.warn(warning, stacklevel=3)


def _spare_other_files(path: PathLike) -> None:
    """A slip such as `-o mia.toml` must not cost the user a file."""
    file = Path(path).expanduser()
    with suppress(OSError):  # writing will say what is wrong
        if file.suffix.lower() == ".pdf" or not file.is_file() or not file.stat().st_size:
            return
        cause = N_("The PDF would replace this file. Give it a name that ends in .pdf.")
        raise GobbitschError(cause).at(file=os.fspath(path))


def _notebook_edition(edition: Edition | Board | PathLike | None) -> Edition:
    return as_edition(os.environ.get(APP_EDITION) or None if edition is None else edition)


def _seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else _whole("seed", seed)


def _whole(key: str, number: int) -> int:
    """NumPy's integers count too."""
    try:
        return operator.index(number)
    except TypeError:
        cause = N_("This must be a whole number, not {value}.")
        raise GobbitschError(cause, value=repr(number)).at(key=key) from None
