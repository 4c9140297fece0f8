"""Counts taps and hints to pass, and times My games and a click in a long game."""

import random
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

from gobbitsch import Edition, Rules, State, players
from gobbitsch.base.keys import Key
from gobbitsch.base.translator import Translator
from gobbitsch.computer.champion import champion, lively_champion
from gobbitsch.computer.coach import hint
from gobbitsch.game.match import Match
from gobbitsch.game.options import equally_likely
from gobbitsch.table.saving.recording import as_file
from gobbitsch.table.session.offers import act_of, controls_for
from gobbitsch.table.session.referee import Referee
from tests.screens import Home


def two_children(edition: Edition, seed: int) -> tuple[Referee, Counter[str]]:
    """Both choose like `runner`, with the fewest taps."""
    referee = Referee(edition, Match(wins_needed=1), seed)
    rng = random.Random(seed)
    taps = Counter[str]()
    while not (state := referee.now.state).winner:
        before = referee.now
        taps["spared"] += referee.is_rolling_on
        step = None if state.chances() else state.option(players.runner(state, rng))
        for control in controls_for(step, before) if step else ("roll",):
            referee.click(control)
            taps["all"] += 1
        if step and referee.now is before and (act := act_of(step, before)):
            referee.click(act.doer)
            taps["dragged"] += 1  # a drag says which goblin and where to at once
            taps["all"] += 1
    return referee, taps


def taps() -> None:
    for name, rules in {"numbers": Rules(), "colours": Rules(die="colours")}.items():
        games = [two_children(Edition(rules=rules), seed)[1] for seed in range(1000)]
        usual = statistics.mean(game["all"] for game in games)
        spared = statistics.mean(game["spared"] for game in games)
        dragged = statistics.mean(game["dragged"] for game in games)
        print(f"{name}: {usual:.0f} taps")
        for mode, fewer in {"brisk": spared, "brisk and dragging": spared + dragged}.items():
            print(f"  {mode}: {usual - fewer:.0f}, {fewer / usual:.0%} fewer")


def hints() -> None:
    """A child follows every hint against the queen."""
    said = Counter[str]()
    for seed in range(100):
        rng = random.Random(seed)
        state = State.start()
        while not state.winner:
            if state.chances():
                step = rng.choice(equally_likely(state))
            elif state.turn == "north":
                step = lively_champion(state, rng)
            else:
                step = hint(state, Translator("en")).step
                said.update(hints=1, passes=step == "pass", champion=champion(state, rng) == "pass")
            state = state.play(step)
    print(dict(said))


def my_games() -> None:
    finished = as_file(two_children(Edition(), 1)[0])
    with tempfile.TemporaryDirectory() as data:
        home = Home(Path(data))
        for number in range(1000):
            home.store.write(Key("past-games", str(number)), finished)
        home.visit("play?view=games&list=deleted")  # loads the templates
        began = time.process_time()
        home.visit("play?view=games")
        print(f"My games: {1000 * (time.process_time() - began):.0f} ms")


def long_game(steps: int) -> bytes:
    """The file of a game in which both teams stay on their walls for so many steps."""
    referee = Referee(Edition(), Match(wins_needed=1), 1)
    while len(referee.moments) < steps:
        referee.click("roll" if "roll" in referee.offer() else "pass")
    return as_file(referee)


def clicks() -> None:
    """Prints the processor time from a click to its answer, with the game saved."""
    for steps in (10, 10_000):
        with tempfile.TemporaryDirectory() as data:
            home = Home(Path(data))
            home.store.write(Key("games", "long"), long_game(steps))
            table = home.visit("play?speed=instant&game=long").wait()
            seconds = []
            for _click in range(100):
                [control] = table.controls("tap pass") or table.controls("tap roll")
                began = time.process_time()
                table.act(control)
                seconds.append(time.process_time() - began)
            print(f"a click after {steps} steps: {1000 * statistics.median(seconds):.1f} ms")


if __name__ == "__main__":
    taps()
    my_games()
    clicks()
    hints()
