"""The class's counts, beside the range that chance allows."""

from collections.abc import Sequence

from gobbitsch.art.palette import GOLD_LIGHT, INK, SKIN
from gobbitsch.art.paths import line, rect
from gobbitsch.art.scene import Box, Node, Picture, fit, group, inked, stroke
from gobbitsch.art.text import label
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.experiment import Experiment
from gobbitsch.lessons.ranges import usual_range
from gobbitsch.lessons.scenes.props import caption

_BOX = Box(0, 0, 560, 400)
_GROUND = 300
_TALLEST = 215


def pooled_picture(
    experiments: Sequence[Experiment],
    counts: Sequence[Sequence[int]],
    pairs: int,
    _: Translator,
    *,
    with_ranges: bool,
) -> Picture:
    """Draw the totals on a scale for the whole class, so that the towers grow as pairs come in."""
    bars = []
    tallest = 1
    for experiment, own in zip(experiments, counts, strict=True):
        expected = max(sum(own), pairs * experiment.times)
        for outcome, count in zip(experiment.outcomes, own, strict=True):
            band = usual_range(sum(own), outcome.chance) if with_ranges else (0, 0)
            bars.append((outcome, count, *band))
            tallest = max(tallest, count, usual_range(expected, outcome.chance)[1])
    unit = _TALLEST / tallest
    width = _BOX.width / len(bars)
    half = min(width * 0.44, 80)
    parts: list[Node] = []
    for index, (outcome, count, low, high) in enumerate(bars):
        x = width * (index + 0.5)
        usual = rect(x - half, _GROUND - high * unit, 2 * half, (high - low) * unit)
        parts += [
            inked(usual, GOLD_LIGHT, 1),
            inked(rect(x - half * 0.55, _GROUND - count * unit, half * 1.1, count * unit), SKIN),
            caption(count, x, _GROUND - max(count, high) * unit - 18, 28, width),
            fit(outcome.picture, Box(x - half, _GROUND + 6, 2 * half, 46)),
            caption(outcome.words, x, _GROUND + 66, 19, width - 6),
        ]
    if len(experiments) > 1:
        for index, experiment in enumerate(experiments):
            x = _BOX.width * (index + 0.5) / len(experiments)
            parts.append(caption(experiment.title, x, 390, 20, 260))
    if with_ranges:
        parts.append(inked(rect(6, 6, 34, 24), GOLD_LIGHT, 1))
        parts.append(label(_("what chance usually gives"), 50, 18, 21, 480, anchor="start"))
    return Picture(group(*parts, stroke(line((2, _GROUND), (558, _GROUND)), INK, 3)), _BOX)
