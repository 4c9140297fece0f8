import random
import statistics

import pytest

from gobbitsch import State, TeamLook
from gobbitsch.art.figures.stickers import STICKERS
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.game.options import equally_likely
from gobbitsch.goeffel_cup.pictures.trail_map import TALL_MAP, WIDE_MAP
from gobbitsch.goeffel_cup.stop_games import edition_of, puzzle_of, start_of
from gobbitsch.goeffel_cup.stops import STOPS
from gobbitsch.puzzling.kinds import KINDS
from tests.puzzling.test_puzzles import check

each_stop = pytest.mark.parametrize("stop", STOPS, ids=STICKERS)


def random_childs_games(stop, games, *, head_start=False):
    """Her share of wins, and the median of the rounds. She picks any option, even a pass."""
    start = start_of(edition_of(stop, TeamLook()), head_start=head_start)
    rng = random.Random(1)
    wins = 0
    lengths = []
    for _ in range(games):
        state = start
        rounds = 1
        while not state.winner:
            steps = equally_likely(state)
            if not steps and state.turn == "north":
                steps = [PLAYERS[stop.opponent](state, rng)]
            before, state = state, state.play(rng.choice(steps or state.options()))
            rounds += (before.turn, state.turn) == ("squig", "south")
        wins += state.winner == "south"
        lengths.append(rounds)
    return wins / games, statistics.median(lengths)


def test_a_random_child_mostly_wins_the_first_game_and_soon():
    wins, rounds = random_childs_games(STOPS[0], 1000)
    assert wins >= 0.65 + 0.03  # Chance could add so much to 1,000 games.
    assert rounds < 10


@pytest.mark.slow
@pytest.mark.parametrize("stop", STOPS[:-1], ids=STICKERS[:-1])
def test_a_head_start_helps(stop):
    plain, _rounds = random_childs_games(stop, 1000)
    helped, _rounds = random_childs_games(stop, 1000, head_start=True)
    assert helped > plain + 0.04


@each_stop
def test_a_head_start_is_a_legal_position_with_the_goeffel(stop):
    start = start_of(edition_of(stop, TeamLook()), head_start=True)
    assert start == State.from_position(start.position(), start.board, start.rules)
    assert start.carrier == "south"


@each_stop
def test_each_team_gets_three_different_puzzles(stop):
    assert all(stop.level in KINDS[kind].levels for kind in stop.puzzles)
    for team in range(3):
        puzzles = {puzzle_of(stop, TeamLook(), team, number) for number in range(3)}
        assert len(puzzles) == 3
        for puzzle in puzzles:
            check(puzzle)
            assert puzzle.depends_on_special_fields == bool(puzzle.edition.board.special)


def test_the_trail_goes_from_wobble_to_the_queen_and_brings_one_new_field_at_a_time():
    boards = [edition_of(stop, TeamLook()).board for stop in STOPS]
    kinds = [[*board.special.by_key()] for board in boards if board.special]
    assert kinds == [["rocks"], ["bushes"], ["tunnels"]]
    assert len({*boards}) == len(STOPS) == len(WIDE_MAP.stops) == len(TALL_MAP.stops)
    assert not any(board.lot_fields for board in boards)
    assert (STOPS[0].opponent, STOPS[-1].opponent) == ("random", "champion")
    assert tuple(stop.sticker for stop in STOPS) == STICKERS
