"""The address, a reload and the browser's Back button agree with what the table shows."""

import random

import pytest

from gobbitsch.base.keys import Key
from gobbitsch.table.saving.recording import as_file
from tests.support import DATA
from tests.table.playing import begun
from tests.table.test_referee import played

SAMPLE = (DATA / "games" / "format-1.json").read_bytes()


def guided(home):
    return home.visit("play?speed=instant").click("Learn to play").play(3, random.Random(1))


@pytest.mark.parametrize(
    "address", ["play?game=new", "lesson-2?page=game&seed=1", "design?page=play&play.game=new"]
)
def test_look_back_makes_a_step_for_back(home, address):
    table = home.visit(f"{address}&speed=instant").play(3, random.Random(1))
    board = table.fields()
    assert table.history == []
    table.click("More", "Look back").wait().click("Earlier")
    assert len(table.history) == 1
    assert table.back().wait().html.select(".gob-playing")
    assert table.fields() == board


def test_a_refused_file_leaves_my_games_open(home):
    games = home.visit("play?view=games").upload("notes.txt", b"1234")
    assert games.address == "play?view=games"
    assert games.click("Bin", "Back").html.select(".gob-my-games")


def test_a_game_that_has_gone_leaves_the_guided_game_in_the_address(home):
    home.store.write(Key("games", "a"), SAMPLE)
    table = guided(home)
    board = table.fields()
    table.click("New game", "My games")
    (home.folder / Key("games", "a").file).unlink()
    assert table.click("go-on a").notice == "This game isn’t here any more."
    assert table.reload().click("Back", "Back to the game").fields() == board


def test_an_opened_file_leaves_the_guided_games_steps_behind(home):
    table = guided(home).click("New game", "My games").upload("a.json", SAMPLE).wait()
    assert table.html.select(".gob-playing")
    assert "steps" not in table.address


def test_a_long_game_is_waited_for_and_makes_one_step_for_back(home):
    referee = played(1, 150)
    home.store.write(Key("games", "long"), as_file(referee))
    table = home.visit("play?view=games").click("go-on long")
    assert table.page.screen.state is None
    assert table.wait().page.screen.state == referee.now.state
    assert table.history == ["play?view=games"]


def test_who_is_ahead_can_be_switched_on_again_after_an_error(home):
    table = begun(home).click("More", "Who is ahead?").wait()
    table.page.screen.recover()
    table.send().click("Who is ahead?")
    assert table.page.services.tasks.is_busy("lead")
