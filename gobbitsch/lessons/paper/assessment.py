"""The exit tickets, and the final test with its marking grid."""

import math
from collections.abc import Iterator, Sequence

from gobbitsch.art.scene import Picture
from gobbitsch.lessons.curriculum import paper_of
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.paper.page_parts import foot, with_name
from gobbitsch.lessons.paper.task import Task
from gobbitsch.printing.flow import (
    LARGE,
    PAGE,
    Beside,
    Block,
    NewSheet,
    Say,
    Space,
    Stack,
    flow,
    heading,
    table,
    title,
)

_MOST_TICKETS = 7  # No sheet has more tickets than this.
_GAP = 2
_NAMES = 26  # A sheet of the marking grid has rows for this many children.


def exit_tickets(lesson: Lesson, *, large: bool) -> list[Picture]:
    """Draw a sheet with several copies of the exit ticket, to be cut apart."""
    _ = lesson.translator
    task = paper_of(lesson).ticket()
    name = _("Exit ticket {number}").format(number=lesson.number)
    ticket = Beside(Stack(with_name(heading(name), _), Say(task.text), *task.blocks), ruled=True)
    scale = LARGE if large else 1
    height = ticket.draw(PAGE.width / scale, False).height
    count = max(1, min(_MOST_TICKETS, int(PAGE.height / scale / (height + _GAP))))
    copies = math.ceil(2 * lesson.pairs / count)
    note = _("For {count} children, copy this {copies} ×").format(
        count=2 * lesson.pairs, copies=copies
    )
    return flow([ticket] * count, foot(note), large=large, gap=_GAP)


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

    def blocks() -> Iterator[Block]:
        """Each sheet has two lessons, so that a younger class can leave out whole sheets."""
        for first in range(0, len(lessons), 2):
            yield NewSheet()
            yield with_name(title(_("What do you know about chance?")), _)
            tasks = numbered_test(lessons[first : first + 2])
            yield from (task.numbered(number) for number, task in tasks.items())

    name = _("Key · final test") if solved else _("Final test")
    return flow(blocks(), foot(name), large=large, solved=solved, gap=5)


def marking_grid(lessons: Sequence[Lesson]) -> list[Picture]:
    _ = lessons[0].translator
    tasks = numbered_test(lessons)
    points = [task.points for task in tasks.values()]
    head = _("Name"), *tasks, _("In all")
    most = [
        Say(_("Points"), bold=True),
        *(Say(str(n), anchor="middle") for n in (*points, sum(points))),
    ]
    widths = [0, *[9.4] * len(tasks), 22]
    rule = _(
        "Give a point for each right gap, line, bar or tick, and for a whole ringing or "
        "colouring. A reason earns one for the answer, and one for why."
    )
    children = 2 * lessons[0].pairs
    blocks: list[Block] = []
    for first in range(0, children, _NAMES):
        rows = [[Space(4.6)] * len(head)] * min(_NAMES, children - first)
        blocks += [
            NewSheet(),
            title(_("Marking grid")),
            Say(rule),
            table(head, [most, *rows], widths),
        ]
    return [*flow(blocks, foot(_("Key · final test")), gap=1.5), *final_test(lessons, solved=True)]
