"""The unit at a glance: paths, goals, the first hour, what to copy, and the standards."""

from collections.abc import Iterator, Sequence

from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.curriculum import how_many_lessons, paper_of
from gobbitsch.lessons.lesson import MINUTES, Lesson
from gobbitsch.lessons.paper.assessment import numbered_test
from gobbitsch.lessons.paper.options import LEVEL_NAMES, LEVELS, Level
from gobbitsch.lessons.paper.page_parts import foot, level_mark
from gobbitsch.lessons.paper.task import Skill, Task
from gobbitsch.lessons.paper.timing import timed_plan
from gobbitsch.lessons.paper.worksheet import all_tasks
from gobbitsch.printing.flow import (
    Beside,
    Block,
    PictureBlock,
    Say,
    Stack,
    flow,
    heading,
    table,
    title,
)

_STANDARDS = {
    Skill.COLLECT: (N_("Collect data, and show it in tables and diagrams"), "KMK", "7.SP.C.6"),
    Skill.READ: (N_("Read tables and diagrams"), "KMK", "–"),
    Skill.WORDS: (N_("Know the words certain, impossible and likely"), "KMK", "7.SP.C.5"),
    Skill.JUDGE: (N_("Judge the chances in a dice game"), "KMK", "7.SP.C.7"),
    Skill.COUNT: (N_("Count possibilities, in a list, table or tree"), "NRW", "7.SP.C.8"),
}
_LETTERS = "ABCDE"
# The levels for each age group. {numbers} are the lessons that the youngest group takes too.
_AGE_GROUPS = {
    (5, 7): N_("Easy or usual. Read the tasks aloud."),
    (8, 9): N_("Usual. Lessons {numbers} also hard."),
    (10, 12): N_("Usual or hard. Lessons {numbers} hard."),
}


def unit_plan(lessons: Sequence[Lesson]) -> list[Picture]:
    """Draw the plan. It needs all of the lessons, whichever of them are being printed."""
    _ = lessons[0].translator
    return flow(_blocks(lessons, _), foot(_("Unit plan")), gap=5)


def _blocks(lessons: Sequence[Lesson], _: Translator) -> Iterator[Block]:
    intro = _(
        "An hour to learn the game, up to {count} lessons and a test, {minutes} minutes each. In "
        "every lesson the children guess, roll real dice, add up, and find out why. "
        "The unit has not been tried with children."
    )
    intro = intro.format(count=how_many_lessons(_), minutes=MINUTES)
    yield Stack(title(_("Two weeks on chance")), Say(intro))
    yield Stack(heading(_("A path for each age")), _paths(lessons, _))
    goals = (
        (
            Say(f"{each.number} · {each.question()}", bold=True),
            "{}–{}".format(*each.ages),
            _(paper_of(each).goal),
        )
        for each in lessons
    )
    yield Stack(heading(_("Goals")), table((_("Lesson"), _("Ages"), _("Goal")), goals, [58, 17]))
    yield Stack(heading(_("The first hour: learn the game")), _first_hour(_))
    yield Stack(heading(_("What to copy")), _copies(lessons[0].pairs, _))
    yield Stack(
        heading(_("Three levels")),
        Say(
            _(
                "A shape at the foot of a worksheet tells its level. All levels have the same "
                "experiment, so a class can mix them."
            )
        ),
        _levels(_),
    )
    yield Stack(heading(_("Standards")), _standards(_), Say(_sources(_)))
    yield Stack(heading(_("Which task meets which standard")), _coverage(lessons, _))


def _paths(lessons: Sequence[Lesson], _: Translator) -> Stack:
    """An age group takes the lessons that begin below its highest age."""
    paths = [[each.number for each in lessons if each.ages[0] < high] for _low, high in _AGE_GROUPS]
    easiest = _.all_of([str(number) for number in paths[0]])
    rows = (
        (f"{low}–{high}", ", ".join(map(str, path)), _(level).format(numbers=easiest), _tests(path))
        for ((low, high), level), path in zip(_AGE_GROUPS.items(), paths, strict=True)
    )
    return table((_("Ages"), _("Lessons"), _("Level"), _("Test")), rows, [18, 34, 0, 20])


def _tests(path: list[int]) -> str:
    """Name the final test's tasks for these lessons.

    >>> _tests([1, 2, 7])
    '1a–2b, 7a–7b'
    """
    firsts = (number for number in path if number - 1 not in path)
    lasts = (number for number in path if number + 1 not in path)
    return ", ".join(f"{first}a–{last}b" for first, last in zip(firsts, lasts, strict=True))


def _first_hour(_: Translator) -> Stack:
    steps = (
        (5, _("Story"), _("Show the board, the goblins, the Göffel and the Squig.")),
        (
            10,
            _("Together"),
            _("Play the guided game under “Play”, or go through the picture rules on one board."),
        ),
        (22, _("In pairs"), _("Each pair plays. With two goblins a team, a game is shorter.")),
        (
            8,
            _("Talk"),
            _(
                "Which number did you wait for? Was it luck or skill? Keep the questions, and pin "
                "up the word cards."
            ),
        ),
    )
    return timed_plan(steps, _)


def _copies(pairs: int, _: Translator) -> Stack:
    children = 2 * pairs
    rows = (
        (
            _("Once"),
            _(
                "Boards and tokens for {count} pairs: under “Print”, the class set. Three real "
                "dice for each pair. The word cards."
            ).format(count=pairs),
        ),
        (
            _("Each lesson"),
            _(
                "{count} worksheets, on both sides. The exit tickets, as their foot says. Your key."
            ).format(count=children),
        ),
        (_("At the end"), _("{count} tests, and the marking grid.").format(count=children)),
    )
    return table((), [(Say(when, bold=True), what) for when, what in rows], [34])


def _levels(_: Translator) -> Stack:
    what: dict[Level, str] = {
        "easy": _("Pictures, and few words."),
        "usual": _("For most of the lesson’s ages."),
        "hard": _("With a reason to write, and a task that leads further."),
    }
    rows = (
        (PictureBlock(level_mark(each), 5), Say(_(LEVEL_NAMES[each]), bold=True), what[each])
        for each in LEVELS
    )
    return table((), rows, [10, 24])


def _standards(_: Translator) -> Stack:
    rows = (
        (Say(letter, bold=True), _(text), german, american)
        for letter, (text, german, american) in zip(_LETTERS, _STANDARDS.values(), strict=True)
    )
    return table(("", _("The children …"), _("Germany"), "Common Core"), rows, [8, 0, 30, 34])


def _sources(_: Translator) -> str:
    return _(
        "KMK: the primary standards of 2004, as madipedia.de gives them under “Leitidee Daten und "
        "Zufall”. We have not read the revision of 2022. NRW: the curriculum of 2008, as "
        "kira.dzlm.de quotes it. Common Core has chance in grade 7, so these tasks prepare for it."
    )


def _coverage(lessons: Sequence[Lesson], _: Translator) -> Stack:
    def meeting(tasks: dict[str, Task]) -> list[str]:
        return [
            ", ".join(n for n, task in tasks.items() if skill in task.skills)
            for skill in _STANDARDS
        ]

    rows: list[list[Block | str]] = []
    for lesson in lessons:
        name = _("Lesson {number}").format(number=lesson.number)
        for level in LEVELS:
            tasks = {str(n): task for n, task in enumerate(all_tasks(lesson, level), 1)}
            rows.append(
                [
                    Beside(Say(name), PictureBlock(level_mark(level), 4), widths=[0, 5]),
                    *meeting(tasks),
                ]
            )
    tickets = {str(each.number): paper_of(each).ticket() for each in lessons}
    rows.append([_("Exit tickets"), *meeting(tickets)])
    rows.append([_("Final test"), *meeting(numbered_test(lessons))])
    return table(("", *_LETTERS), rows, [36])
