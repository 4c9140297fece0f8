"""A program that uses all of docs/reference.md. What stands here must never need a change.

`test_reference.py` fails when the reference names something that is not used here.
"""

import json
import random
import shlex
from fractions import Fraction

import ipywidgets
import pytest

import gobbitsch
from gobbitsch import (
    Board,
    Edition,
    Game,
    GobbitschError,
    IllegalStepError,
    Look,
    Rules,
    State,
    Tally,
    TeamLook,
    odds,
    players,
)
from gobbitsch.cli import main
from tests.servers import ask, fetch, serving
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
    changes = []
    callback = changes.append
    table.observe(callback, "state")
    table.play("roll")
    assert changes[-1].new == table.state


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
        ("print editions/format-1.toml -o {folder}/board.svg", "ready"),
        ("print -o {folder}/board.png", "ready"),
        ("print --lessons all --only words --paper letter -o {pdf}", "ready"),
        ("print --lessons 1,2 --pairs 10 --lang de -o {pdf}", "Drucken"),
        (
            "print --lessons 2 --only worksheets,test --level easy --large --duplex -o {pdf}",
            "ready",
        ),
    ],
)
def test_the_commands(typed, said, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(DATA)
    paths = {"pdf": tmp_path / "a.pdf", "folder": tmp_path}
    assert main([word.format(**paths) for word in shlex.split(typed)]) == 0
    assert said in capsys.readouterr().out


def test_the_simulate_command(capsys):
    typed = "--games 50 --south runner --north random --seed 1 --rule goblins=2 --first north"
    assert main(["simulate", *typed.split(), "--max-rounds=99", "--cores=1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 50


def test_the_site_command_spares_a_folder_that_is_in_use(tmp_path, capsys):
    (tmp_path / "letter.txt").write_text("Dear Mia")
    assert main(["site", str(tmp_path), "--notebooks"]) == 1
    assert main(["site", str(tmp_path), str(DATA / "editions" / "format-1.toml")]) == 1
    assert "holds other files" in capsys.readouterr().err


def test_the_lab_command(tmp_path):
    with serving(tmp_path, "lab", "copies", "--no-browser", "--port=0", port=None):
        assert list((tmp_path / "copies").rglob("*.ipynb"))


def test_the_apps_addresses(tmp_path):
    code = (DATA / "editions" / "format-1.code").read_text().strip()
    addresses = ["/", "/play", "/design", "/print", "/backup", "/lesson-1", "/lesson-6"]
    addresses += ["/cup", "/puzzles"]
    command = ("play", "--host", "127.0.0.1", "--new-link")
    with serving(tmp_path, *command, GOBBITSCH_DATA=str(tmp_path / "mine")) as server:
        for address in addresses:
            assert fetch(server.page(address[1:]) + "&lang=de")[0].split("?")[0].endswith(address)
        with server.socket(f"/shared?code={code}&lang=en"[1:]) as socket:
            assert Edition.load(DATA / "editions" / "format-1.toml").title in ask(socket)["html"]
        landed, _page = fetch(server.page("/voila/render/de/play.ipynb"[1:]))
        assert "/play?lang=de" in landed
    assert any((tmp_path / "mine").iterdir())


def test_an_invented_game():
    board = Board.parse(GRID, rocks=["a1"], bushes=["d2"], tunnels=[("a2", "d3")])
    assert board == Board(board.rows, rocks=["a1"], bushes=["d2"], tunnels=[("a2", "d3")])
    assert (board.rocks, board.bushes, board.tunnels) == (("a1",), ("d2",), (("a2", "d3"),))
    start = State.start(board, Rules(north_goblins=2, easy_jump=True))
    assert (len(start.goblins("south")), len(start.goblins("north"))) == (4, 2)


def test_every_keyword_of_the_engine():
    board = Board(rows=Board.parse(text=GRID).rows)
    assert board.front_row(team="south")[0] in board.neighbours("a2")
    rules = Rules(die="numbers", separate_jump=True, faces=(1, 2, 3, 4, 6, 6))
    start = State.start(board=board, rules=rules)
    assert State.from_position(text=start.position(), board=board, rules=rules) == start
    assert start.events(step="roll 1")[0].purpose == "move"
    state = start.play(step="roll 1")
    assert (state.dice, state.goblins(team="north")) == ((1,), ("wall",) * 4)
    picture = state.draw(steps=state.options(), fields={"b2": 0.5}, look=Look(), lang="en")
    assert ">0.5<" in picture._repr_svg_()


def test_every_step_and_event():
    board = Board.parse("1124/5612/3446/1234")
    variants = Rules(die="colours", separate_jump=True), Rules(quick=True), Rules()
    games = [Game.play(board, rules=rules, seed=n) for rules in variants for n in range(25)]
    steps = [step for game in games for step in game.steps]
    pairs = (pair for game in games for pair in zip(game.states, game.steps, strict=False))
    events = [event for state, step in pairs for event in state.events(step)]
    way = "origin target"
    fields_of_steps = {
        **{"roll": "face", "lot": "field", "move": way, "attack": way, "pass": ""},
        **{"advance": "", "stay": "", "avoid": "faces", "name": "face"},
    }
    fields_of_events = {
        "rolled": "mover faces purpose",
        "unusable": "mover face obstacle tries",
        "dice left over": "team faces",
        "turn lost": "mover",
        **dict.fromkeys(["passed", "stayed", "jump missed"], "team"),
        **dict.fromkeys(["moved", "attacked", "hit", "missed"], f"team {way}"),
        "wall named": "team face",
        **dict.fromkeys(["goeffel taken", "eaten"], "team field"),
        "goeffel dropped": "field",
        "jumped": "team origin",
        "lot needed": "fields",
        "squig moved": way,
        "won": "team by",
    }
    rolled = State.start().play("roll 1")
    steps += rolled.options()
    events += rolled.events("pass")
    for found, promised in ((steps, fields_of_steps), (events, fields_of_events)):
        assert {each.kind for each in found} >= promised.keys()
        assert all(getattr(e, name) is not None for e in found for name in promised[e.kind].split())
    obstacles = {event.obstacle for event in events if event.kind == "unusable"}
    assert obstacles == {"out of reach", "own goblin", "squig"}
    assert {event.by for event in events if event.kind == "won"} == {"goeffel", "last goblin"}
    assert {e.purpose for e in events if e.kind == "rolled"} == {"move", "attack", "jump"}


def test_one_game(tmp_path):
    game = Game.play(
        edition=None,
        south="runner",
        north="random",
        seed=1,
        first="north",
        rules=Rules(goblins=1),
        max_rounds=99,
    )
    assert (game.winner, game.won_by) == (game.states[-1].winner, game.states[-1].won_by)
    assert 1 <= game.rounds <= len(game.steps) == len(game.states) - 1
    game.save(path=tmp_path / "game.json")
    assert Game.load(path=tmp_path / "game.json").match == (game,)
    assert (game.edition.rules.goblins, gobbitsch.play(edition=game).game) == (1, game)

    review = game.review()
    last = review[-1]
    assert (last.number, last.state, last.step) == (
        len(review) - 1,
        game.states[-2],
        game.steps[-1],
    )
    assert (last.turn, last.chance) == (last.state.turn, game.winner == "south")
    assert review.luck(team="south") == pytest.approx(sum(each.luck for each in review))
    assert review.cost(team="north") == sum(each.cost for each in review if each.turn == "north")
    worst = review.worst(team="north")
    assert worst is None or worst.better in worst.state.options()
    assert len(review.to_frame()) == len(game.steps)


def test_questions_need_no_loops():
    state = State.start().play("roll 1").play("pass")
    row = gobbitsch.simulate(state, games=1, first=None, keep=True).rows[0]
    assert row.south_left + row.north_left + row.hit + row.eaten == 8
    game = Game.play(state, seed=1)
    last = game.events[-1]
    assert (last.kind, last.round, last.step) == ("won", game.rounds, len(game.steps) - 1)
    assert len(game.to_frame()) == len(game.events)


def test_charts_and_pictures(tmp_path):
    bars = gobbitsch.charts.bars(
        values={"a": 0.5}, title="A", x_label="x", y_label="y", percent=True, mark=0.5, lang="en"
    )
    line = gobbitsch.charts.line(
        values=[1, 2], title="B", x_label="x", y_label="y", percent=False, mark=1, lang="de"
    )
    others = bars, line
    picture = State.start().draw().beside(*others)
    for name, start in (("all.svg", b"<svg"), ("all.png", b"\x89PNG")):
        picture.save(path=tmp_path / name)
        assert (tmp_path / name).read_bytes().startswith(start)


def test_many_games():
    results = gobbitsch.simulate(
        edition=None,
        games=10,
        first="south",
        max_rounds=500,
        cores=1,
        progress=False,
        lang="en",
        rules=Rules(goblins=1),
        keep=True,
    )
    assert results.game(9).rounds == results.to_frame().rounds[9]
    standings = gobbitsch.tournament(
        players=[players.random, players.camper],
        edition=None,
        lang="en",
        rules=Rules(goblins=1),
        progress=False,
        seed=1,
    )
    assert standings.lost_game(player="random", against="camper").winner == "north"

    state = State.start().play("roll 1")
    for player in (players.random, players.runner, players.camper, players.champion):
        assert player(state=state, rng=random.Random(1)) in state.options()
    assert 0 < players.win_chance(state=state, team="south") < 1
    assert odds.usable_roll(state=state) == 1 > odds.hit(state=state) > odds.jump(state=state)
    assert sum(odds.squig_lands(state=state).values()) == Fraction(26, 27)


def test_fairness():
    board, rules = Board.parse("123/456/111"), Rules(goblins=2)
    verdict = gobbitsch.fairness(edition=board, rules=rules, seed=0, lang="en")
    assert verdict.south + verdict.north + verdict.unfinished == pytest.approx(1)
    assert verdict.real_shares is None
    assert (verdict.is_fair, verdict.stronger) == (
        False,
        "south" if verdict.south > 0.5 else "north",
    )
    assert 0 < verdict.doubt < verdict.starter < 1 < verdict.mean_rounds < verdict.games
    even = Board.parse("123/456/123")
    assert gobbitsch.make_fair(edition=even, rules=rules, seed=1) == Edition(even, rules)


def test_every_keyword_of_editions_screens_and_paper(tmp_path):
    bees = TeamLook(name="Bees", colour="yellow", goblins=("Pip",))
    wizards = TeamLook(hat="wizard", faces=("smile",), hair=("plaits",))
    look = Look(colours=Look().colours[::-1], south=bees, north=wizards, squig="Schnuffi")
    edition = Edition(board=Board.classic(), rules=Rules(), title="Mia", look=look)
    gobbitsch.print_kit(edition, tmp_path / "box.pdf", only="box", paper="poster")
    edition.save(path=tmp_path / "mia.toml")
    assert gobbitsch.workshop(edition=Edition.load(path=tmp_path / "mia.toml")).edition == edition
    widgets = [gobbitsch.play(speed=speed) for speed in ("slow", "normal", "fast", "instant")]
    widgets.append(gobbitsch.print_shop(edition=edition))
    widgets += [gobbitsch.cup(lang="de"), gobbitsch.puzzles(edition=edition, lang="en", seed=1)]
    gobbitsch.print_kit(edition, tmp_path / "cup.pdf", only="puzzles,certificate")
    assert all(isinstance(widget, ipywidgets.Widget) for widget in widgets)
    assert gobbitsch.lesson(number=1, edition=edition).tally.lesson == 1

    kit, lessons = tmp_path / "kit.pdf", tmp_path / "lessons.pdf"
    gobbitsch.print_kit(
        edition=edition,
        path=kit,
        only="die",
        die="numbers",
        ink="colour",
        large=False,
        tokens="both",
        duplex=True,
    )
    gobbitsch.print_lessons(
        edition=edition, path=lessons, only="words", level="usual", large=True, duplex=True
    )
    assert kit.read_bytes()[:4] == lessons.read_bytes()[:4] == b"%PDF"


def test_a_tally():
    tally = Tally.load(path=DATA / "tallies" / "lesson-1.csv", lesson=1, edition=None)
    assert tally.to_frame().shape == (len(tally.names), len(tally.columns))
    assert tally.totals == tuple(map(sum, zip(*tally.counts, strict=True)))
