"""Back up and Restore, between two computers."""

import gzip
import json
import random

import pytest

from gobbitsch.saves import backup
from tests.screens import Home
from tests.support import DATA


def files(home):
    return {file.name: file.read_bytes() for file in home.folder.glob("[!s]*/*.*")}


def made_backup(home):
    return home.visit("backup").download("Back up")[1]


def restored(home, data):
    return home.visit("backup").upload("mine.gobbitsch", data).wait(1)


def report(home, data):
    return restored(home, data).text("[role=status]")


def go_two_ways(game, twin):
    """Play on at two tables that show the same game, until one has passed and the other moved."""
    while not game.offers("tap pass"):
        game.play(1, random.Random(2))
        twin.play(1, random.Random(2))
    game.click("tap pass").wait()
    twin.play(2, random.Random(2))
    assert twin.fields() != game.fields()


def packed(**content):
    return gzip.compress(json.dumps({"format": 1, **content}).encode(), mtime=0)


@pytest.fixture
def other(tmp_path):
    return Home(tmp_path)


@pytest.fixture
def game(home):
    """With a design and a tally beside it."""
    home.visit("design").click("choose paint.face 6", "paint a1").page.close()
    home.visit("lesson-1?page=class").type("type-cell 0 0", "Zoë")
    return home.visit("play?game=new&speed=instant&goblins=1").play(5, random.Random(1))


def test_everything_moves_with_its_times_and_only_once(home, game, other):
    (home.folder / "designs" / "old.1a2b3c.kept").write_bytes(b"\xff damaged")
    data = made_backup(home)
    assert "Added: 1 game, 1 board and 1 class." in restored(other, data).text()
    assert files(other) == files(home)
    assert other.store.names("games") == pytest.approx(home.store.names("games"), abs=1e-3)
    assert report(other, data) == "Already here: 1 game, 1 board and 1 class."
    assert game.reload(other).wait().fields() == game.fields()


def test_a_game_that_only_went_further_stays_one_game(home, game, other):
    earlier = made_backup(home)
    game.play(2000, random.Random(1))
    restored(home, earlier)
    for data in (earlier, made_backup(home)):
        restored(other, data)
    assert files(other) == files(home)
    for each in (home, other):
        assert [len(each.store.names(folder)) for folder in ("games", "past-games")] == [0, 1]


def test_a_game_that_went_two_ways_becomes_two_games_once(home, game, other):
    restored(other, made_backup(home))
    go_two_ways(game, other.visit(game.address))
    for _ in range(2):
        assert "2 games" in restored(home, made_backup(other)).text()
    assert game.fields() == game.reload().wait().fields()


def test_work_that_a_full_disk_refused_is_in_the_backup(home, other, full_disk):
    home.visit("lesson-1?page=class").type("type-cell 0 0", "Zoë")
    data = made_backup(home)
    full_disk.undo()
    assert "1 class tally" in restored(other, data).text()


def test_a_restore_is_whole_though_the_page_is_left_at_once(home):
    games = [{"name": f"games/{number}.json", "time": 1, "text": "{}"} for number in range(150)]
    home.visit("backup").upload("many.gobbitsch", packed(files=games)).click("Home")
    assert len(files(home)) == 150


def test_a_backup_says_what_it_could_not_read(home, game, offline):
    for words in ("/tallies", "/tallies/lesson-1"):
        offline.clear()
        offline.add(words)
        page = home.restarted().visit("backup").click("Back up")
        assert "This backup is not complete." in page.notice
        assert words in page.notice.replace("\\", "/")
        assert "is ready" not in page.text()


def test_a_class_that_cannot_be_read_is_not_restored_over(home, game, offline):
    data = made_backup(home)
    before = files(home)
    offline.add("/tallies/")
    assert "Not everything could be restored." in restored(home.restarted(), data).notice
    offline.clear()
    assert files(home) == before


def test_any_file_name_goes_along_and_hidden_files_do_not(home, game, other):
    [saved] = home.folder.glob("games/*")
    saved.rename(saved.with_name("Mia’s & Tom’s game.json"))
    for folder in ("games", "classes", "tallies", "designs"):
        (home.folder / folder / "._x.json").write_bytes(b"\0\5\x16\7")
    assert report(other, made_backup(home)) == "Added: 1 game, 1 board and 1 class."
    assert not home.visit("lesson-1?page=classes").notice
    assert not list(home.folder.glob("*/*.kept"))


def test_the_notice_about_unsaved_work_makes_the_backup(home, other, full_disk):
    page = home.visit("lesson-1?page=class").type("type-cell 0 0", "Zoë")
    _name, data = page.download("Back up")
    assert not page.click("Close").notice
    full_disk.undo()
    assert report(other, data) == "Added: 1 class."


def test_format_1_opens(home):
    page = restored(home, (DATA / "backups" / "format-1.gobbitsch").read_bytes())
    assert "1 game 1 board 1 class 1 class tally" in page.text()
    assert home.visit("lesson-1?page=class").value("type-cell 0 0") == "Zoë"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a backup"),
        (b'{"format": 1}', "not a backup"),
        (packed(files=[])[:-9], "breaks off"),
        (packed(files=7), "damaged"),
        (packed(format=2), "Update it"),
        (packed(files=[{"name": "games/../../x.json", "time": 1, "text": ""}]), "games/../../x"),
        (packed(files=[{"name": "games/a.json", "time": 1e99, "text": ""}]), "games/a.json"),
        (packed(files=[{"name": "games/a.json", "time": 1, "text": 1}]), "damaged"),
        (gzip.compress(bytes(61_000_000), 1, mtime=0), "The limit is 60000 kB"),
        (bytes(backup.LARGEST_BACKUP + 1), "The limit is 5000 kB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_changes_nothing(home, data, cause):
    notice = restored(home, data).notice
    assert notice.startswith("mine.gobbitsch")
    assert cause in notice
    assert files(home) == {}
