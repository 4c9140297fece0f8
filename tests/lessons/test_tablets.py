"""Pupils' pages, without a server. `tests/hosts/test_pupils.py` has their links."""

import pytest

from gobbitsch import Edition
from gobbitsch.hosts.server.pupils import Pupils
from gobbitsch.hosts.server.tablet_stores import TabletStores
from gobbitsch.lessons.curriculum import LESSONS
from gobbitsch.ui.address import Address
from tests.lessons.test_screen import cells
from tests.screens import Visitor


class Room:
    def __init__(self, home, lesson=1):
        self.home = home
        links = ("http://127.0.0.1:1/?token=secret",)
        self.pupils = Pupils(
            "secret", links, Edition(), home.store, TabletStores(home.folder / "tablets")
        )
        self.projector = home.visit(f"lesson-{lesson}?page=tablets", invite=self.pupils.invite)

    def tablet(self, device="a", address=""):
        link = self.projector.click("Tablets").text("#gob-pupils-link")
        pupil = self.pupils.admit(Address.parse(link).values["join"], device * 32)
        return Visitor(self.home, _Screens(self.pupils, pupil), address)

    def rolling(self, device="a", pair="Pair 1"):
        return self.tablet(device).click(pair, "report-guess 0")

    def cells(self, row=0):
        return cells(self.projector.click("Our class"), row)[1:]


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
    assert "Sixes: 2 of 3." in room.projector.text(".gob-sums")
    assert room.projector.text(".gob-guesses span") == "Yes, it is harder 1"
    assert not room.projector.click("Our class").text(".gob-remark")


@pytest.mark.parametrize("number", LESSONS)
def test_a_pair_reports_as_many_rolls_as_the_lesson_wants(home, number):
    room = Room(home, number)
    tablet = room.rolling()
    taps = 0
    while ways := tablet.html.select(".gob-taps [data-when]"):
        tablet.act(ways[taps % len(ways)])
        taps += 1
    assert taps == {1: 30, 2: 36, 3: 18, 4: 36, 5: 18, 6: 2}[number]
    assert "All done" in tablet.text()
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
    assert (tablet.text("h1"), room.cells(1)[4]) == ("Pair 2", "1")
    assert room.projector.text(".gob-guesses span") == "No, it is easier 1"


def test_tablets_follow_an_emptied_table_and_its_undo(room):
    tablet = room.rolling().click("3", "4")
    room.projector.click("Our class", "Empty the table").wait()
    assert "0 of 30" in tablet.text()
    room.projector.click("Undo").wait()
    tablet.click("Undo")
    assert room.cells() == ["", "", "1", "", "", ""]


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
