"""The plan for the whole unit: ages, goals, the first hour, what to copy, and the standards."""

from collections.abc import Iterator, Sequence

from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.curriculum import how_many_lessons, paper_of
from gobbitsch.lessons.lesson import MINUTES, Lesson
from gobbitsch.lessons.paper.assessment import AGE_GROUPS, lessons_for_ages
from gobbitsch.lessons.paper.lesson_paper import Skill
from gobbitsch.lessons.paper.options import LEVEL_NAMES, LEVELS, Level
from gobbitsch.lessons.paper.page_parts import foot, labelled_rows, level_mark, timed_plan
from gobbitsch.lessons.paper.task import Do, When, sign
from gobbitsch.printing.flow import Beside, Block, Say, Stack, flow, heading, table, title

# A translation gives the words and the source that its own teachers cite.
_STANDARDS = {
    Skill.COLLECT: N_("Collect data on a chance process (7.SP.C.6)"),
    Skill.READ: N_("Read tables and bar graphs (3.MD.B.3)"),
    Skill.WORDS: N_("Describe events as impossible, likely or certain (7.SP.C.5)"),
    Skill.JUDGE: N_("Find and compare the chances of events (7.SP.C.7)"),
}
_SOURCE = N_(
    "The codes are from the US Common Core State Standards for Mathematics, where chance comes in "
    "grade 7. In England, tally charts and bar charts come in Years 2 and 3, and probability in "
    "Key Stage 3."
)
# The levels for each age group. {numbers} are the lessons that the youngest group takes too.
_LEVELS_BY_AGE = (
    N_("Easy or Usual. Read the tasks aloud."),
    N_("Usual. You can use Hard in lessons {numbers}."),
    N_("Usual or Hard. Use Hard in lessons {numbers}."),
)


def unit_plan(lessons: Sequence[Lesson]) -> list[Picture]:
    """Draw the plan. It needs all of the lessons, whichever of them are being printed."""
    _ = lessons[0].translator
    return flow(_blocks(lessons, _), foot(_("Unit plan")), gap=4)


def _blocks(lessons: Sequence[Lesson], _: Translator) -> Iterator[Block]:
    intro = _(
        "The unit has one session to learn the game, up to {count} lessons and a test. Each takes "
        "{minutes} minutes. In every lesson the children guess, roll real dice and explain the "
        "results. Each answer key starts with a lesson plan. The unit has not yet been tried with "
        "children."
    )
    intro = intro.format(count=how_many_lessons(_), minutes=MINUTES)
    yield Stack(title(_("Two weeks on chance")), Say(intro))
    yield Stack(heading(_("Which lessons for which age")), _paths(lessons, _))
    yield table((_("Lesson"), _("Ages"), _("Objective")), map(_goal, lessons), [55, 16])
    mixing = _(
        "A shape at the bottom of each sheet shows its level. All levels have the same "
        "experiment, so you can mix them."
    )
    yield Stack(heading(_("Three levels")), Say(mixing), *_levels(_), gap=1)
    yield Stack(heading(_("The first session: learn the game")), _first_hour(_))
    yield Stack(heading(_("What to copy")), _copies(lessons[0].pairs, _))
    yield Stack(heading(_("The symbols on the sheets")), *_signs(_))
    yield Stack(heading(_("Curriculum links")), _standards(lessons, _), Say(_(_SOURCE)))


def _goal(lesson: Lesson) -> tuple[Say, str, str]:
    name = Say(f"{lesson.number} · {lesson.question()}", bold=True)
    return name, "{}–{}".format(*lesson.ages), lesson.translator(paper_of(lesson).goal)


def _paths(lessons: Sequence[Lesson], _: Translator) -> Stack:
    paths = [[each.number for each in lessons_for_ages(ages, lessons)] for ages in AGE_GROUPS]
    easiest = _.all_of([str(number) for number in paths[0]])
    rows = (
        (f"{low}–{high}", ", ".join(map(str, path)), _(level).format(numbers=easiest), _tests(path))
        for (low, high), level, path in zip(AGE_GROUPS, _LEVELS_BY_AGE, paths, strict=True)
    )
    return table((_("Ages"), _("Lessons"), _("Level"), _("Test")), rows, [16, 32, 0, 18])


def _tests(path: list[int]) -> str:
    """Name the final test's tasks for these lessons.

    >>> _tests([1, 2, 7])
    '1a–2b, 7a–7b'
    """
    firsts = (number for number in path if number - 1 not in path)
    lasts = (number for number in path if number + 1 not in path)
    return ", ".join(f"{first}a–{last}b" for first, last in zip(firsts, lasts, strict=True))


def _first_hour(_: Translator) -> Stack:
    together = _(
        "Introduce the goblins, the Göffel (a golden spork) and the Squig. Play the guided game "
        "under “Play”, or go through the picture rules."
    )
    talk = _("Ask: “Which number were you waiting for? Did the winner need luck or skill?”")
    steps = (
        (12, _("Together"), together),
        (4, _("Hand out"), _("Each pair sets up a board.")),
        (19, _("In pairs"), _("The pairs play. For a shorter game, use two goblins per team.")),
        (4, _("Tidy up"), _("Collect in the equipment.")),
        (6, _("Talk"), talk),
    )
    return timed_plan(steps, _)


def _copies(pairs: int, _: Translator) -> Stack:
    once = _(
        "The class set of boards and tokens, the word cards, and the sheets to cut out. Each pair "
        "also needs one real die, or three for the quick game and lesson 5."
    )
    each = _("{count} worksheets, double-sided, and your answer key. Exit tickets are optional.")
    last = _("{count} copies of the test pages for your age group, and one marking grid.")
    rows = (_("Once"), once), (_("Each lesson"), each), (_("At the end"), last)
    return labelled_rows([(when, what.format(count=2 * pairs)) for when, what in rows], 30)


def _levels(_: Translator) -> Iterator[Block]:
    what: dict[Level, str] = {
        "easy": _("More pictures, fewer words, larger type."),
        "usual": _("For most children in the lesson’s age range."),
        "hard": _("Children explain their reasoning in writing, and try a challenge."),
    }
    for level in LEVELS:
        name = Say(_(LEVEL_NAMES[level]), bold=True)
        yield Beside(sign(level_mark(level), 4), name, Say(what[level]), widths=[5, 18])


def _signs(_: Translator) -> Iterator[Block]:
    kinds: list[Do | When] = [*Do, When.SPARE_TIME, When.HOME]
    entries = [Beside(sign(kind.sign), Say(_(kind.value)), widths=[7]) for kind in kinds]
    yield Beside(*entries[:4])
    yield Beside(*entries[4:])
    yield Say(_("Everyone does the tasks without a star or a house during the lesson."))


def _standards(lessons: Sequence[Lesson], _: Translator) -> Stack:
    rows = (
        (_(text), ", ".join(str(each.number) for each in lessons if skill in paper_of(each).skills))
        for skill, text in _STANDARDS.items()
    )
    return table((_("Skill"), _("Lessons")), rows, [0, 34])
