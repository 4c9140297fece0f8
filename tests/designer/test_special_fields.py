import json
import random
from dataclasses import replace

import pytest

from gobbitsch import Board, Edition, Rules
from gobbitsch.cli import main
from gobbitsch.computer.fairness import measure
from gobbitsch.designer import fair_boards
from gobbitsch.designer.candidate_boards import mirrored, scattered, tidy_board
from gobbitsch.designer.draft import Draft
from gobbitsch.designer.fair_boards import changes, make_fair, surprise
from gobbitsch.designer.remarks import remarks
from gobbitsch.game.special.fields import SPECIAL_KINDS, SpecialFields
from gobbitsch.game.terms import FACES
from tests.designer.test_fairness import EN, found_by
from tests.designer.test_screen import painted, stored

BUBBLE = ".gob-paint-bubble"
CAVE = Board.parse("1234/5612/3456/1234", rocks=["a1"], bushes=["d2"], tunnels=[("a2", "d4")])


def ringed(page):
    return {each["id"][-2:] for each in page.html.select('[id^="gob-figure-ring"]')}


def test_special_fields_are_painted_named_and_removed(home):
    page = home.visit("design").click("Rock", "paint a1", "Bush", "paint d2")
    page.click("Tunnel", "paint a2", "paint d4")
    assert stored(home).board == CAVE
    assert {"a1: a rock", "d2: 6, a bush", "a2: 3, tunnel A to d4"} <= {*page.fields()}
    page.click("Remove", "paint a1", "paint d2", "paint d4")
    assert stored(home).board == Board.classic()
    assert stored(page.click("Undo", "Undo", "Undo").home).board == CAVE


@pytest.mark.parametrize("kind", SPECIAL_KINDS)
def test_each_kind_of_field_is_painted_stored_and_mirrored(home, kind):
    home.visit("design").click(kind.title(), "paint a2", "paint d3")
    board = stored(home).board
    assert board.special == SpecialFields.of_kind(kind, "a2", "d3")
    assert Board.parse(str(board)) == board
    assert [each.special for each in mirrored(board)] == [board.special]


def test_a_face_replaces_a_rock_and_leaves_a_bush(home):
    page = home.visit("design", Edition(CAVE)).click("Rock")
    painted(painted(page, 5, "a1"), 5, "d2")
    board = stored(home, Edition(CAVE)).board
    assert (board.rocks, board.bushes, board["a1"], board["d2"]) == ((), ("d2",), 5, 5)


def test_a_tunnel_shows_its_entrance_and_where_it_may_come_out(home):
    page = home.visit("design").click("Tunnel")
    assert "two ends" in page.text(BUBBLE)
    [first] = page.controls("paint a1")
    page.act(first).act(first)  # This is a double tap.
    assert (page.text(BUBBLE), ringed(page)) == ("Now tap where the tunnel comes out.", {"a1"})
    exits = {each["data-do"][-2:] for each in page.html.select(".gob-target")}
    assert exits == {"a3", "a4", "b4", "c1", "c4", "d1", "d2", "d3", "d4"}
    assert "side by side" in page.click("paint a2").text(BUBBLE)
    assert page.html.select("#gob-figure-entrance")
    assert not page.click("paint a1").html.select("#gob-figure-entrance")
    assert not page.click("paint a1", "Rock").html.select("#gob-figure-entrance")
    assert stored(home) == Edition()


@pytest.mark.parametrize(
    ("brush", "taps", "reason", "rings"),
    [
        ("Rock", "b2", "b2 is a middle field", "b2"),
        ("Tunnel", "c3", "c3 is a middle field", ""),
        ("Rock", "a1 b1 c1 d1", "Rocks block the whole wall", "a1 b1 c1 d1"),
        ("Rock", "a2 b1", "No goblin can walk from the middle to a1", "a1"),
        ("Tunnel", "a1 a4 a4", "a4 has room for only one", ""),
        ("Tunnel", "a1 a4 b1 b4 c1 c4 d1", "3 tunnels at most", "a1 a4 b1 b4 c1 c4"),
    ],
)
def test_a_refused_tap_changes_nothing_and_is_explained(home, brush, taps, reason, rings):
    *allowed, refused = (f"paint {field}" for field in taps.split())
    page = home.visit("design").click(brush, *allowed)
    before = stored(home)
    assert reason in page.click(refused).text(BUBBLE)
    assert (ringed(page), stored(home), page.notice) == ({*rings.split()}, before, "")


def test_a_size_sets_special_fields_aside_and_they_return_also_with_undo(home):
    start = Edition(CAVE)
    page = home.visit("design", start).select("Columns", "3")
    assert page.text(BUBBLE).startswith("2 rocks, bushes or tunnels don’t fit")
    small = Draft(home.store, start).design
    assert small.set_aside == SpecialFields.of(bushes=["d2"], tunnels=[("a2", "d4")])
    page.click("Rock", "paint a2", "Undo")
    assert Draft(home.store, start).design == small
    assert stored(page.click("Undo").home, start) == start
    page = page.click("Redo").reload()
    assert "don’t fit" in page.text(".gob-remarks")
    assert stored(page.select("Columns", "4").home, start) == start


def test_undo_keeps_another_pages_rock_and_the_squigs_name(home):
    one = home.visit("design").click("Rock", "paint a1")
    home.visit("design").click("Rock", "paint d4")
    other = Draft(home.store, Edition())
    other.edit(lambda edition: replace(edition, look=replace(edition.look, squig="Bob")))
    edition = stored(one.click("Undo").home)
    assert (edition.board.rocks, edition.look.squig) == (("d4",), "Bob")
    other.undo()
    assert stored(home).look.squig == ""


def test_only_a_board_with_mirrored_special_fields_is_mirrored():
    assert mirrored(CAVE) == []
    [turned] = mirrored(Board.parse("1234/5612/3456/1111", rocks=["a1", "d4"]))
    assert turned == Board.parse("1114/6543/3456/1111", rocks=["a1", "d4"])


@pytest.mark.parametrize("search", [make_fair, surprise])
def test_a_search_changes_faces_but_no_special_field(search, few_games, monkeypatch):
    monkeypatch.setattr(fair_boards, "_EFFORT", 100_000)
    board = found_by(search, Edition(CAVE)).board
    assert changes(CAVE, board)
    assert (board.special, board["a1"]) == (CAVE.special, CAVE["a1"])


@pytest.mark.slow
def test_a_lopsided_cave_is_made_fair_with_its_special_fields():
    cave = Edition(CAVE.painted({"b1": 3, "d1": 3}), Rules(goblins=2, north_goblins=4))
    found = found_by(make_fair, cave)
    assert (found.fair, found.board.special) == (True, CAVE.special)
    assert {*changes(cave.board, found.board)} & {*CAVE.walkable_fields}
    assert found.board["a1"] == CAVE["a1"]
    fresh = measure(Edition(found.board, Rules(goblins=2)), 100_000, 7)
    assert fresh.south.share == pytest.approx(0.5, abs=0.015)


@pytest.mark.slow
def test_a_surprise_keeps_the_childs_special_fields():
    found = found_by(surprise, Edition(CAVE, Rules(goblins=2)))
    assert (found.fair, found.board.special) == (True, CAVE.special)


def test_a_surprise_may_bring_every_kind_and_gives_both_teams_the_same():
    boards = [scattered(Board([[1] * 5] * 5), random.Random(seed)) for seed in range(20)]
    assert {key for board in boards for key in board.special.by_key()} == {*SpecialFields._fields}
    assert not all(board.special for board in boards)
    assert all(map(mirrored, boards))


def test_faces_are_found_for_a_board_with_fewer_fields_than_faces():
    corridor = Board.parse("111/111/111", rocks=["a1", "a2", "a3", "c1", "c2", "c3"])
    board = tidy_board(corridor, FACES, random.Random(1))
    assert (board.rocks, board.lot_fields) == (corridor.rocks, ())


def test_remarks_ignore_a_rocks_face_and_know_the_easy_jump():
    board = Board.parse("1234/5312/3451/6234", rocks=["a1"])
    assert remarks(Edition(board), EN)[0].text == "No field shows a 6."
    rules = Rules(faces=(1, 2, 3, 4, 5, 5), easy_jump=True)
    assert not [each for each in remarks(Edition(board, rules), EN) if "die" in each.text]


def test_check_shows_special_fields(capsys, tmp_path):
    Edition(CAVE, Rules(easy_jump=True)).save(tmp_path / "cave.toml")
    main(["check", str(tmp_path / "cave.toml")])
    told = " ".join(capsys.readouterr().out.split())
    assert "1 | # 2 3 4" in told
    assert "rocks: a1 bushes: d2 tunnels: a2-d4 easy_jump = true" in told
    main(["check", str(tmp_path / "cave.toml"), "--json"])
    assert json.loads(capsys.readouterr().out)["tunnels"] == [["a2", "d4"]]
