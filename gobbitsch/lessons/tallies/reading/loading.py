"""Loads a file's counts, and warns or refuses where the screen would mark a row or ask."""

import json
import warnings

from gobbitsch.base.errors import N_, GobbitschError, check_format
from gobbitsch.base.spreadsheets import read_table
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons.curriculum import lesson_for
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tallies.class_tally import MOST_IN_A_CELL, Row, count_in, headings, remark
from gobbitsch.lessons.tallies.reading.headings import lesson_named
from gobbitsch.lessons.tallies.reading.reader import TallyError, read_tally
from gobbitsch.lessons.tallies.reading.splitting import table_in
from gobbitsch.lessons.tallies.tally import Tally
from gobbitsch.lessons.tallies.tally_store import FORMAT, parse_tally

_ENGLISH = Translator("en")


def load_counts(data: bytes, number: int | None, edition: Edition) -> Tally:
    def parse(text: str) -> tuple[Lesson, dict[int, Row], GobbitschError | None]:
        if text.lstrip().startswith("{"):
            return *_stored(text, number, edition), None
        named = lesson_named(table_in(text), edition) if number is None else number
        if named is None:
            raise TallyError(N_("This file doesn’t name its lesson. Add one, such as lesson=1."))
        lesson = lesson_for(named, edition, _ENGLISH)
        readings = read_tally(text, lesson)
        return lesson, readings.possible[0].rows, readings.doubt

    lesson, all_rows, doubt = read_table(data, parse)
    if doubt:
        cause = N_("{doubt} Put the lesson’s headings on top, and keep only the pairs’ rows.")
        raise TallyError(cause, doubt=doubt.reason(_ENGLISH)).at(line=doubt.place.line)
    rows = {line: row for line, row in all_rows.items() if not row.is_empty}
    counts = tuple(tuple(_count(cell, line) for cell in row.cells) for line, row in rows.items())
    for line, row in rows.items():
        if text := remark(row, lesson.experiments(), _ENGLISH):
            warnings.warn(f"{row.name or line}: {text}", stacklevel=3)
    names = tuple(row.name for row in rows.values())
    return Tally(lesson.number, tuple(headings(lesson)), names, counts)


def _stored(text: str, number: int | None, edition: Edition) -> tuple[Lesson, dict[int, Row]]:
    try:
        content = json.loads(text)
        check_format(content["format"], FORMAT)
        lesson = lesson_for(content["lesson"], edition, _ENGLISH)
        rows = parse_tally(content).rows
    except GobbitschError:
        raise
    except (ValueError, LookupError, TypeError, RecursionError):
        raise TallyError(N_("This is not a class tally, or it is damaged.")) from None
    if number not in (None, lesson.number):
        raise TallyError(N_("These are the counts of lesson {number}."), number=lesson.number)
    if rows and len(rows[0].cells) != len(headings(lesson)):
        raise TallyError(N_("These counts are from other house rules. Add their edition=."))
    return lesson, dict(enumerate(rows, 1))


def _count(cell: str, line: int) -> int:
    count = count_in(cell)
    if count is None:
        cause = N_("“{cell}” is not a number from 0 to {most}.")
        raise TallyError(cause, cell=cell, most=MOST_IN_A_CELL).at(line=line)
    return count
