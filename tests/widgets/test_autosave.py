"""No game is lost: the table, its lobby and the store together."""

import errno
import json
import os

import pytest

from gobbitsch import Edition, Rules
from gobbitsch.game.match import Match
from gobbitsch.table import autosave
from gobbitsch.table.autosave import PAST, UNFINISHED, Autosave, load_game
from gobbitsch.table.referee import Referee
from tests.support import DATA, play_on
from tests.widgets.tables import click_on, new_table, started

SAMPLE = DATA / "games" / "format-1.json"


def stored(shelf=UNFINISHED):
    return [load_game(shelf.path(name)).referee.moments for name in shelf.names()]


def resumed(row=0):
    table = new_table()
    table.lobby.saved.games[row].button.click()
    return table


def test_every_step_and_every_undo_is_on_the_disk():
    table = started()
    assert stored() == []
    for _ in range(12):
        click_on(table)
        assert stored() == [table.referee.moments]
    table.sitting.tools.buttons["undo"].button.click()
    assert stored() == [table.referee.moments]


def test_a_new_table_goes_on_with_the_same_dice():
    first = click_on(started(north="runner"), 9)
    second = resumed()
    assert second.referee.moments == first.referee.moments
    assert click_on(second, 9).referee.moments == click_on(first, 9).referee.moments


def test_two_tables_with_one_game_never_overwrite_each_other():
    first = click_on(started(), 5)
    second = resumed()
    assert len(stored()) == 1
    click_on(second, 4)
    click_on(first, 1)
    assert sorted(stored(), key=len) == [first.referee.moments, second.referee.moments]


def test_a_game_that_another_table_has_taken_is_not_offered_twice():
    click_on(started(), 5)
    late = new_table()
    resumed()
    late.lobby.saved.games[0].button.click()
    assert "moved on to another table" in late.guard.notice.value
    late.lobby.saved.games[0].button.click()
    assert late.state


def test_a_finished_game_leaves_the_list_and_undo_brings_it_back():
    table = started(Edition(rules=Rules(goblins=1)))
    while not table.state.winner:
        click_on(table)
    assert (stored(), stored(PAST)) == ([], [finished := list(table.referee.moments)])
    table.sitting.tools.buttons["undo"].button.click()
    assert (len(stored()), stored(PAST)) == (1, [])
    while not table.state.winner:
        click_on(table)
    click_on(table, 3)
    assert (stored(), stored(PAST)) == ([table.referee.moments], [finished])


def test_the_list_is_newest_first_and_the_oldest_are_pruned(monkeypatch):
    monkeypatch.setattr(autosave, "MOST_KEPT", 5)
    for number in range(7):
        referee = Referee(Edition(title=f"No. {number}"), Match(), number)
        saver, before = Autosave(referee), set(UNFINISHED.names())
        play_on(referee, 1)
        saver.save()
        [name] = set(UNFINISHED.names()) - before
        os.utime(UNFINISHED.path(name), (number, 10**9 + number))
    saved = new_table().lobby.saved

    def listed():
        rows = zip(saved.games, saved.children[1:], strict=True)
        shown = [game for game, row in rows if "gob-hidden" not in row._dom_classes]
        return [game.button.description.split("\n")[1][:5] for game in shown]

    assert listed() == ["No. 6", "No. 5", "No. 4"]
    saved.older.button.click()
    assert listed() == ["No. 3", "No. 2"]
    saved.chests[0].button.click()
    assert (listed(), len(stored(PAST))) == (["No. 2"], 1)


@pytest.mark.parametrize(("code", "told"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_failing_disk_gives_a_notice_while_play_goes_on(monkeypatch, code, told):
    def refuse(_descriptor):
        raise OSError(code, os.strerror(code))

    table = click_on(started(), 2)
    last_saved = stored()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        click_on(table, 4)
        assert told in table.sitting.unsaved.value
        assert stored() == last_saved != [table.referee.moments]
    click_on(table)
    assert (table.sitting.unsaved.value, stored()) == ("", [table.referee.moments])


def test_a_data_folder_that_cannot_exist_stops_nothing(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("GOBBITSCH_DATA", str(tmp_path / "file"))
    table = click_on(started(), 3)
    assert "isn’t being saved" in table.sitting.unsaved.value
    assert table.guard.notice.value == ""


def test_a_damaged_autosave_is_offered_up_to_its_bad_step_and_kept():
    content = json.loads(SAMPLE.read_bytes())
    content["games"][1]["turns"].insert(1, "roll 7")
    UNFINISHED.save("mine", content)
    table = resumed()
    assert table.state is None
    assert "game 2, step " in table.lobby._fault.value
    table.lobby.accept.button.click()
    assert (len(table.referee.games()), stored()) == (2, [table.referee.moments])
    [kept] = UNFINISHED.path("mine").parent.glob("*.kept")
    assert json.loads(kept.read_bytes()) == content


def test_a_file_that_is_refused_leaves_the_game_alone():
    table = click_on(started(), 3)
    before = table.state
    table.sitting.tools.buttons["new"].button.click()
    table.lobby.opener.take("<b>.json", b"1 2 3")
    assert "&lt;b&gt;.json: This is not a saved game." in table.guard.notice.value
    assert table.state == before
    table.lobby.opener.take("mia.json", SAMPLE.read_bytes())
    assert table.referee.moments == load_game(SAMPLE).referee.moments
    assert len(stored()) == 2
