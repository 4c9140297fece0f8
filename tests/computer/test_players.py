import random
from itertools import combinations_with_replacement
from statistics import fmean

import pytest
from hypothesis import given, settings

from gobbitsch import Edition, Rules, State, simulate
from gobbitsch.computer.champion import champion, lively_champion
from gobbitsch.computer.review import NOTICEABLE, review
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.computer.simple_players import SimplePlayer
from gobbitsch.computer.win_chance import win_chances
from gobbitsch.game.steps import Pass, Roll
from tests.support import after, at, boards, house_rules

SAME = "1111/1111/1111/1111"


def favourites(name, position, **rules):
    state = at(f"squig=d4 {position}", SAME, **rules).play("roll 1")
    return sorted(map(str, SimplePlayer(name).favourites(state)))


@pytest.mark.parametrize(
    ("position", "chosen"),
    [
        ("south=a1,c2 north=a2,c3 goeffel=c3", ["attack c2 c3"]),
        ("south=a1,c2 north=a2 goeffel=c3", ["move c2 c3"]),
        ("south=a1,c2 north=a2 goeffel=c2", ["move c2 c3"]),
        ("south=a1,c2 north=a2 goeffel=a4", ["attack a1 a2"]),
        ("south=b2 north=wall goeffel=a4", ["move b2 a2", "move b2 b3"]),
        ("south=a2,a3 north=wall goeffel=a2", ["move a2 b2"]),
        ("south=c4 north=wall goeffel=d4", ["pass"]),
    ],
)
def test_the_runners_heuristics(position, chosen):
    assert favourites("runner", position) == chosen


def test_the_runner_jumps_and_advances_and_the_camper_stays():
    jumping = at("south=a4 north=b4 squig=d1 goeffel=a4", "6666/1111/1111/1111").play("roll 6")
    assert str(*SimplePlayer("runner").favourites(jumping)) == "move a4 wall"
    hit = after(at("south=a1 north=b1,wall"), "roll 2,attack a1 b1,roll 6")
    assert [str(*SimplePlayer(name).favourites(hit)) for name in ("runner", "camper")] == [
        "advance",
        "stay",
    ]


def test_the_camper_waits_unless_it_must_move_and_random_never_passes():
    assert favourites("camper", "south=wall north=b1") == ["attack wall b1"]
    assert favourites("camper", "south=b2 north=wall goeffel=b3") == ["pass"]
    assert favourites("camper", "south=b2 north=wall goeffel=b3", must_move=True) == ["move b2 b3"]
    assert favourites("random", "south=a1 north=wall") == ["move a1 a2", "move a1 b1"]


def test_the_champion_jumps_and_keeps_away_from_the_squig():
    rng = random.Random(1)
    carrying = at("south=b4 north=wall squig=d1 goeffel=b4").play("roll 6")
    assert str(champion(carrying, rng)) == "move b4 wall"
    tempted = at("south=a2 north=wall,wall squig=b1 goeffel=d4").play("roll 1")
    assert str(champion(tempted, rng)) == "pass"


@pytest.mark.parametrize(
    ("rival", "games", "at_least"),
    [
        ("random", 4, 0.5),
        pytest.param("random", 30, 0.6, marks=pytest.mark.slow),
        pytest.param("runner", 150, 0.55, marks=pytest.mark.slow),
    ],
)
def test_the_champion_beats_the_simple_players(rival, games, at_least):
    options = {"seed": 1, "first": "alternate", "progress": False}
    results = simulate(games=games, south="champion", north=rival, **options)
    assert results.wins("south").low > at_least


@pytest.mark.parametrize(
    ("south", "north"),
    [p for p in combinations_with_replacement(PLAYERS, 2) if p != ("camper",) * 2],
)
@settings(max_examples=2)
@given(boards(), house_rules)
def test_games_end(south, north, board, rules):
    games = 1 if "champion" in (south, north) else 500
    results = simulate(Edition(board, rules), games=games, south=south, north=north, seed=1)
    assert results.unfinished == 0


@pytest.mark.slow
def test_the_win_chance_foretells_how_games_between_champions_end():
    rng = random.Random(1)
    told = {"low": [], "middling": [], "high": []}
    for _ in range(120):
        state = State.start(rules=Rules(goblins=2))
        guesses = []
        while not state.winner:
            if state.chances():
                state = state.play(rng.choice(state.options()))
            else:
                guesses.append(win_chances(state).now)
                state = state.play(champion(state, rng))
        for guess in guesses:
            kind = "low" if guess < 0.3 else "high" if guess > 0.7 else "middling"
            told[kind].append((guess, state.winner == "south"))
    for cases in told.values():
        guesses, wins = zip(*cases, strict=True)
        assert len(cases) > 100
        assert fmean(guesses) == pytest.approx(fmean(wins), abs=0.1)


def a_game(rules, seed):
    state, rng, steps = State.start(rules=rules), random.Random(seed), []
    while not state.winner:
        player = PLAYERS["champion" if state.turn == "south" else "random"]
        steps.append(rng.choice(state.options()) if state.chances() else player(state, rng))
        yield state, steps
        state = state.play(steps[-1])


def test_the_queen_differs_from_the_champion_only_by_acting_where_it_hardly_matters():
    choices = [s for seed in range(2) for s, _ in a_game(Rules(), seed) if not s.chances()]
    others = [s for s in choices if lively_champion(s, None) != champion(s, None)]
    assert others
    for state in others:
        after = win_chances(state).after
        assert champion(state, None) == "pass"
        assert abs(after["pass"] - after[lively_champion(state, None)]) < NOTICEABLE


@pytest.mark.parametrize("rules", [Rules(), Rules(quick=True, die="colours")])
def test_the_review_keeps_luck_apart_from_skill(rules):
    *_, (last, steps) = a_game(rules, 1)
    seen = review(State.start(rules=rules), steps)
    assert seen.points[-1].chance == (last.play(steps[-1]).winner == "south")
    assert seen.cost("south") == 0 < seen.cost("north")
    assert seen.costliest.state.turn == "north"
    assert all(not (point.cost if point.state.chances() else point.luck) for point in seen.points)
    before = seen.luckiest.state
    assert sum(win_chances(before).after.values()) / len(before.options()) == pytest.approx(
        win_chances(before).now
    )


def test_a_review_that_begins_in_the_middle_of_a_throw_keeps_the_choice_after_it():
    start = State.start(rules=Rules(quick=True)).play("roll 1")
    seen = review(start, [Roll(2), Roll(3), Pass()])
    assert [point.steps for point in seen.points] == [("roll 2",), ("roll 3",), ("pass",)]
