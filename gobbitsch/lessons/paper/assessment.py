"""The exit tickets, and the final test with its key and marking grids."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from gobbitsch.art.paths import line
from gobbitsch.art.scene import Picture
from gobbitsch.lessons.curriculum import paper_of
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.paper.page_parts import WritingLine, copies_to_cut, foot, name_and_date
from gobbitsch.lessons.paper.task import Task
from gobbitsch.printing.flow import (
    LARGE,
    PAGE,
    Block,
    Drawn,
    Framed,
    NewSheet,
    Say,
    Stack,
    Style,
    flow,
    heading,
    table,
    title,
)
from gobbitsch.printing.sheet import cut

AGE_GROUPS = ((5, 7), (8, 9), (10, 12))
_NAMES = 26  # A sheet of the marking grid has rows for this many children.
_NAME_ROW = 7.5


def lessons_for_ages(ages: tuple[int, int], lessons: Sequence[Lesson]) -> list[Lesson]:
    """An age group takes the lessons that begin below its highest age."""
    return [lesson for lesson in lessons if lesson.ages[0] < ages[1]]


def exit_tickets(lesson: Lesson, *, large: bool) -> list[Picture]:
    _ = lesson.translator
    task = paper_of(lesson).ticket()
    name = _("Exit ticket {number}").format(number=lesson.number)
    ticket = Framed(Stack(name_and_date(_), Say(task.text, bold=True), *task.blocks))
    return copies_to_cut(ticket, 2 * lesson.pairs, name, _, LARGE if large else 1)


def numbered_test(lessons: Sequence[Lesson]) -> dict[str, Task]:
    """The final test's tasks, by numbers such as "3a" that follow their lessons' numbers."""
    return {
        f"{lesson.number}{letter}": task
        for lesson in lessons
        for letter, task in zip("ab", paper_of(lesson).test(), strict=True)
    }


def final_test(
    lessons: Sequence[Lesson], *, large: bool = False, solved: bool = False
) -> list[Picture]:
    _ = lessons[0].translator
    name = _("Answer key · final test") if solved else _("Final test")
    head = title(name) if solved else Stack(name_and_date(_), title(_("Test: dice and chance")))

    def blocks() -> Iterator[Block]:
        """Each page has two lessons, so that a younger class can leave out whole pages."""
        for first in range(0, len(lessons), 2):
            yield NewSheet()
            yield head
            for number, task in numbered_test(lessons[first : first + 2]).items():
                yield task.numbered(number, WritingLine(after=f"/ {task.points}"))

    return flow(blocks(), foot(name), scale=LARGE if large else 1, solved=solved, gap=4, fill=True)


def marking_grids(lessons: Sequence[Lesson]) -> list[Picture]:
    """Draw a grid for each age group. Groups that take the same lessons share one."""
    _ = lessons[0].translator
    ages: dict[tuple[Lesson, ...], list[int]] = {}
    for group in AGE_GROUPS:
        if path := lessons_for_ages(group, lessons):
            ages.setdefault(tuple(path), []).extend(group)
    blocks = (block for path, years in ages.items() for block in _grid(path, years[0], years[-1]))
    return flow(blocks, foot(_("Answer key · final test")), gap=1.5)


def _grid(path: Sequence[Lesson], youngest: int, oldest: int) -> Iterator[Block]:
    _ = path[0].translator
    tasks = numbered_test(path)
    points = [task.points for task in tasks.values()]
    most = [Say(str(n), anchor="middle") for n in (*points, sum(points))]
    widths = [*[min(22, 116 / len(tasks))] * len(tasks), 20]
    widths.insert(0, PAGE.width - sum(widths))
    head = table((_("Name"), *tasks, _("Total")), [[Say(_("Marks"), bold=True), *most]], widths)
    name = _("Marking grid · ages {low}–{high}").format(low=youngest, high=oldest)
    rule = _(
        "Give one mark for each correct number, joining line, bar, tick or reason. For circling "
        "or colouring, give one mark if it is all correct."
    )
    children = 2 * path[0].pairs
    for first in range(0, children, _NAMES):
        yield NewSheet()
        yield heading(name)
        yield Say(rule)
        yield Stack(head, _EmptyRows(min(_NAMES, children - first), widths), gap=0)


@dataclass(frozen=True)
class _EmptyRows(Block):
    count: int
    widths: Sequence[float]

    def draw(self, width: float, style: Style) -> Drawn:
        height = self.count * _NAME_ROW
        across = (((0, _NAME_ROW * n), (width, _NAME_ROW * n)) for n in range(1, self.count + 1))
        down = (((x, 0), (x, height)) for x in accumulate(self.widths, initial=0.0))
        steps = (step for ends in (*across, *down) for step in line(*ends))
        return Drawn(cut(tuple(steps)), height)
