"""The code-free app, played by clicking."""

from dataclasses import replace

import psutil
import pytest
from playwright.sync_api import expect

from gobbitsch import Board, Edition, Rules
from gobbitsch.art.board.previews import state_picture
from gobbitsch.game.edition import with_rules
from gobbitsch.game.match import Match
from gobbitsch.game.phase import Phase
from tests.browser.player import ALIKE, Player, fits, sit_down
from tests.servers import serving, wait_until


def test_a_whole_match_fits_a_laptop(visit, app):
    player = sit_down(visit, app)
    player.expect_picture(state_picture(Edition()))
    player.choose("Match: two wins", "Coal starts")
    player.press(".gob-fold .jupyter-widget-Collapse-header")
    player.table.get_by_label("Goblins in a team").select_option("2")
    assert fits(player.page)
    player.start(with_rules(Edition(), goblins=2), Match("north"))
    player.play_until(lambda now: now.state.phase is Phase.ADVANCE_OR_STAY)
    assert fits(player.page)
    player.play_until(lambda now: now.match.winner)
    expect(player.table.locator(".gob-banner")).to_contain_text("wins the match!")
    assert fits(player.page)
    player.click("again")
    player.check_picture()


@pytest.mark.parametrize(("width", "height"), [(390, 844), (820, 1180)])
def test_the_quick_colour_game_by_touch_in_german(visit, app, width, height):
    device = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2}
    player = sit_down(visit, app, "de", width=width, height=height, **device)
    player.choose("Farben", "Schnell: drei Würfel")
    player.start(with_rules(Edition(), die="colours", quick=True))
    player.play_until(lambda now: now.state.phase is Phase.AVOID)
    assert fits(player.page)
    density = player.table.locator("canvas").evaluate("c => c.width / c.clientWidth")
    assert density >= 2
    player.play_until(lambda now: now.state.winner)
    expect(player.table.locator(".gob-banner")).to_contain_text("gewinnt!")


def test_the_pixel_check_notices_one_goblin_out_of_place(visit, app):
    player = sit_down(visit, app)
    player.start(Edition())
    player.play_until(lambda now: now.state.turn == "north")
    assert player.difference(state_picture(Edition())) > 2 * ALIKE


def test_the_die_tumbles_and_hasty_clicks_do_no_harm(visit, app):
    player = sit_down(visit, app)
    player.start(Edition(), instant=False)
    tumbled = """() => new Promise(seen => {
        new MutationObserver(() => document.querySelector('.gob-tumbling') && seen(true))
            .observe(document.body, {childList: true, subtree: true});
        for (let i = 0; i < 20; i++) document.querySelector('.gob-roll button').click();
    })"""
    assert player.page.evaluate(tumbled)
    player.referee.click("roll")
    player.check_words()
    player.page.mouse.click(400, 300, click_count=5)  # a field that isn't lit
    player.play_until(lambda now: len(player.referee.moments) > 8, look_every=1)


def test_undo_brings_the_same_dice(visit, app):
    player = sit_down(visit, app)
    player.start(Edition())
    player.play_until(lambda now: now.state.turn == "north" and now.state.phase is Phase.ACT)
    player.press(".gob-undo button")
    player.referee.undo()
    player.check_words()
    player.check_picture()
    player.click("pass")
    player.click("roll")


def test_the_app_plays_a_file_and_names_stay_text(visit, tmp_path):
    edition = Edition(Board.parse("123/456/612"), Rules(goblins=1), title="<i>Mia</i> & Jo")
    edition.save(tmp_path / "mia.toml")
    with serving(tmp_path, "play", "mia.toml") as server:
        player = sit_down(visit, server)
        expect(player.table.locator(".gob-editions option").first).to_have_text(edition.title)
        player.table.get_by_placeholder("Chalk").fill("Tom & <b>Jo")
        expect(player.table.locator(".gob-first")).to_contain_text("Tom & <b>Jo starts")
        south = replace(edition.look.south, name="Tom & <b>Jo")
        player.start(replace(edition, look=replace(edition.look, south=south)))
        player.play_until(lambda now: now.state.winner)


def test_a_page_gives_its_kernel_back_and_says_when_the_server_stops(visit, tmp_path):
    with serving(tmp_path, "play") as server:
        page, process = sit_down(visit, server).page, psutil.Process(server.process.pid)
        page.locator(".gob-start").wait_for()
        assert process.children()
        page.click(".gob-home")
        wait_until(lambda: not process.children())
        page.click(".gob-door-play")
        page.locator(".gob-start").wait_for()
        expect(page.locator("#gob-stopped")).to_be_hidden()
    expect(page.locator("#gob-stopped")).to_be_visible()
    assert server.output.strip().endswith("stops the game.")


def test_a_small_phone_scrolls_to_every_button(visit, app):
    player = sit_down(visit, app, width=360, height=560, has_touch=True)
    player.start(Edition())
    player.page.tap(".gob-home", trial=True)


def test_a_tablet_plays_over_plain_http(visit, tmp_path):
    with serving(tmp_path, "play", "--host", "127.0.0.1") as server:
        page = visit(server.url.replace("127.0.0.1", "parent.test"), 820, 1180, has_touch=True)
        assert not page.evaluate("isSecureContext")
        expect(page.locator("#tablet figcaption")).to_have_text(server.url)
        page.tap(".gob-door-play")
        player = Player(page, touch=True)
        player.start(Edition())
        player.play_until(lambda now: now.dice.rolls > 5)
        expect(page.get_by_role("status")).to_contain_text("rolls")
