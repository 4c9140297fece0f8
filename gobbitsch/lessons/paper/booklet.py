"""The lessons on paper: for each a worksheet and a teacher's key."""

from collections.abc import Sequence
from dataclasses import replace

from gobbitsch.base.translator import Translator
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.paper.teachers_key import teachers_key
from gobbitsch.lessons.paper.worksheet import worksheet
from gobbitsch.printing.binding import bind
from gobbitsch.printing.document import Document
from gobbitsch.printing.options import Paper
from gobbitsch.printing.sheet import PrintContext


def make_booklet(lessons: Sequence[Lesson], paper: Paper, _: Translator) -> Document:
    title = lessons[0].question() if len(lessons) == 1 else _("Probability lessons")
    sheets = [page(lesson, _) for lesson in lessons for page in (worksheet, teachers_key)]
    edition = replace(lessons[0].edition, title=f"Gobbitsch: {title}")
    return bind(sheets, PrintContext(edition, _, outline=True), paper)
