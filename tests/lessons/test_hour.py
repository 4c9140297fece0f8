"""Each lesson's core fits the hour, and the screen, the key and the docs follow it."""

from pathlib import Path

import pytest

from gobbitsch.lessons.curriculum import LESSONS
from gobbitsch.lessons.lesson import ACTIVITIES, MINUTES
from gobbitsch.lessons.paper.options import LEVELS
from gobbitsch.lessons.paper.task import When
from gobbitsch.lessons.paper.teachers_key import teachers_key
from gobbitsch.lessons.paper.worksheet import back_tasks
from gobbitsch.lessons.questions import cloze
from tests.lessons.sheets import unit, words
from tests.lessons.sweeps import sweep

DOCS = Path(__file__).parents[2] / "docs" / "teaching.md"


@pytest.mark.parametrize("number", LESSONS)
def test_the_core_fits_and_next_follows_it(home, number):
    core, handing_out, tidying_up = unit()[number - 1].hour
    assert len(core) <= 4
    assert min(handing_out, tidying_up) >= 3
    assert handing_out + sum(core.values()) + tidying_up == MINUTES
    page = home.visit(f"lesson-{number}")
    opened = [page.text(".gob-core[aria-pressed=true]")]
    while page.text("#gob-on") == "Next":
        opened.append(
            page.act(page.html.select_one("#gob-on")).text(".gob-core[aria-pressed=true]")
        )
    assert opened == [ACTIVITIES[each] for each in core]
    assert page.click("Extras").text(".gob-extra[aria-pressed=true]")
    row = ", ".join(f"{ACTIVITIES[each]} {minutes}" for each, minutes in core.items())
    assert f"| {number} | {row} |" in DOCS.read_text(encoding="utf-8")


def test_a_back_begins_with_a_short_core():
    for lesson in unit():
        for level in LEVELS:
            in_core = [task.when is When.CORE for task in back_tasks(lesson, level)]
            assert in_core == sorted(in_core, reverse=True)
            assert 1 <= sum(in_core) <= (3 if level == "easy" else 2)


def test_the_key_names_the_tasks_for_each_time_even_if_some_are_left_out():
    whole = words(teachers_key(unit()[0], "usual"))
    for told in ("42–45 Tidy up", "tasks 3 and 4.", "finishers: task 5.", "Homework: task 6."):
        assert told in whole
    shorter = words(teachers_key(unit()[0], "usual", left_out={3, 5}))
    assert ("task 3." in shorter, "Homework: task 4." in shorter) == (True, True)
    assert "early finishers" not in shorter


@pytest.mark.parametrize("lang", sweep("de", ["en", "de"]))
def test_why_ends_in_the_sentence_to_remember(home, lang):
    for lesson in unit(lang)[:5]:
        explanation = lesson.explanation
        sentence = cloze(explanation.remember())
        assert sentence.answer.isalpha()
        step = len(explanation.insights()) + 1
        page = home.visit(f"lesson-{lesson.number}?page=why&why.step={step}&lang={lang}")
        assert page.html.select_one(".gob-scene")["aria-label"] == sentence.whole
