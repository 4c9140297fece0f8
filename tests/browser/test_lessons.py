"""Each lesson, clicked through as its teacher would."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from gobbitsch import Edition
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import decimal
from gobbitsch.lessons.curriculum import LESSONS
from gobbitsch.lessons.tally_file import read_tally
from tests.browser.lab import press_start
from tests.browser.player import downloaded
from tests.printing.reading import text
from tests.servers import serving
from tests.support import DATA

OVERFLOW = "page => page.querySelector('.gob-lesson').offsetHeight - innerHeight"


@pytest.mark.parametrize(("number", "lang"), [(n, ("de", "en")[n % 2]) for n in LESSONS])
def test_a_lesson_from_guess_to_check(visit, app, number, lang):
    _ = Translator(lang)
    lesson, page = LESSONS[number](Edition(), _), visit(f"{app.url}&lang={lang}")
    guess, shown = lesson.guess(), page.locator(".gob-leaf:visible")

    def go_on():
        assert page.locator("#rendered_cells").evaluate(OVERFLOW) <= 0
        leaf = shown.get_attribute("class")
        page.click(".gob-onwards button")
        expect(shown).not_to_have_attribute("class", leaf)

    page.click(f".gob-door-lesson-{number}")
    shown.get_by_role("button", name=guess.answers[0].text, exact=True).click()
    assert guess.solution.why not in page.content()
    go_on()
    expect(shown).to_contain_text(lesson.task()[0])
    go_on()

    experiment = lesson.experiments()[0]
    shown.locator(".gob-line input").nth(1 + experiment.star).fill("1")
    expect(shown.locator(".gob-faulty")).to_have_count(1)
    expect(shown.locator(".gob-sums")).to_contain_text(lesson.expectation(experiment, 1))
    expect(shown.locator(".gob-guesses")).to_contain_text(f"{guess.answers[0].text} 1")
    go_on()

    if number == 4:
        page.click(".gob-tap-b2")
    for times in (1, 10, 100, 10_000):
        page.click(f".gob-times-{times} button")
    expect(shown.locator(".gob-lead-in")).to_contain_text(decimal(10_111, _, 0))
    shown.locator(".gob-afresh button").click()
    expect(shown.locator(".gob-lead-in")).not_to_contain_text(decimal(10_111, _, 0))
    go_on()

    for event in lesson.events():
        expect(shown.locator(".gob-lead-in")).to_contain_text(event.text)
        page.click(f".gob-place-{len(event.faces)} button")
    if lesson.events():
        go_on()
    for insight in lesson.insights():
        page.click(".gob-reveal button")
        expect(shown.locator(".gob-lead-in")).to_have_text(insight.text)
    page.click(".gob-reveal button")
    expect(shown.locator(".gob-guesses")).to_contain_text(guess.solution.text)
    go_on()

    shown.locator(".gob-roll button").click()
    expect(shown.locator(".gob-tumbling").first).to_be_attached()
    go_on()
    for index, question in enumerate(lesson.check()):
        asked = shown.locator(".gob-quiz").nth(index)
        for answer in question.answers:
            asked.get_by_role("button", name=answer.text, exact=True).click()
            expect(asked.locator(".gob-feedback")).to_contain_text(answer.why)
    go_on()
    assert lesson.question() in text(*pypdfium2.PdfDocument(downloaded(page, ".gob-leaf-paper a")))
    expect(page.locator(".gob-notice").first).to_have_text("")


def test_an_uploaded_tally_survives_a_reload_and_exports(visit, tmp_path):
    sample, lesson = DATA / "tallies" / "lesson-1.csv", LESSONS[1](Edition(), Translator("en"))
    with serving(tmp_path, "play") as server:
        page = visit(server.page("voila/render/en/lesson-1.ipynb"))
        for upload in (True, False):
            page.click(".gob-tab-class button")
            page.click("text=From or to a spreadsheet")
            if upload:
                with page.expect_file_chooser() as chooser:
                    page.click(".gob-opener button:visible")
                chooser.value.set_files(sample)
            expect(page.locator(".gob-sums")).to_contain_text("Sixes: 19 of 120.")
            exported = downloaded(page, ".gob-small-link a").read_text("utf-16")
            assert read_tally(exported, lesson) == read_tally(sample.read_text("utf-8"), lesson)
            page.reload()


def test_run_all_in_lab_gives_no_answer_away(visit, lab):
    page = visit(lab.page("lab/tree/en/lesson-3.ipynb"), 1280, 1600)
    press_start(page)
    expect(page.locator(".jp-InputPrompt", has_text="[2]")).to_be_visible()
    expect(page.locator(".gob-leaf")).to_contain_text("Snip wants to get off his wall")
    assert "26" not in page.locator(".jp-Notebook").inner_text()
