"""Simple positions that exist on every board, to explain a rule with."""

from gobbitsch.game.board import Board
from gobbitsch.game.rules import Rules
from gobbitsch.game.state import State
from gobbitsch.game.terms import WALL, Spot


def one_each(board: Board, rules: Rules, south: Spot, north: Spot = WALL, **others: str) -> State:
    """A state with one goblin of each team on the given spot, and the others on their walls.

    The Squig and the Göffel are in the far corner and south is to roll, unless `others` gives
    `squig`, `goeffel` or `turn`.
    """
    rest = f",{WALL}" * (rules.goblins - 1)
    corner = board.fields[-1]
    parts = {"squig": corner, "goeffel": corner, "turn": "south"} | others
    text = f"south={south}{rest} north={north}{rest} "
    text += " ".join(f"{key}={value}" for key, value in parts.items())
    return State.from_position(text, board, rules)
