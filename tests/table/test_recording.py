"""Saved games: what is written opens whole, and damage is named."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gobbitsch import Edition, GobbitschError, Rules
from gobbitsch.art.board.lineup import Goblin
from gobbitsch.cli import main
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.game.match import Match
from gobbitsch.table.saving.recording import LoadedGame, as_file, load_game
from gobbitsch.table.session.referee import Referee
from tests.support import DATA, at, boards, house_rules, play_on

SAMPLE = DATA / "games" / "format-1.json"


def read_game(text, players=None):
    return LoadedGame(text, "", players or {}).whole()


def referee_and_fault(text):
    loaded = read_game(text)
    return loaded.referee, loaded.fault


def reopened(referee):
    loaded = read_game(as_file(referee).decode())
    assert (loaded.fault, loaded.missing) == (None, [])
    return loaded.referee


def moments_of(referee):
    return [moment for game in referee.games for moment in game.moments]


def changed(change):
    content = json.loads(SAMPLE.read_text("utf-8"))
    change(content)
    return json.dumps(content)


def test_the_sample_of_format_1_opens_whole():
    loaded = load_game(SAMPLE)
    referee = loaded.referee
    assert loaded.fault is None
    assert (referee.edition.title, referee.edition.look.south.name) == ("Mias Höhle", "Zoë")
    assert referee.players == {"north": PLAYERS["runner"]}
    assert referee.now.match == Match("north", 2, ("north",))
    assert referee.now.state.position() == "south=c1,d2 north=d3 squig=b4 goeffel=middle turn=south"
    assert referee.now.state.dice == (5, 3)
    written, sample = json.loads(as_file(referee)), json.loads(SAMPLE.read_bytes())
    assert written | {"edition": None} == sample | {"edition": None}
    assert reopened(referee).edition == referee.edition
    referee.click("pass")
    assert str(referee.now.dice.draw(referee.now.state)) == "roll 2"


@settings(max_examples=30)
@given(
    boards(),
    house_rules,
    st.integers(-(2**70), 2**70),
    st.sampled_from([{}, {"north": PLAYERS["runner"]}]),
    st.booleans(),
    st.integers(0, 150),
)
def test_any_game_comes_back_with_its_undo_and_its_dice(board, rules, seed, players, real, clicks):
    referee = Referee(Edition(board, rules), Match("north"), seed, players, real_dice=real)
    play_on(referee, clicks, random.Random(seed))
    again = reopened(referee)
    assert again.games == referee.games
    assert (again.edition, again.players, again.real_dice) == (referee.edition, players, real)


@pytest.mark.parametrize("real", [False, True])
def test_undo_leaves_nothing_behind_in_the_file_or_in_the_counts(real):
    referee = Referee(Edition(rules=Rules(goblins=1)), Match(), 2, real_dice=real)
    while len(referee.games) < 2:
        play_on(referee, 1)
    play_on(referee, 10)
    while referee.can_undo:
        referee.undo()
        assert reopened(referee).games == referee.games
    assert len(referee.games) == 1


def test_the_goblin_that_was_picked_and_a_start_position_are_kept():
    referee = Referee(Edition(), Match(), 1, real_dice=True)
    referee.start_at(at("south=a1,wall,wall north=d4", first="north"))
    for control in (4, Goblin("south", 1)):
        referee.click(control)
    assert b'"roll 4, move wall d1 by 2"' in as_file(referee)
    assert reopened(referee).games == referee.games


def test_a_second_match_keeps_its_own_dice():
    referee = Referee(Edition(rules=Rules(goblins=1)), Match(wins_needed=1), 3)
    while not referee.now.dice.game:
        play_on(referee, 1)
    assert reopened(referee).games == referee.games


def test_a_player_of_the_users_own_is_named_when_it_is_not_there():
    def runner(state, rng):
        return state.options()[0]

    text = as_file(Referee(Edition(), Match(), 1, {"north": runner})).decode()
    assert read_game(text, {"south": runner}).referee.players == {"north": runner}
    assert (read_game(text).referee.players, read_game(text).missing) == ({}, ["runner"])


@pytest.mark.parametrize("bad", ["roll 9", "move a1 h8", "<b>", 7, None, ["pass"]])
def test_the_first_bad_step_is_named_and_the_game_is_offered_up_to_there(bad):
    whole = load_game(SAMPLE).referee
    turns = json.loads(SAMPLE.read_bytes())["games"][1]["turns"]
    good = sum(len(turn.split(",")) for turn in turns[:2])
    referee, fault = referee_and_fault(changed(lambda c: c["games"][1]["turns"].insert(2, bad)))
    assert str(fault).startswith(f"game 2, step {good + 1}: ")
    assert moments_of(referee) == whole.games[0].moments + whole.games[1].moments[: 1 + good]


@pytest.mark.parametrize("stride", [29, pytest.param(7, marks=pytest.mark.slow)])
def test_a_file_that_breaks_off_anywhere_among_its_games_gives_its_beginning(stride):
    text, whole = SAMPLE.read_text("utf-8"), moments_of(load_game(SAMPLE).referee)
    lengths = []
    for end in [*range(text.index('"turns": [') + 10, len(text) - 3, stride), len(text) - 3]:
        referee, fault = referee_and_fault(text[:end])
        assert "breaks off" in str(fault)
        assert moments_of(referee) == whole[: len(moments_of(referee))]
        lengths.append(len(moments_of(referee)))
    assert lengths == sorted(lengths)
    assert lengths[-1] == len(whole)


def test_a_score_that_the_steps_do_not_give_is_pointed_out():
    _, fault = referee_and_fault(changed(lambda content: content["score"].update(south=2, north=2)))
    assert str(fault) == "score: The score doesn’t fit the steps."


@pytest.mark.parametrize(
    ("key", "value", "told"),
    [
        ("format", 2, "format: This file has format 2"),
        ("seed", "7", "seed: This is missing or damaged."),
        ("wins_needed", 0, "wins_needed: This must be a whole number from 1 to 2"),
        ("players", {"south": "chlid", "north": "child"}, "players.south: .* mean “child”"),
        ("edition", ['fields = "12/34"'], "edition.fields"),
        ("games", [], "starter: This is missing"),
        ("games", [{"starter": "south", "start": "south=z9"}], "start: "),
    ],
)
def test_a_damaged_head_is_refused_with_its_key(key, value, told):
    with pytest.raises(GobbitschError, match=f"^{told}"):
        read_game(changed(lambda content: content.update({key: value})))


@given(st.data())
def test_no_value_anywhere_brings_another_kind_of_error(data):
    content = json.loads(SAMPLE.read_bytes())
    table = data.draw(st.sampled_from([content, content["players"], *content["games"]]))
    junk = st.none() | st.integers() | st.text(max_size=5) | st.floats()
    table[data.draw(st.sampled_from(sorted(table)))] = data.draw(
        junk | st.lists(junk, max_size=2) | st.dictionaries(st.text(max_size=2), junk, max_size=2)
    )
    try:
        told = read_game(json.dumps(content)).fault
    except GobbitschError as error:
        told = error
    assert told is None or str(told)


@pytest.mark.parametrize("text", ["", "[1]", '{"cells": []}', "1 2 3", '{"a":' * 100_000])
def test_other_files_are_no_saved_games(text):
    with pytest.raises(GobbitschError, match="not a saved game"):
        read_game(text)


def test_a_file_from_a_windows_editor_reads_alike_and_a_huge_one_is_refused(tmp_path):
    file, text = tmp_path / "game.json", SAMPLE.read_text("utf-8")
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        file.write_bytes(text.replace("\n", "\r\n").replace("roll", "Roll ").encode(encoding))
        assert as_file(load_game(file).referee) == as_file(load_game(SAMPLE).referee)
    file.write_text(text + " " * 1_000_000, "utf-8")
    with pytest.raises(GobbitschError, match="The limit is 1000 kB"):
        load_game(file)


def test_the_replay_command_prints_every_step_and_then_the_damage(tmp_path, capsys):
    assert main(["replay", str(SAMPLE), "--lang", "de"]) == 0
    lines = capsys.readouterr().out.splitlines()
    steps = [str(moment.step) for moment in moments_of(load_game(SAMPLE).referee) if moment.step]
    assert [line[2:18].strip() for line in lines if line.startswith("  ")] == steps
    assert (lines[0], lines[-1]) == ("Mias Höhle: Zoë gegen Flitz", "Noch nicht zu Ende gespielt.")

    damaged = tmp_path / "damaged.json"
    damaged.write_text(changed(lambda content: content["games"][1]["turns"].insert(0, "jump")))
    assert main(["replay", str(damaged)]) == 1
    output = capsys.readouterr()
    assert "won!" in output.out
    assert output.err.startswith(f"{damaged}, game 2, step 1: “jump” can't come next.")
