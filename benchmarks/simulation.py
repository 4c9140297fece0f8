"""The simulator's speed, beside OpenSpiel's C++ playouts. Needs `pip install '.[benchmark]'`."""

import random
import statistics
import time

import pyspiel

from gobbitsch import State, players, simulate
from gobbitsch.game.steps import Step

ROUNDS = 5
PAIRS = 41  # of short runs in turn, so that a busy moment slows both alike
PLAYOUTS = 8_000


def open_spiel_steps_a_second() -> float:
    """Only the call that plays a whole game in C++ is timed."""
    game, rng = pyspiel.load_game("einstein_wurfelt_nicht"), random.Random(1)
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(2)]
    seconds, steps = 0.0, 0
    for seed in range(PLAYOUTS):
        state = game.new_initial_state()
        for _player in bots:  # each draws how its cubes are set up
            state.apply_action(rng.choice(state.legal_actions()))
        began = time.perf_counter()
        pyspiel.evaluate_bots(state, bots, seed)
        seconds += time.perf_counter() - began
        steps += state.move_number() - len(bots)
    return steps / seconds


def hasty(state: State, rng: random.Random) -> Step | str:
    """The player that docs/players.md gives as an example."""
    attacks = [step for step in state.options() if step.kind == "attack"]
    return attacks[0] if attacks else players.runner(state, rng)


def python_games_a_second() -> float:
    runs = (
        simulate(games=300, south=hasty, north="runner", seed=seed, progress=False)
        for seed in range(ROUNDS)
    )
    return statistics.median(run.games / run.seconds for run in runs)


def main() -> None:
    print(f"A player written in Python against runner: {python_games_a_second():.0f} games/s")
    theirs = []
    ours = []
    for seed in range(PAIRS):
        theirs.append(open_spiel_steps_a_second())
        results = simulate(games=300_000, seed=seed, cores=1, progress=False)
        ours.append(results.steps / results.seconds)
    ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
    print(f"OpenSpiel, one core: {statistics.median(theirs) / 1e6:.2f} million steps/s")
    print(f"Gobbitsch, one core: {statistics.median(ours) / 1e6:.1f} million steps/s")
    print("Ratio, quartiles:", *(f"{each:.1f}" for each in statistics.quantiles(ratios)))
    for player in ("random", "runner"):
        runs = (
            simulate(games=1_000_000, south=player, north=player, seed=seed, progress=False)
            for seed in range(ROUNDS)
        )
        seconds = statistics.median(run.seconds for run in runs)
        print(f"A million games of {player} against {player}, all cores: {seconds:.2f} s")


if __name__ == "__main__":
    main()
