"""Two children at one tablet, or one against the computer."""

import random
import re
import shutil
from collections import Counter

import pytest

from gobbitsch import Edition, Rules
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.figures import marks, portraits
from gobbitsch.base.keys import Key
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.game.match import Match
from gobbitsch.game.phase import Phase
from gobbitsch.table.options import TableOptions
from gobbitsch.table.saving.recording import as_file
from gobbitsch.table.session.referee import Referee
from gobbitsch.ui.media import picture_medium
from tests.support import DATA, at
from tests.table.playing import begun, finished, game_of, state_of


def seated(home, position, *steps, choices="speed=instant", rules=None, **options):
    state = at(position, **(rules or {}))
    for step in steps:
        state = state.play(step)
    edition = Edition(state.board, state.rules)
    return home.visit(f"play?{choices}", edition, table=TableOptions(7, position=state, **options))


def until_a_choice(table):
    while not table.html.select(".gob-target"):
        table.click("Roll")
    return table


def test_face_to_face_both_read_along_and_each_plays_at_their_own_wall(home):
    table = begun(home, "face_to_face=true")
    for _ in range(12):
        places = {each.find_parent(class_="gob-place") for each in table.html.select(".gob-next")}
        assert {place["id"] for place in places if place} == {f"gob-{state_of(table).turn}s-place"}
        waiting = table.text(".gob-watching .gob-sentence")
        assert re.search(r"(Now playing:|Thinking time for) (Chalk|Coal)( …|\.)$", waiting)
        table.play(1, random.Random(1))


def test_face_to_face_only_the_child_who_rolled_is_told_why_it_failed(home):
    choices = "face_to_face=true&real_dice=true"
    table = begun(home, choices).click("tap 5")
    assert "Tap what you rolled" in table.text(".gob-souths .gob-sentence")
    assert table.text(".gob-norths .gob-sentence") == "Chalk can’t use a 5. Now playing: Chalk."
    table.click("tap 5", "tap 5")
    assert table.text(".gob-norths .gob-sentence").startswith("Chalk can’t use a 5.")
    assert table.text(".gob-souths .gob-sentence").endswith("last try. Now playing: Coal.")


def test_against_the_computer_the_childs_wall_is_at_the_bottom(home):
    def corner(table):
        return table.html.select_one('[data-do="tap a1"]')["style"]

    usual = begun(home, "north_player=runner")
    turned = begun(home, "south_player=runner")
    assert corner(turned) == usual.html.select_one('[data-do="tap d4"]')["style"]
    assert Pitch(Edition(), "north").wall("north") == Pitch(Edition()).wall("south")


def test_a_goblin_is_dragged_only_to_where_it_can_go(home):
    table = seated(home, "south=a2,b1 north=wall squig=d3 goeffel=d4", "roll 1")
    goblin = table.html.select_one('[data-drag="drag b1"]')
    before = state_of(table)
    for onto in ("tap c1", "tap a1"):
        assert state_of(table) == before
        goblin = table.html.select_one('[data-drag="drag b1"]')
        table.send(do=goblin["data-drag"], when=int(goblin["data-when"]), text=onto)
    assert set(state_of(table).south) == {"a1", "a2"}


def test_brisk_rolls_the_further_tries_and_the_attack_and_each_is_seen(home):
    duel = "south=a1,c1 north=a2,b1,c2,d1 squig=b4 goeffel=b4"
    table = seated(home, duel, choices="speed=instant&brisk=true")
    rng = random.Random(1)
    by_itself = Counter()
    while by_itself[Phase.ROLL] < 4 or by_itself[Phase.ATTACK_ROLL] < 2:
        table.act(rng.choice(table.html.select(".gob-next[data-when]:not(.gob-pass)")))
        while table.html.select("[data-hurry]"):
            seen = state_of(table)
            assert not table.offers("Roll")
            assert state_of(table.wait(0.45)) == seen != state_of(table.wait(0.06))
            by_itself[seen.phase] += 1
        assert not table.offers("Roll") or state_of(table).tries == 3


def test_a_tap_hurries_an_animation_and_chooses_nothing(home):
    def seconds_to_rest(table):
        start = home.clock.seconds
        while table.html.select("[data-hurry]"):
            table.wait(0.05)
        return home.clock.seconds - start

    patient, hasty = (home.visit("play?game=new", table=TableOptions(7)) for _ in range(2))
    usual = seconds_to_rest(patient.click("Roll"))
    assert seconds_to_rest(hasty.click("Roll").send(do="hurry").send(do="hurry")) < usual / 3
    assert state_of(hasty.send(do="hurry")) == state_of(patient)


def test_undo_after_a_roll_asks_before_it_takes_the_other_childs_move(home):
    table = until_a_choice(begun(home))
    before = state_of(table)
    table.play(1, random.Random(1)).click("Undo")
    assert state_of(table) == before
    assert table.text(".gob-sentence span") == "The last move of Chalk is taken back."
    rolled = state_of(table.play(1, random.Random(1)).click("Roll"))
    assert table.click("Undo").text(".gob-sentence b") == "Take back the last move of Chalk?"
    assert state_of(table.click("No, play on")) == rolled
    assert state_of(table.click("Undo", "Yes, take it back")) == before


def test_undo_goes_back_to_the_last_game_of_a_match(home):
    table = finished(home, wins=2)
    end = state_of(table)
    assert state_of(table.click("tap again", "Undo")) == end
    assert table.text(".gob-sentence span") == "Back to the last game."
    table.click("tap again", "Roll", "Undo")
    assert table.text(".gob-sentence b") == "Go back to the last game?"
    assert state_of(table.click("Yes, take it back")) == end


def test_undo_takes_back_a_real_roll_for_the_squig(home):
    table = begun(home, "real_dice=true")
    while state_of(table).turn != "squig":
        table.play(1, random.Random(1))
    before = state_of(table)
    assert state_of(table.play(1, random.Random(1)).click("Undo")) == before
    assert table.text(".gob-sentence span") == "That roll is taken back."


def test_the_start_shows_few_buttons_and_remembers_the_last_choices(home):
    start = home.visit("play").click("choose north_player runner", "Colours")
    assert len(start.html.select("button:not(details *, .gob-board-picker *)")) <= 9
    again = home.restarted().visit("play")
    assert again.text(".gob-pairing, summary") == "Chalk against Dash More choices Colours"
    assert game_of(again.click("Let’s go!")).players == {"north": PLAYERS["runner"]}
    other = home.visit("play", Edition(rules=Rules(tries=2)))
    assert other.text(".gob-pairing") == "Chalk against Coal"


def test_the_stored_choices_of_format_1_are_read(home):
    shutil.copytree(DATA / "settings" / "format-1", home.folder / "settings")
    assert home.visit("play").text(".gob-pairing") == "Zoë against Dash"


def test_a_hint_stays_until_the_move_is_complete(home):
    table = seated(home, "south=a2,b1 north=wall squig=b2 goeffel=a1", "roll 1")
    reason = table.click("Hint").wait().text(".gob-sentence")
    assert table.html.select("#gob-figure-glow")
    table.click("tap a1")
    assert table.text(".gob-sentence") == reason == "Take the Göffel!"
    table.act(table.html.select_one(".gob-candidate.gob-hinted"))
    assert (state_of(table).carrier, table.html.select(".gob-hinted")) == ("south", [])


@pytest.mark.parametrize(("winner", "pose"), [("south", "sad"), ("north", "cheering")])
def test_the_opponents_face_shows_who_has_won(home, winner, pose):
    position = {
        "south": "south=b4 north=wall goeffel=b4",
        "north": "south=wall north=b1 goeffel=b1",
    }
    players = {"north": PLAYERS["runner"]}
    table = seated(home, f"{position[winner]} squig=d2 turn={winner}", "roll 6", players=players)
    face = table.play(1, random.Random(1)).html.select_one(".gob-card.gob-north img")
    assert face["data-picture"] == picture_medium(portraits.with_sweatband(pose)).name


@pytest.mark.slow
def test_the_opponents_face_takes_a_hit_a_loss_and_a_win(home):
    poses = ("standing", "cheering", "benched", "sad")
    names = {picture_medium(portraits.with_sweatband(pose)).name: pose for pose in poses}
    seen = set()
    for seed in range(4):
        table = begun(home, "north_player=runner", TableOptions(seed))
        while not state_of(table).winner:
            face = table.play(1, random.Random(1)).html.select_one(".gob-card.gob-north img")
            seen.add(pose := names[face["data-picture"]])
        assert pose == ("cheering" if state_of(table).winner == "north" else "sad")
    assert seen == set(poses)


def test_the_look_back_draws_both_moves_and_a_game_starts_from_there(home):
    table = finished(home, goblins=2)
    [name] = home.store.names("past-games")
    table.click("Look back").wait().act(table.html.select_one("#gob-costliest"))
    state = table.page.screen.inner.moment.state
    head, chosen, better = (line.text.strip() for line in table.html.select(".gob-told p"))
    assert head.endswith(f"Rolled: a {state.dice[0]}")
    assert chosen.startswith({"south": "Chalk chose: ", "north": "Coal chose: "}[state.turn])
    assert better.startswith("Better: ")
    assert table.html.select("details:not([open]) .gob-account")
    assert len(table.html.select('[id^="gob-figure-badge"]')) == 2
    board = table.fields()
    table = table.click("Try it again from here").reload().wait()
    assert table.fields()[:16] == board
    assert table.html.select(".gob-next[data-when]")
    assert (len(home.store.names("games")), list(home.store.names("past-games"))) == (1, [name])


def test_the_dice_card_counts_only_what_a_child_rolled(home):
    referee = Referee(Edition(), Match("south", 1), 7, {"north": PLAYERS["runner"]}, real_dice=True)
    referee.start_at(at("south=b3 north=wall squig=d1 goeffel=b3"))
    home.store.write(Key("games", "short"), as_file(referee))
    table = home.visit("play?speed=instant&game=short").wait()
    rng = random.Random(1)
    by_hand = 0
    while not state_of(table).winner:
        by_hand += bool(table.html.select(".gob-by-hand"))
        table.play(1, rng)
    assert table.text(".gob-expected b") == f"{by_hand} rolls by hand"
    assert game_of(table).games[-1].rolls.total() > by_hand


@pytest.mark.parametrize("team", ["south", "north"])
def test_naming_a_colour_lights_the_wall_and_no_hand_points_at_it(home, team):
    position = {
        "south": "south=b4 north=wall goeffel=b4",
        "north": "south=wall north=b1 goeffel=b1",
    }
    table = seated(home, f"{position[team]} squig=d2 turn={team}", rules={"die": "colours"})
    assert "pick a colour for the wall" in table.text(".gob-sentence")
    assert table.html.select("#gob-figure-ring-goal")
    assert picture_medium(marks.finger()).name not in table.media


def test_two_teams_of_one_name_go_by_their_hats(home):
    table = begun(home, "south=Mia&north=mia")
    assert table.text(".gob-name") == "Mia (cap) mia (helmet)"
    assert table.text(".gob-sentence").startswith("Mia (cap), it’s your turn")


def test_the_opponents_on_show_are_those_of_the_child(home):
    start = home.visit("play?south_player=runner")
    assert start.text(".gob-who [aria-pressed=true]") == "Dash"
    assert "only watch" in start.click("choose north_player random").text(".gob-who")
