"""A notebook's code plays at the table, and watches it."""

import asyncio
import random

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets import TraitError

import gobbitsch
from gobbitsch import GobbitschError
from tests.hosts.test_widgets import send


def next_step(state, rng):
    return "roll" if state is None or state.chances() else rng.choice(state.options())


@pytest.mark.parametrize("seats", [{}, {"north": "runner"}, {"south": "runner"}])
def test_a_loop_plays_a_whole_game_which_is_saved(seats):
    table = gobbitsch.play(seed=3, **seats)
    rng = random.Random(1)
    seen = []
    table.observe(lambda change: seen.append(change.new), "state")
    while not (table.state and table.state.winner):
        table.play(next_step(table.state, rng))
        assert table.state.turn not in seats
    assert seen[-1] == table.game.states[-1]
    assert set(seen) <= set(table.game.states)
    with pytest.raises(GobbitschError, match="the game is over"):
        table.play("roll")


def test_an_observer_may_play_on_by_itself():
    table = gobbitsch.play(seed=3, north="runner")
    rng = random.Random(1)

    def play_on(change):
        if not change.new.winner:
            table.play(next_step(change.new, rng))

    table.observe(play_on, "state")
    table.play("roll")
    assert table.state.winner


def test_an_observer_that_plays_sees_the_new_state_at_once():
    table = gobbitsch.play(seed=3)
    rng = random.Random(1)
    changes = []

    def finish_souths_turn(change):
        changes.append(change)
        while table.state.turn == "south":
            table.play(next_step(table.state, rng))

    table.observe(finish_souths_turn, "state")
    table.play("roll")
    assert table.state.turn == "north"
    assert [change.old for change in changes] == [None, changes[0].new]
    assert changes[-1].new == table.state


def test_taps_reach_observers_and_their_errors_show_on_the_table():
    async def tap():
        table = gobbitsch.play(seed=1, speed="instant")
        table.observe(lambda change: 1 / 0, "state")
        await send(table, hello=True)
        return table, await send(table, do="begin")

    table, html = asyncio.run(tap())
    assert table.state.turn == "south"
    assert "ZeroDivisionError" in html.select_one(".gob-notice").text


def test_nobody_chooses_the_die_or_sets_the_state():
    table = gobbitsch.play(seed=1)
    with pytest.raises(GobbitschError, match="play “roll”"):
        table.play("roll 6")
    assert table.game.steps == ()
    with pytest.raises(TraitError, match="read-only"):
        table.state = None
    with pytest.raises(GobbitschError, match="no team can be played"):
        gobbitsch.play(south="runner", north="runner").play("roll")


def test_a_refusal_shows_the_users_line_and_one_sentence(capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    shell = InteractiveShell.instance()
    try:
        shell.run_cell("import gobbitsch\ngobbitsch.Rules(goblins=99)")
    finally:
        InteractiveShell.clear_instance()
    line, sentence = capsys.readouterr().out.splitlines()
    assert line == "--> gobbitsch.Rules(goblins=99)"
    assert sentence.startswith("goblins: Das muss")
