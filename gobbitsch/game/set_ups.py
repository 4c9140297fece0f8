"""Simple positions that exist on every board, to explain a rule with."""

from gobbitsch.game.board import Board
from gobbitsch.game.rules import Rules
from gobbitsch.game.state import State
from gobbitsch.game.terms import MIDDLE, WALL, Field, Spot, Team


def far_corner(board: Board) -> Field:
    """The last field, in alphabetical order, that the Squig can get to. It is usually a corner."""
    return board.squig_range(MIDDLE)[-1]


def one_each(board: Board, rules: Rules, south: Spot, north: Spot = WALL, **others: str) -> State:
    """A state with one goblin of each team on the given spot, and the others on their walls.

    The Squig and the Göffel are in the far corner and south is to roll, unless `others` gives
    `squig`, `goeffel` or `turn`.
    """

    def goblins(team: Team, spot: Spot) -> str:
        return ",".join([spot, *[WALL] * (rules.team_size(team) - 1)])

    corner = far_corner(board)
    parts = {"squig": corner, "goeffel": corner, "turn": "south"} | others
    text = f"south={goblins('south', south)} north={goblins('north', north)} "
    text += " ".join(f"{key}={value}" for key, value in parts.items())
    return State.from_position(text, board, rules)
