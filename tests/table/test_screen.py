import random
from fractions import Fraction

import pytest

from gobbitsch import Board, Edition, Rules, odds
from gobbitsch.base.translator import Translator
from gobbitsch.base.wording import of_so_many
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.table.options import TableOptions
from tests.table.playing import SEEDED, begun, finished, game_of


def test_the_start_panel_sets_the_game_and_outlasts_a_reload(home):
    start = home.visit("play").click("The long way").select("Goblins in a team", "2")
    start.click("Colours", "Quick: three dice", "Match: two wins", "choose north_player runner")
    start = start.type("write south", "Zoë").click("Dash first")
    game = game_of(start.reload().click("Let’s go!"))
    assert game.edition.title == "The long way"
    assert (game.edition.rules.goblins, game.edition.rules.quick) == (2, True)
    assert (game.edition.rules.die, game.edition.look.south.name) == ("colours", "Zoë")
    assert (game.players, game.now.match.wins_needed) == ({"north": PLAYERS["runner"]}, 2)
    assert game.now.state.first == "north"


def test_a_name_that_is_too_long_is_refused_and_kept(home):
    start = home.visit("play").type("write south", "x" * 31).click("Let’s go!")
    assert "limit is 30" in start.notice
    assert start.value("write south") == "x" * 31


@pytest.mark.parametrize(
    "choices",
    [
        "goblins=1&real_dice=true",
        pytest.param("die=colours&quick=true&lang=de", marks=pytest.mark.slow),
        pytest.param("north_player=champion&wins=2", marks=pytest.mark.slow),
    ],
)
def test_a_game_is_played_to_its_end_and_looked_back_on(home, choices):
    check_the_end_and_the_look_back(begun(home, choices).play(2000, random.Random(1)))


@pytest.mark.parametrize(
    ("choices", "game"),
    [
        pytest.param("", {"goblins": 4}, marks=pytest.mark.slow),
        pytest.param("", {"goblins": 4, "real_dice": True}, marks=pytest.mark.slow),
        ("lang=de", {"die": "colours", "quick": True}),
        ("", {"players": {"north": PLAYERS["champion"]}, "wins": 2}),
    ],
    ids=["classic", "real dice", "quick", "match"],
)
def test_any_game_ends_and_is_looked_back_on(home, choices, game):
    check_the_end_and_the_look_back(finished(home, choices, **game))


def check_the_end_and_the_look_back(table):
    winner = table.page.screen.state.winner
    assert table.html.select_one(".gob-turn")["class"].count(f"gob-{winner}")
    assert table.text(".gob-banner h2") in table.heard("Tell")[-1]["story"]
    end = table.fields()
    table.click("choose view look-back").wait()
    assert len(table.html.select(".gob-account tr")) == 3
    assert table.type("slide", "0").fields() != end
    assert table.reload().wait().value("slide") == "0"


def test_undo_brings_the_same_dice(home):
    table = begun(home).play(9, random.Random(1))
    while not table.html.select(".gob-target"):
        table.play(1, random.Random(1))
    before = table.fields(), table.text(".gob-sentence b")
    after = table.play(3, random.Random(2)).fields()
    while (table.fields(), table.text(".gob-sentence b")) != before:
        table.undo()
    assert table.play(3, random.Random(2)).fields() == after


def test_a_roll_tumbles_and_gives_nothing_away_meanwhile(home):
    table = home.visit("play", table=SEEDED).click("Let’s go!", "Roll")
    assert (table.text(".gob-sentence"), table.offers("Roll")) == ("The die is rolling …", False)
    assert [effect["sound"] in table.media for effect in table.heard("PlaySound")] == [True]
    assert "Chalk rolled" in table.wait(1).text(".gob-sentence")


@pytest.mark.parametrize("calm", [False, True])
def test_figures_move_unless_the_system_asks_for_calm(home, calm):
    table = home.visit("play", table=SEEDED).send(device={"calm": calm, "muted": calm})
    table.click("Let’s go!").play(8, random.Random(1))
    assert any(effect["keyframes"] for effect in table.heard("Animate")) is not calm
    assert bool(table.heard("PlaySound")) is not calm


def test_reading_aloud_needs_a_voice_of_the_device(home):
    table = begun(home).click("More", "Read aloud")
    assert "no English voice" in table.notice
    table.send(device={"has_voice": True}).click("Read aloud")
    assert table.heard("Remember") == [{"kind": "Remember", "muted": False, "reads_aloud": True}]
    assert "your turn" in table.heard("Tell")[-1]["sentence"]


def test_new_game_can_be_taken_back(home):
    table = begun(home).play(7, random.Random(1))
    board = table.fields()
    assert table.click("New game", "Back to the game").fields() == board


def test_a_computer_answers_and_undo_takes_back_only_the_childs_choice(home):
    table = begun(home, "north_player=runner").play(8, random.Random(1))
    assert set(table.page.screen.state.goblins("north")) != {"wall"}
    state = table.undo().wait().page.screen.state
    assert (state.turn, state.chances()) == ("south", {})


def test_two_computers_play_the_same_game_with_the_same_seed(home):
    options = TableOptions(3, {"south": PLAYERS["random"], "north": PLAYERS["runner"]})
    one, other = (begun(home, "goblins=1", options).wait(600) for _ in range(2))
    assert one.offers("tap again")
    assert game_of(one).games == game_of(other).games


def test_the_chances_are_the_exact_odds(home):
    table = begun(home).click("Chances")
    chance = odds.usable_roll(table.page.screen.state)
    assert chance == Fraction(26, 27)
    assert of_so_many(chance, Translator("en")) in table.text(".gob-odds")


def test_a_hint_lights_a_step_and_the_bar_shows_who_is_ahead(home):
    table = begun(home)
    while not table.offers("Hint"):
        table.click("Roll")
    assert table.click("Hint").wait().html.select(".gob-hinted")
    shares = table.click("More", "Who is ahead?").wait().html.select(".gob-lead span")
    assert sum(int(each["title"].split()[-1].rstrip("%")) for each in shares) == 100


def test_the_rules_open_at_the_page_that_matters_and_follow_the_house_rules(home):
    table = begun(home, "tries=2").click("Rules")
    assert Rules().tries != 2
    assert "up to 2 tries" in table.text(".gob-rule")
    assert table.click("Next").text(".gob-rule h2") == "Attack 2 / 6"
    assert not table.click("Close").html.select(".gob-rule-book")


def test_the_guided_game_outlasts_a_reload_and_leads_to_a_real_one(home):
    table = home.visit("play?speed=instant").click("Learn to play").play(5, random.Random(1))
    board = table.fields()
    table = table.reload()
    assert table.fields() == board
    assert "Now you know the game" in table.play(200, random.Random(1)).text(".gob-sentence")
    assert table.click("tap again").offers("Let’s go!")
    assert not home.store.names("games")


def test_the_rule_book_has_a_page_on_special_fields_only_if_the_board_has_some(home):
    bushy = Edition(Board(Board.classic().rows, bushes=["a2"]))
    assert "bush" in home.visit("play?game=new&rules=fields", bushy).text(".gob-rule-book")
    assert not home.visit("play?game=new&rules=fields").text(".gob-rule-book")
