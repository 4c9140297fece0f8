"""A worksheet. The guess and the dice are on its front, and what gives the answer on its back."""

from gobbitsch.art.scene import Picture
from gobbitsch.lessons.curriculum import paper_of
from gobbitsch.lessons.experiment import Experiment, Outcome
from gobbitsch.lessons.lesson import Lesson
from gobbitsch.lessons.paper.answers import Blank, Marks, Ticks
from gobbitsch.lessons.paper.options import Level
from gobbitsch.lessons.paper.page_parts import foot, with_name
from gobbitsch.lessons.paper.task import Skill, Task
from gobbitsch.printing.flow import (
    Beside,
    Block,
    NewSheet,
    PictureBlock,
    Say,
    Stack,
    flow,
    table,
    title,
)

_FRONT = 2  # This many tasks are on the front of a worksheet.


def worksheet(
    lesson: Lesson, level: Level, *, large: bool = False, solved: bool = False
) -> list[Picture]:
    _ = lesson.translator
    story = paper_of(lesson).short_story() if level == "easy" else lesson.opening.story()
    tasks = [
        task.numbered(number) for number, task in enumerate(all_tasks(lesson, level, large), 1)
    ]
    blocks = (
        with_name(title(lesson.question()), _),
        Beside(PictureBlock(lesson.opening.cover(), 33), Say(story), widths=[46]),
        *tasks[:_FRONT],
        NewSheet(),
        *tasks[_FRONT:],
    )
    name = _("Key, with example counts · lesson {number}") if solved else _("Lesson {number}")
    return flow(
        blocks,
        foot(name.format(number=lesson.number), level),
        large=large,
        solved=solved,
        gap=6 if large else 8,
    )


def all_tasks(lesson: Lesson, level: Level, large: bool = False) -> list[Task]:
    paper = paper_of(lesson)
    back = {"easy": paper.easy, "usual": paper.usual, "hard": paper.hard}[level]()
    return [_guess(lesson, level), _rolling(lesson, level, large), *back]


def _guess(lesson: Lesson, level: Level) -> Task:
    _ = lesson.translator
    guess = lesson.opening.guess()
    texts = [answer.text for answer in guess.answers]
    pictures = lesson.opening.guess_pictures() if level == "easy" else ()
    ticks = Ticks(texts, guess.answers.index(guess.solution), pictures)
    return Task(Skill.JUDGE, _("Guess: {question}").format(question=guess.text), ticks)


def _rolling(lesson: Lesson, level: Level, large: bool) -> Task:
    _ = lesson.translator
    tables = [_with_aid(each, _table(lesson, each, level), large) for each in lesson.experiments()]
    if level == "easy":
        return Task(Skill.COLLECT, paper_of(lesson).short_task(), *tables)
    return Task(
        Skill.COLLECT, _(paper_of(lesson).doing), Say("\n".join(lesson.dice.steps())), *tables
    )


def _with_aid(experiment: Experiment, counts: Stack, large: bool) -> Block:
    aid = experiment.aid
    if not aid:
        return counts
    if aid.box.width > aid.box.height or large:
        return Stack(PictureBlock(aid, 15 if aid.box.width > 4 * aid.box.height else 36), counts)
    return Beside(PictureBlock(aid, 42), counts, widths=[42])


def _table(lesson: Lesson, experiment: Experiment, level: Level) -> Stack:
    _ = lesson.translator
    paper = paper_of(lesson)
    counted = zip(
        experiment.outcomes,
        paper.example(experiment),
        paper.example(experiment, lesson.pairs),
        strict=True,
    )
    rows: list[list[Block]] = [
        [_outcome(outcome), Marks(own), Blank(own), Blank(all_)] for outcome, own, all_ in counted
    ]
    name = experiment.title if len(lesson.experiments()) > 1 else ""
    first = 18 if experiment.outcomes[0].label.isdecimal() else 44
    if level == "easy":
        return table((name, _("Marks"), _("Number")), [row[:-1] for row in rows], [first, 0, 21])
    return table((name, _("Marks"), _("Number"), _("Class")), rows, [first, 0, 21, 19])


def _outcome(outcome: Outcome) -> Block:
    picture = PictureBlock(outcome.picture, 11)
    return (
        picture if outcome.label.isdecimal() else Beside(picture, Say(outcome.label), widths=[13])
    )
