"""The lessons set special fields and the rules of invented games aside, and say so."""

import pytest

from gobbitsch import Board, Edition, Rules
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.curriculum import LESSONS, lesson_for
from gobbitsch.lessons.tallies.tally_store import StoredTally

BOARD = Board(Board.classic().rows, rocks=["a1"], bushes=["a3"], tunnels=[("a2", "d4")])
INVENTED = Edition(BOARD, Rules(north_goblins=2, easy_jump=True))


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_is_that_of_the_plain_board_and_shares_its_tally(home, number):
    lesson, plain = (lesson_for(number, each, Translator("en")) for each in (INVENTED, Edition()))
    assert (lesson.edition, lesson.board) == (Edition(), Board.classic())
    assert lesson.position() == plain.position()
    assert StoredTally(home.store, lesson, "a").key == StoredTally(home.store, plain, "a").key


def test_the_screen_says_what_is_set_aside(home):
    notice = home.visit("lesson-4", INVENTED).notice
    for words in ("without its rocks", "same number of goblins", "only a six jumps"):
        assert words in notice
    assert not home.visit("lesson-4").notice
