"""A lesson's key: all that a teacher needs to give it from paper alone, on one page."""

from collections.abc import Iterator

from gobbitsch.art.board.previews import state_picture
from gobbitsch.art.scene import Box, Node, Picture, fit
from gobbitsch.art.text import height_of, label, paragraph
from gobbitsch.base.translator import Translator
from gobbitsch.game.edition import Edition
from gobbitsch.lessons.lesson import MINUTES, Lesson, Question
from gobbitsch.printing.sheet import SAFE, sheet

_HEADINGS = 32
_PICTURE = 54
_TOP = 19
_SIZES = [4.0 - 0.05 * step for step in range(32)]


def teachers_key(lesson: Lesson, _: Translator) -> Picture:
    facts = _(
        "Teacher’s key · lesson {number} · ages {low}–{high} · {minutes} minutes · pairs: {pairs}"
    )
    low, high = lesson.ages
    facts = facts.format(
        number=lesson.number, low=low, high=high, minutes=MINUTES, pairs=lesson.pairs
    )
    for size in _SIZES:
        parts, bottom = _lay_out(lesson, _, size)
        if bottom <= SAFE.bottom:
            break
    return sheet(
        label(lesson.question(), 0.3, 4.5, 7, SAFE.width - 1, anchor="start"),
        label(facts, 0.3, 12.5, 3.6, SAFE.width - 1, anchor="start", bold=False),
        *parts,
    )


def _lay_out(lesson: Lesson, _: Translator, size: float) -> tuple[list[Node], float]:
    parts: list[Node] = []
    sections = list(_sections(lesson, _))
    top = float(_TOP)
    position = lesson.position()
    picture = state_picture(Edition(position.board, position.rules, look=lesson.look), position)
    for index, (heading, lines) in enumerate(sections):
        beside_picture = index >= len(sections) - 2
        if index == len(sections) - 2:
            parts.append(
                fit(picture, Box(SAFE.right - _PICTURE, top + 1, _PICTURE - 0.3, _PICTURE + 10))
            )
            lowest = top + _PICTURE + 11
        width = SAFE.width - _HEADINGS - 0.3 - (_PICTURE + 3) * beside_picture
        parts.append(paragraph(heading, Box(0.3, top, _HEADINGS - 3, 0), size, bold=True))
        below_heading = top + height_of(heading, _HEADINGS - 3, size, bold=True)
        for text in lines:
            parts.append(paragraph(text, Box(_HEADINGS, top, width, 0), size))
            top += height_of(text, width, size) + size * 0.2
        top = max(top, below_heading) + size * 0.9
    return parts, max(top, lowest)


def _sections(lesson: Lesson, _: Translator) -> Iterator[tuple[str, list[str]]]:
    guess = lesson.guess()
    materials = _("For each pair: {things}. A worksheet for each child.")
    yield _("You need"), [materials.format(things=lesson.materials())]

    plan = _(
        "Read the story and count the guesses ({0} min). The pairs roll ({1} min). Add up their "
        "counts on the board ({2} min). Work out why ({3} min). Game and check ({4} min)."
    )
    yield _("Plan"), [plan.format(*lesson.plan)]
    yield _("The guess"), [f"{guess.text} {guess.solution.text}. {guess.solution.why}"]
    wrong = {
        answer.why: answer.text for answer in guess.answers if answer.why != guess.solution.why
    }
    if wrong:
        yield _("Usual wrong answers"), [f"{text}: {why}" for why, text in wrong.items()]

    expected = [
        f"{experiment.title}. "
        + _("One pair:")
        + f" {lesson.expectation(experiment, experiment.times)} "
        + _("The class:")
        + f" {lesson.expectation(experiment, experiment.times * lesson.pairs)}"
        for experiment in lesson.experiments()
    ]
    yield _("What to expect"), [*expected, _("Each range holds at least 95 times in 100.")]
    yield _("If the counts mislead"), [lesson.if_it_misleads()]
    yield _("Why?"), [insight.text for insight in lesson.insights()]

    answers = [f"{gap.text} → {gap.answer}" for gap in lesson.gaps()]
    yield _("Worksheet"), list(filter(None, [lesson.puzzle_answer(), *answers]))
    yield (
        _("Back to the game"),
        [
            _("If you have a printed board, set up the position in the picture.")
            + f" {lesson.in_the_game()}"
        ],
    )
    yield _("Check"), [_asked(question) for question in lesson.check()]


def _asked(question: Question) -> str:
    choices = " / ".join(answer.text for answer in question.answers)
    return f"{question.text} ({choices}) → {question.solution.text}. {question.solution.why}"
