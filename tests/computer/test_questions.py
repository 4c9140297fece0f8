"""Games that go on from a state, the rows of many games, and the events of one."""

import sys
from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gobbitsch import Board, Game, GobbitschError, Rules, State, players, simulate
from tests.support import at, boards, house_rules


def runner_in_python(state, rng):
    return players.runner(state, rng)


def row_of(game):
    last = game.states[-1]
    kinds = Counter(event.kind for event in game.events)
    left = len(last.south), len(last.north)
    return last.first, game.winner, game.won_by, game.rounds, *left, kinds["hit"], kinds["eaten"]


@settings(max_examples=20)
@given(
    boards(),
    house_rules,
    st.sampled_from(["south", "north"]),
    st.integers(0, 60),
    st.booleans(),
    st.sampled_from(["runner", "random", runner_in_python]),
)
@example(Board.classic(), Rules(goblins=8, hit_on=2), "south", 0, True, "runner")
def test_from_any_state_each_row_is_what_its_game_shows(board, rules, first, step, whole, south):
    states = Game.play(board, rules=rules, first=first, seed=1, max_rounds=9).states
    states = [state for state in states if state.begins_a_turn or not whole]
    state = states[step % len(states)]
    results = simulate(state, south=south, games=2, seed=1, max_rounds=30, keep=True)
    games = [results.game(0), results.game(1)]
    assert [game.states[0] for game in games] == [state, state]
    assert results.rows == tuple(map(row_of, games))
    assert results.steps == sum(len(game.steps) for game in games)


@pytest.mark.parametrize("first", ["south", "north"])
@pytest.mark.parametrize("turn", ["south", "north", "squig"])
def test_a_game_from_a_position_counts_rounds_from_there_and_can_be_saved(first, turn, tmp_path):
    text = f"south=a1,wall north=d4,wall squig=b2 goeffel=middle turn={turn}"
    state = State.from_position(text, first=first)
    order = [first, "north" if first == "south" else "south", "squig"]
    compiled = simulate(state, games=1, seed=1, max_rounds=1, keep=True).game(0)
    for game in (compiled, Game.play(state, seed=1, max_rounds=1)):
        turns = list(dict.fromkeys(each.turn for each in game.states[:-1]))
        assert (turns, game.rounds) == (order[order.index(turn) :], 1)
        game.save(tmp_path / "game.json")
        assert Game.load(tmp_path / "game.json") == game


def test_a_sure_win_is_always_won_and_a_finished_game_stays_won():
    state = at("south=b4 north=wall squig=a1 goeffel=b4").play("roll 6")
    for start in (state, state.play("move b4 wall")):
        results = simulate(start, south="runner", games=20)
        assert (results.south_by_goeffel, results.lengths) == (20, {1: 20})
        assert "100.0" in results._repr_html_()


@pytest.mark.parametrize("function", [simulate, Game.play])
@pytest.mark.parametrize("given", [{"first": "south"}, {"rules": Rules()}])
def test_a_state_takes_no_other_starter_or_rules(function, given):
    with pytest.raises(GobbitschError, match=f"^{next(iter(given))}: Leave this out"):
        function(State.start(), **given)


def test_the_frame_has_the_rows_and_they_add_up_to_the_counts():
    results = simulate(games=3000, first="alternate", seed=1, keep=True)
    frame = results.to_frame()
    assert tuple(frame.itertuples(index=False)) == results.rows
    assert list(frame)[4:] == ["south_left", "north_left", "hit", "eaten"]
    assert frame.eaten.sum() == sum(results.eaten.values())


def test_a_games_events_are_those_of_its_steps():
    game = Game.play(rules=Rules(die="colours"), seed=1)
    happened = [
        (number, event)
        for number, step in enumerate(game.steps)
        for event in game.states[number].events(step)
    ]
    for row, (number, event) in zip(game.events, happened, strict=True):
        filled = {key: value for key, value in row._asdict().items() if value is not None}
        assert filled == {"step": number, "round": row.round, "kind": event.kind, **vars(event)}
    assert (game.events[0].round, game.events[-1].round) == (1, game.rounds)
    assert list(game.to_frame().kind) == [event.kind for event in game.events]


def test_without_pandas_there_are_rows_and_a_clear_refusal(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    results = simulate(games=1, seed=1, max_rounds=1, keep=True)
    game = results.game(0)
    assert results.rows == (row_of(game),)
    for source in (results, game, game.review()):
        with pytest.raises(GobbitschError, match="This needs pandas"):
            source.to_frame()
