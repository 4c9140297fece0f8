"""The computer players at the table, and the names that everyone goes by."""

import random
import re

import pytest
from babel.messages.pofile import read_po

from gobbitsch import Edition
from gobbitsch.computer.champion import PATIENCE, champion
from gobbitsch.computer.roster import PLAYERS, choice_of
from gobbitsch.game.match import Match
from gobbitsch.table.saving.recording import LoadedGame, as_file
from gobbitsch.table.session.referee import Referee
from tests.support import ROOT
from tests.table.playing import begun


def test_the_computer_never_plays_under_a_childs_name(home):
    home.visit("play").type("write south", "Mia").type("write north", "Ben")
    start = home.visit("play")
    start.click("choose north_player runner")
    assert (start.text(".gob-pairing"), start.offers("write north")) == ("Mia against Dash", False)
    assert start.click("Learn to play").text(".gob-name") == "Mia Coal"
    assert start.click("New game", "Let’s go!").text(".gob-name") == "Mia Dash"
    start.click("New game", "choose north_player child")
    assert start.text(".gob-pairing") == "Mia against Ben"


def test_a_saved_game_names_the_computer_in_todays_language(home):
    begun(home, "north_player=champion&lang=de").play(2, random.Random(1))
    games = home.visit("play?view=games").wait()
    assert games.text(".gob-saved-game b") == "Chalk against Queen Grizel"
    games.act(games.html.select_one(".gob-saved-game")).wait()
    assert games.text(".gob-name") == "Chalk Queen Grizel"


def test_the_name_boxes_say_whose_they_are_and_the_easiest_player_says_so(home):
    start = home.visit("play")
    assert start.text(".gob-pair label") == "Name (cap) Name (helmet)"
    assert start.click("choose north_player random").text(".gob-about").startswith("Easy")


def test_no_verb_has_to_agree_with_a_teams_name():
    name = r"(?<!of )(?<!by )(?<!von )(?<![Ff]ür )\{(team|roller)\}"
    agreeing = {"en": rf"{name}(’s| (is|has|often|\w+s)\b)", "de": rf"{name}( \w+t\b| kann|, du)"}
    with (ROOT / "gobbitsch" / "base" / "locale" / "de.po").open("rb") as file:
        messages = [m for m in read_po(file) if m.id and not m.pluralizable]
    shown = [m for m in messages if not any("drawing" in place for place, _line in m.locations)]
    assert [m.id for m in shown if re.search(agreeing["en"], m.id)] == []
    assert [m.string for m in shown if re.search(agreeing["de"], m.string)] == []


@pytest.mark.parametrize("games", [2, pytest.param(100, marks=pytest.mark.slow)])
def test_the_queen_never_passes_for_more_than_a_few_rounds(games):
    longest = 0
    for seed in range(games):
        referee, rng = (
            Referee(Edition(), Match("south", 1), seed, {"north": champion}),
            random.Random(seed),
        )
        passes = 0
        while not (state := referee.now.state).winner:
            if question := referee.computers_question():
                step = choice_of(*question)
                if passes == PATIENCE:  # She does the same in a game that is opened anew.
                    again = LoadedGame(as_file(referee).decode()).whole().referee
                    assert choice_of(*again.computers_question()) == step
                passes = passes + 1 if step == "pass" else 0
                longest = max(longest, passes)
            elif state.chances():
                step = referee.now.dice.draw(state)
            else:
                step = PLAYERS["random"](state, rng)
            referee.replay_step(step)
    assert longest == PATIENCE
