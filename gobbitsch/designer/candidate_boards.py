"""Makes the boards that a search for a fair one tries out."""

import random
from itertools import product

from gobbitsch.game.board import Board
from gobbitsch.game.special.fields import SPECIAL_KINDS, SpecialFields
from gobbitsch.game.terms import FACES, MIDDLE, TEAMS, Face, Field, column_and_row, field_at

_TRIES = 200  # Among many rocks and tunnels, there may be no tidy board at all.
_FIELDS_FOR_A_PAIR = 10  # A board gets a pair of special fields for so many of its fields.


def mirrored(board: Board) -> list[Board]:
    """Copy one half's faces onto the other, once flipped and once turned.

    A board is given only if its special fields are mirrored in that way too, so it is exactly fair.
    """
    boards = []
    for turned in (False, True):
        twin = _twins(board, turned=turned)
        if board.special.moved(twin) == board.special:
            half = (f for f in board.walkable_fields if _from_below(f) > _from_below(twin[f]))
            boards.append(board.painted({field: board[twin[field]] for field in half}))
    return boards


def scattered(board: Board, rng: random.Random) -> Board:
    """Half of the time, put some special fields on a board. Both teams get the same ones."""
    if rng.random() < 0.5:
        return board
    twin = _twins(board, turned=True)
    kept_free = {*board.middle_fields, *board.front_row("south"), *board.front_row("north")}
    places = [field for field in board.fields if field < twin[field] and field not in kept_free]
    for field in rng.sample(places, min(len(places), len(board.fields) // _FIELDS_FOR_A_PAIR)):
        pair = SpecialFields.of_kind(rng.choice(SPECIAL_KINDS), field, twin[field])
        special = board.special.joined(pair)
        if not board.refusal(special):
            board = board.with_special(special)
    return board


def tidy_board(layout: Board, faces: tuple[Face, ...], rng: random.Random) -> Board:
    """Paint a board at random, so that the Squig never draws lots and each wall is easy to leave.

    A face that isn't among the die's `faces` is replaced, even if the Squig then has to draw lots.
    """
    fields = layout.walkable_fields
    groups = [layout.squig_neighbours(spot) for spot in (MIDDLE, *fields)]
    groups += [layout.wall_neighbours(team)[:3] for team in TEAMS]
    rivals = {f: {other for group in groups if f in group for other in group} for f in fields}
    for _try in range(_TRIES):
        chosen: dict[Field, Face] = {}
        for field in fields:
            taken = {chosen.get(other) for other in rivals[field]}
            if free := [face for face in FACES if face not in taken]:
                chosen[field] = rng.choice(free)
        if len(chosen) == len(fields) and len(set(chosen.values())) == len(FACES):
            break
    return layout.painted(
        {f: chosen[f] if chosen.get(f) in faces else rng.choice(faces) for f in fields}
    )


def _twins(board: Board, *, turned: bool) -> dict[Field, Field]:
    """Each field's counterpart in the other half of the board."""
    return {
        field_at(column, row): field_at(
            board.width - 1 - column if turned else column, board.height - 1 - row
        )
        for column, row in product(range(board.width), range(board.height))
    }


def _from_below(field: Field) -> tuple[int, int]:
    column, row = column_and_row(field)
    return row, column
