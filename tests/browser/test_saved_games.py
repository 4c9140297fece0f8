"""No game is lost, and every game can be looked at again."""

import json

import psutil
from playwright.sync_api import expect

from gobbitsch import Edition, Rules
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import still
from gobbitsch.art.board.previews import state_picture
from gobbitsch.computer.review import review
from gobbitsch.game.match import Match
from gobbitsch.game.phase import Phase
from gobbitsch.table.autosave import load_game
from gobbitsch.table.course import faces_rolled
from gobbitsch.table.offers import Pick
from gobbitsch.table.resting import resting_figures
from tests.browser.player import downloaded, fits, selector, sit_down
from tests.servers import serving, wait_until
from tests.support import DATA, sensible_click


def go_on(player):
    player.table.locator(".gob-saved-game button").first.click()
    player.watched, player.referee.pick = True, Pick()
    player.check_words()
    player.check_picture()
    player.hurry()


def open_file(page, file):
    with page.expect_file_chooser() as chooser:
        page.click(".gob-opener button")
    chooser.value.set_files(file)


def test_a_match_outlives_a_reload_a_killed_kernel_and_a_closed_tab(visit, tmp_path):
    with serving(tmp_path, "play") as server:
        player, process = sit_down(visit, server), psutil.Process(server.process.pid)
        page = player.page
        player.choose("Quick: three dice", "Match: two wins")
        player.start(Edition(rules=Rules(quick=True)), Match())
        player.play_until(lambda now: now.state.phase is Phase.ATTACK_ROLL)
        page.reload()
        player.expect_picture(state_picture(Edition()))
        expect(page.locator(".gob-saved-game:visible")).to_contain_text(["Chalk against Coal"])
        assert fits(page)
        go_on(player)

        player.play_until(lambda now: now.match.winners and now.acted and not now.state.winner)
        wait_until(lambda: len(process.children()) == 1)
        process.children()[0].kill()
        page.click("#gob-stopped a")
        go_on(player)

        player.click(next(iter(player.referee.offer())))
        page.close(run_before_unload=True)
        wait_until(lambda: not process.children())
        referee, player = player.referee, sit_down(visit, server)
        player.referee = referee
        go_on(player)
        player.play_until(lambda now: now.match.winner)
        player.press(".gob-new button")
        expect(player.table.locator(".gob-start")).to_be_visible()
        expect(player.table.locator(".gob-saved")).to_be_hidden()


def test_after_a_gap_in_the_network_the_page_catches_up(visit, app):
    gap = """window.WebSocket = class extends WebSocket {
        constructor(url, protocols) {
            super(url, window.socket ? [] : protocols); // Jupyter may fall back to its old one
            window.socket = this;
            this.addEventListener("message", it => this.deaf && it.stopImmediatePropagation());
        }
    };"""
    player = sit_down(visit, app, script=gap)
    player.start(Edition())
    player.play_until(lambda now: now.state.phase is Phase.ACT and now.state.turn == "north")
    control = sensible_click(player.referee, player.rng)
    player.page.evaluate("socket.deaf = true")
    player.press(selector(control))
    player.referee.click(control)
    saved = app.log.parent / "data" / "games"
    wait_until(
        lambda: player.referee.now in [load_game(f).referee.now for f in saved.glob("*.json")]
    )
    player.page.wait_for_timeout(500)
    player.page.evaluate("socket.close(4000)")
    player.check_words()
    player.check_picture()
    player.play_until(lambda now: now.dice.rolls > 8, look_every=2)
    expect(player.page.locator("#gob-stopped")).to_be_hidden()


def test_download_damage_and_open(visit, app, tmp_path):
    player = sit_down(visit, app)
    player.start(Edition())
    player.play_until(lambda now: now.dice.rolls > 12 and now.state.phase is Phase.ROLL)
    player.press(".gob-more button")
    file = downloaded(player.page, ".gob-save a[href]")
    assert load_game(file).referee.moments == player.referee.moments

    content = json.loads(file.read_bytes())
    content["games"][0]["turns"].append("roll 7, pass")
    (tmp_path / "bad.json").write_text(json.dumps(content))
    (tmp_path / "film.json").write_bytes(b"x" * 50_000_000)
    other = sit_down(visit, app)
    open_file(other.page, tmp_path / "film.json")
    expect(other.table.locator(".gob-notice")).to_contain_text("film.json: The file is too large")
    open_file(other.page, tmp_path / "bad.json")
    told = f"bad.json, game 1, step {len(player.referee.moments)}: “roll 7”"
    expect(other.table.locator(".gob-fault")).to_contain_text(told)
    other.press(".gob-accept button")
    other.referee = player.referee
    other.check_words()
    other.check_picture()


def test_a_disk_that_takes_nothing_gives_a_notice_and_home_asks_first(visit, tmp_path):
    (tmp_path / "data").touch()
    with serving(tmp_path, "play") as server:
        player = sit_down(visit, server)
        player.start(Edition())
        player.play_until(lambda now: now.dice.rolls > 5)
        expect(player.table.locator(".gob-unsaved")).to_contain_text("isn’t being saved")
        assert fits(player.page)
        asked = []
        player.page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
        player.page.click(".gob-home")
        assert asked == ["Leave this game? It will be lost."]


def test_the_slider_and_the_coachs_notes_step_through_each_game_on_the_board(visit, app):
    player, sample = sit_down(visit, app), DATA / "games" / "format-1.json"
    referee = load_game(sample).referee
    game = referee.games()[0]
    stops, pitch = [moment for moment in game if not moment.mid_throw], Pitch(referee.edition)

    def expect_stop(number):
        expect(slider).to_have_value(str(number))
        player.expect_picture(still(pitch, resting_figures(pitch, stops[number], Pick())))

    open_file(player.page, sample)
    player.press(".gob-more button")
    player.press(".gob-review button")
    player.choose("Game 1")
    slider = player.table.get_by_role("slider")
    expect_stop(len(stops) - 1)
    slider.press("Home")
    slider.press("ArrowRight")
    expect_stop(1)
    player.press(".gob-later button")
    expect_stop(2)
    slider.click()  # in the middle of the chart
    expect(slider).not_to_have_value("2")
    assert abs(int(slider.input_value()) - (len(stops) - 1) / 2) <= 1

    looked = review(game[0].state, [moment.step for moment in game[1:]])
    player.press(".gob-luckiest button")
    expect_stop(lucky := looked.points.index(looked.luckiest) + 1)
    assert stops[lucky - 1].state == looked.luckiest.state
    assert fits(player.page)
    player.press(".gob-replay .gob-close button")
    player.referee = referee
    player.check_words()
    player.check_picture()


def test_real_dice_to_the_end_and_on_to_the_first_lesson(visit, app):
    player = sit_down(visit, app)
    player.choose("Real dice")
    player.press(".gob-fold .jupyter-widget-Collapse-header")
    player.table.get_by_label("Goblins in a team").select_option("1")
    player.start(Edition(rules=Rules(goblins=1)), real_dice=True)
    player.play_until(lambda now: now.state.winner)
    rolled = faces_rolled(player.referee.moments)
    expect(player.table.locator(".gob-towers b")).to_have_text(
        [str(rolled[n]) for n in range(1, 7)]
    )
    expect(player.table.locator(".gob-expected")).to_contain_text(f"{rolled.total()} rolls")
    player.press(".gob-to-lesson button")
    expect(player.page.locator(".gob-lesson .gob-title")).to_have_text(
        "1 · Is a six harder to roll?"
    )
    player.page.click(".gob-return button")
    player.check_picture()
    player.click("again")
