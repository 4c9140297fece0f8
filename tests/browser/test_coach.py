"""Computer players and the coach, in the app."""

from playwright.sync_api import expect

from gobbitsch import Edition
from gobbitsch.computer.champion import champion
from gobbitsch.computer.coach import hint
from gobbitsch.game.phase import Phase
from gobbitsch.table.offers import controls_for
from tests.browser.player import fits, selector, sit_down
from tests.servers import serving


def test_a_game_against_the_champion_with_hints_and_a_look_back(visit, app):
    player = sit_down(visit, app)
    player.press(".gob-seat-north button:text-is('Queen Grizel')")
    look = Edition().look.with_team("north", name="Queen Grizel")
    player.start(Edition(look=look), computers={"north": champion})
    for _ in range(3):
        player.play_until(lambda now: now.state.phase is Phase.ACT)
        player.press(".gob-hint button")
        step, reason, _ = hint(player.referee.now.state, player.words)
        expect(player.table.locator(".gob-sentence")).to_have_text(reason)
        [control] = controls_for(step, player.referee.now)
        marked = player.table.locator(selector(control).removesuffix(" button"))
        expect(marked).to_contain_class("gob-hinted")
        player.click("pass")
    player.play_until(lambda now: now.state.winner)
    player.press(".gob-review button")
    expect(player.table.locator(".gob-replay")).to_contain_text("The luckiest roll")
    expect(player.table.locator(".gob-replay")).to_contain_text("Chalk chose to")
    player.press(".gob-replay .gob-close button")
    player.click("again")
    expect(player.table.locator(".gob-replay")).to_be_hidden()


def test_the_table_goes_on_while_the_kernel_compiles(visit, tmp_path):
    with serving(tmp_path, "play", NUMBA_CACHE_DIR=str(tmp_path / "cold")) as server:
        player = sit_down(visit, server)
        player.start(Edition())
        player.use("lead")
        expect(player.table.locator(".gob-status")).to_contain_text("learning the game")
        player.press(".gob-chances button")
        expect(player.table.locator(".gob-danger-b2")).to_contain_text("13 of 54")
        expect(player.table.locator(".gob-status")).to_contain_text("learning the game")
        expect(player.table.locator(".gob-bar")).to_contain_text("about")
        expect(player.table.locator(".gob-status p")).to_have_count(0)
        assert fits(player.page)


def test_two_computers_play_by_themselves(visit, app):
    player = sit_down(visit, app)
    player.press(".gob-seat-south button:text-is('Wobble')")
    player.press(".gob-seat-north button:text-is('Dash')")
    player.press(".gob-start button")
    player.hurry()
    expect(player.table.locator(".gob-banner")).to_contain_text("wins!")
    expect(player.table.locator(".gob-notice")).to_have_text("")
