"""The champion's wins on the classic game, with sides alternating, and its time for a decision."""

import random
import time
from concurrent.futures import ProcessPoolExecutor

from gobbitsch import Board, Edition, Rules, State, simulate
from gobbitsch.computer.champion import champion
from gobbitsch.computer.simulation.results import Results
from gobbitsch.computer.simulation.share import Share
from gobbitsch.game.steps import Step
from gobbitsch.game.terms import TEAMS, Team

GAMES = 2000
ARENA = Board([[(3 * row + column) % 6 + 1 for column in range(8)] for row in range(8)])
TIMED = {
    "classic": Edition(),
    "classic, quick, colours": Edition(rules=Rules(quick=True, die="colours")),
    "8×8, 8 goblins": Edition(ARENA, Rules(goblins=8)),
    "8×8 of ones, 8 goblins, quick": Edition(Board([[1] * 8] * 8), Rules(goblins=8, quick=True)),
}


def half(opponent: str, team: Team) -> Results:
    south, north = ("champion", opponent) if team == "south" else (opponent, "champion")
    seed, games = TEAMS.index(team), GAMES // 2
    return simulate(
        games=games, south=south, north=north, seed=seed, first="alternate", progress=False
    )


def strength() -> None:
    with ProcessPoolExecutor() as pool:
        for opponent in ("random", "runner", "camper"):
            halves = list(pool.map(half, [opponent] * 2, TEAMS))
            wins = sum(results.wins(t).count for t, results in zip(TEAMS, halves, strict=True))
            longest = max(max(results.lengths) for results in halves)
            print(f"against {opponent}: {Share(wins, GAMES)}, at most {longest} rounds", flush=True)


def speed() -> None:
    seconds: list[float] = []

    def timed(state: State, rng: random.Random) -> Step:
        began = time.perf_counter()
        step = champion(state, rng)
        seconds.append(time.perf_counter() - began)
        return step

    for name, edition in TIMED.items():
        seconds.clear()
        simulate(edition, games=10, south=timed, north="runner", seed=1, progress=False)
        mean, most = sum(seconds) / len(seconds), max(seconds)
        print(f"{name}: {1000 * mean:.0f} ms a decision, {1000 * most:.0f} ms at most", flush=True)


if __name__ == "__main__":
    champion(State.start().play("roll 1"), random.Random())  # loads the module
    speed()
    strength()
