"""`--host`. Nothing here listens or connects beyond loopback."""

import io
import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
import segno

from gobbitsch.base.translator import Translator
from gobbitsch.cli import main
from gobbitsch.hosts import listening
from gobbitsch.hosts.invitation import invite
from gobbitsch.hosts.listening import Listening
from gobbitsch.ui.parts.qr import qr_code
from tests.servers import ask, fetch, serving


def can_bind(host):
    try:
        socket.create_server(
            (host, 0), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        ).close()
    except OSError:
        return False
    return True


@pytest.fixture
def cards(monkeypatch):
    addresses = {
        "lo": "127.0.0.1",
        "docker": "172.17.0.1",
        "wifi": "192.168.1.7",
        "off": "10.0.0.2",
    }
    entries = {
        card: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for card, address in addresses.items()
    }
    monkeypatch.setattr(listening, "_on_the_default_route", lambda: None)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"off": SimpleNamespace(isup=False)})


@pytest.mark.parametrize("host", ["127.0.0.2", "::1"])
def test_it_listens_there_alone_wants_its_token_and_says_what_it_shares(host, tmp_path):
    if not can_bind(host):
        pytest.skip(f"This system has no {host}.")
    with serving(tmp_path, "play", "--host", host) as server:
        connections = psutil.Process(server.process.pid).net_connections()
        listening = [c.laddr for c in connections if c.status == "LISTEN"]
        assert listening == [(host, urlsplit(server.url).port)]
        assert "not encrypted" in server.output
        with server.socket("") as page:
            media = ask(page, hello=True)["media"]
        assert qr_code(server.url).name in media
        refusal, page = fetch(server.url.split("?")[0])
        assert (refusal, "shows its link" in page) == ("refused 403", True)
        assert urlsplit(server.url).query not in page


def test_without_it_nothing_invites(tmp_path):
    with serving(tmp_path, "play") as server:
        with server.socket("") as page:
            assert "QR code" not in ask(page, hello=True)["html"]
        assert "tablet" not in server.output


def test_for_all_addresses_the_links_are_those_that_a_tablet_can_use(cards):
    address = Listening("0.0.0.0", 80, "x")
    assert address.url() == "http://127.0.0.1:80/?token=x"
    assert address.shared_urls() == [
        "http://192.168.1.7:80/?token=x",
        "http://172.17.0.1:80/?token=x",
    ]


@pytest.mark.parametrize("typed", ["my-laptop", "", "127.0.0.1:8866", "127.0.0.256"])
def test_a_wrong_address_is_refused_with_the_right_ones(typed, cards, capsys):
    assert main(["play", "--host", typed, "--no-browser"]) == 1
    assert capsys.readouterr().err == (
        f"--host: “{typed}” is not an address of this computer. "
        "These are: 192.168.1.7, 172.17.0.1, 127.0.0.1.\n"
    )


def test_a_terminal_shows_the_code_of_the_link(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    invite(["http://127.0.0.1:80/?token=x"], Translator("en"))
    segno.make_qr("http://127.0.0.1:80/?token=x").terminal(code := io.StringIO(), 2, compact=True)
    assert code.getvalue() in capsys.readouterr().out


def test_the_default_routes_address_outranks_that_of_a_virtual_machine(monkeypatch):
    monkeypatch.setattr(listening, "own_addresses", lambda _version: ["192.168.56.1", "10.0.0.7"])
    monkeypatch.setattr(listening, "_on_the_default_route", lambda: "10.0.0.7")
    first, second = listening.Listening("0.0.0.0", 80).shared_urls()
    assert ("10.0.0.7" in first, "192.168.56.1" in second) == (True, True)


def test_a_port_that_answers_is_taken_even_where_it_could_be_bound(monkeypatch):
    monkeypatch.setattr(listening, "_bound", lambda _host, port: port or 1)
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert listening.free_port(None, usual=other.getsockname()[1]).port == 1
