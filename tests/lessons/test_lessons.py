"""The lessons' numbers: against known values, against simulation, and on odd editions."""

import random
from fractions import Fraction as F  # noqa: N817
from functools import cache

import pytest
from hypothesis import example, given, settings

from gobbitsch import Board, Edition, Rules
from gobbitsch.art.svg import to_svg
from gobbitsch.base.translator import Translator
from gobbitsch.computer.fairness import Score
from gobbitsch.lessons.curriculum import LESSONS, lesson_for, paper_of
from gobbitsch.lessons.experiment import ComputerRun
from gobbitsch.lessons.ranges import usual_range
from gobbitsch.lessons.units.fair_board.lesson import split_at_least, verdict_in_words
from gobbitsch.lessons.units.hard_six.last_place import comes_last
from tests.support import boards, house_rules

ROLLS = 40_000


def lesson(number, pairs=13, **rules):
    return lesson_for(number, Edition(rules=Rules(**rules)), Translator("en"), pairs)


@cache
def told(number, **rules):
    return " ".join(insight.text for insight in lesson(number, **rules).explanation.steps())


def rolled(number, setting=""):
    run = ComputerRun(setting, seed=1)
    lesson(number).computer.roll(run, ROLLS)
    return run


@pytest.mark.parametrize(
    ("number", "chance", "expected"),
    [
        (1, F(1, 6), "51 to 80 out of 390"),
        (2, F(4, 6), "142 to 170 out of 234"),
        (3, F(1, 27), "So 219 to 230 get in"),
        (4, F(19, 54), "of 234"),
        (5, F(91, 216), "84 to 113 out of 234"),
        (6, F(1, 2), "8 to 18 games out of 26"),
    ],
)
def test_the_chance_and_the_range_for_13_pairs(number, chance, expected):
    experiment = lesson(number).experiments()[0]
    assert experiment.outcomes[experiment.watched].chance == chance
    assert expected in lesson(number).dice.expectation(experiment, 13 * experiment.times)


def test_the_explanations():
    assert "18 of the 27 get in. Still waiting: 9" in told(3)
    assert "26 out of 27 goblins get in." in told(3)
    assert not {"/", "%"} & set(told(3))
    assert "In 36 turns, no field matches. The second roll catches him in 6 of those." in told(4)
    assert "corner: 9 + 6 + 4 = 19. From inside: 9 + 3 + 1 = 13." in " ".join(told(4).split())
    assert "36 + 30 + 25 = 91, out of 216" in told(5)
    assert "19 out of 27 from Snip’s wall, and 26 out of 27" in told(6)
    assert "26 games on a fair board, and about 33 times in 100 the score will be 16–10" in told(6)
    assert "In 15 out of 100 classes" in paper_of(lesson(1)).if_it_misleads()
    assert lesson(5).explanation.check()[1].solution.text == "11"


def test_the_answers_follow_the_edition():
    assert lesson(4).opening.guess().solution.text == "With the Squig in the corner"
    assert lesson(4, squig_tries=1).opening.guess().solution.text == "It makes no difference"
    assert "fewer" in lesson(4).explanation.remember()
    assert "fewer" not in lesson(4, squig_tries=1).explanation.remember()
    assert "Hitting: 2 out of 6" in told(2, hit_on=5)
    assert "8 out of 9 goblins get in" in told(3, tries=2)


@pytest.mark.parametrize(
    ("score", "words"),
    [
        (Score(49_800, 50_200), "about 50 games out of 100. The board is fair."),
        (Score(49_200, 50_800), "about 49 games out of 100. The board is almost fair."),
        (Score(4880, 5120), "too few games"),
        (Score(4600, 5400), "The board is not fair."),
        (Score(4400, 5600), "The board is not fair."),
        (Score(9, 1), "too few games"),
        (Score(62, 38), "too few games"),
        (Score(90, 10), "The board is not fair."),
        (Score(0, 0), "No game has finished"),
    ],
)
def test_the_verdict_on_a_board(score, words):
    assert words in verdict_in_words(score, Translator("en"))


def test_lesson_6_says_whether_this_editions_board_is_fair():
    lopsided = Edition(Board.parse("666/666/123/456/123"))
    assert "The board is fair." in told(6)
    assert (
        lesson_for(6, lopsided, Translator("en"))
        .explanation.insights()[-1]
        .text.endswith("is not fair.")
    )


@given(boards(), house_rules)
def test_the_squigs_tries_add_up_to_the_engines_chance(board, rules):
    taught = lesson_for(4, Edition(board, rules), Translator("en"))
    for field, experiment in zip(("a1", "b2"), taught.experiments(), strict=True):
        assert F(taught.caught(field), taught.turns) == experiment.outcomes[0].chance


def test_the_ranges_against_counting():
    rng = random.Random(1)
    classes = [rng.choices(range(6), k=60) for _ in range(10_000)]
    counts = [[rolls.count(face) for face in range(6)] for rolls in classes]
    assert sum(c[5] < min(c[:5]) for c in counts) / 10_000 == pytest.approx(
        comes_last(60, 6), abs=0.01
    )
    assert comes_last(5, 6) == pytest.approx(120 / 6**5)
    assert comes_last(1500, 6) == pytest.approx(0.159988, abs=1e-5)
    low, high = usual_range(60, F(1, 6))
    assert 0.95 < sum(low <= c[5] <= high for c in counts) / 10_000 < 0.985
    assert split_at_least(3, 3) == pytest.approx(1 / 4)


def test_the_computers_rolls_come_to_the_exact_answers():
    after_a_miss = rolled(5).counts
    shares = {
        F(1, 6): rolled(1).counts[6] / ROLLS,
        F(4, 6): rolled(2).counts[1] / ROLLS,
        F(1, 27): rolled(3).counts[None] / ROLLS,
        F(19, 54): rolled(4, "a1").counts["b1"] / ROLLS,
        F(7, 24): rolled(4, "b1").counts["a1"] / ROLLS,
        F(125, 216): after_a_miss[3] / ROLLS,
        F(1, 2): rolled(6).counts["south"] / ROLLS,
    }
    assert list(shares.values()) == pytest.approx(list(map(float, shares)), abs=0.008)
    assert after_a_miss["next", 6] / after_a_miss[3] == pytest.approx(1 / 6, abs=0.008)


@pytest.mark.parametrize("number", LESSONS)
def test_the_computers_rolls_are_the_same_in_any_batches(number):
    computer = lesson(number).computer
    whole, pieces = (ComputerRun(next(iter(computer.settings())), seed=1) for _ in range(2))
    computer.roll(whole, 111)
    for times in (100, 10, 1):
        computer.roll(pieces, times)
    assert "111" in computer.summary(whole)
    assert (pieces.counts, pieces.last) == (whole.counts, whole.last)


def test_just_one_goblin_die_is_loaded_as_the_secret_says():
    six = lesson(1)
    loaded = []
    secret = six.computer.secret(ComputerRun(secret=2))
    for setting, name in six.computer.settings().items():
        six.computer.roll(run := ComputerRun(setting, secret=2), 10_000)
        loaded += [(name, face) for face, count in run.counts.items() if count > 2000]
    [(name, face)] = loaded
    assert secret.startswith(f"{name} is the trick die: it lands on {face} too often.")


@pytest.mark.parametrize(
    "number", [pytest.param(n, marks=pytest.mark.slow) if n in (5, 6) else n for n in LESSONS]
)
@settings(max_examples=8)
@given(boards(), house_rules)
@example(Board([[1] * 3] * 3), Rules(goblins=1, tries=5, hit_on=4))
@example(Board([[1, 2, 3, 4, 5, 6]] * 3), Rules(tries=1, squig_tries=1, hit_on=6))
def test_a_lesson_holds_together_on_any_edition(number, board, rules):
    taught = lesson_for(number, Edition(board, rules), Translator("de"), pairs=1)
    for question in (taught.opening.guess(), *taught.explanation.check()):
        assert [answer.right for answer in question.answers].count(True) == 1
        assert len({answer.text for answer in question.answers}) == len(question.answers)
    for question in taught.explanation.check():
        assert len({answer.why for answer in question.answers}) == len(question.answers)
    for experiment in taught.experiments():
        assert sum(outcome.chance for outcome in experiment.outcomes) == 1
    run = ComputerRun(next(iter(taught.computer.settings())))
    pictures = [to_svg(taught.computer.scene(run))]
    taught.computer.roll(run, 10)
    assert to_svg(taught.computer.scene(run)) not in pictures
    assert all("{" not in insight.text for insight in taught.explanation.steps())
    assert taught.position().turn == "south"
