"""Reads the notation of a position, and refuses one that no game can reach."""

from dataclasses import dataclass
from typing import cast

from gobbitsch.base.errors import N_
from gobbitsch.game.board import Board
from gobbitsch.game.errors import PositionError
from gobbitsch.game.rules import Rules
from gobbitsch.game.terms import MIDDLE, TEAMS, WALL, Mover, Spot, Team

_KEYS = ("south", "north", "squig", "goeffel", "turn")


@dataclass(frozen=True)
class Position:
    south: tuple[Spot, ...]
    north: tuple[Spot, ...]
    squig: Spot
    goeffel: Spot
    turn: Mover


def read_position(text: str, board: Board, rules: Rules) -> Position:
    parts = _parts(text)
    south, north = (_goblins(parts[team], team, board, rules) for team in TEAMS)
    squig, goeffel = (_spot(parts[key], key, board, MIDDLE) for key in ("squig", "goeffel"))
    if parts["turn"] not in (*TEAMS, "squig"):
        cause = N_("It is the turn of south, north or squig, not of “{value}”.")
        raise PositionError(cause, value=parts["turn"]).at(key="turn")

    taken = [spot for spot in (*south, *north, squig) if spot != WALL]
    for field in taken:
        if taken.count(field) > 1:
            raise PositionError(N_("Two figures stand on {field}."), field=field)
    if squig in board.bushes:
        cause = N_("{field} is a bush, and the Squig never goes into one.")
        raise PositionError(cause, field=squig).at(key="squig")
    if squig == MIDDLE != goeffel:
        cause = N_("The Göffel can't leave the middle while the Squig sits on it.")
        raise PositionError(cause).at(key="goeffel")
    return Position(south, north, squig, goeffel, cast(Mover, parts["turn"]))


def _parts(text: str) -> dict[str, str]:
    parts: dict[str, str] = {}
    for word in ",".join(piece.strip() for piece in text.lower().split(",")).split():
        key, equals, value = word.partition("=")
        if not equals or key not in _KEYS:
            cause = N_("“{word}” is no part of a position. Its parts are {parts}.")
            known = " ".join(f"{key}=…" for key in _KEYS)
            raise PositionError(cause, word=word, parts=known).suggesting(
                key, (k for k in _KEYS if k != key)
            )
        if key in parts:
            raise PositionError(N_("This is given twice.")).at(key=key)
        parts[key] = value
    for key in _KEYS:
        if key not in parts:
            raise PositionError(N_("This is missing.")).at(key=key)
    return parts


def _goblins(text: str, team: Team, board: Board, rules: Rules) -> tuple[Spot, ...]:
    spots = [_spot(spot, team, board, WALL) for spot in text.split(",")] if text else []
    most = rules.team_size(team)
    if not 1 <= len(spots) <= most:
        cause = N_("A team has 1 to {most} goblins under these rules, not {count}.")
        raise PositionError(cause, most=most, count=len(spots)).at(key=team)
    return tuple(sorted(spots))


def _spot(text: str, key: str, board: Board, off_the_fields: Spot) -> Spot:
    if text != off_the_fields and text not in board.fields:
        cause = N_("“{spot}” is neither a field from a1 to {last} nor “{other}”.")
        raise PositionError(cause, spot=text, last=board.fields[-1], other=off_the_fields).at(
            key=key
        )
    if text in board.rocks:
        cause = N_("{field} is a rock, and nothing can be on a rock.")
        raise PositionError(cause, field=text).at(key=key)
    return text
