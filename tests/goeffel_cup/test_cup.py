import random
import shutil

import pypdfium2
import pytest

from gobbitsch.goeffel_cup.stops import STOPS, stickers_of
from gobbitsch.saves.trails import Progress, stored_trails
from gobbitsch.table.options import TableOptions
from tests.goeffel_cup.coaching import BEN, MIA, add_team, lit_up, solve, trail_of
from tests.monkey import monkey_around
from tests.support import DATA

FIRST_STOP = f"cup?team={MIA}&page=stop&stop=toadstool&speed=instant"
_QUICK_WIN = 1  # These are seeds.
_QUICK_LOSS = 11


def visit(home, address, seed=1):
    return home.visit(address, table=TableOptions(seed))


def finished_game(home, seed):
    add_team(home.store, progress=Progress(3))
    return visit(home, FIRST_STOP, seed).click("Play").play(2000, random.Random(1))


@pytest.mark.slow
def test_a_child_who_cannot_read_gets_through_three_stops(home):
    """She taps any button that is lit up, and each of them has a picture or is on the board."""
    rng = random.Random(2)
    child = visit(home, "?speed=instant").click("go cup")
    for _ in range(3000):
        trails = stored_trails(home.store).values()
        if any(len(stickers_of(trail)) == 3 for trail in trails):
            break
        ways = lit_up(child.wait())
        assert all(way.img or {"gob-hotspot", "gob-roll"} & {*way["class"]} for way in ways)
        child.act(rng.choice(ways))
    [trail] = trails
    assert stickers_of(trail) == ("toadstool", "squig", "goeffel")
    [shelf] = home.restarted().visit().html.select(".gob-door-cup .gob-team-shelf")
    assert shelf["aria-label"] == "Toadstools: 3 stickers"


def test_a_win_is_kept_at_once_and_opens_the_next_stop(home):
    child = finished_game(home, _QUICK_WIN)
    assert trail_of(home.restarted().store).at("toadstool") == Progress(3, 0, True)
    assert not home.store.names("past-games")
    assert "This sticker is yours!" in child.click("Your sticker").text()
    child.click("Next")
    assert child.offers("1. The toadstool meadow, won")
    assert child.offers("2. The hungry Squig")
    assert not child.offers("3. The big jump")


def test_a_loss_counts_once_and_costs_nothing(home):
    child = finished_game(home, _QUICK_LOSS)
    child = child.reload().wait().reload().wait()
    assert trail_of(home.store).at("toadstool") == Progress(3, 1, False)
    child.click("Play again")
    assert child.offers("Play")
    assert not child.offers("With a head start")
    assert not child.click("Play").offers("Undo"), "The next game is a new one."


def test_after_two_losses_a_head_start_is_offered(home):
    add_team(home.store, progress=Progress(3, 2))
    child = visit(home, FIRST_STOP)
    assert not any("Göffel" in field for field in child.click("Play").fields()[:4])
    child.back().click("With a head start")
    assert child.page.screen.inner.inner.state.carrier == "south"


def test_an_unfinished_game_goes_on_the_next_day(home):
    add_team(home.store, progress=Progress(3))
    child = visit(home, FIRST_STOP).click("Play").play(4, random.Random(1))
    fields = child.fields()
    child.click("Map")
    later = visit(home.restarted(), FIRST_STOP, seed=None).click("Play on").wait()
    assert later.fields() == fields


@pytest.mark.slow
def test_looking_at_a_finished_game_again_leaves_the_next_one_paused(home):
    child = finished_game(home, _QUICK_LOSS)
    lost = child.address
    child.click("Play again", "Play").play(2, random.Random(1)).click("Map")
    visit(home, lost)
    assert visit(home, FIRST_STOP).offers("Play on")


def test_the_sample_of_a_paused_game_opens(home):
    add_team(home.store, progress=Progress(3))
    (home.folder / "settings").mkdir(exist_ok=True)
    shutil.copy(DATA / "settings" / "format-1" / f"cup-{MIA}.json", home.folder / "settings")
    child = visit(home, FIRST_STOP).click("Play on")
    assert child.page.screen.inner.inner.state.south == ("a1", "wall", "wall")


def test_solved_puzzles_are_remembered_and_lead_to_the_game(home):
    add_team(home.store)
    solve(visit(home, FIRST_STOP).click("Let’s go!"))
    child = visit(home.restarted(), FIRST_STOP)
    assert child.offers("Puzzle 2")
    assert not child.offers("Puzzle 3")
    solve(solve(child.click("Let’s go!")).click("Next")).click("Next", "Play")
    assert child.offers("Roll")
    assert not child.offers("New game")


@pytest.mark.parametrize(
    ("ahead", "shown"),
    [
        ("page=game&stop=toadstool", "#gob-stop"),
        ("page=puzzle&stop=toadstool&puzzle=2", "#gob-stop"),
        ("page=prize&stop=toadstool", "#gob-stop"),
        ("page=stop&stop=crown", "#gob-trail"),
        ("page=game", "#gob-trail"),
        ("page=certificate", "#gob-trail"),
        ("team=../settings/device", "#gob-cup-teams"),
    ],
)
def test_an_address_cannot_run_ahead_of_the_team(home, ahead, shown):
    add_team(home.store)
    assert home.visit(f"cup?team={MIA}&{ahead}").html.select(shown)


def test_siblings_have_their_own_teams_and_trails(home):
    add_team(home.store, won=2)
    child = home.visit("cup").click("New team")
    child.click("pirate’s hat", "pink", "Hair 2").type("name-team", "<b>Bens</b> Bande")
    assert not child.click("Let’s go!").offers("2. The hungry Squig")
    child.click("Teams")
    assert child.offers("<b>Bens</b> Bande: 0 stickers")
    assert child.click("Toadstools: 2 stickers").offers("3. The big jump")
    team = [*stored_trails(home.store).values()][-1].team
    assert (team.hat, team.colour, team.hair) == ("pirate", "pink", ("plaits",))


def test_two_tabs_keep_what_each_has_done(home):
    add_team(home.store, won=1)
    dressing = home.visit(f"cup?team={MIA}&page=dress")
    solving = home.restarted().visit(f"cup?team={MIA}&page=puzzle&stop=squig")
    solve(solving)
    dressing.click("bow")
    solve(solving.click("Next"))
    trail = trail_of(home.store)
    assert (trail.team.hat, trail.at("squig").puzzles) == ("bow", 2)


def test_open_pages_show_a_new_sticker(home):
    add_team(home.store)
    front = home.visit()
    trail = home.visit(f"cup?team={MIA}")
    assert not front.html.select(".gob-team-shelf")
    add_team(home.store, won=1)
    assert front.wait(1).html.select(".gob-team-shelf")
    assert trail.offers("2. The hungry Squig")


def test_a_deleted_team_waits_in_the_bin(home):
    add_team(home.store, won=2)
    add_team(home.store, BEN, hat="pirate")
    other_tab = home.visit(f"cup?team={MIA}&page=puzzle&stop=goeffel")
    child = home.visit(f"cup?team={MIA}&page=dress").click("Into the bin")
    assert not child.offers("Toadstools: 2 stickers")
    assert other_tab.wait(1).html.select("#gob-cup-teams")
    child.click("Bring back: Toadstools: 2 stickers", "Toadstools: 2 stickers", "Dress up")
    child.click("Into the bin", "Empty the bin", "Yes, empty it")
    assert [file.stem for file in home.folder.glob("*trails/*")] == [BEN]


def test_the_end_gives_a_certificate_with_her_team(home):
    add_team(home.store, won=len(STOPS), name="Mias <Pilze>")
    child = home.visit(f"cup?team={MIA}&page=prize&stop=crown")
    assert "You have won the Göffel Cup!" in child.text()
    name, pdf = child.click("Certificate").download("Download the PDF")
    assert name == "gobbitsch-mias-pilze-certificate.pdf"
    [page] = pypdfium2.PdfDocument(pdf)
    assert "Mias <Pilze>" in page.get_textpage().get_text_range()


@pytest.mark.slow
@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.sticker)
def test_each_stop_opens_with_its_puzzles_and_its_game(home, stop):
    add_team(home.store, won=len(STOPS))
    child = visit(home, f"cup?team={MIA}&page=stop&stop={stop.sticker}&speed=instant")
    assert stop.advice in child.text()
    child.click("Puzzle 1")
    for _ in stop.puzzles:
        solve(child).click("Next")
    assert child.click("Play").offers("Roll")


@pytest.mark.slow
def test_random_clicks_take_no_sticker_away(home):
    add_team(home.store, won=6)
    monkey_around(visit(home, f"cup?team={MIA}&speed=instant"), 700, random.Random(3))
    assert len(stickers_of(trail_of(home.store))) >= 6
