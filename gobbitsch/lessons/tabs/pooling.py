"""The class's counts added up, and what luck has to do with them."""

from dataclasses import dataclass
from typing import NamedTuple

from gobbitsch.art.scene import Picture
from gobbitsch.lessons.classes.classroom import Classroom
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.ranges import usual_range
from gobbitsch.lessons.scenes.pooled import pooled_picture
from gobbitsch.lessons.tallies.class_tally import ClassTally
from gobbitsch.lessons.tallies.rows import Row, totals

_MISCOUNT = 0.1  # A row that is off by more than this share of its rolls is no mere miscount.
_HARDLY_EVER = 1e-5


class Result(NamedTuple):
    found: str
    verdict: str


@dataclass(frozen=True)
class Pooled:
    """The class's totals. `remarks` says, by the number of a row, what is wrong with it."""

    picture: Picture
    results: tuple[Result, ...]
    remarks: dict[int, str]


def pool(room: Classroom, tally: ClassTally, typing: int | None = None) -> Pooled:
    """Add up the class. The row that the teacher is `typing` in counts only once it adds up."""
    lesson = room.lesson
    _ = lesson.translator
    experiments = room.experiments
    rows = dict(enumerate(room.rows(tally)))
    remarks = {}
    for pair, row in list(rows.items()):
        is_rolling = tally.has_tablet(pair, room.stamp) and row.taps and not row.finished
        is_fine = is_rolling and max(row.surpluses(experiments)) <= 0
        text = "" if is_fine else row.remark(experiments, _)
        if text and pair == typing:
            del rows[pair]
        elif text:
            remarks[pair] = text
    class_totals = totals(rows.values(), experiments)
    is_sound = all(_is_miscount(rows[pair], experiments) for pair in remarks)
    results = []
    for experiment, counts in zip(experiments, class_totals, strict=True):
        if trials := sum(counts):
            found = _("{count} out of {total}").format(
                count=counts[experiment.watched], total=trials
            )
            verdict = _verdict(lesson, experiment, counts, has_marks=bool(remarks))
            verdict = verdict if is_sound else _("Check the marked rows first.")
            results.append(Result(f"{experiment.title}: {found}.", verdict))
    picture = pooled_picture(experiments, class_totals, lesson.pairs, _, with_ranges=is_sound)
    return Pooled(picture, tuple(results), remarks)


def _is_miscount(row: Row, experiments: tuple[Experiment, ...]) -> bool:
    errors = zip(row.surpluses(experiments), experiments, strict=True)
    is_near = all(abs(surplus) <= _MISCOUNT * each.times for surplus, each in errors)
    return is_near and row.is_readable


def _verdict(lesson: Lesson, experiment: Experiment, counts: list[int], *, has_marks: bool) -> str:
    _ = lesson.translator
    trials = sum(counts)
    usual = lesson.dice.expectation(experiment, trials)
    low, high = experiment.usual_range(trials)
    for outcome, count in zip(experiment.outcomes, counts, strict=True):
        least, most = usual_range(trials, outcome.chance, _HARDLY_EVER)
        if not least <= count <= most:
            return _("Luck hardly ever does that. Is each count in the right column?")
    if low <= counts[experiment.watched] <= high:
        return usual
    if has_marks:
        return _("Check the marked rows first.")
    return f"{usual} " + _("Yours is a rare result, but those happen too.")
