"""The six lessons, in order."""

from gobbitsch.base.errors import whole_number
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tallies.class_tally import MOST_ROWS
from gobbitsch.lessons.units.fair_board.lesson import FairBoard
from gobbitsch.lessons.units.fifty_fifty.lesson import FiftyFifty
from gobbitsch.lessons.units.hard_six.lesson import HardSix
from gobbitsch.lessons.units.safe_place.lesson import SafePlace
from gobbitsch.lessons.units.six_is_due.lesson import SixIsDue
from gobbitsch.lessons.units.sure_thing.lesson import SureThing

LESSONS: dict[int, type[Lesson]] = {
    kind.number: kind for kind in (HardSix, FiftyFifty, SureThing, SafePlace, SixIsDue, FairBoard)
}


def lesson_for(number: int, edition: Edition, translator: Translator, pairs: int) -> Lesson:
    number = whole_number("lesson", number, range(1, len(LESSONS) + 1))
    pairs = whole_number("pairs", pairs, range(1, MOST_ROWS + 1))
    return LESSONS[number](edition, translator, pairs)
