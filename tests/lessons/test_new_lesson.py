"""A seventh lesson needs its folder and its line in `LESSONS`, and nothing else."""

import io
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

import gobbitsch
from gobbitsch import Tally
from gobbitsch.lessons import units
from gobbitsch.lessons.curriculum import LESSONS
from tests.lessons.test_tablets import Room
from tests.printing.reading import text

QUESTION = "Is odd as likely as even?"


@pytest.fixture(autouse=True)
def seventh(monkeypatch, request):
    """The folder `odd_or_even` lies beside these tests, and is found as if it lay in `units`."""
    monkeypatch.setattr(units, "__path__", [*units.__path__, str(request.path.parent)])
    monkeypatch.setitem(LESSONS, 7, "odd_or_even")


def words_in(pdf):
    return " ".join(" ".join(text(page).split()) for page in pypdfium2.PdfDocument(pdf))


def test_its_door_opens_it_and_next_leads_through_every_tab(home):
    page = home.visit().wait()
    assert "Seven lessons about chance" in page.text()
    assert f"7 · {QUESTION}" in page.text("#lessons")
    assert page.click("go lesson-7").text("h1") == f"7 · {QUESTION}"
    for words in ("Roll 10 times.", "Type in each", "Show me"):
        assert words in page.click("Next").wait(1).text()
    assert "Odd: 0 of 0" in page.click("Extras").wait(1).text()
    for words in ("Wait for", "Which"):
        assert words in page.click("Next").wait(1).text()
    assert "For all seven lessons" in page.click("Next").text()
    assert (
        "of 111"
        in page.click("Computer", "roll-more 100", "roll-more 10", "roll-more 1").wait().text()
    )


def test_a_pupils_code_fills_its_tally_which_is_stored(home):
    Room(home, 7).rolling().click(*["odd"] * 6, *["even"] * 4)
    [file] = home.folder.glob("tallies/lesson-7-*.json")
    assert (Tally.load(file, lesson=7).columns, gobbitsch.lesson(7).tally.counts) == (
        ("odd", "even"),
        ((6, 4),),
    )
    assert home.restarted().visit("lesson-7?page=class").value("type-cell 0 1") == "6"


def test_it_has_sheets_and_a_place_in_the_unit_plan(home, tmp_path):
    _name, pdf = home.visit("lesson-7?page=paper").wait().download("Download the PDF")
    assert QUESTION in words_in(io.BytesIO(pdf))
    gobbitsch.print_lessons(None, tmp_path / "7.pdf", lessons=7, only="keys,test,plan")
    printed = words_in(tmp_path / "7.pdf")
    for words in (
        "Key · lesson 7",
        "Exit ticket 7",
        "up to seven lessons",
        "1, 2, 3, 4, 7",
        "1a–7b",
    ):
        assert words in printed


def test_the_server_knows_its_address_and_screens_load_only_what_they_need():
    program = """
import re, sys
from gobbitsch.lessons.curriculum import LESSONS
LESSONS[7] = "odd_or_even"
from gobbitsch.base.data_folder import data_folder
from gobbitsch.hosts.server import handlers, serve
from tests.screens import Home

def loaded(start):
    return any(name.startswith(start) for name in sys.modules)

print([n for n in range(10) if re.fullmatch(handlers.SCREENS, f"lesson-{n}")])
home = Home(data_folder())
home.visit()
print(loaded("gobbitsch.lessons.units"), loaded("gobbitsch.lessons.lesson"))
home.visit("lesson-1?page=paper")
print(loaded("gobbitsch.lessons.units"), loaded("reportlab"))
"""
    root = Path(__file__).parents[2]
    said = subprocess.check_output([sys.executable, "-c", program], text=True, cwd=root)
    assert said.splitlines() == ["[1, 2, 3, 4, 5, 6, 7]", "False False", "True False"]
