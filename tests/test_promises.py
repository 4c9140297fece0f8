"""A program that uses all of docs/reference.md. What stands here must never need a change."""

import json
import shlex
from fractions import Fraction

import ipywidgets
import pytest

import gobbitsch
from gobbitsch import Board, Edition, GobbitschError, IllegalStepError, Rules, State, odds
from gobbitsch.cli import main
from tests.support import DATA

GRID = "1 2 3 4 / 5 6 1 2 / 3 4 5 6 / 1 2 3 4"


def test_the_engine():
    board = Board.parse(GRID)
    assert board == Board(board.rows) == Board.classic()
    assert (board.width, board.height, len(board.fields), board["b3"]) == (4, 4, 16, 6)
    assert set(board.middle_fields) == {"b2", "b3", "c2", "c3"}
    assert set(board.neighbours("a1")) == {"a2", "b1"}
    assert "d4" in board.front_row("north")

    rules = Rules(goblins=2, tries=3, squig_tries=3, hit_on=3, quick=False, must_move=False)
    state = State.start(board, rules, first="south")
    assert set(state.chances().values()) == {Fraction(1, 6)}
    assert state.events("roll 3")
    moved = state.play("roll 3").play("move wall c1")
    assert State.from_position(moved.position(), board, rules, first="south") == moved
    assert (moved.turn, moved.winner, moved.won_by, moved.carrier) == ("north", None, None, None)
    assert (moved.squig, moved.goeffel) == ("middle", "middle")
    assert (set(moved.goblins("south")), moved.board, moved.rules) == ({"c1", "wall"}, board, rules)
    assert (odds.usable_roll(state), odds.jump(state)) == (Fraction(26, 27), 0)
    assert odds.hit(state) == Fraction(2, 3)
    assert set(odds.squig_lands(state)) >= set(board.middle_fields)
    with pytest.raises(IllegalStepError) as refusal:
        state.play("pass")
    assert isinstance(refusal.value, GobbitschError | ValueError)


def test_the_screens_fit_into_a_box(tmp_path):
    edition = Edition(Board.parse(GRID), Rules(goblins=2), title="Mia")
    edition.save(tmp_path / "mia.toml")
    assert Edition.load(tmp_path / "mia.toml") == edition
    table = gobbitsch.play(edition, lang="de", seed=1, speed="fast", south=None, north="runner")
    workshop = gobbitsch.workshop(tmp_path / "mia.toml", lang="en")
    shop = gobbitsch.print_shop(edition.board, lang="en")
    lesson = gobbitsch.lesson(1, edition, pairs=10, lang="de", seed=1)
    assert len(ipywidgets.VBox([table, workshop, shop, lesson]).children) == 4
    assert (table.state, workshop.edition) == (None, edition)


def test_paper(tmp_path):
    kit = {"only": ["board"], "die": "colours", "ink": "outline", "large": True, "tokens": "discs"}
    gobbitsch.print_kit(Edition(), tmp_path / "kit.pdf", pairs=2, paper="letter", lang="de", **kit)
    gobbitsch.print_lessons(None, tmp_path / "one.pdf", lessons=[1], pairs=9, paper="a4", lang="en")
    assert [file.read_bytes()[:4] for file in tmp_path.iterdir()] == [b"%PDF"] * 2


def test_a_seed_brings_the_same_games():
    how = {"first": "alternate", "max_rounds": 500, "cores": 1, "progress": False}
    results = gobbitsch.simulate(games=2000, south="runner", north="camper", seed=1, **how)
    assert (results.steps, results.south_by_goeffel, results.unfinished) == (295196, 987, 0)
    share = results.wins("south", by="goeffel")
    assert share.low < share.rate == share.count / 2000 < share.high
    assert sum(results.lengths.values()) == 2000 < sum(results.eaten.values())
    assert len(results.plot().axes) >= 3

    def hasty(state, rng):
        return str(state.options()[0])

    assert len(gobbitsch.tournament([hasty, "runner"], games=4, seed=1).wins) == 2


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("replay games/format-1.json --lang en", "Squig"),
        ("check editions/format-1.toml --balance --json", '"balance"'),
        ("print --only board,die --die colours --paper a4 --ink outline --large -o {pdf}", "ready"),
        ("print editions/format-1.toml --pairs 2 --tokens both --only tokens -o {pdf}", "ready"),
        ("print --lessons 1,2 --pairs 10 --lang de -o {pdf}", "Drucken"),
        (
            "print --lessons 2 --only worksheets,test --level easy --large --duplex -o {pdf}",
            "ready",
        ),
    ],
)
def test_the_commands(typed, said, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(DATA)
    assert main([word.format(pdf=tmp_path / "a.pdf") for word in shlex.split(typed)]) == 0
    assert said in capsys.readouterr().out


def test_the_simulate_command(capsys):
    typed = "--games 50 --south runner --north random --seed 1 --rule goblins=2 --first north"
    assert main(["simulate", *typed.split(), "--max-rounds=99", "--cores=1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 50
