import shutil
from dataclasses import replace

import pytest

from gobbitsch import Board, Edition, GobbitschError, Rules
from gobbitsch.game.editions.board_code import read_code, write_code
from gobbitsch.saves.designs import Design, draft_key, my_boards, save_design
from tests.designer.test_screen import painted
from tests.fuzzing import read_packed
from tests.support import DATA

SAMPLE = Edition.load(DATA / "editions" / "format-1.toml")
CAVE = Edition(Board.parse("123/456/612"), Rules(goblins=2), title="Cave")
SITE = "https://school.example/game/"


def kept(home):
    return [board.design.edition for board in my_boards(home.restarted().store, str).values()]


def titles(page):
    return [each["value"] or each["placeholder"] for each in page.html.select(".gob-shelf input")]


@pytest.fixture
def cave(home):
    key = draft_key(home.store, CAVE)
    save_design(home.store, key, Design.of(CAVE))
    return key.name


def test_nothing_replaces_a_board(home):
    page = painted(home.visit("design"), 6, "a1")
    [mine] = kept(home)
    page.click("My boards", "New board", "My boards", "use-example 0", "My boards")
    page.upload("cave.txt", b"123\n456\n612").click("Surprise me").wait()
    page.click("Surprise me").wait()
    assert len(kept(home)) == 6
    assert mine in kept(home)
    assert CAVE.board in [edition.board for edition in kept(home)]


def test_old_drafts_of_all_editions_are_entries(home, cave):
    shutil.copy(DATA / "designs" / "format-1.json", home.folder / "designs" / "draft-6c445cb0.json")
    assert set(titles(home.visit("design?page=boards"))) == {"Cave", SAMPLE.title}


def test_copy_rename_delete_and_undo(home, cave):
    page = home.visit("design?page=boards").click("Copy").type(f"rename-board {cave}", "Den")
    assert titles(page) == ["Den", "Cave (copy)"]
    [delete] = page.controls(f"delete-board {cave}")
    page.act(delete).act(delete)
    assert (titles(page), len(page.html.select(".gob-design-card"))) == (["Cave (copy)"], 2)
    assert titles(page.click("Undo")) == ["Den", "Cave (copy)"]
    page = page.click(f"delete-board {cave}").reload(home.restarted())
    page.click("Bring back: Den")
    assert {edition.title for edition in kept(home)} == {"Den", "Cave (copy)"}


def test_a_board_without_a_title_keeps_its_number(home):
    page = home.visit("design?page=boards").click(
        "New board", "My boards", "New board", "My boards"
    )
    older = page.html.select(".gob-shelf input")[1]
    assert titles(page.act(older, text="Cave")) == ["My board 2", "Cave"]
    assert titles(page.click("Delete")) == ["My board 2"]


def test_two_tabs_work_on_two_boards(home, cave):
    one = home.visit("design")
    other = home.visit("design?page=boards").click("New board")
    painted(one.reload(), 5, "a1")
    painted(other.reload(), 4, "a1")
    assert {(each.title, each.board["a1"]) for each in kept(home)} == {("Cave", 5), ("", 4)}


def test_play_print_and_learn_offer_the_boards(home, cave):
    assert len(home.visit("play").click("Cave").click("Let’s go!").fields()) == 9
    printing = home.visit("print").select("Board", "Cave").wait()
    assert printing.download("Download the PDF")[0].startswith("gobbitsch-cave-kit-")
    lesson = home.visit("lesson-2?page=classes").select("Board", "Cave")
    assert lesson.page.screen.room.lesson.edition == CAVE
    assert lesson.reload().text("h1").endswith("· Cave")


def test_print_follows_a_board_that_another_tab_changes(home, cave):
    printing = home.visit("print").select("Board", "Cave")
    home.visit("design?page=look").type("type-title", "Den").wait()
    assert printing.download("Download the PDF")[0].startswith("gobbitsch-den-kit-")


@pytest.mark.parametrize(
    "file", sorted((DATA / "boards" / "spreadsheets").iterdir()), ids=lambda f: f.name
)
def test_a_spreadsheet_opens_as_a_new_board(home, cave, file):
    home.visit("design?page=boards").upload(file.name, file.read_bytes()).wait(0.02)
    assert [edition.board for edition in kept(home)] == [Board.classic(), CAVE.board]


def test_the_site_shares_a_link_and_the_app_a_code_and_neither_has_more(home, cave):
    address = "design?page=files&token=secret&class=4b&lang=de"
    in_site = home.visit(address, site_url=SITE)
    assert in_site.text("textarea") == f"{SITE}#/shared?code={write_code(CAVE)}"
    assert in_site.html.select(".gob-qr")
    assert home.visit(address).text("textarea") == write_code(CAVE)


def test_a_shared_board_is_played_and_printed_without_being_kept_and_is_kept_once(home):
    address = f"shared?code={write_code(CAVE)}"
    assert len(home.visit(address).click("Play it", "Let’s go!").fields()) == 9
    assert home.visit(address).click("Print it").value("write title") == "Cave"
    assert kept(home) == []
    one, other = home.visit(address), home.visit(address)
    one.click("Keep it")
    assert other.click("Keep it", "Change it").offers("paint c3")
    assert kept(home) == [CAVE]


@pytest.mark.parametrize(
    "message", ["{}", SITE + "#/shared?code={}", "Look!\n<{}> is my board", " {} \n"]
)
def test_a_code_is_read_however_it_is_passed_on(home, message):
    code = write_code(SAMPLE)
    for typed in (code, code.upper(), f"{code[:70]}\r\n{code[70:]}"):
        page = home.visit("design?page=boards").type("paste-board", message.format(typed))
        assert page.text(".gob-fairness h2") == SAMPLE.title
    assert kept(home) == [SAMPLE]


def test_a_code_of_format_1_is_read():
    assert read_code((DATA / "editions" / "format-1.code").read_text()) == SAMPLE


def test_a_bad_code_gets_the_messages_of_a_file(home):
    code = write_code(replace(CAVE, title="A long title"))
    assert "its end is missing" in home.visit(f"shared?code={code[:-20]}").notice
    assert "format 2" in home.visit(f"shared?code={code.replace('1x', '2x', 1)}").notice
    for data, refusal in ((b" " * 10**7, "limit is 100 kB"), (b'fields = "127"', "not a face")):
        with pytest.raises(GobbitschError, match=refusal):
            read_packed(data)
