"""The training script has a turn of its own. The engine must allow all that it does."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st
from numba import njit

from gobbitsch import Board, State
from gobbitsch.computer.compiled.calls import trained_net
from gobbitsch.computer.compiled.layout import new_batch, position_of, setup_of
from gobbitsch.computer.compiled.records import SearchTree
from gobbitsch.computer.compiled.source.chance import draw, seed_game
from gobbitsch.game.steps import Roll
from scripts.self_play import greedy_turn, record
from tests.support import boards, usual_die_rules

MOST_ROLLS = 12


@njit
def turn_and_dice(setup, net, scratch, batch, at, number):
    """What the turn comes to, and the faces that it rolled."""
    seed_game(batch, number)
    after, jumped = greedy_turn(setup, net, scratch, batch, at, 0)
    luck = batch.luck
    seed_game(batch, number)
    faces = [0][:0]
    while batch.luck != luck and len(faces) < MOST_ROLLS:
        faces.append(1 + draw(batch, 6))
    return after, jumped, faces


def endings(start, faces):
    """Every state in which the engine's turn can end with just these rolls."""
    found = set()
    waiting = [(start, tuple(faces))]
    seen = set()
    while waiting:
        state, left = key = waiting.pop()
        if key in seen:
            continue
        seen.add(key)
        if state.turn != start.turn:
            if not left:
                found.add(state)
        elif not state.chances():
            waiting += [(state.play(step), left) for step in state.options()]
        elif left:
            waiting.append((state.play(Roll(left[0])), left[1:]))
    return found


@settings(max_examples=60)
@given(boards() | st.just(Board.classic()), usual_die_rules, st.integers(0, 999))
def test_the_engine_allows_every_turn_with_the_dice_that_it_rolled(board, rules, seed):
    rng = random.Random(seed)
    arguments = [record(each) for each in (setup_of(board, rules), trained_net(), SearchTree())]
    batch = record(new_batch(["runner"] * 2, rules, seed))
    state = State.start(board, rules)
    for number in range(25):
        if state.winner:
            break
        team = state.turn
        if team == "squig":
            state = state.play(rng.choice(state.options()))
            continue
        after, jumped, faces = turn_and_dice(*arguments, batch, position_of(state, team), number)
        allowed = [
            end
            for end in endings(state, faces)
            if (end.won_by == "goeffel") == jumped
            and (end.winner == team or position_of(end, team) == after)
            and (end.winner == team) == (jumped or not (after.enemy or after.enemy_wall))
        ]
        assert allowed, (state.position(), faces, after)
        state = min(allowed, key=State.position)
