"""The record of a saved game and its file, described in docs/formats.md."""

import json
import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple, TypeVar

from gobbitsch.base.checks import check_format, one_of, whole_number
from gobbitsch.base.edits import Content
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import PathLike, read_bytes
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store, as_file
from gobbitsch.game.editions.edition import Edition, read_edition, write_edition
from gobbitsch.game.match import WINS_FOR_A_MATCH, Match
from gobbitsch.game.state import State
from gobbitsch.game.terms import TEAMS, Team
from gobbitsch.saves.things import PAST_GAMES, UNFINISHED_GAMES

T = TypeVar("T")

FORMAT = 1
LARGEST_GAME_FILE = 1_000_000  # bytes, which hold some 70,000 steps


class GameFileError(GobbitschError):
    """A saved game that can't be read, or only in part."""


class GameRecord(NamedTuple):
    """One game of a match. A turn is its steps, with commas between them."""

    start: State
    turns: tuple[str, ...]

    def step_texts(self) -> list[str]:
        return steps_in(self.turns)


def steps_in(turns: Iterable[str]) -> list[str]:
    return [step.strip() for turn in turns for step in turn.split(",") if step.strip()]


def score_of(match: Match) -> dict[Team, int]:
    return {team: match.wins(team) for team in TEAMS}


@dataclass(frozen=True)
class SavedGame:
    edition: Edition
    players: Mapping[Team, str]
    real_dice: bool
    seed: int
    games_before: int
    wins_needed: int
    score: object  # This is unchecked, since only playing the steps can check it.
    games: tuple[GameRecord, ...]


def new_key(now: datetime) -> Key:
    return Key(UNFINISHED_GAMES, f"{now:%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}")


def find_game(store: Store, name: str) -> Key | None:
    """Find a saved game. The name comes from an address, so it is never used as a path."""
    folders = (folder for folder in (UNFINISHED_GAMES, PAST_GAMES) if name in store.names(folder))
    return next((Key(folder, name) for folder in folders), None)


def write_game(saved: SavedGame) -> bytes:
    """Make a game's file. The steps come last, so that a file that breaks off still opens."""
    games = [
        {"starter": game.start.first, "start": game.start.position(), "turns": game.turns}
        for game in saved.games
    ]
    content = {
        "edition": write_edition(saved.edition).splitlines(),
        "players": saved.players,
        "real_dice": saved.real_dice,
        "seed": saved.seed,
        "games_before": saved.games_before,
        "wins_needed": saved.wins_needed,
        "score": saved.score,
        "games": games,
    }
    return as_file(FORMAT, content)


def is_a_saved_game(path: PathLike) -> bool:
    """Whether a file is a saved game. An edition or a grid never begins with a brace."""
    start = read_bytes(path, 100).replace(b"\0", b"")  # UTF-16 has a zero beside each letter.
    return start.lstrip(b"\xef\xbb\xbf\xff\xfe \r\n\t").startswith(b"{")


def read_game(text: str) -> tuple[SavedGame, GobbitschError | None]:
    """Read a game's file. If its steps are damaged, give those before the fault, and the fault."""
    content, fault = _parse(text)
    if "games" not in content and "players" not in content:
        raise GameFileError(N_("This is not a saved game."))
    check_format(content.get("format"), FORMAT)
    edition = _edition(content)
    first, *later = _part(content, "games", list) or [None]
    players = _part(content, "players", dict)
    needed = whole_number("wins_needed", content.get("wins_needed"), range(1, WINS_FOR_A_MATCH + 1))
    games = [_game(first, edition)]
    try:
        for game in later:
            games.append(_game(game, edition))
    except GobbitschError as error:
        fault = error.at(game=len(games) + 1)
    saved = SavedGame(
        edition,
        {team: _part(players, team, str) for team in TEAMS},
        _part(content, "real_dice", bool),
        _part(content, "seed", int),
        _part(content, "games_before", int),
        needed,
        content.get("score"),
        tuple(games),
    )
    return saved, fault


def _parse(text: str) -> tuple[Content, GobbitschError | None]:
    """Parse the JSON. If it is damaged among its games, parse the whole lines before that."""
    if not text.lstrip().startswith("{"):
        raise GameFileError(N_("This is not a saved game."))
    try:
        return json.loads(text), None
    except json.JSONDecodeError as error:
        line = error.lineno
    except (ValueError, RecursionError):
        raise GameFileError(N_("This is not a saved game.")) from None
    fault = GameFileError(N_("The file is damaged here, or breaks off.")).at(line=line)
    lines = text.split("\n")
    for kept in range(line, max(0, line - 6), -1):  # The fault may be in a game's first lines.
        for ending in ("]}]}", "}]}", "]}", "}", ""):
            with suppress(ValueError, LookupError, TypeError):
                content = json.loads("\n".join(lines[:kept]).rstrip().rstrip(",") + ending)
                if "turns" in content["games"][-1]:
                    return content, fault
    raise fault


def _part(content: object, key: str, kind: type[T]) -> T:
    value = content.get(key) if isinstance(content, dict) else None
    if type(value) is not kind:
        raise GameFileError(N_("This is missing or damaged.")).at(key=key)
    return value


def _edition(content: Content) -> Edition:
    text = "\n".join(map(str, _part(content, "edition", list)))
    try:
        return read_edition(text, ".toml")
    except GobbitschError as error:
        raise error.at(key=".".join(filter(None, ("edition", error.place.key)))) from None


def _game(game: object, edition: Edition) -> GameRecord:
    starter: Any = _part(game, "starter", str)
    one_of("starter", starter, TEAMS)
    position = _part(game, "start", str)
    try:
        start = State.from_position(position, edition.board, edition.rules, first=starter)
    except GobbitschError as error:
        raise error.at(key="start") from None
    return GameRecord(start, tuple(map(str, _part(game, "turns", list))))
