from fractions import Fraction

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from gobbitsch import Board, Edition, Look, Rules, State, TeamLook
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import hundredths
from gobbitsch.game.editions.edition import with_rules
from gobbitsch.game.editions.examples import EXAMPLES
from gobbitsch.puzzling.dealing import deal, kinds_for, levels_for
from gobbitsch.puzzling.kinds import KINDS
from gobbitsch.puzzling.on_the_board import PuzzleBoard
from gobbitsch.puzzling.puzzle import Asks, Level
from gobbitsch.puzzling.trials import Goal
from gobbitsch.puzzling.wording import PuzzleWords
from tests.puzzling import by_hand

EN = Translator("en")
EDITIONS = {
    "classic": Edition(),
    "colours": Edition(rules=Rules(die="colours")),
    "own die": Edition(rules=Rules(faces=(1, 2, 3, 6, 6, 6), tries=2)),
    "quick": Edition(rules=Rules(quick=True, separate_jump=True)),
    "all ones": Edition(Board([[1] * 3] * 3)),
    **{example.name: example.edition(EN) for example in EXAMPLES},
}


def check(puzzle):
    """The answer that is marked as right is the one that the second calculation picks."""
    State.from_position(puzzle.position.position(), puzzle.edition.board, Rules())
    [right] = [answer for answer in puzzle.answers if answer.is_right]
    wrong = [answer for answer in puzzle.answers if not answer.is_right]
    assert 1 <= len(wrong) <= 2
    position = puzzle.position
    goal = puzzle.goal

    def chance(answer):
        if puzzle.asks is Asks.ROLL:
            return by_hand.chance(position, goal, sides=[int(answer.name)])
        moved = {Asks.FIELD: {"south": (answer.name,)}, Asks.SEAT: {"squig": answer.name}}
        found = by_hand.chance(position.replace(**moved.get(puzzle.asks, {})), goal)
        assert found == answer.trial.chance
        if puzzle.level is not Level.SEVERAL_TRIES:
            assert found == Fraction(answer.trial.count, 6), "The faces can be counted."
        return found

    if puzzle.asks is Asks.ROLL:
        assert chance(right) == 1
        assert not any(map(chance, wrong))
        return
    if puzzle.asks is Asks.WORD:
        assert right.name == {0: "impossible", 1: "certain"}.get(chance(right), "possible")
        rivals = [0, 1] if right.name == "possible" else []
    else:
        rivals = [chance(answer) for answer in wrong]
        best = min if goal is Goal.CATCH else max
        assert best(chance(right), *rivals) == chance(right)
        assert {answer.name for answer in puzzle.answers} <= {
            *by_hand.beside(position.board, position.south[0])
        }
    for rival in rivals:
        if puzzle.level is Level.SEVERAL_TRIES:
            assert abs(hundredths(chance(right)) - hundredths(rival)) >= 3
        else:
            assert abs(chance(right) - rival) >= Fraction(1, 6)


def check_edition(edition, seed, count):
    for level in levels_for(edition):
        for number in range(count):
            puzzle = deal(edition, level, seed, number)
            check(puzzle)
            words = PuzzleWords(puzzle, EN)
            board = PuzzleBoard(puzzle)
            assert "{" not in words.question()
            for answer in puzzle.answers:
                assert "{" not in words.reason(answer)
                assert board.reason(answer) != board.question()
            wrong = {words.reason(answer) for answer in puzzle.answers if not answer.is_right}
            assert words.reason(puzzle.right) not in wrong


@pytest.mark.parametrize("name", [*EDITIONS][:5])
def test_each_puzzle_has_one_right_answer_that_leads_clearly(name):
    check_edition(EDITIONS[name], seed=1, count=8)


@pytest.mark.slow
@pytest.mark.parametrize("name", EDITIONS)
def test_many_puzzles_of_each_edition(name):
    check_edition(EDITIONS[name], seed=2, count=40)


@pytest.mark.slow
@settings(max_examples=40, phases=[Phase.generate])
@given(
    rows=st.lists(st.lists(st.integers(1, 6), min_size=3, max_size=3), min_size=3, max_size=4),
    faces=st.lists(st.integers(1, 6), min_size=6, max_size=6),
    tries=st.integers(1, 3),
    easy_jump=st.booleans(),
    separate_jump=st.booleans(),
)
def test_any_edition_has_puzzles(rows, **rules):
    edition = Edition(Board(rows), Rules(**rules))
    assert Level.PICTURES in levels_for(edition)
    check_edition(edition, seed=3, count=7)


def test_the_classic_game_poses_every_kind():
    assert {kind for level in Level for kind in kinds_for(Edition(), level)} == {*KINDS}


def test_what_an_edition_cannot_pose_is_left_out():
    tries = Level.SEVERAL_TRIES
    assert "jump" not in kinds_for(with_rules(Edition(), separate_jump=True), tries)
    assert "jump" not in kinds_for(with_rules(Edition(), easy_jump=True), tries)
    assert kinds_for(with_rules(Edition(), quick=True), tries) == ("how sure", "squig's seat")
    assert tries not in levels_for(with_rules(Edition(), tries=1, squig_tries=1))
    assert "safest" not in kinds_for(EDITIONS["all ones"], Level.ONE_ROLL)


def test_the_first_level_has_colours_and_no_words_to_choose():
    puzzles = [deal(Edition(), Level.PICTURES, 0, number) for number in range(12)]
    assert all(puzzle.edition.rules.the_die.is_coloured for puzzle in puzzles)
    assert Asks.WORD not in {puzzle.asks for puzzle in puzzles}


def test_the_seed_fixes_the_puzzles_and_they_do_not_repeat():
    def dealt(seed):
        return [deal(Edition(), Level.ONE_ROLL, seed, number) for number in range(14)]

    assert dealt(5) == dealt(5) != dealt(6)
    assert len({*dealt(5)}) == 14


def test_each_word_is_the_right_one_in_turn():
    puzzles = (deal(Edition(), Level.SEVERAL_TRIES, 4, number) for number in range(12))
    words = [puzzle.right.name for puzzle in puzzles if puzzle.asks is Asks.WORD]
    assert sorted(words) == ["certain", "impossible", "possible"]


def test_a_goblin_with_a_name_is_called_by_it():
    edition = Edition(look=Look(south=TeamLook(goblins=("{Mia}",))))
    puzzle = deal(edition, Level.PICTURES, 0, 0)
    assert PuzzleWords(puzzle, EN).question() == "Which roll gets {Mia} to the Göffel?"
