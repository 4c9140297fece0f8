"""The lessons on paper: the ordered parts, bound into one PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gobbitsch.lessons.curriculum import all_lessons
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.paper.assessment import exit_tickets, final_test, marking_grid
from gobbitsch.lessons.paper.options import UnitOptions, UnitPart
from gobbitsch.lessons.paper.teachers_key import teachers_key
from gobbitsch.lessons.paper.unit_plan import unit_plan
from gobbitsch.lessons.paper.word_cards import word_cards
from gobbitsch.lessons.paper.worksheet import worksheet
from gobbitsch.printing.binding import Section, bind
from gobbitsch.printing.document import Document
from gobbitsch.printing.sheet import PrintContext


def make_booklet(lessons: Sequence[Lesson], options: UnitOptions) -> Document:
    _ = lessons[0].translator
    title = lessons[0].question() if len(lessons) == 1 else _("Probability lessons")
    sections = [each for part in options.parts for each in _sections(part, lessons, options)]
    edition = replace(lessons[0].edition, title=f"Gobbitsch: {title}")
    context = PrintContext(edition, _, outline=True)
    return bind(sections, context, options.paper, duplex=options.duplex)


def _sections(part: UnitPart, lessons: Sequence[Lesson], options: UnitOptions) -> Iterator[Section]:
    first = lessons[0]
    _ = first.translator
    large = options.large
    match part:
        case "plan":
            unit = all_lessons(first.edition, _, first.pairs)
            yield Section(_("Unit plan"), unit_plan(unit), both_sides=True)
        case "worksheets":
            for lesson in lessons:
                name = _("Worksheet {number}").format(number=lesson.number)
                yield Section(name, worksheet(lesson, options.level, large=large), both_sides=True)
        case "words":
            yield Section(_("Word cards"), word_cards(first.look, _, large=large))
        case "test":
            for lesson in lessons:
                name = _("Exit ticket {number}").format(number=lesson.number)
                yield Section(name, exit_tickets(lesson, large=large))
            yield Section(_("Final test"), final_test(lessons, large=large))
            yield Section(_("Marking grid"), marking_grid(lessons), both_sides=True)
        case "keys":
            for lesson in lessons:
                name = _("Key · lesson {number}").format(number=lesson.number)
                yield Section(name, teachers_key(lesson, options.level), both_sides=True)
