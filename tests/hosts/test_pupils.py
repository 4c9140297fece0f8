"""The pupils' link, on a real server."""

import re
from html import unescape
from urllib.parse import urlencode, urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.servers import ask, fetch, serving


def pupils_link(server, lesson=1):
    with server.socket(f"lesson-{lesson}?page=tablets") as page:
        return unescape(re.search(r'pupils-link">([^<]+)', ask(page, hello=True)["html"])[1])


def opened(link, address, name="page", cookie=""):
    url = f"ws://{urlsplit(link).netloc}/socket?{urlencode({'address': address, 'page': name})}"
    with connect(url, proxy=None, additional_headers={"Cookie": cookie}) as page:
        return ask(page, hello=True)["html"]


def test_it_opens_the_report_and_nothing_of_the_teachers(tmp_path):
    with serving(tmp_path, "play", "--host", "127.0.0.1") as server:
        link = pupils_link(server)
        query = urlsplit(link).query
        code = re.search(r"join=([^&]+)", link)[1]
        cookie = f"gobbitsch-pupil-{urlsplit(link).port}={code}"
        assert urlsplit(server.url).query.removeprefix("token=") not in link
        assert fetch(link)[0] == link
        with server.socket("backup", name="projector") as teachers:
            ask(teachers, hello=True)
            for page in (
                opened(link, f"backup?{query}", "projector"),
                opened(link, "", cookie=cookie),
            ):
                assert "Who are you?" in page
                assert "token" not in page
            assert "Restore" in ask(teachers)["html"]
        for forged in (query.replace(".1.", ".2."), query.replace("first", "other"), "join=ä.1.ä"):
            with pytest.raises(InvalidStatus, match="403"):
                opened(link, f"?{forged}")


def test_it_outlasts_a_restart_and_ends_with_a_new_link(tmp_path):
    codes = []
    for more in ((), (), ("--new-link",)):
        with serving(tmp_path, "play", "--host", "127.0.0.1", *more) as server:
            codes.append(urlsplit(pupils_link(server)).query)
    assert codes[0] == codes[1] != codes[2]
