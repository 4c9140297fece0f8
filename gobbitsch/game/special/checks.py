"""Refuses special fields that the rules don't allow on a board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gobbitsch.base.errors import N_
from gobbitsch.game.errors import SpecialFieldError
from gobbitsch.game.special.fields import MOST_TUNNELS, SPECIAL_KEYS
from gobbitsch.game.terms import TEAMS, Field, fields_beside

if TYPE_CHECKING:
    from gobbitsch.game.board import Board


def check_special_fields(board: Board) -> None:
    _check_places(board)
    _check_tunnels(board)
    _check_goblins_ways(board)
    _check_squigs_way(board)


def _refusal(cause: str, key: str, *fields: Field, **details: object) -> SpecialFieldError:
    error = SpecialFieldError(cause, fields=", ".join(fields), **details)
    error.fields = fields
    return error.at(key=key)


def _check_places(board: Board) -> None:
    taken = set()
    parts = board.rocks, board.bushes, board.special.tunnel_ends
    for key, fields in zip(SPECIAL_KEYS, parts, strict=True):
        for field in fields:
            if field not in board.fields:
                cause = N_("This board has no field {fields}. It goes from a1 to {last}.")
                raise _refusal(cause, key, field, last=board.fields[-1])
            if field in board.middle_fields:
                cause = N_("{fields} is a middle field. Those stay free for the Göffel.")
                raise _refusal(cause, key, field)
            if field in taken:
                cause = N_("{fields} has room for only one rock, bush or end of a tunnel.")
                raise _refusal(cause, key, field)
            taken.add(field)


def _check_tunnels(board: Board) -> None:
    if len(board.tunnels) > MOST_TUNNELS:
        cause = N_("A board has room for {most} tunnels at most.")
        raise _refusal(cause, "tunnels", *board.special.tunnel_ends, most=MOST_TUNNELS)
    for one, other in board.tunnels:
        if other in fields_beside(one, board.width, board.height):
            cause = N_("A tunnel’s ends can’t lie side by side: {fields}.")
            raise _refusal(cause, "tunnels", one, other)


def _check_goblins_ways(board: Board) -> None:
    for team in TEAMS:
        if not board.wall_neighbours(team):
            cause = N_("Rocks block the whole wall: {fields}. Leave one of these fields free.")
            raise _refusal(cause, "rocks", *board.front_row(team))
    cut_off = sorted({*board.fields} - {*board.rocks, *board.walkable_fields})
    if cut_off:
        cause = N_("No goblin can walk from the middle to {fields}. Rocks are in the way.")
        raise _refusal(cause, "rocks", *cut_off)


def _check_squigs_way(board: Board) -> None:
    middle = board.middle_fields[0]
    if not board.squig_neighbours(middle):
        cause = N_("The Squig could never leave the middle. Leave one of these free: {fields}.")
        raise _refusal(cause, "bushes", *fields_beside(middle, board.width, board.height))
