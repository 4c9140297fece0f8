"""Plays whole games between the simple players, and counts what happens."""

from collections.abc import MutableSequence
from typing import TypeAlias

from gobbitsch.computer.compiled.records import (
    ALTERNATE,
    ENDINGS,
    OUTCOME_BASE,
    USUAL_TRIES,
    BitPosition,
)
from gobbitsch.computer.compiled.source import moves
from gobbitsch.computer.compiled.source.bits import count
from gobbitsch.computer.compiled.source.chance import seed_game
from gobbitsch.computer.compiled.source.compiling import Record, inner, outer
from gobbitsch.computer.compiled.source.turns import Trace, squig_turn, team_turn

Numbers: TypeAlias = MutableSequence[int]

BY_GOEFFEL = 0  # an ending is 2 × the winner + how it won
BY_LAST_GOBLIN = 1
UNFINISHED = ENDINGS.index(None)


@outer
def play_games(setup: Record, batch: Record, lengths: Numbers, rows: Numbers) -> None:
    """Play a batch. `lengths` counts its games by rounds, and `rows` gets their outcomes.

    The branches look alike on purpose. The compiler inlines the games into each, and drops
    the code for the rules that can't occur there.
    """
    if _has_usual_turns(setup) and batch.takes_any[0] and batch.takes_any[1]:
        _play_games(setup, batch, lengths, rows, None, True)
    elif _has_usual_turns(setup):
        _play_games(setup, batch, lengths, rows, None, False)
    else:
        _play_games(setup, batch, lengths, rows, None, False)


@outer
def trace_games(
    setup: Record, batch: Record, lengths: Numbers, rows: Numbers, trace: Trace
) -> None:
    _play_games(setup, batch, lengths, rows, trace, False)


@inner
def _has_usual_turns(setup: Record) -> bool:
    """Whether turns need no special rule.

    Each value is tested by itself. From a joined test, the compiler wouldn't learn that all are 0.
    """
    has_usual_tries = setup.tries == USUAL_TRIES and setup.squig_tries == USUAL_TRIES
    has_usual_rolls = not setup.colours and not setup.quick and not setup.separate_jump
    return has_usual_tries and has_usual_rolls and not setup.far_origins


@inner
def _play_games(
    setup: Record, batch: Record, lengths: Numbers, rows: Numbers, trace: Trace, aimless: bool
) -> None:
    for number in range(batch.start, batch.stop):
        seed_game(batch, number)
        starter = number % 2 if batch.first == ALTERNATE else batch.first
        batch.hit = 0
        ending, rounds, at = _play_game(setup, batch, trace, starter, aimless)
        batch.endings[ending] += 1
        batch.longest = max(batch.longest, rounds)
        lengths[rounds] += 1
        batch.starters_endings[ending] += ending // 2 == starter
        if batch.keeps:
            rows[number - batch.start] = _packed(ending, at, batch.hit, rounds)


@inner
def _play_game(
    setup: Record, batch: Record, trace: Trace, first: int, aimless: bool
) -> tuple[int, int, BitPosition]:
    """Give the game's ending, its number of rounds and its last position."""
    done = batch.turns_done
    at = _opening(batch, first)
    for rounds in range(1, batch.max_rounds + 1):
        for turn in range(2):
            if turn >= done:
                at, jumped = team_turn(setup, batch, trace, at, aimless, None)
                if jumped or moves.enemies_are_out(at):
                    return 2 * at.team + (BY_GOEFFEL if jumped else BY_LAST_GOBLIN), rounds, at
            at = moves.turned(at)
        done = 0
        at = squig_turn(setup, batch, trace, at)
        if moves.enemies_are_out(at) or moves.own_are_out(at):
            winner = at.team if moves.enemies_are_out(at) else 1 - at.team
            return 2 * winner + BY_LAST_GOBLIN, rounds, at
    return UNFINISHED, batch.max_rounds, at


@inner
def _opening(batch: Record, team: int) -> BitPosition:
    parts = batch.openings[team]
    return BitPosition(team, parts[1], parts[2], parts[3], parts[4], parts[5], parts[6])


@inner
def _packed(ending: int, at: BitPosition, hit: int, rounds: int) -> int:
    """The number that `records.packed` gives for this outcome."""
    south = moves.turned(at) if at.team else at
    number = rounds
    for part in (hit, count(south.enemy) + south.enemy_wall, count(south.own) + south.own_wall):
        number = number * OUTCOME_BASE + part
    return number * OUTCOME_BASE + ending
