"""The site's Python, with a dict in place of the browser's storage."""

import json
from functools import partial

import pytest
from bs4 import BeautifulSoup

from gobbitsch import Edition
from gobbitsch.game.editions.edition import write_edition
from gobbitsch.hosts.site.browser.helper import Helper, SiteWorker
from gobbitsch.hosts.site.browser.tab import BrowserTab
from gobbitsch.hosts.site.browser.timers import Timers
from gobbitsch.ui.tasks import Heavy, Listener, one_slice
from tests.servers import wait_until

TALLY = "lesson-1?page=class"


class OpenTab:
    """Does what `worker.js` and `storage.js` do. `stored` lists all changes in their order."""

    def __init__(self, stored, address):
        self.refusal = ""
        self._stored = stored
        self._seen = 0
        self._tab = BrowserTab(write_edition(Edition()), "en", "https://school.example/")
        self.turn(open=address)
        self.turn(message={"hello": True})

    def turn(self, **event):
        news = {file["name"]: file for file in self._stored[self._seen :]}
        changes = json.loads(
            self._tab.begin(
                json.dumps({**event, "files": [*news.values()], "isAll": not self._seen})
            )
        )
        if not self.refusal:
            self._stored += changes
        self._seen = len(self._stored)
        for update in json.loads(self._tab.end(self.refusal))["updates"]:
            self.address = update["address"]
            self.html = BeautifulSoup(update["html"], "html.parser")

    def type(self, column, text):
        self.turn(message={"do": f"type-cell 0 {column}", "text": text})

    def play(self, clicks):
        for _ in range(clicks):
            while not (way := self.html.select_one(".gob-next[data-when]")):
                self.turn(tick=True)
            self.turn(message={"do": way["data-do"], "when": int(way["data-when"])})

    @property
    def cells(self):
        return [box["value"] for box in self.html.select(".gob-line input")[:3]]

    @property
    def notices(self):
        return " ".join(each.text for each in self.html.select(".gob-notice"))


def test_two_tabs_lose_nothing_and_follow_each_other():
    stored = []
    one, other = OpenTab(stored, TALLY), OpenTab(stored, TALLY)
    one.type(1, "4")
    other.type(2, "9")
    wait_until(lambda: one.turn(tick=True) or one.cells[2])
    assert one.cells == other.cells == OpenTab(stored, TALLY).cells == ["", "4", "9"]


def test_a_game_that_two_tabs_go_on_with_becomes_two_and_says_so():
    stored = []
    one = OpenTab(stored, "play?game=new&speed=instant")
    one.play(2)
    other = OpenTab(stored, one.address)
    other.play(3)
    one.play(1)
    assert "Both are saved" in one.notices
    assert len({file["name"] for file in stored}) == 2


@pytest.mark.parametrize(
    ("refusal", "words"), [("QuotaExceededError", "is full"), ("SecurityError", "doesn’t let")]
)
def test_refused_work_stays_with_a_notice_until_it_is_stored(refusal, words):
    stored = []
    tab = OpenTab(stored, TALLY)
    tab.refusal = refusal
    tab.turn(message={})
    kept = list(stored)
    assert tab.notices == ""
    tab.type(1, "4")
    tab.type(2, "9")
    assert (words in tab.notices, tab.cells, stored) == (True, ["", "4", "9"], kept)
    tab.refusal = ""
    tab.turn(tick=True)
    assert (tab.notices, OpenTab(stored, TALLY).cells) == ("", ["", "4", "9"])


def test_what_another_tab_stored_meanwhile_is_kept_too():
    stored = []
    one, other = OpenTab(stored, TALLY), OpenTab(stored, TALLY)
    one.refusal = "QuotaExceededError"
    one.type(0, "Mia")
    other.type(0, "Ida")
    one.refusal = ""
    one.turn(message={})
    assert "also changed elsewhere" in one.notices
    assert OpenTab(stored, TALLY).cells[0] == "Mia"
    idas = [file["name"] for file in stored if "Ida" in file["text"]]
    assert [name[-5:] for name in idas if name.startswith("tallies")] == [".json", ".kept"]


def test_a_new_connection_raises_no_alarm():
    stored = []
    tab = OpenTab(stored, TALLY)
    tab.type(1, "4")
    tab.refusal = "UnknownError"
    tab.type(2, "9")
    tab.refusal = ""
    tab._seen = 0
    tab.turn(tick=True)
    assert (tab.notices, OpenTab(stored, TALLY).cells) == ("", ["", "4", "9"])
    assert not [file for file in stored if file["name"].endswith(".kept")]


def test_heavy_jobs_go_to_the_helper_where_they_can_fail_and_be_cancelled():
    worker = SiteWorker(Timers())
    helper = Helper()
    heard = []
    listener = Listener(heard.append, heard.append)
    for job in (partial(iter, [1, 2]), one_slice(int, "x"), partial(iter, [3])):
        cancel = worker.start(Heavy(job), listener)
    cancel()
    for event in [*worker.orders, *[{"tick": True}] * 9]:
        for result in json.loads(helper.handle(json.dumps(event)))["results"]:
            worker.hear(result)
    first, error, *rest = heard
    assert (first, rest) == (1, [2, None])
    assert "invalid literal" in str(error)
    worker.start(Heavy(job), listener)
    worker.hear({"lost": True})
    assert "didn’t load" in str(heard[-1])
