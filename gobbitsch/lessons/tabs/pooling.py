"""The class's counts added up, and what luck has to do with them."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from gobbitsch.art.scene import Picture
from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.ranges import usual_range
from gobbitsch.lessons.scenes.pooled import pooled_picture
from gobbitsch.lessons.tallies.class_tally import (
    ClassTally,
    Row,
    count_in,
    pooled,
    remark,
    surpluses,
)

_MISCOUNT = 0.1  # A row that is off by more than this share of its rolls is no mere miscount.
_HARDLY_EVER = 1e-5


class Sum(NamedTuple):
    found: str
    verdict: str


@dataclass(frozen=True)
class Pooled:
    """The class's totals. `remarks` says, by the number of a row, what is wrong with it."""

    picture: Picture
    sums: tuple[Sum, ...]
    remarks: dict[int, str]


def pool(room: Classroom, tally: ClassTally, typing: Collection[int] = ()) -> Pooled:
    """Add up the class. A row that is being typed is left out until it adds up or is left."""
    lesson = room.lesson
    _ = lesson.translator
    experiments = room.experiments
    rows = dict(enumerate(room.rows(tally)))
    remarks = {}
    for pair, row in list(rows.items()):
        is_rolling = tally.has_tablet(pair, room.stamp) and row.taps and not row.finished
        is_fine = is_rolling and max(surpluses(row.cells, experiments)) <= 0
        text = "" if is_fine else remark(row, experiments, _)
        if text and pair in typing:
            del rows[pair]
        elif text:
            remarks[pair] = text
    totals = pooled(list(rows.values()), experiments)
    is_sound = all(_is_miscount(rows[pair], experiments) for pair in remarks)
    sums = []
    for experiment, counts in zip(experiments, totals, strict=True):
        if trials := sum(counts):
            count = counts[experiment.star]
            found = _("{count} out of {total}").format(count=count, total=trials)
            verdict = _verdict(lesson, experiment, counts, has_marks=bool(remarks))
            verdict = verdict if is_sound else _("Check the marked rows first.")
            sums.append(Sum(f"{experiment.title}: {found}.", verdict))
    picture = pooled_picture(experiments, totals, lesson.pairs, _, with_ranges=is_sound)
    return Pooled(picture, tuple(sums), remarks)


def _is_miscount(row: Row, experiments: tuple[Experiment, ...]) -> bool:
    errors = zip(surpluses(row.cells, experiments), experiments, strict=True)
    is_near = all(abs(surplus) <= _MISCOUNT * each.times for surplus, each in errors)
    return is_near and None not in map(count_in, row.cells)


def _verdict(lesson: Lesson, experiment: Experiment, counts: list[int], *, has_marks: bool) -> str:
    _ = lesson.translator
    trials = sum(counts)
    usual = lesson.dice.expectation(experiment, trials)
    low, high = usual_range(trials, experiment.outcomes[experiment.star].chance)
    for outcome, count in zip(experiment.outcomes, counts, strict=True):
        least, most = usual_range(trials, outcome.chance, _HARDLY_EVER)
        if not least <= count <= most:
            return _("Luck hardly ever does that. Is each count in the right column?")
    if low <= counts[experiment.star] <= high:
        return usual
    if has_marks:
        return _("Check the marked rows first.")
    return f"{usual} " + _("Yours is a rare result, but those happen too.")
