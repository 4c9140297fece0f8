"""What holds in every game, on any board and under any house rules."""

import random

from hypothesis import given
from hypothesis import strategies as st

from gobbitsch import Board, State
from gobbitsch.game import events as ev
from tests.support import boards, house_rules


@st.composite
def games(draw):
    """The (state, step, next state) triples of a random game's first 400 steps."""
    first = draw(st.sampled_from(["south", "north"]))
    state = State.start(draw(boards()), draw(house_rules), first=first)
    rng, triples = random.Random(draw(st.integers())), []
    while state.options() and len(triples) < 400:
        step = rng.choice(state.options())
        triples.append((state, step, state := state.play(step)))
    return triples


@given(games())
def test_figures_never_share_a_field_and_the_goeffel_stays_in_reach(game):
    for _, _, state in game:
        fields = [spot for spot in (*state.south, *state.north, state.squig) if spot != "wall"]
        assert len(fields) == len(set(fields))
        assert state.goeffel in (*state.board.fields, "middle")
        assert state.squig != "middle" or state.goeffel == "middle"


@given(games())
def test_a_game_goes_on_until_someone_has_won(game):
    for _, _, state in game:
        assert bool(state.options()) == (state.winner is None)
        assert len(set(map(str, state.options()))) == len(state.options())
        assert sum(state.chances().values()) in (0, 1)


@given(games())
def test_a_step_and_its_notation_do_the_same(game):
    for before, step, state in game:
        assert before.play(str(step)) == state


@given(games())
def test_a_position_holds_everything_at_the_start_of_a_turn(game):
    for before, _, state in game:
        if state.turn and state.turn != before.turn:
            read = State.from_position(
                state.position(), state.board, state.rules, first=state.first
            )
            assert read == state


@given(games())
def test_events_account_for_every_goblin_that_goes_out(game):
    for before, step, state in game:
        out = len(before.south + before.north) - len(state.south + state.north)
        assert out == sum(isinstance(event, ev.Hit | ev.Eaten) for event in before.events(step))


@given(boards())
def test_a_board_reads_back_from_its_text_and_its_repr(board):
    assert Board.parse(str(board)) == board == eval(repr(board))
