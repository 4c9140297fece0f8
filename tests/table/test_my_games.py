import json
import random

import pytest

from gobbitsch.base.keys import Key
from tests.support import DATA
from tests.table.playing import finished

SAMPLE = (DATA / "games" / "format-1.json").read_bytes()


@pytest.fixture
def games(home):
    for time, name in enumerate("abc", 1):
        home.store.write(Key("games", name), SAMPLE, time)
    return home.visit("play?view=games").wait()


def where(home):
    folders = ("games", "past-games", "deleted-games")
    return ["".join(sorted(home.store.names(folder))) for folder in folders]


def test_a_game_leaves_its_row_behind_and_undo_brings_it_back(home, games):
    [button] = games.controls("delete-game b")
    games.act(button).act(button)
    assert where(home) == ["ac", "", "b"]
    assert ["gob-gone" in row["class"] for row in games.html.select(".gob-listed")] == [0, 1, 0]
    games.click("Undo")
    assert where(home) == ["abc", "", ""]


def test_the_next_day_a_deleted_game_is_in_the_bin_until_that_is_emptied(home, games):
    games = games.click("delete-game a", "delete-game b").reload(home.restarted())
    games.click("Bin", "restore-game a", "Empty the bin", "No, keep it", "Empty the bin")
    assert where(home) == ["ac", "", "b"]
    games.click("Yes, empty it")
    assert where(home) == ["ac", "", ""]


def test_leaving_the_bin_ends_the_question_whether_to_empty_it(games):
    games.click("delete-game a", "Bin", "Empty the bin", "Back", "delete-game b", "Bin")
    assert not games.offers("Yes, empty it")


def test_a_game_that_went_on_after_it_was_deleted_is_not_replaced(home, games):
    table = home.visit("play?speed=instant&game=a").wait()
    games.click("delete-game a")
    state = table.play(3, random.Random(1)).page.screen.state
    games.click("Undo")
    assert table.reload().wait().page.screen.state == state
    assert set(home.store.names("games")) == {"a", "a-2", "b", "c"}


def test_one_list_has_unfinished_and_finished_games_and_those_that_were_put_away(home, games):
    home.store.write(Key("past-games", "put-away"), SAMPLE, 2.5)
    finished(home)
    games = home.visit("play?view=games&list=put-away").wait()
    latest, *older = (row["data-do"] for row in games.html.select(".gob-saved-game"))
    assert older == ["go-on c", "go-on put-away", "go-on b", "go-on a"]
    assert "won!" in games.controls(latest)[0].text
    assert games.click("look-back-on put-away").wait().html.select(".gob-account")


def test_back_leads_from_the_bin_to_the_games(games):
    assert games.click("Bin").text("h1") == "Bin"
    assert games.click("Back").offers("go-on a")


def test_of_many_games_only_a_page_is_read(home, monkeypatch):
    won = json.dumps(json.loads(SAMPLE) | {"score": {"south": 2}}).encode()
    for number in range(20):
        home.store.write(Key("games", f"old-{number}"), SAMPLE, number + 1)
        home.store.write(Key("past-games", f"done-{number}"), won, number + 1)
    read = set()
    reading = home.store.read
    monkeypatch.setattr(home.store, "read", lambda key: read.add(key) or reading(key))
    games = home.visit("play?view=games")
    assert len([key for key in read if key.folder != "settings"]) == 6
    while games.offers("Older"):
        games.click("Older")
    assert games.offers("go-on old-0")
