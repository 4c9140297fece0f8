"""A second calculation of every puzzle's chances, from the grid alone and without the engine."""

from fractions import Fraction
from itertools import product

from gobbitsch.puzzling.trials import Goal


def beside(board, spot):
    if spot == "wall":
        return [f for f in board.fields if f[1] == "1" and f not in board.rocks]
    column, row = ord(spot[0]), int(spot[1])
    near = [f for f in board.fields if abs(ord(f[0]) - column) + abs(int(f[1]) - row) == 1]
    near += [b if a == spot else a for a, b in board.tunnels if spot in (a, b)]
    return [f for f in near if f not in board.rocks]


def first_that_fits(sides, tries, worth):
    """Goes through all throws. `worth` has the value of each face that ends the tries."""
    throws = list(product(sides, repeat=tries))
    total = sum(next((worth[face] for face in throw if face in worth), 0) for throw in throws)
    return Fraction(total) / len(throws)


def chance(state, goal, sides=None):
    """With `sides`, the die has only those."""
    board, rules = state.board, state.rules
    sides = sides or rules.faces
    snip = state.south[0]
    if goal in (Goal.CATCH, Goal.ESCAPE):
        reach = [f for f in beside(board, state.squig) if f not in board.bushes]
        faces = [board[f] for f in reach]
        worth = dict.fromkeys(faces, 0)
        if snip in reach:
            worth[board[snip]] = Fraction(1, faces.count(board[snip]))
        caught = first_that_fits(sides, rules.squig_tries, worth)
        return caught if goal is Goal.CATCH else 1 - caught

    taken = {*state.south, state.squig}
    reach = [f for spot in state.south for f in beside(board, spot) if f not in taken]
    if goal is Goal.JUMP:
        return _jump(state, sides, {board[f]: 0 for f in reach})
    wanted = {Goal.FETCH: [state.goeffel], Goal.BOP: state.north}.get(goal, reach)
    worth = {board[f]: 0 for f in reach} | {board[f]: 1 for f in reach if f in wanted}
    return first_that_fits(sides, rules.tries, worth)


def _jump(state, sides, moves):
    rules = state.rules
    if int(state.south[0][1]) < state.board.height:
        return 0
    if rules.easy_jump:
        return 1
    tries = 1 if rules.separate_jump else rules.tries
    walls = range(1, 7) if rules.die == "colours" else [6]
    return max(first_that_fits(sides, tries, moves | {wall: 1}) for wall in walls)
