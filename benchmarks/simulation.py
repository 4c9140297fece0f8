"""The kernel's speed, beside OpenSpiel's C++ playouts. Needs `pip install '.[benchmark]'`."""

import random
import statistics
import time

import pyspiel

from gobbitsch import simulate

ROUNDS = 5
SET_UPS, PLAYOUTS = 200, 100


def open_spiel_steps_a_second() -> float:
    """Its rollouts don't count their steps, so the same number are replayed slowly to count."""
    game, rng = pyspiel.load_game("einstein_wurfelt_nicht"), random.Random(1)
    evaluator = pyspiel.RandomRolloutEvaluator(PLAYOUTS, 1)
    seconds, steps = 0.0, 0
    for _ in range(SET_UPS):
        start = game.new_initial_state()
        for _player in range(2):  # each draws how its cubes are set up
            start.apply_action(rng.choice(start.legal_actions()))
        began = time.perf_counter()
        evaluator.evaluate(start)
        seconds += time.perf_counter() - began
        for _ in range(PLAYOUTS):
            state = start.clone()
            while not state.is_terminal():
                state.apply_action(rng.choice(state.legal_actions()))
                steps += 1
    return steps / seconds


def main() -> None:
    theirs, ours = [], []
    for seed in range(ROUNDS):
        theirs.append(open_spiel_steps_a_second())
        results = simulate(games=1_000_000, seed=seed, cores=1, progress=False)
        ours.append(results.steps / results.seconds)
    their_rate, our_rate = statistics.median(theirs), statistics.median(ours)
    print(f"OpenSpiel, one core: {their_rate / 1e6:.2f} million steps/s")
    print(f"Gobbitsch, one core: {our_rate / 1e6:.1f} million steps/s")
    print(f"Ratio: {our_rate / their_rate:.1f}")
    for player in ("random", "runner"):
        runs = (
            simulate(games=1_000_000, south=player, north=player, seed=seed, progress=False)
            for seed in range(ROUNDS)
        )
        seconds = statistics.median(run.seconds for run in runs)
        print(f"A million games of {player} against {player}, all cores: {seconds:.2f} s")


if __name__ == "__main__":
    main()
