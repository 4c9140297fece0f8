"""The app's server, spoken to as a page would."""

import json
import os
import re
import signal
import stat
from contextlib import ExitStack
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from gobbitsch.hosts.server.handlers import LARGEST_MESSAGE, MOST_MESSAGES
from gobbitsch.hosts.server.open_pages import MOST_PAGES
from tests.servers import PATIENCE, ask, fetch, pupils_link, pupils_socket, serving


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("app"), "play") as server:
        yield server


def wait_for(page, words):
    while words not in json.loads(page.recv(PATIENCE))["html"]:
        pass


def worker_of(app):
    children = psutil.Process(app.process.pid).children()
    running = (each for each in children if each.status() != psutil.STATUS_ZOMBIE)
    [worker] = [each for each in running if "spawn_main" in " ".join(each.cmdline())]
    return worker


@pytest.mark.parametrize("path", ["", "play", "gobbitsch.css", "voila/tree", "anything"])
def test_every_request_needs_the_token_and_our_origin(app, path):
    assert fetch(app.page(path).split("?")[0])[0] == "refused 403"
    assert fetch(app.page(path), Origin="http://127.0.0.1:1")[0] == "refused 403"
    assert fetch(app.page(path))[0].startswith("http")


def test_a_socket_needs_the_token_and_our_origin(app):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://{urlsplit(app.url).netloc}/socket", proxy=None)
    with pytest.raises(InvalidStatus, match="403"):
        app.socket("", origin="http://127.0.0.1:1")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("voila/render/de/play.ipynb", "play?lang=de"),
        ("voila/render/en/workshop.ipynb", "design?lang=en"),
        ("voila/render/en/print.ipynb", "print?lang=en"),
        ("voila/render/de/lesson-4.ipynb", "lesson-4?lang=de"),
        ("voila/tree/en", ""),
    ],
)
def test_the_notebooks_addresses_lead_to_their_screens(app, old, new):
    landed = fetch(app.page(old))[0]
    assert re.sub(r"[?&]token=\w+", "", landed) == app.url.split("?")[0] + new


@pytest.mark.parametrize("text", ["", "[]", "{", "[" * 100_000, '{"back": 1, "device": 2}'])
def test_a_garbled_message_changes_nothing(app, text):
    with app.socket("play") as page:
        before = ask(page, hello=True)["html"]
        page.send(text)
        assert ask(page)["html"] == before


def test_pages_beyond_the_limit_are_refused_in_their_language(tmp_path):
    with serving(tmp_path, "play", "--lang=de") as app, ExitStack() as pages:
        first, *_ = [pages.enter_context(app.socket("play")) for _ in range(MOST_PAGES)]
        with app.socket("play") as late:
            assert json.loads(late.recv(PATIENCE))["refusal"].startswith("100 Seiten sind offen")
        first.close()
        with app.socket("play") as late:
            assert "html" in ask(late, hello=True)


def test_a_flood_is_refused_and_the_page_goes_on_afterwards(app):
    with app.socket("lesson-1?page=check", "hasty") as page:
        ask(page, hello=True)
        ask(page, do="choose page why")
        for _ in range(20 * MOST_MESSAGES):
            if refusal := ask(page).get("refusal"):
                break
    assert "too much at once" in refusal
    with app.socket("", "hasty") as page:
        assert "page=why" in ask(page, hello=True)["address"]


def test_a_message_past_the_limit_closes_its_socket_alone(app):
    with app.socket("play") as other, app.socket("play") as page:
        with pytest.raises(ConnectionClosed):
            ask(page, text="x" * LARGEST_MESSAGE)
        assert "html" in ask(other, hello=True)


def test_a_stalled_worker_stalls_no_click_and_a_dead_one_is_replaced(tmp_path):
    with serving(tmp_path, "play") as app, app.socket("print") as shop, app.socket("play") as table:
        wait_for(shop, "Page 1 of 6")
        worker = worker_of(app)
        worker.suspend()
        ask(shop, do="choose paper letter")
        ask(table, hello=True)
        assert "tap roll" in ask(table, do="begin")["html"]
        worker.kill()
        wait_for(shop, "tries again by itself")
        wait_for(shop, "Page 1 of 6")
        ask(shop, do="choose with_die false")
        wait_for(shop, "Page 1 of 5")
        worker = worker_of(app)
        app.process.kill()
        assert psutil.wait_procs([worker], PATIENCE, None)[1] == [] or worker.status() == "zombie"


def test_the_link_outlasts_a_restart_until_it_is_renewed(tmp_path):
    with serving(tmp_path, "play") as first:
        pass
    with serving(tmp_path, "play", port=None) as second:
        assert second.url == first.url
        with serving(tmp_path, "play", port=None) as beside:
            assert urlsplit(beside.url).port != urlsplit(first.url).port
    with serving(tmp_path, "play", "--new-link", port=None) as renewed:
        assert urlsplit(renewed.url).port == urlsplit(first.url).port
        assert fetch(first.url)[0] == "refused 403"
    if os.name != "nt":
        assert stat.S_IMODE((tmp_path / "data" / "link.json").stat().st_mode) == 0o600


def test_unsaved_work_survives_the_first_ctrl_c(tmp_path):
    (tmp_path / "data").write_text("in the way")
    with serving(tmp_path, "play") as app:
        with app.socket("lesson-1") as page:
            ask(page, hello=True)
            assert "isn’t saved yet" in ask(page, do="add-vote 0")["html"]
        app.interrupt()
        app.wait_for("press Ctrl-C again")
        (tmp_path / "data").unlink()
        with app.socket("lesson-1") as page:
            assert 'value="1"' in ask(page, hello=True)["html"]
            wait_for(page, "Hands up")
        assert len(list(tmp_path.glob("data/tallies/*.json"))) == 1


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize("names", ["SIGTERM", "SIGHUP", "SIGINT SIGINT"])
def test_unsaved_work_is_tried_again_at_every_exit_for_pupils_too(tmp_path, names):
    *warnings, last = (getattr(signal, name) for name in names.split())
    data = tmp_path / "data"
    data.mkdir()
    for folder in ("tallies", "tablets"):
        (data / folder).write_text("in the way")
    with serving(tmp_path, "play", "--host", "127.0.0.1") as app:
        with app.socket("lesson-1") as page:
            ask(page, hello=True)
            ask(page, do="add-vote 0")
        with pupils_socket(pupils_link(app), "play?game=new&") as page:
            ask(page, hello=True)
            assert "Tell your teacher" in ask(page, do="tap roll", when=1)["html"]
        for warning in warnings:
            app.process.send_signal(warning)
            app.wait_for("press Ctrl-C again")
        for folder in ("tallies", "tablets"):
            (data / folder).unlink()
        app.process.send_signal(last)
        assert app.process.wait(PATIENCE) == 0
    assert len(list(data.glob("tallies/*.json"))) == len(list(data.glob("tablets/*/games/*"))) == 1


def cookie_from(url, **headers):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", url[url.index("/", 7) :], headers=headers)
    response = connection.getresponse()
    return response, response.getheader("Set-Cookie", "").partition(";")[0]


def test_the_cookie_holds_no_token_and_opens_no_socket(app):
    _response, cookie = cookie_from(app.url)
    bare, token = app.url.split("?token=")
    assert token not in cookie
    assert fetch(bare, Cookie=cookie)[0] == bare
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws{bare[4:]}socket", proxy=None, additional_headers={"Cookie": cookie})


def test_the_cookie_of_an_earlier_release_still_lets_in_and_is_replaced(app):
    bare, token = app.url.split("?token=")
    name = f"gobbitsch-{urlsplit(bare).port}"
    response, _cookie = cookie_from(f"{bare}play?lang=de", Cookie=f"{name}={token}")
    assert response.getheader("Location") == f"/play?lang=de&token={token}"
    assert cookie_from(app.url)[1].startswith(f"{name}=")


def test_an_error_in_an_address_prints_no_token(app):
    token = app.url.split("=")[1]
    for spoilt in (f"{app.url}&lang=%ff", f"{app.url}%ff", f"{app.page('socket')}&address=%ff"):
        assert fetch(spoilt)[0] == "refused 400"
    assert app.output.count(token[:20]) == 1


def test_the_table_goes_on_when_the_worker_dies_while_the_computer_thinks(tmp_path):
    with serving(tmp_path, "play") as app, app.socket("print") as shop:
        wait_for(shop, "Page 1 of 6")
        worker = worker_of(app)
        worker.suspend()
        computers = "play?game=new&speed=instant&south_player=runner&north_player=runner"
        with app.socket(computers) as table:
            wait_for(table, "Thinking time")
            worker.kill()
            wait_for(table, "tries again by itself")
            wait_for(table, "Play again")
            assert "tries again" not in ask(table)["html"]
