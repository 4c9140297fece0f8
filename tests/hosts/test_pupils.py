"""The pupils' link, on a real server."""

import json
import re
from contextlib import ExitStack
from urllib.parse import urlencode, urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from gobbitsch.base.files import FileError
from gobbitsch.base.keys import Key
from gobbitsch.hosts.server import tablet_stores
from gobbitsch.hosts.server.open_pages import MOST_PUPILS_PAGES
from tests.servers import PATIENCE, ask, fetch, pupils_link, pupils_socket, serving


def opened(link, address, name="page", **keys):
    query = urlencode({"address": address, "page": name, **keys})
    url = f"ws://{urlsplit(link).netloc}/socket?{query}"
    with connect(url, proxy=None) as page:
        return ask(page, hello=True)["html"]


def test_it_opens_the_report_and_nothing_of_the_teachers(tmp_path):
    with serving(tmp_path, "play", "--host", "127.0.0.1") as server:
        link = pupils_link(server)
        query = urlsplit(link).query
        code = re.search(r"join=([^&]+)", link)[1]
        assert urlsplit(server.url).query.removeprefix("token=") not in link
        assert fetch(link)[0] == link
        with server.socket("backup", name="projector") as teachers:
            ask(teachers, hello=True)
            for page in (
                opened(link, f"backup?{query}", "projector"),
                opened(link, "", join=code),
            ):
                assert "Who are you?" in page
                assert "token" not in page
            assert "Restore" in ask(teachers)["html"]
        for forged in (query.replace(".1.", ".2."), query.replace("join=", "join=1"), "join=ä.1.ä"):
            with pytest.raises(InvalidStatus, match="403"):
                opened(link, f"?{forged}")


def test_it_outlasts_a_restart_and_ends_with_a_new_link(tmp_path):
    codes = []
    for more in ((), (), ("--new-link",)):
        with serving(tmp_path, "play", "--host", "127.0.0.1", *more) as server:
            codes.append(urlsplit(pupils_link(server)).query)
    assert codes[0] == codes[1] != codes[2]


def test_pupils_pages_leave_room_for_the_teacher(tmp_path):
    with serving(tmp_path, "play", "--host", "127.0.0.1") as server, ExitStack() as pages:
        link = pupils_link(server)
        for _ in range(MOST_PUPILS_PAGES):
            pages.enter_context(pupils_socket(link))
        with pupils_socket(link) as late:
            assert "90 pages are open" in json.loads(late.recv(PATIENCE))["refusal"]
        with server.socket("backup") as teachers:
            assert "Restore" in ask(teachers, hello=True)["html"]


def test_a_reporting_tablet_says_that_its_rolls_are_not_saved(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "tallies").write_text("in the way")
    with serving(tmp_path, "play", "--host", "127.0.0.1") as server:
        with pupils_socket(pupils_link(server)) as page:
            ask(page, hello=True)
            html = ask(page, do="pick-pair 0")["html"]
            assert "isn’t saved yet" in html
            assert str(tmp_path) not in html
            assert "Restore" not in html
            assert not ask(page, do="back-up")["effects"]
        (tmp_path / "data" / "tallies").unlink()


def test_tablets_store_no_more_than_their_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(tablet_stores, "ROOM_FOR_ALL", 2_100_000)
    tablets = tablet_stores.TabletStores(tmp_path)
    one = tablets.of("one")
    one.write(Key("games", "a"), bytes(1_900_000))
    with pytest.raises(FileError, match="This tablet has no room"):
        one.write(Key("games", "b"), bytes(100_000))
    assert (list(one.names("games")), one.refusal) == (["a"], None)
    for name in "abc":
        tablets.of(name)
    with pytest.raises(FileError, match="no more room for the tablets"):
        tablets.of("d")
    one.remove(Key("games", "a"))
    one.write(Key("games", "b"), bytes(100_000))
    assert tablets.of("d").names("games") == {}
