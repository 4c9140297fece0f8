"""The lessons on paper: for each a worksheet and a teacher's key."""

from collections.abc import Sequence
from dataclasses import replace

from gobbitsch.lessons.lesson import Lesson
from gobbitsch.printing.document import Document, bind
from gobbitsch.printing.order import Paper
from gobbitsch.printing.sheet import Job
from gobbitsch.printing.teachers_key import teachers_key
from gobbitsch.printing.worksheet import worksheet
from gobbitsch.words.translator import Words


def make_booklet(lessons: Sequence[Lesson], paper: Paper, _: Words) -> Document:
    title = lessons[0].question() if len(lessons) == 1 else _("Probability lessons")
    sheets = [page(lesson, _) for lesson in lessons for page in (worksheet, teachers_key)]
    edition = replace(lessons[0].edition, title=f"Gobbitsch: {title}")
    return bind(sheets, Job(edition, _, outline=True), paper)
