import shutil
from dataclasses import replace

from gobbitsch import Board, Edition
from gobbitsch.designer.draft import Draft
from gobbitsch.saves.designs import Design
from tests.support import DATA


def test_resizing_keeps_what_was_painted():
    design = Design.of(Edition()).resized(8, 8)
    design = design.with_board(design.edition.board.painted({"h8": 3, "a1": 6}))
    small = design.resized(3, 3)
    assert small.edition.board == Board.parse("561/345/623")
    assert small.resized(8, 8) == design


def test_undo_and_redo_with_typing_as_one_step(home):
    draft = Draft(home.store, Edition())
    draft.change(lambda design: design.resized(5, 4))
    for title in ("M", "Mi", "Mia"):
        draft.edit(lambda edition, title=title: replace(edition, title=title), typing="title")
    draft.undo()
    assert (draft.edition.title, draft.edition.board.width) == ("", 5)
    draft.redo()
    assert draft.edition.title == "Mia"
    draft.undo()
    draft.undo()
    assert (draft.edition, draft.can_undo) == (Edition(), False)
    draft.change(lambda design: design.resized(3, 3))
    assert not draft.can_redo


def test_a_draft_comes_back_with_its_hidden_fields(home):
    draft = Draft(home.store, Edition())
    draft.change(lambda design: design.with_board(Board.classic().painted({"d4": 1})).resized(3, 3))
    assert Draft(home.store, Edition()).design == draft.design
    assert Draft(home.store, Edition(title="Other")).edition.board == Board.classic()


def test_format_1_opens_whole(home):
    (home.folder / "designs").mkdir()
    shutil.copy(DATA / "designs" / "format-1.json", home.folder / "designs" / "draft-6c445cb0.json")
    draft = Draft(home.store, Edition())
    assert draft.edition == Edition.load(DATA / "editions" / "format-1.toml")
    assert draft.design.resized(4, 4).edition.board.rows[0] == (1, 2, 3, 4)
