"""Games as objects, results as data, and the tools for writing a player."""

import dataclasses
import inspect
import random
import re
import typing
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gobbitsch
from gobbitsch import Board, Edition, Game, GobbitschError, Look, Rules, State, TeamLook, players
from gobbitsch.base.data_folder import data_folder
from gobbitsch.game import events, steps
from gobbitsch.game.match import Match
from gobbitsch.hosts.jupyter.game_slider import GameSlider
from gobbitsch.table.saving.recording import as_file, load_game
from gobbitsch.table.session.referee import Referee
from tests.support import DATA, ROOT, after, at, boards, house_rules, play_on

SAVED = DATA / "games" / "format-1.json"
UNFAIR = Board.parse("1234/5612/3456/1111")


def hasty(state, rng):
    return random.choice(state.options())  # not even seeded


def test_a_saved_match_is_its_games_and_saves_as_it_was(tmp_path):
    game = Game.load(SAVED)
    assert [each.states[-1] for each in game.match] == [
        each.moments[-1].state for each in load_game(SAVED).referee.games
    ]
    for each in game.match:
        assert [s.play(step) for s, step in zip(each.states, each.steps, strict=False)] == list(
            each.states[1:]
        )
        each.save(tmp_path / "again.json")
        assert (Game.load(tmp_path / "again.json"), load_game(tmp_path / "again.json").fault) == (
            each,
            None,
        )
    assert as_file(load_game(tmp_path / "again.json").referee) == as_file(load_game(SAVED).referee)


def test_a_bad_step_is_named_with_its_place(tmp_path):
    (tmp_path / "bad.json").write_text(re.sub(r"roll \d", "roll 9", SAVED.read_text(), count=1))
    for opener in (Game.load, gobbitsch.play):
        with pytest.raises(GobbitschError, match=r"bad.json, game 1, step \d: “roll 9”"):
            opener(tmp_path / "bad.json")


def test_the_table_goes_on_from_a_game_a_file_or_any_state():
    game = Game.play(south="runner", north=hasty, seed=1, max_rounds=3)
    assert gobbitsch.play(game).game == game
    assert gobbitsch.play(SAVED).state == Game.load(SAVED).states[-1]
    whole = Game.play(rules=Rules(quick=True, die="colours"), seed=2)
    waiting = [s for s in whole.states if s.turn != "squig" and not (s.chances() and s.dice)]
    for state in [*waiting[::9], whole.states[-1]]:
        assert gobbitsch.play(state).state == state
    assert not list(data_folder().glob("*games/*"))


def test_a_state_in_the_middle_of_an_attack_can_be_played_on(tmp_path):
    state = after(at("south=b1 north=b2,wall"), "roll 4, attack b1 b2, roll 6")
    referee = Referee(Edition(), Match(wins_needed=1), 1)
    referee.start_at(state)
    referee.click("advance")
    assert referee.now.lineup.on("b2", "south")
    play_on(referee, 5)
    with pytest.raises(GobbitschError, match="middle of a turn"):
        gobbitsch.play(state).game.save(tmp_path / "no.json")


@pytest.mark.parametrize("rules", [Rules(goblins=1), Rules(goblins=1, quick=True)])
def test_a_review_has_each_steps_luck_and_cost(rules):
    game = Game.play(rules=rules, seed=4)
    review = game.review()
    assert [(each.state, each.step) for each in review] == list(
        zip(game.states, game.steps, strict=False)
    )
    assert review[-1].chance == (game.winner == "south")
    assert review.luck("south") == pytest.approx(review.to_frame().luck.sum())
    assert all(each.cost == 0 for each in review if each.state.chances())
    worst = review.worst("south") or review.worst("north")
    assert worst.better in worst.state.options()


def test_a_game_shows_a_slider_or_else_a_picture():
    game = Game.play(seed=1, max_rounds=2)
    assert {
        "image/svg+xml",
        "application/vnd.jupyter.widget-view+json",
    } < game._repr_mimebundle_().keys()
    image, controls, words = GameSlider(game).children
    controls.children[1].value = 1
    assert game.states[1].position() in bytes(image.value).decode()
    assert words.value.endswith(str(game.steps[1]))


@settings(max_examples=12)
@given(boards(), house_rules, st.sampled_from(["runner", "camper", hasty]))
def test_each_kept_row_is_its_game(board, rules, south):
    how = {"first": "alternate", "max_rounds": 25, "seed": 1, "rules": rules, "keep": True}
    results = gobbitsch.simulate(board, games=3, south=south, **how)
    rows = results.to_frame().fillna("")
    games = [results.game(number) for number in rows.index]
    assert rows.iloc[:, :4].to_numpy().tolist() == [
        [g.states[0].first, g.winner or "", g.won_by or "", g.rounds] for g in games
    ]
    assert sum(len(game.steps) for game in games) == results.steps
    assert results.wins("starter").count == (rows.starter == rows.winner).sum()


def test_rows_are_the_same_on_any_number_of_cores_and_change_no_count():
    how = {"games": 250_000, "seed": 1, "rules": Rules(goblins=1)}
    one, two = (gobbitsch.simulate(keep=True, cores=cores, **how) for cores in (1, 2))
    assert one.to_frame().equals(two.to_frame())
    assert one == gobbitsch.simulate(**how)
    assert one.game(249_999).rounds == one.to_frame().rounds.iloc[-1]


def test_a_game_that_is_longer_than_a_trace_is_replayed_whole():
    results = gobbitsch.simulate(
        games=1, south="camper", north="camper", max_rounds=2500, keep=True
    )
    assert len(results.game(0).steps) == results.steps > 10_000


def test_without_keep_there_are_no_rows():
    with pytest.raises(GobbitschError, match="keep=True"):
        gobbitsch.simulate(games=1).to_frame()
    with pytest.raises(GobbitschError, match=r"games: .* to 10000000"):
        gobbitsch.simulate(games=10**8, keep=True)


def test_a_tournament_leads_to_a_lost_game():
    standings = gobbitsch.tournament([hasty, "runner", "camper"], games=20, seed=1)
    assert standings.lost_game(hasty, against="runner").winner == "north"
    assert standings.lost_game("runner").winner == "north"
    with pytest.raises(GobbitschError, match="Did you mean “runner”"):
        standings.lost_game("runer")


def test_fairness():
    verdict = gobbitsch.fairness(UNFAIR)
    assert (verdict.is_fair, verdict.stronger, round(verdict.south, 2)) == (False, "south", 0.57)


@pytest.mark.slow
def test_making_it_fair():
    fair = gobbitsch.make_fair(Edition(UNFAIR, title="Mia"), seed=1)
    assert (fair.title, gobbitsch.fairness(fair).is_fair) == ("Mia", True)


def test_the_players_can_be_called():
    state = at("south=b4 north=wall squig=a1 goeffel=b4").play("roll 6")
    assert (
        players.runner(state, random.Random())
        == players.champion(state, random.Random())
        == "move b4 wall"
    )
    assert players.camper(state, random.Random()) == "pass"
    assert (players.win_chance(state, "south"), players.win_chance(state, "north")) == (1, 0)
    assert gobbitsch.simulate(games=50, south=players.runner, seed=1) == gobbitsch.simulate(
        games=50, south="runner", seed=1
    )
    with pytest.raises(GobbitschError, match="a roll or a lot comes next"):
        players.random(State.start(), random.Random())


def test_a_step_equals_its_text():
    state = State.start().play("roll 4")
    assert "pass" in state.options()
    assert set(state.options()) == {"move wall d1", "pass"}
    assert state.options()[0] != "move wall c1"
    assert State.start().chances()["roll 4"] == Fraction(1, 6)
    assert state.play("move wall d1 by 1") == state.play("move wall d1")


def test_the_reference_has_the_fields_of_every_step_and_event():
    reference = (ROOT / "docs" / "reference.md").read_text("utf-8")
    for kind in (*typing.get_args(steps.Step), *typing.get_args(events.Event)):
        names = [field.name for field in dataclasses.fields(kind)]
        row = re.search(rf"^\| `{kind(*names).kind}` \|(.*?)\|", reference, re.MULTILINE)
        assert re.findall(r"`(\w+)`", row[1]) == names


def test_a_drawn_state_has_coordinates_the_turn_and_marks():
    state = State.start().play("roll 4")
    plain = state._repr_svg_()
    assert re.findall(r">([^<]+)</text>", plain) == [*"abcd1234", "Turn: Chalk"]
    marked = state.draw(state.options(), {"b2": Fraction(1, 3), "c2": -0.25})._repr_svg_()
    assert all(f">{text}<" in marked for text in ("pass", "1/3", "-0.25"))
    assert state.draw("move wall d1")._repr_svg_() != plain
    for wrong in ({"z9": 1}, {"b2": "high"}, {"b2": float("nan")}):
        with pytest.raises(GobbitschError):
            state.draw(fields=wrong)


def test_every_part_of_a_look_is_optional(tmp_path):
    edition = Edition(look=Look(south=TeamLook(name="Bees", goblins=("Pip", "Pop"))))
    assert (Look(), edition.look.south.colour, edition.look.north) == (
        Edition().look,
        "white",
        Look().north,
    )
    edition.save(tmp_path / "bees.toml")
    assert Edition.load(tmp_path / "bees.toml") == edition
    assert "colour" not in (tmp_path / "bees.toml").read_text()
    with pytest.raises(GobbitschError, match="goblins: This must be a list"):
        TeamLook(goblins="Pip")


def test_a_lesson_gives_its_classs_tally(home):
    lesson = gobbitsch.lesson(5)
    assert lesson.tally.totals == (0, 0)
    home.visit("lesson-5?page=class").type("paste-counts", "Mia 7 11\nTom 9 9")
    assert (lesson.tally.names, lesson.tally.totals) == (("Mia", "Tom"), (16, 20))
    assert "<svg" in lesson._repr_mimebundle_()["image/svg+xml"]


def test_the_reference_gives_every_signature_in_full():
    reference = " ".join((ROOT / "docs" / "reference.md").read_text("utf-8").split())
    public = {name: getattr(gobbitsch, name) for name in gobbitsch.__all__}
    for name, each in list(public.items()):
        if inspect.ismodule(each):
            public |= {
                f"{name}.{inner}": getattr(each, inner)
                for inner in each.__all__
                if name != "players"
            }
    public |= {
        "Game.play": Game.play,
        "Tally.load": gobbitsch.Tally.load,
        "state.draw": State.start().draw,
    }
    made_by_others = ("Game", "State", "Tally", "GobbitschError", "IllegalStepError")
    for name, each in public.items():
        if callable(each) and name not in made_by_others:
            written = re.search(rf"[` ]{re.escape(name)}\(([^`>]*?)\)`", reference)[1]
            assert re.findall(r"(?:^|, )([a-z_]+)", written) == list(
                inspect.signature(each).parameters
            )
