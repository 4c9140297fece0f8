"""Pupils' pages, without a server. `tests/hosts/test_pupils.py` has their links."""

import hmac
import shutil

import pytest

from gobbitsch import Edition
from gobbitsch.hosts.server.pupils import Pupils
from gobbitsch.hosts.server.tablet_stores import TabletStores
from gobbitsch.lessons.curriculum import LESSONS
from gobbitsch.ui.address import Address
from tests.lessons.sweeps import sweep
from tests.lessons.test_screen import COUNTS, cells
from tests.screens import Visitor
from tests.support import DATA

SHOWN = ".gob-report-stage:not([hidden])"
ENDED = "The code has ended."


class Room:
    def __init__(self, home, lesson=1):
        self.home = home
        links = ("http://127.0.0.1:1/?token=secret",)
        self.pupils = Pupils(
            "secret", links, Edition(), home.store, TabletStores(home.folder / "tablets")
        )
        self.projector = home.visit(f"lesson-{lesson}?page=tablets", invite=self.pupils.invite)

    def code(self):
        link = self.projector.text("#gob-pupils-link")
        link = link or self.projector.click("Tablets").text("#gob-pupils-link")
        return Address.parse(link).values["join"]

    def tablet(self, device="a", address="", code=None):
        pupil = self.pupils.admit(code or self.code(), device * 32)
        return _Tablet(self.home, _Screens(self.pupils, pupil), address)

    def guesses(self):
        return self.projector.click("Our class").text(".gob-guesses span b")

    def rolling(self, device="a", pair="Pair 1"):
        return self.tablet(device).click(pair, "report-guess 0")

    def cells(self, row=0):
        return cells(self.projector.click("Our class"), row)[1:]


class _Tablet(Visitor):
    """It taps what is shown, and not the stages that wait in its page."""

    def controls(self, name):
        return [each for each in super().controls(name) if not each.find_parent(hidden=True)]

    def tap_quickly(self, *names):
        """Tap buttons of the stage that is shown now, without reading the page in between."""
        buttons = {name: self.controls(name)[-1] for name in set(names)}
        for name in names:
            self.act(buttons[name])
        return self


class _Screens:
    def __init__(self, pupils, pupil):
        self.open = lambda services: pupils.open(pupil, services)


@pytest.fixture
def room(home):
    return Room(home)


def test_the_bars_grow_live_but_only_when_the_teacher_shows_them(room):
    tablet = room.rolling().click("6", "6", "2", "Undo").wait()
    assert not room.projector.text(".gob-sums, .gob-guesses")
    room.projector.click("Show the bars")
    tablet.click("1").wait()
    assert "Sixes: 2 out of 3." in room.projector.text(".gob-sums")
    assert room.projector.text(".gob-guesses span") == "Yes, it is harder 1"
    assert not room.projector.click("Our class").text(".gob-remark")


@pytest.mark.parametrize("number", sweep(5, LESSONS))
def test_a_pair_reports_as_many_rolls_as_the_lesson_wants(home, number):
    room = Room(home, number)
    tablet = room.rolling()
    taps = 0
    while ways := tablet.html.select(f"{SHOWN} [data-once][data-when]"):
        tablet.act(ways[taps % len(ways)])
        taps += 1
    assert taps == {1: 30, 2: 18 + 1 + 18, 3: 18, 4: 18 + 1 + 18, 5: 18, 6: 2}[number]
    assert "All done" in tablet.text(SHOWN)
    assert not room.projector.click("Our class").text(".gob-remark")


def test_a_tap_that_is_sent_again_counts_once_also_after_a_restart(room):
    tablet = room.rolling()
    six = tablet.controls("6")[0]
    tablet.act(six, tap="first").act(six, tap="first")
    again = Room(room.home.restarted())
    tablet = again.tablet().act(six, tap="first").act(six, tap="second")
    undo = tablet.controls("Undo")[0]
    tablet.act(six, tap="third").act(undo, tap="back").act(undo, tap="back")
    assert again.cells() == ["", "", "", "", "", "2"]


def test_a_tap_that_waited_does_not_count_for_the_next_class(room):
    stale = room.rolling().controls("6")[0]
    room.projector.click("New class")
    room.rolling().act(stale)
    assert room.cells() == [""] * 6


def test_a_pair_has_one_tablet_until_the_teacher_frees_it(room):
    slow = room.tablet("b")
    first = room.rolling().click("3")
    assert "Who are you?" in slow.click("Pair 1").text()
    assert not slow.offers("Pair 1")
    room.projector.wait().click("free-pair 0").wait()
    slow.click("Pair 1", "3", "4", "Undo")
    assert room.cells() == ["", "", "2", "", "", ""]
    assert "Who are you?" in first.wait().text()


def test_a_wrong_name_and_a_wrong_guess_can_be_taken_back(room):
    tablet = room.rolling().click("Undo", "That’s not us", "Pair 2", "report-guess 2", "5")
    assert (tablet.text("h1 span"), room.cells(1)[4]) == ("Pair 2", "1")
    assert room.projector.text(".gob-guesses span") == "No, it is easier 1"


def test_tablets_follow_an_emptied_table_and_its_undo(room):
    tablet = room.rolling().click("3", "4")
    room.projector.click("Our class", "Empty the table").wait()
    assert (tablet.offers("report-guess 0"), room.guesses()) == (True, "")
    room.projector.click("Undo").wait()
    tablet.click("Undo")
    assert (room.cells(), room.guesses()) == (["", "", "1", "", "", ""], "1")


def test_hands_and_tablets_are_never_added(room):
    for number, device in enumerate("abc", 1):
        room.rolling(device, f"Pair {number}")
    assert room.guesses() == "3"
    assert "only the tablets count" in room.projector.click("Guess", "add-vote 0").text()
    assert room.guesses() == "3"
    assert "only the hands count" in room.projector.click("Guess").type("set-votes 0", "6").text()
    assert room.guesses() == "6"


@pytest.mark.parametrize(
    "mend",
    [
        lambda tablet, projector: tablet.click("That’s not us"),
        lambda tablet, projector: projector.wait().click("free-pair 0"),
        lambda tablet, projector: projector.click("Our class", "Empty the table"),
    ],
    ids=["tablet", "teacher", "emptied"],
)
def test_a_guess_under_the_wrong_name_can_be_removed(room, mend):
    mend(room.rolling(), room.projector)
    assert room.guesses() == ""


def test_a_pair_with_counts_can_be_left_again_and_loses_nothing(room):
    room.rolling("b").click("3", "3")
    room.projector.wait().click("free-pair 0", "Our class").type("type-cell 1 1", "30")
    tablet = room.tablet()
    for pair in ("Pair 1", "Pair 2"):
        tablet.click(pair).tap_quickly("Undo", "Undo", "Undo").click("That’s not us")
    assert (room.cells()[2], room.cells(1)[0], room.guesses()) == ("2", "30", "1")


def test_a_file_of_counts_leaves_the_guesses_alone(room):
    room.rolling()
    room.projector.click("Our class").type("paste-counts", COUNTS)
    assert room.guesses() == "1"


def test_a_tablet_names_its_class_and_lesson(room):
    tablet = room.tablet()
    assert tablet.text("h1 small") == "Class A · Lesson 1"
    room.projector.click("choose page classes").type("name-class", "3b")
    assert tablet.click("Pair 2").wait().text("h1") == "3b · Lesson 1 Pair 2"


@pytest.mark.parametrize(
    "end",
    [
        lambda page: page.click("End this code"),
        lambda page: page.click("End this code", "Show a new code"),
        lambda page: page.click("New class"),
        lambda page: page.click("New class", "Class A"),
        lambda page: page.click("choose page classes", "Delete this class", "Bring back: Class A"),
        lambda page: page.click("choose page classes").select("Board", "The maze"),
    ],
    ids=range(6),
)
def test_an_ended_code_changes_nothing_also_after_a_restart(room, end):
    code = room.code()
    tablet = room.rolling().click("3", "3")
    [file] = room.home.folder.glob("tallies/*")
    before = file.read_bytes()
    end(room.projector)
    assert ENDED in tablet.click("Undo").text()  # It has not heard of the end before this tap.
    again = Room(room.home.restarted())
    assert all(ENDED in again.tablet(code=code, address=each).text() for each in ("", "play"))
    assert file.read_bytes() == before


def test_with_a_new_code_the_pairs_pick_again_and_go_on(room):
    old = room.rolling().click("3")
    room.projector.click("End this code").wait()
    assert (ENDED in old.text(), room.projector.text("#gob-pupils-link")) == (True, "")
    room.projector.click("Show a new code")
    room.tablet("b").click("Pair 1", "3")
    assert (room.cells()[2], room.guesses()) == ("2", "1")


def test_a_code_outlasts_a_restart_and_a_look_at_the_classes(room):
    code = room.code()
    room.rolling().click("3")
    room.projector.click("choose page classes", "Class A").type("name-class", "3b")
    again = Room(room.home.restarted())
    again.tablet(code=code).click("3")
    assert again.cells()[2] == "2"


def test_no_tablet_revives_a_class_that_is_gone(room):
    picking = room.tablet("b")
    picking.page.detach()  # It is asleep, and hears nothing of what follows.
    rolling = room.rolling()
    room.projector.click("choose page classes", "Delete this class")
    rolling.click("3")
    room.projector.wait().click("Empty the bin", "Yes, empty it")
    picking.click("Pair 2")
    assert room.projector.wait().text(".gob-names") == "Class B"
    assert not list(room.home.folder.glob("tallies/*"))


def test_the_teacher_can_undo_what_a_tablet_took_from_a_finished_row(room):
    tablet = room.rolling().tap_quickly(*"123456" * 5).click("Undo", "1")
    assert not room.projector.click("Our class").offers("Undo")
    tablet.tap_quickly(*["Undo"] * 31)
    projector = room.projector.reload(room.home.restarted())
    assert "its tablet took rolls back" in projector.text(".gob-remark")
    assert cells(projector.click("Undo"))[1:] == list("655554")


def test_the_second_experiment_waits_for_a_tap_of_its_own(home):
    room = Room(home, 4)
    tablet = room.rolling().tap_quickly(*["report-roll 0"] * 18)
    assert not tablet.html.select(f"{SHOWN} .gob-tile")
    assert "part 2" in tablet.text(SHOWN)
    tablet.click("We are ready", "Undo", "report-roll 1", "We are ready", "report-roll 2")
    projector = room.projector.click("Our class")
    assert [projector.value(f"type-cell 0 {n}") for n in range(1, 5)] == ["17", "1", "1", ""]


def test_a_tablet_and_a_code_of_the_last_release_go_on(home):
    shutil.copytree(DATA / "classes" / "format-1", home.folder, dirs_exist_ok=True)
    room = Room(home)
    subject = "2612260815001234f2a.1"
    code = f"{subject}.{hmac.digest(b'secret', subject.encode(), 'sha256').hex()[:24]}"
    pupil = room.pupils.admit(code, "00112233445566778899aabbccddeeff")
    _Tablet(home, _Screens(room.pupils, pupil), "").click("Undo", "3")
    assert room.cells() == ["", "1", "1", "", "", "1"]


@pytest.mark.parametrize(
    "address", ["backup", "lesson-1?page=class", "design", "print", "?class=x"]
)
def test_no_address_leads_a_pupil_to_the_teachers_screens(room, address):
    tablet = room.tablet(address=address)
    assert "Who are you?" in tablet.text()
    assert "Who are you?" in tablet.send(back=address).text()


def test_pupils_see_only_their_own_games(room):
    def listed(page):
        return len(page.wait().html.select("[data-do^=go-on]"))

    room.home.visit("play?speed=instant").click("begin", "Roll")
    teachers = next(iter(room.home.store.names("games")))
    room.tablet("a").click("Play", "begin", "Roll").wait()
    seen = [listed(room.tablet(device, "play")) for device in "ab"]
    assert (seen, listed(room.home.visit("play"))) == ([1, 0], 1)
    assert "isn’t here" in room.tablet("a", f"play?game={teachers}").notice
