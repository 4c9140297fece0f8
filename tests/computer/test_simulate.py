import _thread
import json
import signal
import threading
import tracemalloc
from xml.etree import ElementTree

import pytest

from gobbitsch import Board, Edition, GobbitschError, IllegalStepError, Rules, simulate, tournament
from gobbitsch.cli import main
from gobbitsch.computer.roster import PLAYERS
from gobbitsch.computer.simulation import simulator
from gobbitsch.computer.simulation.share import Share

# Luck moves a figure four times as far in a sixteenth of the games.
many_or_few = pytest.mark.parametrize(
    ("games", "slack"), [(250_000, 4), pytest.param(4_000_000, 1, marks=pytest.mark.slow)]
)


@many_or_few
def test_the_classic_figures(games, slack):
    results = simulate(games=games, seed=1)
    shares = [
        100 * results.wins(t, by).rate
        for by in ("goeffel", "last goblin")
        for t in ("south", "north")
    ]
    assert shares == pytest.approx([7.33, 6.86, 42.60, 43.21], abs=0.09 * slack)
    assert results.mean_rounds == pytest.approx(22.44, abs=0.02 * slack)
    assert sum(results.lengths.values()) == results.games == games


@many_or_few
@pytest.mark.parametrize(("goblins", "exact"), [(2, 0.50043), (1, 0.499698)])
def test_the_figures_from_value_iteration(goblins, exact, games, slack):
    results = simulate(Edition(rules=Rules(goblins=goblins)), games=games, seed=1)
    assert results.wins("south").rate == pytest.approx(exact, abs=0.0008 * slack)


def test_a_seed_gives_the_same_on_any_number_of_cores():
    one, *others = (simulate(games=100_000, north="runner", seed=-5, cores=n) for n in (1, 2, 7))
    assert others == [one, one]
    assert simulate(games=100_000, north="runner", seed=5).steps != one.steps


def test_a_function_runs_through_the_engine_and_agrees_with_the_compiled_code():
    edition = Edition(Board.parse("123/456/612"), Rules(goblins=2, quick=True))
    options = {"north": "random", "first": "alternate", "seed": 1, "max_rounds": 8}
    slow = simulate(
        edition, games=700, south=lambda s, rng: str(PLAYERS["runner"](s, rng)), **options
    )
    fast = simulate(edition, games=50_000, south="runner", **options)
    for count in (
        lambda r: r.wins("south").count,
        lambda r: r.south_by_goeffel,
        lambda r: r.unfinished,
        lambda r: r.eaten["b2"],
    ):
        assert count(slow) / slow.games == pytest.approx(count(fast) / fast.games, abs=0.04)
    assert slow.mean_rounds == pytest.approx(fast.mean_rounds, rel=0.04)
    assert slow.steps / slow.games == pytest.approx(fast.steps / fast.games, rel=0.04)


@pytest.mark.parametrize("lazy", ["camper", lambda state, rng: "pass"])
def test_games_cut_off_at_the_limit_are_unfinished(lazy):
    results = simulate(games=5, south=lazy, north="camper", max_rounds=30)
    assert (results.unfinished, results.lengths) == (5, {30: 5})
    assert "Unfinished at the round limit: 5." in repr(results)


def test_a_players_generator_has_no_effect_on_the_dice():
    def greedy(state, rng):
        rng.getrandbits(9999)
        return state.options()[0]

    plain = simulate(games=20, south=lambda state, rng: state.options()[0], seed=3)
    assert simulate(games=20, south=greedy, seed=3).lengths == plain.lengths


def test_a_player_that_cheats_is_named():
    def cheat(state, rng):
        return "move wall b4"

    with pytest.raises(
        IllegalStepError, match=r"cheat \(south=wall.*“move wall b4” can't come next"
    ):
        simulate(south=cheat)


@pytest.mark.parametrize(
    "wrong",
    [
        {"games": 0},
        {"games": 1.5},
        {"south": "runer"},
        {"first": "me"},
        {"cores": 0},
        {"max_rounds": -1},
    ],
)
def test_a_wrong_option_is_named(wrong):
    with pytest.raises(GobbitschError, match=f"^{next(iter(wrong))}: "):
        simulate(**wrong)


def test_memory_does_not_grow_with_the_games():
    def peak(games):
        tracemalloc.start()
        simulate(games=games, seed=1, cores=2, progress=False, max_rounds=2)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(1)
    assert peak(2_000_000) < peak(200_000) + 200_000


def test_a_long_run_shows_progress_and_can_be_interrupted(monkeypatch, capsys):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would ignore it
    simulate(games=1)
    monkeypatch.setattr(simulator, "_SECONDS_BEFORE_A_BAR", 0)
    threading.Timer(0.5, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        simulate(games=10**12)
    assert "/1000000000000" in capsys.readouterr().err


def test_the_command(capsys):
    options = "--games 500 --south runner --seed 4 --rule goblins=2 --rule Quick=True --json"
    assert main(["simulate", *options.split()]) == 0
    same = simulate(Edition(rules=Rules(goblins=2, quick=True)), games=500, south="runner", seed=4)
    printed = json.loads(capsys.readouterr().out)
    assert printed.pop("seconds") > 0
    assert len(printed) == 8
    assert printed == {key: getattr(same, key) for key in printed}


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("goblin=2", "Did you mean “goblins”"),
        ("quick", "Give it a value"),
        ("tries=9", "from 1 to 5"),
    ],
)
def test_a_wrong_rule_is_refused(capsys, rule, message):
    assert main(["simulate", "--rule", rule]) == 1
    assert message in capsys.readouterr().err


def test_wilsons_interval():
    assert (Share(81, 263).low, Share(81, 263).high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert (Share(0, 20).low, Share(0, 20).high) == pytest.approx((0, 0.1611), abs=1e-4)


def test_results_show_themselves_and_plot():
    edition = Edition(look=Edition().look.with_team("south", name="<b>$\\x$"))
    results = simulate(edition, games=1000, seed=1, lang="de")
    card = ElementTree.fromstring(results._repr_html_().replace("<br>", ""))
    assert "<b>$\\x$ (south, random)" in "".join(card.itertext())
    assert "1.000 Spiele" in repr(results)
    figure = results.plot()
    figure.draw_without_rendering()
    assert figure.axes[0].patches[0].get_height() == results.wins("south").rate


def test_a_tournament_ranks_its_players():
    standings = tournament(["random", "runner", "camper"], games=2001, seed=1)
    assert list(standings.wins)[-1] == "random"
    assert sum(share.count for share in standings.wins.values()) == 3 * 2001
    assert "3. random" in standings._repr_html_()


def test_a_tournaments_shares_are_in_its_language():
    standings = tournament(["random", "runner"], games=20, seed=1, lang="de")
    assert repr(standings.wins["runner"]) in repr(standings)
