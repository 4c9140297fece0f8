"""The lessons on paper: the chosen piles, bound into one PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import assert_never

from gobbitsch.lessons.curriculum import all_lessons, paper_of
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.paper.assessment import exit_tickets, final_test, marking_grids
from gobbitsch.lessons.paper.options import Pile, UnitOptions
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
    sections = [each for pile in options.piles for each in _sections(pile, lessons, options)]
    edition = replace(lessons[0].edition, title=f"Gobbitsch: {title}")
    context = PrintContext(edition, _, outline=True)
    return bind(sections, context, options.paper, duplex=options.duplex)


def _sections(pile: Pile, lessons: Sequence[Lesson], options: UnitOptions) -> Iterator[Section]:
    first = lessons[0]
    _ = first.translator
    large = options.large
    match pile:
        case "plan":
            unit = all_lessons(first.edition, _, first.pairs)
            yield Section(_("Unit plan"), unit_plan(unit), both_sides=True)
        case "words":
            yield Section(_("Word cards"), word_cards(first.look, _))
        case "worksheets":
            for lesson in lessons:
                name = _("Worksheet {number}").format(number=lesson.number)
                sheets = worksheet(lesson, options.level, large=large, left_out=options.left_out)
                yield Section(name, sheets, both_sides=True)
        case "cut_outs":
            for lesson in lessons:
                if sheets := paper_of(lesson).cut_outs():
                    name = _("To cut out · lesson {number}").format(number=lesson.number)
                    yield Section(name, sheets)
        case "tickets":
            for lesson in lessons:
                name = _("Exit ticket {number}").format(number=lesson.number)
                yield Section(name, exit_tickets(lesson, large=large))
        case "test":
            yield Section(_("Final test"), final_test(lessons, large=large), both_sides=True)
        case "keys":
            for lesson in lessons:
                name = _("Answer key · lesson {number}").format(number=lesson.number)
                sheets = teachers_key(lesson, options.level, options.left_out)
                yield Section(name, sheets, both_sides=True)
        case "marking":
            sheets = [*final_test(lessons, solved=True), *marking_grids(lessons)]
            yield Section(_("Answer key · final test"), sheets, both_sides=True)
        case _:
            assert_never(pile)
