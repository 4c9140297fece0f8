"""A lesson's key: its timed plan, what to expect, and the worksheet filled in."""

from collections.abc import Iterator

from gobbitsch.art.board.previews import state_picture
from gobbitsch.art.scene import Picture
from gobbitsch.base.wording import decimal
from gobbitsch.game.editions.edition import Edition
from gobbitsch.lessons.curriculum import paper_of
from gobbitsch.lessons.lesson import MINUTES, Lesson
from gobbitsch.lessons.paper.options import Level
from gobbitsch.lessons.paper.page_parts import foot
from gobbitsch.lessons.paper.timing import timed_plan
from gobbitsch.lessons.paper.worksheet import worksheet
from gobbitsch.lessons.ranges import usual_range
from gobbitsch.printing.flow import (
    Beside,
    Block,
    PictureBlock,
    Say,
    Stack,
    flow,
    heading,
    table,
    title,
)


def teachers_key(lesson: Lesson, level: Level) -> list[Picture]:
    _ = lesson.translator
    name = _("Key · lesson {number}").format(number=lesson.number)
    notes = flow(_notes(lesson), foot(name), solved=True, gap=4)
    return [*notes, *worksheet(lesson, level, solved=True)]


def _notes(lesson: Lesson) -> Iterator[Block]:
    _ = lesson.translator
    guess = lesson.opening.guess()
    low, high = lesson.ages
    facts = _(
        "Teacher’s key · lesson {number} · ages {low}–{high} · {minutes} minutes · pairs: {pairs}"
    )
    facts = facts.format(
        number=lesson.number, low=low, high=high, minutes=MINUTES, pairs=lesson.pairs
    )
    yield Stack(title(lesson.question()), Say(facts), gap=0)
    materials = _("For each pair: {things}. A worksheet and an exit ticket for each child.")
    glance = (
        (_("Goal"), _(paper_of(lesson).goal)),
        (_("Answer"), f"{guess.text} {guess.solution.text}. {guess.solution.why}"),
        (_("You need"), materials.format(things=_(lesson.dice.materials))),
    )
    yield table((), [(Say(name, bold=True), text) for name, text in glance], [26])
    yield _plan(lesson)
    yield Stack(
        heading(_("What to expect")),
        _ranges(lesson),
        Say(_("Each range holds at least 95 times in 100.")),
    )
    yield Stack(heading(_("If the counts mislead")), Say(paper_of(lesson).if_it_misleads()))
    wrong = [(a.text, a.why) for a in guess.answers if a.why != guess.solution.why]
    if wrong:
        yield Stack(heading(_("Usual wrong answers")), table((), wrong, [52]))
    steps = ((str(n), each.text) for n, each in enumerate(lesson.explanation.insights(), 1))
    yield Stack(heading(_("Why?")), table((), steps, [8]))
    position = lesson.position()
    picture = state_picture(Edition(position.board, position.rules, look=lesson.look), position)
    words = Stack(heading(_("The game")), Say(_(lesson.explanation.game_prompt)))
    yield Beside(words, PictureBlock(picture, 46), widths=[0, 46], at_top=True)
    checks = (
        (each.text, Say(each.solution.text, bold=True)) for each in lesson.explanation.check()
    )
    yield Stack(heading(_("Check")), table((), checks, [0, 56]))
    ticket = paper_of(lesson).ticket()
    yield Stack(heading(_("Exit ticket")), Say(ticket.text), *ticket.blocks)


def _plan(lesson: Lesson) -> Stack:
    _ = lesson.translator
    minutes = paper_of(lesson).minutes
    why = _("Go through the steps together. Then the worksheet’s back.")
    if lesson.explanation.events():
        why = _("Sort the cards, and go through the steps. Then the worksheet’s back.")
    rolls = _(
        "Go from 10 to {count}, and ask first what will change. Without a screen, roll "
        "another round."
    )
    most = lesson.computer.batches[-1]
    steps = (
        (minutes.guess, _("Guess"), _("Read the story. Task 1, and count the hands.")),
        (minutes.dice, _("Real dice"), _("Task 2, in pairs.")),
        (minutes.pooling, _("Our class"), _("Add up the pairs’ counts. Compare with the guess.")),
        (minutes.computer, _("Computer"), rolls.format(count=decimal(most, _, 0))),
        (minutes.why, _("Why?"), why),
        (minutes.game, _("The game"), _("Play on from the position in the picture.")),
        (minutes.ticket, _("Check"), _("Ask the two questions, and hand out the exit ticket.")),
    )
    return timed_plan(steps, _)


def _ranges(lesson: Lesson) -> Stack:
    _ = lesson.translator
    rows = []
    for experiment in lesson.experiments():
        star = experiment.outcomes[experiment.star]
        name = experiment.title
        if len(lesson.experiments()) > 1:
            name += f": {star.label}"
        rows.append([name])
        for trials in (experiment.times, experiment.times * lesson.pairs):
            low, high = usual_range(trials, star.chance)
            rows[-1].append(
                _("{low} to {high} of {total}").format(low=low, high=high, total=trials)
            )
    return table(("", _("One pair"), _("Whole class")), rows, [0, 45, 45])
