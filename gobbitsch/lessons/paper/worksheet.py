"""A lesson's worksheet: one page in black lines, with room for a child's handwriting."""

from collections.abc import Sequence

from gobbitsch.art.palette import WHITE
from gobbitsch.art.paths import line, rect
from gobbitsch.art.scene import Box, Node, Picture, fit, group, inked, stroke
from gobbitsch.art.text import label, paragraph_to_fit
from gobbitsch.base.translator import Translator
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.printing.headings import step_heading
from gobbitsch.printing.sheet import LINE, SAFE, cut, sheet

_WIDTH = SAFE.width - 0.6
_TEXT = 4.3  # 12 points
_TABLE = Box(0.3, 107, _WIDTH, 56)
_ROW_LABELS = 24


def worksheet(lesson: Lesson, _: Translator) -> Picture:
    instruction, picture = lesson.puzzle()
    steps = "\n".join(lesson.task())
    return sheet(
        label(lesson.question(), 0.3, 5, 7.5, 118, anchor="start"),
        label(_("Name:"), 136, 6, _TEXT, 16, anchor="end", bold=False),
        cut(line((137, 8.5), (_WIDTH, 8.5))),
        fit(lesson.cover(), Box(0.3, 13, 46, 33)),
        paragraph_to_fit(lesson.story(), Box(51, 13, _WIDTH - 51, 33), _TEXT),
        _guess(lesson, _),
        step_heading(2, _("Roll and count"), 0.5, 80, 150),
        paragraph_to_fit(steps, Box(0.3, 84, _WIDTH, 22), _TEXT),
        _table(lesson, _),
        step_heading(3, _("Why?"), 0.5, 170, 34),
        paragraph_to_fit(instruction, Box(36, 164.5, _WIDTH - 36, 11), _TEXT),
        fit(picture, Box(0.3, 177, _WIDTH, 54)),
        _gaps([gap.text for gap in lesson.gaps()]),
    )


def _guess(lesson: Lesson, _: Translator) -> Node:
    guess = lesson.guess()
    parts = [
        step_heading(1, _("Guess"), 0.5, 53, 34),
        label(guess.text, 36, 53, _TEXT, _WIDTH - 36, anchor="start", bold=False),
    ]
    width = _WIDTH / len(guess.answers)
    for index, answer in enumerate(guess.answers):
        x = 0.5 + index * width
        parts.append(inked(rect(x, 61, 8, 8, 1.5), WHITE, 0.5))
        parts.append(paragraph_to_fit(answer.text, Box(x + 10, 58.5, width - 12, 13), _TEXT))
    return group(*parts)


def _table(lesson: Lesson, _: Translator) -> Node:
    """A column for each outcome, and rows for the marks, their number, and the class's."""
    experiments = lesson.experiments()
    left = _TABLE.x + _ROW_LABELS
    right = _TABLE.right
    top = _TABLE.y
    width = (right - left) / sum(len(experiment.outcomes) for experiment in experiments)
    edges = top, top + 13, top + 34, top + 45, _TABLE.bottom
    titles = _("Marks"), _("How many?"), _("Whole class")
    parts: list[Node] = [cut(line((_TABLE.x, y), (right, y))) for y in edges[1:]]
    for title, upper, lower in zip(titles, edges[1:], edges[2:], strict=False):
        parts.append(
            paragraph_to_fit(
                title, Box(_TABLE.x, upper, _ROW_LABELS - 1, lower - upper), 3.8, bold=True
            )
        )
    x = left
    for experiment in experiments:
        titled = len(experiments) > 1
        if titled:
            span = width * len(experiment.outcomes)
            parts.append(label(experiment.title, x + span / 2, top + 1.8, 3.8, span - 2))
        for index, outcome in enumerate(experiment.outcomes):
            head = Box(x + 1, top + 4 * titled, width - 2, 12.3 - 4 * titled)
            parts.append(
                _outcome(outcome.picture, "" if outcome.label.isdecimal() else outcome.label, head)
            )
            parts.append(
                stroke(
                    line((x, head.y if index else top), (x, _TABLE.bottom)),
                    width=LINE if index else 0.6,
                )
            )
            x += width
    return group(*parts, stroke(line((right, top), (right, _TABLE.bottom)), width=0.6))


def _outcome(picture: Picture, text: str, box: Box) -> Node:
    if not text:
        return fit(picture, box)
    wide = min(box.width * 0.4, 16)
    words = Box(box.x + wide + 1, box.y, box.width - wide - 1, box.height)
    return group(
        fit(picture, box._replace(width=wide)), paragraph_to_fit(text, words, 3.8, bold=True)
    )


def _gaps(sentences: Sequence[str]) -> Node:
    wide = (sentence.replace("___", "______") for sentence in sentences)
    return group(
        *(
            label(text, 0.3, 239 + 11 * n, _TEXT, _WIDTH, anchor="start", bold=False)
            for n, text in enumerate(wide)
        )
    )
