"""The kinds of puzzles. Each goes through an edition's positions, and poses those that are clear.

A kind that finds no clear position in an edition poses nothing.
"""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import partial
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.options import can_jump
from gobbitsch.game.state import State
from gobbitsch.game.terms import Field
from gobbitsch.puzzling.positions import positions, positions_before_the_squig_comes
from gobbitsch.puzzling.puzzle import WORDS, Asks, Level, Puzzle, PuzzleAnswer, Word, word_for
from gobbitsch.puzzling.trials import Goal, Trial

KindName: TypeAlias = Literal[
    "way in", "fetch", "bop", "catch", "safest", "jump", "most ways", "how sure", "squig's seat"
]

_WRONG_ANSWERS = 2
_GOALS_THAT_CAN_BE: dict[Word, tuple[Goal, ...]] = {
    "impossible": (Goal.CATCH, Goal.FETCH, Goal.JUMP),
    "possible": (Goal.CATCH, Goal.FETCH, Goal.JUMP, Goal.MOVE, Goal.ESCAPE),
    "certain": (Goal.MOVE, Goal.ESCAPE),
}


class PuzzleKind(NamedTuple):
    levels: tuple[Level, ...]
    pose: Callable[[Edition, Level, Random], Iterator[Puzzle]]


def _which_roll(goal: Goal, edition: Edition, level: Level, rng: Random) -> Iterator[Puzzle]:
    for position in positions(edition, goal, rng):
        trial = Trial.of(position, goal)
        sides = list(dict.fromkeys(trial.sides))
        rng.shuffle(sides)
        sides.sort(key=lambda side: not side.hops)  # A roll that leads elsewhere is more tempting.
        good = [side for side in sides if side.counts]
        bad = [side for side in sides if not side.chance]
        if good and bad and not trial.needs_a_lot:
            offered = sorted([good[0], *bad[:_WRONG_ANSWERS]])
            answers = (PuzzleAnswer(str(side.face), trial, side.counts) for side in offered)
            yield Puzzle(edition, level, Asks.ROLL, position, tuple(answers))


def _which_move(goal: Goal, edition: Edition, level: Level, rng: Random) -> Iterator[Puzzle]:
    if not _suits(goal, edition, level):
        return
    for position in positions(edition, goal, rng):
        [snip] = position.south
        free = (field for field in edition.board.neighbours(snip) if field != position.squig)
        trials = {field: Trial.of(_moved(position, field), goal) for field in free}
        answers = _best_and_others(trials, level)
        if answers and (goal is not Goal.JUMP or _is_a_jump_for(level, position, answers)):
            yield Puzzle(edition, level, Asks.FIELD, position, answers)


def _is_a_jump_for(level: Level, position: State, answers: Iterable[PuzzleAnswer]) -> bool:
    """With one roll, Snip starts away from the wall. With several, two fields allow a jump."""
    if level is Level.SEVERAL_TRIES:
        return sum(answer.trial.chance > 0 for answer in answers) > 1
    return not can_jump(position, "south")


def _which_seat(edition: Edition, level: Level, rng: Random) -> Iterator[Puzzle]:
    board = edition.board
    if not _suits(Goal.CATCH, edition, level):
        return
    for position in positions_before_the_squig_comes(edition, rng):
        trials = {
            seat: Trial.of(position.replace(squig=seat, goeffel=seat), Goal.CATCH)
            for seat in board.squig_neighbours(position.south[0])
        }
        if answers := _best_and_others(trials, level):
            yield Puzzle(edition, level, Asks.SEAT, position, answers)


def _how_sure(edition: Edition, level: Level, rng: Random) -> Iterator[Puzzle]:
    """The three words take turns as the right answer, since most claims are merely possible."""

    def claims(word: Word) -> Iterator[Puzzle]:
        goals = [goal for goal in _GOALS_THAT_CAN_BE[word] if _suits(goal, edition, level)]
        rng.shuffle(goals)
        return _in_turns([_claims(goal, word, edition, level, rng) for goal in goals])

    return _in_turns([claims(word) for word in rng.sample(WORDS, len(WORDS))])


def _claims(
    goal: Goal, truth: Word, edition: Edition, level: Level, rng: Random
) -> Iterator[Puzzle]:
    for position in positions(edition, goal, rng, team=True):
        trial = Trial.of(position, goal)
        is_clear = truth != "possible" or level.margin <= trial.chance <= 1 - level.margin
        if word_for(trial.chance) == truth and is_clear and not trial.needs_a_lot:
            answers = tuple(PuzzleAnswer(word, trial, word == truth) for word in WORDS)
            yield Puzzle(edition, level, Asks.WORD, trial.state, answers)


def _suits(goal: Goal, edition: Edition, level: Level) -> bool:
    """The level with several tries takes only goals for which the rules give several."""
    return level is not Level.SEVERAL_TRIES or goal.tries(edition.rules) > 1


def _moved(position: State, field: Field) -> State:
    goeffel = field if position.carrier else position.goeffel
    return position.replace(south=(field,), goeffel=goeffel)


def _best_and_others(trials: dict[Field, Trial], level: Level) -> tuple[PuzzleAnswer, ...]:
    """The best field for Snip, and the next best that are clearly worse, if there are any."""

    def worth(field: Field) -> Fraction:
        trial = trials[field]
        return -trial.chance if trial.goal is Goal.CATCH else trial.chance

    ranked = sorted((f for f in trials if not trials[f].needs_a_lot), key=worth, reverse=True)
    worse = [field for field in ranked if worth(ranked[0]) - worth(field) >= level.margin]
    offered = sorted([ranked[0], *worse[:_WRONG_ANSWERS]]) if worse else []
    return tuple(PuzzleAnswer(field, trials[field], field == ranked[0]) for field in offered)


def _in_turns(streams: list[Iterator[Puzzle]]) -> Iterator[Puzzle]:
    """One puzzle from each stream in turn, until all of them have run out."""
    while streams:
        stream = streams.pop(0)
        if puzzle := next(stream, None):
            yield puzzle
            streams.append(stream)


_WITH_ONE_ROLL = (Level.PICTURES, Level.ONE_ROLL)
_FOR_READERS = (Level.ONE_ROLL, Level.SEVERAL_TRIES)

KINDS: dict[KindName, PuzzleKind] = {
    "fetch": PuzzleKind(_WITH_ONE_ROLL, partial(_which_roll, Goal.FETCH)),
    "safest": PuzzleKind(_WITH_ONE_ROLL, partial(_which_move, Goal.CATCH)),
    "how sure": PuzzleKind(_FOR_READERS, _how_sure),
    "way in": PuzzleKind(_WITH_ONE_ROLL, partial(_which_roll, Goal.ENTER)),
    "most ways": PuzzleKind(_FOR_READERS, partial(_which_move, Goal.MOVE)),
    "jump": PuzzleKind(tuple(Level), partial(_which_move, Goal.JUMP)),
    "catch": PuzzleKind(_WITH_ONE_ROLL, partial(_which_roll, Goal.CATCH)),
    "bop": PuzzleKind((Level.PICTURES,), partial(_which_roll, Goal.BOP)),
    "squig's seat": PuzzleKind((Level.SEVERAL_TRIES,), _which_seat),
}
