"""The six lessons, in order."""

from gobbitsch.base.errors import whole_number
from gobbitsch.base.translator import Translator
from gobbitsch.game.edition import Edition
from gobbitsch.lessons.fair_board import FairBoard
from gobbitsch.lessons.fifty_fifty import FiftyFifty
from gobbitsch.lessons.hard_six import HardSix
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.safe_place import SafePlace
from gobbitsch.lessons.six_is_due import SixIsDue
from gobbitsch.lessons.sure_thing import SureThing
from gobbitsch.lessons.tally import MOST_ROWS

LESSONS: dict[int, type[Lesson]] = {
    kind.number: kind for kind in (HardSix, FiftyFifty, SureThing, SafePlace, SixIsDue, FairBoard)
}


def lesson_for(number: int, edition: Edition, translator: Translator, pairs: int) -> Lesson:
    whole_number("lesson", number, range(1, len(LESSONS) + 1))
    whole_number("pairs", pairs, range(1, MOST_ROWS + 1))
    return LESSONS[number](edition, translator, pairs)
