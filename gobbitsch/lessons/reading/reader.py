"""A tally as a spreadsheet's text: read however it was saved, and written for any Excel."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.files import LARGEST_TEXT_FILE
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.tally import LONGEST_CELL, MOST_ROWS, Row, count_in

_TOTALS = re.compile(r"(total|totals|sum|summe|gesamt|insgesamt|zusammen|\u03a3|∑):?", re.I)
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_PLAINLY_TEXT = re.compile(
    r"[\W\d_].*|[^\W\d]{3,9}[ ./-]*\d+|true|false|wahr|falsch", re.I | re.S
)

Lines = dict[int, list[str]]


class TallyError(GobbitschError):
    """Text that is no tally for this lesson."""


class ParsedTally(NamedTuple):
    rows: list[Row]
    skipped: list[int]  # the lines that were taken for a title, headings or totals


def headings(lesson: Lesson) -> list[str]:
    experiments = lesson.experiments()
    return [
        f"{experiment.title}: {outcome.label}" if len(experiments) > 1 else outcome.label
        for experiment in experiments
        for outcome in experiment.outcomes
    ]


def write_tally(rows: Sequence[Row], lesson: Lesson, _: Translator) -> bytes:
    """UTF-16 with tabs is the one form that both German and English Excel open by double click."""
    text = io.StringIO()
    table = csv.writer(text, delimiter="\t")
    table.writerow([_("Pair"), *(_as_text(heading) for heading in headings(lesson))])
    for row in rows:
        if row.name or not row.is_empty:
            cells = (cell if cell.strip().isdecimal() else _as_text(cell) for cell in row.cells)
            table.writerow([_as_text(row.name), *cells])
    return codecs.BOM_UTF16_LE + text.getvalue().encode("utf-16-le", "replace")


def _as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_PLAINLY_TEXT.fullmatch(cell) else cell


def read_tally(text: str, lesson: Lesson) -> ParsedTally:
    """One row a pair: a name if you like, and the counts. A cell that is no count is kept."""
    if len(text) > LARGEST_TEXT_FILE:
        raise TallyError(
            N_("The text is too long. The limit is {limit} characters."), limit=LARGEST_TEXT_FILE
        )
    lines = _lines(text)
    wanted = len(headings(lesson))
    skipped, order = _take_off_headings(lines, lesson)
    skipped += [n for n, cells in lines.items() if _TOTALS.fullmatch(next(filter(None, cells)))]
    lines = {number: cells for number, cells in lines.items() if number not in skipped}
    if not lines:
        raise TallyError(
            N_("There are no counts here. Each line needs a name and {count} numbers."),
            count=wanted,
        )
    if len(lines) > MOST_ROWS:
        raise TallyError(
            N_("A class has {limit} pairs at most, and this has {count}."),
            limit=MOST_ROWS,
            count=len(lines),
        )
    name, counts = order or _columns(lines, wanted)
    rows = []
    for number, cells in lines.items():
        if long := [index for index, cell in enumerate(cells, 1) if len(cell) > LONGEST_CELL]:
            cause = N_("A cell can have {limit} characters at most.")
            raise TallyError(cause, limit=LONGEST_CELL).at(line=number, cell=long[0])
        padded = [*cells, *[""] * (max(counts) + 1)]
        rows.append(
            Row(" ".join(filter(None, (padded[i] for i in name))), tuple(padded[i] for i in counts))
        )
    return ParsedTally(rows, sorted(skipped))


def _lines(text: str) -> Lines:
    """The cells of each line that has any."""
    text = re.sub(
        r"\Asep=.[\t;,]*(?=\r?\n)",
        "",
        unicodedata.normalize("NFC", text).lstrip("\ufeff"),
        flags=re.I,
    )
    plain = re.sub(r'"[^"]*"', "", text).splitlines()
    separator = max("\t;,", key=lambda mark: sum(mark in line for line in plain))
    if not any(separator in line for line in plain[-2:] + plain[len(plain) // 2 :]):
        split = {n: _at_spaces(line) for n, line in enumerate(text.splitlines(), 1)}
    else:
        table = csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        )
        try:
            split = dict((table.line_num, cells) for cells in table)  # noqa: C402
        except csv.Error as error:
            raise TallyError(N_("This line can't be read as a row.")).at(
                line=table.line_num
            ) from error
    tidy = {n: [" ".join(c.split()).removeprefix("'") for c in cells] for n, cells in split.items()}
    return {number: cells for number, cells in tidy.items() if any(cells)}


def _at_spaces(line: str) -> list[str]:
    """The words before the first number are the name."""
    words = line.split()
    start = next((index for index, word in enumerate(words) if word.isdecimal()), len(words))
    return [" ".join(words[:start]), *words[start:]]


Columns = tuple[list[int], list[int]]
"""Where the name is, and where the counts are."""


def _take_off_headings(lines: Lines, lesson: Lesson) -> tuple[list[int], Columns | None]:
    """The lines before the first counts. Headings that we know say which column is which."""
    known = [
        [h.casefold() for h in headings(type(lesson)(lesson.edition, Translator(lang)))]
        for lang in LANGUAGES
    ]
    taken: list[int] = []
    for number, cells in lines.items():
        folded = [str(count_in(cell) or cell).casefold() for cell in cells]
        for labels in known:
            if set(labels) <= set(folded) and not _could_be_counts(folded, labels):
                counts = [len(folded) - 1 - folded[::-1].index(label) for label in labels]
                return [*taken, number], (list(range(min(counts))), counts)
        filled = [cell for cell in cells if cell]
        numbers = sum(count_in(cell) is not None for cell in filled)
        if numbers >= 2 or (numbers and len(filled) > len(known[0])):
            break
        taken.append(number)
    return taken, None


def _could_be_counts(cells: list[str], labels: list[str]) -> bool:
    """Where the headings are the faces, a row may hold all six numbers beside other ones."""
    numbers = [cell for cell in cells if cell.isdecimal()]
    return labels[0].isdecimal() and len(numbers) != len(labels)


def _columns(lines: Lines, wanted: int) -> Columns:
    width = max(map(len, lines.values()))
    table = [[*cells, *[""] * (width - len(cells))] for cells in lines.values()]
    used = [index for index in range(width) if any(row[index] for row in table)]

    def numbers(column: int) -> list[int]:
        return [n for row in table if row[column] and (n := count_in(row[column])) is not None]

    def adds_up(*columns: int) -> bool:
        *parts, total = columns
        sums = (sum(count_in(row[i]) or 0 for i in parts) == count_in(row[total]) for row in table)
        return 2 * sum(sums) > len(table)

    counts = [i for i in used if 2 * len(numbers(i)) >= sum(bool(row[i]) for row in table)]
    if len(counts) > wanted and adds_up(*counts[-wanted - 1 :]):
        counts.pop()
    if len(counts) == wanted + 1 and all(a < b for a, b in pairwise(numbers(counts[0]))):
        counts.pop(0)  # the pairs are numbered
    if counts and counts[-1] - counts[0] + 1 == wanted:  # a column of noughts may be left empty
        counts = list(range(counts[0], counts[-1] + 1))
    if len(counts) != wanted:
        cause = N_("This lesson needs {wanted} counts in a row, and this has {count}.")
        longest = max(lines, key=lambda number: sum(map(bool, lines[number])))
        raise TallyError(cause, wanted=wanted, count=len(counts)).at(line=longest)
    return [column for column in used if column < counts[0]], counts
