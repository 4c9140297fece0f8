"""What it costs Queen Grizel to act where that is nearly as good as passing.

Each game's luck, as the look back counts it, is taken off its result. Luck averages 0, so the mean
stays, and far fewer games are needed.
"""

import random
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from gobbitsch import State, players
from gobbitsch.computer.champion import champion, lively_champion
from gobbitsch.computer.roster import Player, choice_of
from gobbitsch.computer.win_chance import chance_of, win_chances
from gobbitsch.game.steps import Pass
from gobbitsch.game.terms import TEAMS
from gobbitsch.table.session.dice import Dice

GAMES = 6000


def one_game(queen: Player, number: int) -> tuple[float, int]:
    """Against `runner`: her result without luck, and her passes."""
    team = TEAMS[number % 2]
    state = State.start(first=TEAMS[number // 2 % 2])
    dice = Dice(number)
    rng = random.Random(number)
    luck = 0.0
    passes = 0
    while not state.winner:
        if state.chances():
            step = dice.draw(state)
            seen = win_chances(state)
            luck += chance_of(team, seen.after[step]) - chance_of(team, seen.now)
        else:
            step = choice_of(queen if state.turn == team else players.runner, state, rng)
            passes += state.turn == team and step == Pass()
        dice = dice.after(step)
        state = state.play(step)
    return (state.winner == team) - luck, passes


def in_points(values: list[float]) -> str:
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{100 * statistics.mean(values):.2f} ± {100 * margin:.2f}"


def main(games: int) -> None:
    results = []
    with ProcessPoolExecutor() as pool:
        for queen in (champion, lively_champion):
            played = list(pool.map(partial(one_game, queen), range(games), chunksize=20))
            results.append([result for result, _passes in played])
            passes = statistics.mean(count for _result, count in played)
            print(f"{queen.__name__}: {in_points(results[-1])} %, {passes:.1f} passes a game")
    print("cost:", in_points([old - new for old, new in zip(*results, strict=True)]), "points")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES)
