"""Files that can't be read for a moment, and work that can't be saved for a while."""

import random
import shutil

import pytest

from tests.lessons.test_screen import cells, counted
from tests.saves.test_backup import files
from tests.support import DATA


@pytest.mark.parametrize("words", ["/tallies/", "/tallies"], ids=["file", "folder"])
def test_an_unreadable_tally_is_left_alone_and_read_when_it_is_back(home, offline, words):
    counted(home)
    before = files(home)
    offline.add(words)
    page = home.restarted().visit("lesson-1?page=class")
    assert "can’t be read right now" in page.notice
    assert "Access is denied" in page.type("type-cell 1 1", "9").text(".gob-news")
    offline.clear()
    assert cells(page.wait(6)) == ["Mia", *"546735"]
    assert not page.text(".gob-unreadable")
    assert files(home) == before


def test_typing_goes_on_in_a_tally_that_becomes_unreadable(home, offline):
    page = counted(home)
    offline.add("/tallies/")
    assert "isn’t saved yet" in page.type("type-cell 1 1", "9").notice
    offline.clear()
    assert not page.wait(6).notice
    page = page.reload(home.restarted())
    assert (cells(page), cells(page, 1)[1]) == (["Mia", *"546735"], "9")
    assert not list(home.folder.glob("*/*.kept"))


def test_an_unreadable_board_is_left_alone_and_listed_when_it_is_back(home, offline, monkeypatch):
    monkeypatch.setattr("gobbitsch.computer.fairness._MOST_GAMES", 400)
    home.visit("design").click("choose paint.face 6", "paint a1").page.close()
    before = files(home)
    offline.add("/designs/")
    later = home.restarted()
    later.visit("design").click("choose paint.face 5", "paint b1").page.close()
    page = later.visit("design?page=boards")
    assert "can’t be read right now" in page.notice
    offline.clear()
    assert (page.wait(6).offers("My board 1"), page.notice) == (True, "")
    assert files(home) == before


def test_a_game_whose_file_is_unreadable_for_a_moment_stays_one_game(home, offline):
    table = home.visit("play?game=new").play(3, random.Random(1))
    offline.add("/games/")
    table.play(3, random.Random(1))
    offline.clear()
    assert not table.wait(6).notice
    assert len(files(home)) == 1
    assert table.reload(home.restarted()).wait().fields() == table.fields()


def test_unsaved_work_is_saved_after_its_page_has_closed(home, full_disk):
    counted(home).page.close()
    home.clock.wait(60)
    full_disk.undo()
    home.clock.wait(6)
    assert cells(home.restarted().visit("lesson-1?page=class")) == ["Mia", *"546735"]


def test_another_open_page_shows_and_drops_the_notice(home, request):
    other = home.visit("print")
    disk = request.getfixturevalue("full_disk")
    counted(home)
    assert "The disk is full." in other.wait(1).notice
    disk.undo()
    assert not other.wait(6).notice


def test_emptying_the_bin_removes_the_kept_file_of_a_damaged_game(home):
    (home.folder / "games").mkdir()
    text = (DATA / "games" / "format-1.json").read_bytes()
    (home.folder / "games" / "old.json").write_bytes(text[:-200])
    home.visit("play?game=old").click("answer-damage true").page.close()
    assert len(list(home.folder.glob("games/*.kept"))) == 1
    home.visit("play?view=games").click("Delete", "Bin", "Empty the bin", "Yes, empty it")
    assert files(home) == {}


def test_emptying_the_bin_removes_the_kept_files_of_that_board_alone(home):
    home.visit("design").click("choose paint.face 6", "paint a1")
    [board] = home.folder.glob("designs/*")
    for name in (board.stem, "another"):
        shutil.copy(board, board.with_name(f"{name}.1a2b3c.kept"))
    home.visit("design?page=boards").click("Delete", "Empty the bin", "Yes, empty it")
    assert list(files(home)) == ["another.1a2b3c.kept"]
