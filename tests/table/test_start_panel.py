"""Boards are picked by their pictures, and a game that can't end says so."""

from gobbitsch import Edition, Rules
from gobbitsch.game.editions.examples import EXAMPLES

PICKER = ".gob-board-picker"
ENDLESS = "the game may never end"


def picked(start):
    return start.text(f"{PICKER} [aria-pressed=true]")


def test_each_board_has_its_name_and_a_picture_of_its_own(home):
    start = home.visit("play").wait()
    names = [each.text for each in start.html.select(f"{PICKER} button")]
    assert names == ["The classic board", "Colours", *(example.title for example in EXAMPLES)]
    pictures = {each["data-picture"] for each in start.html.select(f"{PICKER} img")}
    assert len(pictures) == len(names)


def test_a_picked_board_is_played_and_a_second_tap_drops_nothing(home):
    start = home.visit("play").click("The maze").select("Goblins in a team", "2").click("The maze")
    assert picked(start.reload()) == "The maze"
    state = start.click("Let’s go!").page.screen.state
    assert state.board.rocks
    assert state.rules.goblins == 2


def test_colours_is_the_first_board_with_the_colour_die(home):
    start = home.visit("play").click("The maze")
    start.act(start.controls("Colours")[0])
    assert picked(start) == "Colours"
    assert picked(start.click("The classic board")) == "The classic board"
    start.act(start.controls("Colours")[0])
    assert start.click("Let’s go!").page.screen.record.edition == Edition(
        rules=Rules(die="colours")
    )


def test_a_die_with_which_no_game_ends_gets_a_warning(home):
    start = home.visit("play", Edition(rules=Rules(faces=(1,) * 6))).wait()
    assert ENDLESS in start.text()
    assert ENDLESS not in start.click("The maze").wait().text()
    assert ENDLESS in start.click("The classic board").wait().text()
    assert ENDLESS not in home.visit("play?faces=1,2,3,4,6,6").wait().text()
