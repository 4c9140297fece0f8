"""Loads a file's counts for `Tally.load`. Where the screen would ask the teacher, this refuses."""

import json
import warnings
from functools import partial
from typing import NamedTuple

from gobbitsch.base.checks import check_format
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.tables.spreadsheets import read_table
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons.curriculum import lesson_for
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tallies.reading.headings import lesson_named
from gobbitsch.lessons.tallies.reading.reader import OTHER_LESSON, read_tally
from gobbitsch.lessons.tallies.reading.splitting import table_in
from gobbitsch.lessons.tallies.rows import Row, checked_count, headings
from gobbitsch.lessons.tallies.tally import Tally
from gobbitsch.lessons.tallies.tally_store import FORMAT, parse_tally

_ENGLISH = Translator("en")


class _Found(NamedTuple):
    lesson: Lesson
    rows: dict[int, Row]
    doubt: GobbitschError | None = None
    guessed_titles: tuple[int, ...] = ()


def load_counts(data: bytes, number: int | None, edition: Edition) -> Tally:
    lesson, all_rows, doubt, titles = read_table(data, partial(_parse, number, edition))
    if doubt:
        cause = N_("{doubt} Put the lesson’s headings on top, and keep only the pairs’ rows.")
        raise GobbitschError(cause, doubt=doubt.reason(_ENGLISH)).at(line=doubt.place.line)
    rows = {line: row for line, row in all_rows.items() if not row.is_empty}
    counts = [tuple(checked_count(cell, line) for cell in row.cells) for line, row in rows.items()]
    for line in titles:
        warnings.warn(f"Line {line} was taken for a title, and is not counted.", stacklevel=3)
    for line, row in rows.items():
        if text := row.remark(lesson.experiments(), _ENGLISH):
            warnings.warn(f"{row.name or line}: {text}", stacklevel=3)
    names = tuple(row.name for row in rows.values())
    return Tally(lesson.number, tuple(headings(lesson)), names, tuple(counts))


def _parse(number: int | None, edition: Edition, text: str) -> _Found:
    if text.lstrip().startswith("{"):
        return _parse_stored(number, edition, text)
    named = lesson_named(table_in(text), edition) if number is None else number
    if named is None:
        raise GobbitschError(N_("This file doesn’t name its lesson. Add one, such as lesson=1."))
    lesson = lesson_for(named, edition, _ENGLISH)
    possible, doubt = read_tally(text, lesson)
    return _Found(lesson, possible[0].rows, doubt, possible[0].layout.guessed_titles)


def _parse_stored(number: int | None, edition: Edition, text: str) -> _Found:
    try:
        content = json.loads(text)
        check_format(content["format"], FORMAT)
        lesson = lesson_for(content["lesson"], edition, _ENGLISH)
        rows = parse_tally(content).rows
    except GobbitschError:
        raise
    except (ValueError, LookupError, TypeError, RecursionError):
        raise GobbitschError(N_("This is not a class tally, or it is damaged.")) from None
    if number not in (None, lesson.number):
        raise GobbitschError(OTHER_LESSON, number=lesson.number)
    if rows and len(rows[0].cells) != len(headings(lesson)):
        raise GobbitschError(N_("These counts are from other house rules. Add their edition=."))
    return _Found(lesson, dict(enumerate(rows, 1)))
