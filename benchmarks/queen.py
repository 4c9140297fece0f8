"""What it costs Queen Grizel to act where passing would be better.

Each game's luck, as the look back counts it, is taken off its result. Luck averages 0, so the mean
stays, and far fewer games are needed.
"""

import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import groupby
from typing import NamedTuple

from gobbitsch import Edition, players
from gobbitsch.computer.champion import champion
from gobbitsch.computer.roster import choice_of
from gobbitsch.computer.win_chance import chance_of, win_chances
from gobbitsch.game.match import Match
from gobbitsch.game.steps import Pass
from gobbitsch.game.terms import TEAMS, enemy_of
from gobbitsch.table.session.referee import Referee

GAMES = 6000


class Played(NamedTuple):
    result: float
    passes: int
    longest_rest: int  # She passed in so many rounds in a row.


def one_game(number: int, *, at_the_table: bool) -> Played:
    """She plays against `runner`, as she does at the table or else as `champion` does."""
    team = TEAMS[number % 2]
    cast = {team: champion, enemy_of(team): players.runner}
    referee = Referee(Edition(), Match(TEAMS[number // 2 % 2], 1), number, cast)
    luck = 0.0
    passed = []
    while not (state := referee.now.state).winner:
        if question := referee.computers_question():
            player, _state, rng = question
            step = choice_of(player if at_the_table else cast[state.team], state, rng)
            passed += [step == Pass()] if state.turn == team else []
        else:
            step = referee.now.dice.draw(state)
            seen = win_chances(state)
            luck += chance_of(team, seen.after[step]) - chance_of(team, seen.now)
        referee.replay_step(step)
    rests = (sum(run) for _passes, run in groupby(passed))
    return Played((state.winner == team) - luck, sum(passed), max(rests, default=0))


def in_points(values: list[float]) -> str:
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{100 * statistics.mean(values):.2f} ± {100 * margin:.2f}"


def main(games: int) -> None:
    results = []
    with ProcessPoolExecutor() as pool:
        for name, at_the_table in {"champion": False, "at the table": True}.items():
            play = partial(one_game, at_the_table=at_the_table)
            played = list(pool.map(play, range(games), chunksize=20))
            results.append([game.result for game in played])
            passes = statistics.mean(game.passes for game in played)
            rest = max(game.longest_rest for game in played)
            print(
                f"{name}: {in_points(results[-1])} %, {passes:.1f} passes a game, {rest} in a row"
            )
    print("cost:", in_points([old - new for old, new in zip(*results, strict=True)]), "points")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES)
