"""Double taps, drags and taps that hurry. The page's clock stands still, unless it is wound on."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DOUBLE_TAP, Player
from tests.support import DATA

CLOCK = """
window.time = 1000;
performance.now = () => window.time;
Object.defineProperty(Event.prototype, "timeStamp", {get: () => window.time});
"""


@pytest.fixture
def table(visit, app):
    def sit(choices):
        url = f"{app.page('play')}&game=new&{choices}"
        return Player(visit(url, 390, 720, CLOCK, has_touch=True))

    return sit


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(player, point, after=1000):
    player.page.evaluate("ms => { window.time += ms }", after)
    player.page.touchscreen.tap(*point)
    player.settle()


def face(player, number):
    return middle(player[f'[data-do="tap {number}"]'])


def test_a_second_tap_on_a_face_is_no_second_roll_and_no_pass(table):
    player = table("speed=instant&real_dice=true")
    five = face(player, 5)
    tap(player, five)
    tap(player, five, after=200)
    expect(player[".gob-tries"]).to_have_text("2 tries left")
    three = face(player, 3)
    tap(player, three)
    tap(player, three)
    expect(player[".gob-target"]).to_have_count(1)


def test_a_double_tap_on_undo_takes_back_one_step(table):
    player = table("speed=instant&real_dice=true")
    tap(player, face(player, 5))
    tap(player, face(player, 6))
    undo = middle(player["#gob-take-back"])
    tap(player, undo)
    tap(player, undo, after=200)
    expect(player[".gob-tries"]).to_have_text("2 tries left")


def test_the_die_rolls_and_a_finger_that_hurries_chooses_nothing(table):
    player = table("speed=slow")
    tap(player, middle(player[".gob-die"]))
    expect(player["[data-hurry]"]).to_have_count(1)
    tap(player, middle(player[".gob-board"]))
    next_choice = player[".gob-next:enabled"].first
    next_choice.wait_for()
    when = next_choice.get_attribute("data-when")
    tap(player, middle(next_choice), after=100)
    expect(next_choice).to_have_attribute("data-when", when)
    tap(player, middle(next_choice))
    expect(next_choice).not_to_have_attribute("data-when", when)


def touching(player):
    """Gives a function that says where all fingers are now, by their numbers."""
    session = player.page.context.new_cdp_session(player.page)

    def touch(kind, **fingers):
        points = [{"id": int(name[1:]), "x": x, "y": y} for name, (x, y) in fingers.items()]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    return touch


def test_a_double_tap_leaves_a_switch_a_fold_and_a_tickbox_switched(table):
    player = table("speed=instant")

    def drum_on(css):
        player[css].scroll_into_view_if_needed()
        point = middle(player[css])
        for after in (1000, 300, 300, 300):
            tap(player, point, after)

    drum_on("#gob-chances")
    expect(player["#gob-chances"]).to_have_attribute("aria-pressed", "true")
    tap(player, middle(player["#gob-more"]))
    drum_on("#gob-switch-sound")
    expect(player["#gob-switch-sound"]).to_have_attribute("aria-pressed", "false")
    player.page.keyboard.press("Escape")
    tap(player, middle(player["#gob-new-game"]))
    drum_on("summary")
    expect(player["details[open]"]).to_have_count(1)
    drum_on(".gob-tickbox >> nth=0")
    expect(player[".gob-tickbox input"].first).to_be_checked()


@pytest.mark.parametrize(
    "how", [pytest.param("slides", marks=pytest.mark.slow), "beside a resting finger"]
)
def test_a_clumsy_tap_counts_once(table, how):
    player = table("speed=instant&real_dice=true")
    touch = touching(player)
    resting = {"f9": middle(player[".gob-sentence"])} if "resting" in how else {}
    if resting:
        touch("Start", **resting)
    for control in (5, 1, "a1"):
        player.page.evaluate("window.time += 1000")
        x, y = middle(player[f'[data-do="tap {control}"]'])
        slide = 0 if resting else 10
        touch("Start", **resting, f1=(x, y - slide))
        touch("Move", **resting, f1=(x, y + slide))
        touch("End", **({"f1": (x, y)} if resting else {}))
        player.settle()
        if control == 5:
            expect(player[".gob-tries"]).to_have_text("2 tries left")
    expect(player['[aria-label="Field a1: 1, a goblin of Chalk"]']).to_have_count(1)


@pytest.mark.slow
def test_a_finger_that_scrolls_taps_nothing(table):
    player = table("view=start")
    touch = touching(player)
    x, y = middle(player[".gob-board-picker button"].nth(2))
    touch("Start", f1=(x, y))
    for left in (20, 40, 60):
        touch("Move", f1=(x - left, y))
    player.page.wait_for_function("document.querySelector('.gob-board-picker').scrollLeft > 0")
    touch("End")
    player.settle()
    expect(player[".gob-board-picker [aria-pressed=true]"]).to_have_text("The classic board")


@pytest.mark.parametrize("name", ["Rules", pytest.param("More", marks=pytest.mark.slow)])
def test_escape_closes_a_sheet_after_a_mouse_click_and_after_a_reload(visit, app, name):
    page = visit(f"{app.page('play')}&game=new")
    for reloads in (False, True):
        Player(page).click(name)
        if reloads:
            page.reload()
        expect(page.locator(".gob-sheet")).to_be_visible()
        page.wait_for_function("document.activeElement === document.body")
        page.keyboard.press("Escape")
        expect(page.locator(".gob-sheet")).to_have_count(0)


def test_a_finger_drags_a_goblin_off_its_wall(table):
    player = table("speed=instant&real_dice=true")
    tap(player, face(player, 1))
    touch = player.page.context.new_cdp_session(player.page)
    goblin = player['[data-do="tap south-3"]']
    for kind, control in (("touchStart", goblin), ("touchMove", player['[data-do="tap a1"]'])):
        x, y = middle(control)
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    expect(goblin.locator(".gob-ghost")).to_be_visible()
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(player['[aria-label="Field a1: 1, a goblin of Chalk"]']).to_have_count(1)


def test_after_enter_on_a_field_for_two_goblins_the_focus_goes_to_them(table):
    player = table("speed=instant&real_dice=true")
    player.page.keyboard.press("Tab")
    for control in (2, "b1", 1, "a4", 2, 2, 2, 1):
        player[f'[data-do="tap {control}"]'].press("Enter")
        player.settle()
    player['[data-do="tap a1"]'].press("Enter")
    expect(player[".gob-candidate:focus"]).to_have_count(1)


@pytest.mark.parametrize(("locale", "word"), [("de-AT", "Spielen"), ("haw", "Play")])
def test_the_app_speaks_the_browsers_language(visit, app, locale, word):
    expect(Player(visit(app.url, locale=locale))[".gob-door-play b"]).to_have_text(word)


@pytest.mark.parametrize("size", [(390, 844), pytest.param((1280, 720), marks=pytest.mark.slow)])
def test_tapping_on_never_empties_a_bin(visit, app, size):
    page = visit(app.page("backup"), *size)
    Player(page).open_file("Restore", DATA / "backups" / "owls.gobbitsch")
    expect(page.locator("[role=status] p")).to_contain_text("Added")
    ways = {
        "play?view=games": ("Delete", "Bin"),
        "design?page=boards": ("Delete",),
        "lesson-1?page=classes": ("Delete this class",),
    }
    for address, clicks in ways.items():
        page.goto(app.url.split("?")[0] + address)
        player = Player(page)
        player.click(*clicks)
        player["#gob-bin"].evaluate_all("all => all.forEach(each => { each.open = true })")
        player["#gob-first-of-bin"].scroll_into_view_if_needed()
        spot = player["#gob-first-of-bin"].bounding_box()
        page.wait_for_timeout(DOUBLE_TAP)
        page.mouse.click(spot["x"] + 20, spot["y"] + 20)
        expect(player["#gob-first-of-bin"]).to_have_text("No, keep it")
        assert player["#gob-first-of-bin"].bounding_box() == spot
        yes = player["[data-do='answer-bin true']"].bounding_box()
        gaps = yes["x"] - spot["x"] - spot["width"], yes["y"] - spot["y"] - spot["height"]
        assert max(gaps) > 40
