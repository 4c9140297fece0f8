"""A worksheet. Its front has the guess and the experiment, and its back the other tasks."""

from collections.abc import Collection, Iterator

from gobbitsch.art.figures import marks
from gobbitsch.art.scene import Picture
from gobbitsch.lessons.curriculum import paper_of
from gobbitsch.lessons.experiment import Outcome
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.paper.answers import GAP, Blank, CountOff, Gaps, TallyMarks, Ticks
from gobbitsch.lessons.paper.options import FRONT, Level
from gobbitsch.lessons.paper.page_parts import foot, legend, name_and_date
from gobbitsch.lessons.paper.task import Do, Task, When, sign
from gobbitsch.lessons.questions import cloze
from gobbitsch.printing.flow import (
    LARGE,
    Beside,
    Block,
    ByWidth,
    Framed,
    Illustrated,
    NewSheet,
    PictureBlock,
    Say,
    Space,
    Stack,
    flow,
    heading,
    item,
    table,
    title,
)
from gobbitsch.printing.sheet import sheet

_EASY_SCALE = 7 / 6  # The easy sheets are set in 14 points.
_EASY_TO_COUNT = 5  # A pair doesn't lose count of so few games.


def worksheet(
    lesson: Lesson,
    level: Level,
    *,
    large: bool = False,
    solved: bool = False,
    left_out: Collection[int] = (),
) -> list[Picture]:
    _ = lesson.translator
    back = back_tasks(lesson, level, left_out)
    tasks = _guess(lesson, level), _rolling(lesson, level), *back
    numbered = [task.numbered(number) for number, task in enumerate(tasks, 1)]
    story = paper_of(lesson).short_story() if level == "easy" else lesson.opening.story()
    cover = PictureBlock(lesson.opening.cover(), 22, most_zoom=1.9)
    scene = ByWidth(Illustrated(cover, Say(story)), Stack(cover, Say(story)))
    top = heading(_("Answer key, with example results")) if solved else name_and_date(_)
    last_task = numbered[FRONT:][-1:]  # It keeps the box below it from being alone on a page.
    blocks = (
        Stack(top, title(lesson.question()), Framed(scene)),
        *numbered[:FRONT],
        NewSheet() if back else Space(0),
        *numbered[FRONT:-1],
        Stack(*last_task, _to_remember(lesson), gap=5),
    )
    name = _("Answer key · lesson {number}") if solved else _("Lesson {number}")
    times = [when for when in When if when.value and any(task.when is when for task in back)]
    pages = flow(
        blocks,
        foot(name.format(number=lesson.number), level),
        scale=LARGE if large else _EASY_SCALE if level == "easy" else 1,
        solved=solved,
        gap=4,
        fill=True,
    )
    return [*pages[:-1], sheet(pages[-1], legend(times, _))]


def back_tasks(lesson: Lesson, level: Level, left_out: Collection[int] = ()) -> list[Task]:
    """The tasks on the back. `left_out` counts those on the front too, so it starts at 3."""
    paper = paper_of(lesson)
    tasks = {"easy": paper.easy, "usual": paper.usual, "hard": paper.hard}[level]()
    return [task for number, task in enumerate(tasks, FRONT + 1) if number not in left_out]


def _to_remember(lesson: Lesson) -> Block:
    _ = lesson.translator
    before, word, after = cloze(lesson.explanation.remember())
    sentence = Gaps(f"{before}{GAP}{after}", word, bold=True)
    words = Stack(heading(_("Remember")), sentence, gap=0)
    return Framed(Beside(sign(marks.bulb(), 14), words, widths=[14]), line=0.99)


def _guess(lesson: Lesson, level: Level) -> Task:
    _ = lesson.translator
    guess = lesson.opening.guess()
    texts = [answer.text for answer in guess.answers]
    pictures = lesson.opening.guess_pictures() if level == "easy" else ()
    ticks = Ticks(texts, guess.answers.index(guess.solution), _, pictures)
    return Task(Do.TICK, _("Make a guess: {question}").format(question=guess.text), ticks)


def _rolling(lesson: Lesson, level: Level) -> Task:
    paper = paper_of(lesson)
    tables = list(_tables(lesson, level))
    if level == "easy":
        return Task(Do.ROLL, paper.short_task(), *tables)
    steps = map(item, lesson.dice.instructions())
    return Task(Do.ROLL, lesson.translator(paper.experiment_heading), Stack(*steps, gap=0), *tables)


def _tables(lesson: Lesson, level: Level) -> Iterator[Block]:
    """Each experiment's table, with what the pair has to see while it rolls."""
    _ = lesson.translator
    experiments = lesson.experiments()
    for part, experiment in enumerate(experiments):
        counts = _table(lesson, part, level)
        aid = paper_of(lesson).aid(experiment)
        if not aid:
            yield counts
        elif aid.box.width > aid.box.height:
            is_flat = aid.box.width > 4 * aid.box.height
            yield Stack(PictureBlock(aid, 13 if is_flat else 28), counts)
        else:
            picture = PictureBlock(aid, 33)
            yield ByWidth(Illustrated(picture, counts, most_share=0.26), Stack(picture, counts))
    if len(experiments) == 1 and experiments[0].times > _EASY_TO_COUNT:
        advice = Say(_("Keep count: cross out one number after each go."))
        yield Stack(advice, CountOff(experiments[0].times), gap=1)


def _table(lesson: Lesson, part: int, level: Level) -> Stack:
    _ = lesson.translator
    paper = paper_of(lesson)
    experiments = lesson.experiments()
    outcomes = experiments[part].outcomes
    counted = zip(outcomes, paper.example(part), paper.example(part, lesson.pairs), strict=True)
    rows = [
        [_outcome(outcome), TallyMarks(own), Blank(own), Blank(whole_class)]
        for outcome, own, whole_class in counted
    ]
    are_faces = not outcomes[0].words
    name = experiments[part].title if len(experiments) > 1 else ""
    head = [
        _.pgettext("on a die", "Number") if are_faces else name,
        _.pgettext("tally marks", "Tally"),
        _.pgettext("of tally marks", "Total"),
        _("Class"),
    ]
    columns = 4 if level in paper.levels_with_class_totals and "class" in lesson.hour.core else 3
    widths = [26 if are_faces else 46, 0, 19, 19]
    return table(head[:columns], [row[:columns] for row in rows], widths[:columns])


def _outcome(outcome: Outcome) -> Block:
    picture = PictureBlock(outcome.picture, 7, most_zoom=2)
    return Beside(picture, Say(outcome.words), widths=[16]) if outcome.words else picture
