"""Every public argument is checked: a wrong one is named, and NumPy's numbers are taken."""

import inspect
import json
import random
from dataclasses import astuple

import numpy as np
import pypdfium2
import pytest

import gobbitsch
from gobbitsch import (
    Board,
    Edition,
    Game,
    GobbitschError,
    Look,
    Rules,
    State,
    Tally,
    TeamLook,
    odds,
    players,
)
from gobbitsch.cli import main
from tests.support import DATA

BOARD = Board.classic()
STATE = State.start().play("roll 1")
GAME = Game.play(seed=1, max_rounds=1)
REVIEW = GAME.review()
RESULTS = gobbitsch.simulate(games=3, seed=1, keep=True)
STANDINGS = gobbitsch.tournament(["random", "runner"], games=20, seed=1)

EXPORTED = [getattr(gobbitsch, name) for name in gobbitsch.__all__]
PUBLIC = [
    *(each for each in EXPORTED if inspect.isfunction(each)),
    *(
        getattr(module, name)
        for module in (gobbitsch.charts, odds, players)
        for name in module.__all__
    ),
    *(Board, Board.parse, BOARD.neighbours, BOARD.front_row, BOARD.__getitem__, Rules),
    *(Edition, Edition.load, Edition().save, Look, TeamLook, Tally.load),
    *(State.start, State.from_position, STATE.goblins, STATE.play, STATE.events, STATE.draw),
    *(Game, Game.play, Game.load, GAME.save, REVIEW.luck, REVIEW.cost, REVIEW.worst),
    *(RESULTS.wins, RESULTS.game, STANDINGS.lost_game, STATE.draw().save),
]
NEEDED = {
    "edition": None,
    "number": 1,
    "path": "out.pdf",
    "player": "random",
    "players": ["random", "runner"],
    "rng": random.Random(1),
    "state": STATE,
    "team": "south",
    "text": STATE.position(),
    "values": {},
}
# A refusal names these by the word that the docs use, and a step by itself.
NAMED_AS = {"number": "lesson|game", "against": "player", "spot": "field", "step": "2.5"}


@pytest.mark.parametrize(
    ("function", "name"),
    [
        pytest.param(each, name, id=f"{getattr(each, '__qualname__', each)}-{name}")
        for each in PUBLIC
        for name in inspect.signature(each).parameters
        if (each, name) != (players.champion, "rng")  # It draws only among equal options.
        and name != "mark"  # Any number will do.
    ],
)
def test_a_wrong_argument_is_refused_by_name(function, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    parameters = inspect.signature(function).parameters.values()
    given = {each.name: NEEDED.get(each.name) for each in parameters if each.default is each.empty}
    with pytest.raises(GobbitschError, match=NAMED_AS.get(name, f"^{name}: ")):
        function(**given | {name: 2.5})
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: STATE.goblins("South"), "Did you mean “south”"),
        (lambda: BOARD.front_row("South"), "Did you mean “south”"),
        (lambda: BOARD["B3"], "Did you mean “b3”"),
        (lambda: State.start(Rules(goblins=2)), "board: This must be a Board"),
        (lambda: gobbitsch.simulate(Rules()), "edition: This must be an Edition, a Board or"),
        (lambda: gobbitsch.tournament("runner"), "players: This must be a list"),
        (lambda: gobbitsch.simulate(games=True), "games: This must be a whole number"),
        (lambda: Rules(goblins=np.int64(9)), "from 1 to 8, not 9"),
        (lambda: Edition.load("a\0b"), "path: This must be the path of a file"),
    ],
)
def test_a_near_miss_is_explained(call, said):
    with pytest.raises(GobbitschError, match=said):
        call()


def test_numpys_values_are_stored_as_plain_ones():
    two = np.int64(2)
    rules = Rules(goblins=two, quick=np.True_, faces=np.arange(1, 7), die=np.str_("colours"))
    assert repr(rules) == repr(Rules(goblins=2, quick=True, die="colours"))
    assert json.dumps(astuple(rules))
    for rows in (np.array(BOARD.rows), [list(row) for row in np.array(BOARD.rows, np.uint8)]):
        assert json.dumps(Board(rows).rows) == json.dumps(BOARD.rows)
    how = dict.fromkeys(["games", "seed", "max_rounds", "cores"], 2)
    results = gobbitsch.simulate(keep=np.True_, **dict.fromkeys(how, two))
    assert (results, type(results.seed)) == (gobbitsch.simulate(**how), int)
    assert results.game(np.int8(1)) == results.game(1)
    assert Game.play(seed=two, max_rounds=two) == Game.play(seed=2, max_rounds=2)
    assert len(gobbitsch.tournament(np.array(["random", "runner"]), games=two, seed=two).wins) == 2
    assert type(gobbitsch.lesson(two, pairs=two, seed=two).tally.lesson) is int
    assert type(Tally.load(DATA / "tallies" / "lesson-1.csv", np.int64(1)).lesson) is int
    assert ">1234<" in STATE.draw(fields={"a1": np.int64(1234)})._repr_svg_()


def test_loose_arguments_that_have_a_clear_meaning_are_taken():
    results = gobbitsch.simulate(games=3, seed=True, progress=0)
    assert results == gobbitsch.simulate(games=3, seed=1, progress=None)
    assert players.runner(STATE, random) == players.runner(STATE, np.random.default_rng(1))
    assert BOARD.neighbours("middle") == BOARD.neighbours(spot="middle") == BOARD.middle_fields


def test_lessons_can_be_chosen_in_several_ways(tmp_path):
    def pages(lessons):
        path = tmp_path / "a.pdf"
        gobbitsch.print_lessons(None, path, lessons=lessons, only="worksheets", pairs=np.int8(1))
        return [
            page.get_textpage().get_text_range()
            for page in pypdfium2.PdfDocument(path.read_bytes())
        ]

    assert pages(2) == pages(np.int64(2)) == pages("2") == pages(np.array([2, 2])) == pages([2])
    assert pages("all") == pages(None) != pages(2)


@pytest.mark.parametrize("write", [gobbitsch.print_kit, gobbitsch.print_lessons])
def test_no_pdf_gets_the_name_of_another_format(write, tmp_path):
    how = {"only": "die" if write is gobbitsch.print_kit else "words", "pairs": np.int64(1)}
    with pytest.raises(GobbitschError, match=r"o.JPG: .* to a .jpg file"):
        write(None, tmp_path / "o.JPG", **how)
    write(None, tmp_path / "class 3.b", **how)
    assert [file.name for file in tmp_path.iterdir()] == ["class 3.b"]


@pytest.mark.parametrize("command", ["check", "replay", "simulate"])
def test_a_name_that_begins_with_a_tilde_is_a_file(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main([command, "~$board.xlsx"]) == 1
    assert "~$board.xlsx: There is no such file" in capsys.readouterr().err
    Edition(title="Mia").save("~mia.toml")
    assert Edition.load("~mia.toml").title == "Mia"
