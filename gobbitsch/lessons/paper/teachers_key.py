"""A lesson's key: its timed plan, what to expect, and the worksheet filled in."""

from collections.abc import Collection, Iterator, Sequence

from gobbitsch.art.board.previews import state_picture
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import N_
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons.curriculum import paper_of
from gobbitsch.lessons.lesson import ACTIVITIES, MINUTES, Activity, Lesson
from gobbitsch.lessons.paper.options import FRONT, Level
from gobbitsch.lessons.paper.page_parts import foot, labelled_rows, timed_plan
from gobbitsch.lessons.paper.task import Task, When
from gobbitsch.lessons.paper.worksheet import back_tasks, worksheet
from gobbitsch.lessons.questions import cloze
from gobbitsch.printing.flow import (
    Block,
    Illustrated,
    PictureBlock,
    Say,
    Stack,
    flow,
    heading,
    item,
    table,
    title,
)

# What the teacher does in each activity, unless the lesson has its own words for it.
_SCRIPT: dict[Activity, str] = {
    "guess": N_("Read the story aloud. The children tick their guess. Take a show of hands."),
    "dice": N_("Model one roll and its tally mark. Then the children work in pairs."),
    "class": N_("Add up the pairs’ totals, and compare them with the guesses."),
    "computer": N_(
        "Let the computer try it up to {count} times. First, ask the children to predict what "
        "will change."
    ),
    "sort": N_("Place the cards on the line together."),
    "why": N_("Go through the explanation together."),
}


def teachers_key(lesson: Lesson, level: Level, left_out: Collection[int] = ()) -> list[Picture]:
    _ = lesson.translator
    name = _("Answer key · lesson {number}").format(number=lesson.number)
    back = list(enumerate(back_tasks(lesson, level, left_out), FRONT + 1))
    notes = flow(_notes(lesson, level, back), foot(name, level), solved=True, gap=4, fill=True)
    return [*notes, *worksheet(lesson, level, solved=True, left_out=left_out)]


def _notes(lesson: Lesson, level: Level, back: Sequence[tuple[int, Task]]) -> Iterator[Block]:
    _ = lesson.translator
    guess = lesson.opening.guess()
    low, high = lesson.ages
    facts = _(
        "For the teacher · lesson {number} · ages {low}–{high} · {minutes} minutes · pairs: {pairs}"
    )
    facts = facts.format(
        number=lesson.number, low=low, high=high, minutes=MINUTES, pairs=lesson.pairs
    )
    yield Stack(title(lesson.question()), Say(facts), gap=0)
    yield _at_a_glance(lesson, level)
    yield _plan(lesson, back)
    yield _section(_("What to expect"), *_ranges(lesson))
    yield _section(_("If the results are misleading"), Say(paper_of(lesson).if_it_misleads()))
    wrong = [(a.text, a.why) for a in guess.answers if a.why != guess.solution.why]
    if wrong:
        replies = table((_("A child says"), _("You can reply")), wrong, [48])
        yield _section(_("Common misconceptions"), replies)
    insights = enumerate(lesson.explanation.insights(), 1)
    steps = (item(each.text, f"{number}.") for number, each in insights)
    yield _section(_("The explanation"), *steps)
    yield _section(_("If there is time"), _extras(lesson, back))


def _section(name: str, *blocks: Block) -> Stack:
    return Stack(heading(name), *blocks, gap=1)


def _at_a_glance(lesson: Lesson, level: Level) -> Stack:
    _ = lesson.translator
    guess = lesson.opening.guess()
    materials = _("For each child: a worksheet. For each pair: {things}.")
    materials = materials.format(things=_(lesson.dice.materials))
    if lesson.to_cut_out:
        cutting = _("Before the lesson, cut out {things}.")
        materials += " " + cutting.format(things=_(lesson.to_cut_out))
    rows = [
        (_("Objective"), _(paper_of(lesson).goal)),
        (_("Answer"), f"{guess.solution.text}. {guess.solution.why}"),
        (_("Remember"), cloze(lesson.explanation.remember()).whole),
        (_("You need"), materials),
    ]
    if level == "easy":  # Its worksheet has only a short form of the story.
        rows.append((_("Story"), lesson.opening.story()))
    return labelled_rows(rows, 26)


def _plan(lesson: Lesson, back: Sequence[tuple[int, Task]]) -> Stack:
    """The hour's timetable. The worksheet's back is done during the last activity of the core."""
    _ = lesson.translator
    hour = lesson.hour
    script = {activity: _what_to_do(lesson, activity) for activity in hour.core}
    last = list(hour.core)[-1]
    if tasks := _numbers(back, When.CORE, _):
        script[last] += " " + _("On the back of the worksheet: {tasks}.").format(tasks=tasks)
    script[last] += " " + _("Fill in the “Remember” box together.")
    tidying = _("Collect in the equipment.")
    if tasks := _numbers(back, When.HOME, _):
        tidying += " " + _("Homework: {tasks}.").format(tasks=tasks)
    handing_out = _("Put the children in pairs. Give out the worksheets, task 1 face up.")
    steps = (
        (hour.handing_out, _("Hand out"), handing_out),
        *((minutes, _(ACTIVITIES[each]), script[each]) for each, minutes in hour.core.items()),
        (hour.tidying_up, _("Tidy up"), tidying),
    )
    return timed_plan(steps, _)


def _what_to_do(lesson: Lesson, activity: Activity) -> str:
    _ = lesson.translator
    text = _((_SCRIPT | paper_of(lesson).script)[activity])
    return text.format(count=decimal(lesson.computer.batches[-1], _, 0))


def _numbers(tasks: Sequence[tuple[int, Task]], when: When, _: Translator) -> str:
    """Name the tasks for this time, such as "tasks 3 and 4". Without any, the text is empty."""
    numbers = [str(number) for number, task in tasks if task.when is when]
    text = _.ngettext("task {numbers}", "tasks {numbers}", len(numbers))
    return text.format(numbers=_.all_of(numbers)) if numbers else ""


def _extras(lesson: Lesson, back: Sequence[tuple[int, Task]]) -> Stack:
    _ = lesson.translator
    rows: list[tuple[str, Block]] = []
    if tasks := _numbers(back, When.SPARE_TIME, _):
        rows.append((_("Worksheet"), Say(_("For early finishers: {tasks}.").format(tasks=tasks))))
    rows += [(_(ACTIVITIES[each]), _extra(lesson, each)) for each in lesson.extras]
    ticket = paper_of(lesson).ticket()
    rows.append((_("Exit ticket"), Stack(Say(ticket.text), *ticket.blocks)))
    return labelled_rows(rows, 33)


def _extra(lesson: Lesson, activity: Activity) -> Block:
    match activity:
        case "game":
            position = lesson.position()
            edition = Edition(position.board, position.rules, look=lesson.look)
            picture = PictureBlock(state_picture(edition, position), 36, most_zoom=2)
            prompt = lesson.translator(lesson.explanation.game_prompt)
            return Illustrated(picture, Say(prompt), most_share=0.5)
        case "check":
            questions = lesson.explanation.check()
            pairs = ((Say(each.text), Say(each.solution.text, bold=True)) for each in questions)
            return Stack(*(Stack(*pair, gap=0) for pair in pairs))
        case _:
            return Say(_what_to_do(lesson, activity))


def _ranges(lesson: Lesson) -> tuple[Stack, Say]:
    """A table of the usual results. A pair's column is left out if any result is usual for it."""
    _ = lesson.translator
    experiments = lesson.experiments()
    groups = {_("One pair"): 1, _("Whole class"): lesson.pairs}
    widths = [0, 42, 52]
    if all(each.usual_range(each.times) == (0, each.times) for each in experiments):
        del groups[_("One pair")], widths[1]
    text = _("{low} to {high} out of {total}")
    rows = []
    for experiment in experiments:
        name = experiment.title
        if len(experiments) > 1:
            name += f": {experiment.outcomes[experiment.watched].label}"
        rows.append([name])
        for pairs in groups.values():
            trials = pairs * experiment.times
            low, high = experiment.usual_range(trials)
            rows[-1].append(text.format(low=low, high=high, total=trials))
    note = Say(_("Results fall in these ranges at least 95% of the time."))
    return table(("", *groups), rows, widths), note
