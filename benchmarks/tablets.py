"""Times a class of tablets that tap all at once, and a teacher who types a class's name.

Sockets stand in for the browsers.
"""

import json
import re
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from itertools import accumulate
from typing import Any
from urllib.parse import urlencode, urlsplit

from websockets.sync.client import connect

from benchmarks.stand import megabytes, running, spread
from tests.servers import ask

TABLETS = 30
ROLLS = 30
PAUSE = 1  # seconds from one roll to the next
CLASSES = 60


def tap(socket: Any, html: str, action: str) -> str:
    when = re.search(f'data-do="{action}"[^>]* data-when="(\\d+)"', html)
    assert when, action
    return str(ask(socket, do=action, when=int(when[1]), tap=secrets.token_hex(5))["html"])


def pair(link: str, number: int, together: threading.Barrier) -> list[float]:
    """The milliseconds that each of its rolls took to be saved and answered."""
    parts = urlsplit(link)
    query = urlencode({"address": f"?{parts.query}", "page": number})
    delays = []
    with connect(f"ws://{parts.netloc}/socket?{query}", proxy=None) as socket:
        html = ask(socket, hello=True)["html"]
        html = tap(socket, tap(socket, html, f"pick-pair {number}"), "report-guess 0")
        for roll in range(ROLLS):
            time.sleep(PAUSE)
            together.wait()
            tapped = time.perf_counter()
            html = tap(socket, html, f"report-roll {(number + roll) % 6}")
            delays.append(1000 * (time.perf_counter() - tapped))
    return delays


def name_a_class(projector: Any) -> list[float]:
    """The milliseconds that each letter of the newest class's name took to be answered."""
    html = ask(projector, do="new-class")["html"]
    when = re.search('data-do="name-class"[^>]* data-when="(\\d+)"', html)
    assert when
    delays = []
    for letters in accumulate("Foxes and Owls"):
        typed = time.perf_counter()
        ask(projector, do="name-class", when=int(when[1]), text=letters)
        delays.append(1000 * (time.perf_counter() - typed))
    return delays


def main() -> None:
    with (
        running("play", "--host=127.0.0.1") as app,
        app.socket("lesson-1", max_queue=None) as projector,
    ):
        ask(projector, hello=True)
        ask(projector, do="choose page classes")
        ask(projector, do=f"set-pairs {TABLETS}")
        found = re.search('pupils-link">([^<]+)', ask(projector, do="choose page tablets")["html"])
        assert found
        ask(projector, do="choose tablets.bars true")
        together = threading.Barrier(TABLETS)
        with ThreadPoolExecutor(TABLETS) as threads:
            pairs = threads.map(lambda n: pair(unescape(found[1]), n, together), range(TABLETS))
            delays = [delay for each in pairs for delay in each]
        ended = time.perf_counter()
        while f"of {TABLETS * ROLLS}." not in json.loads(projector.recv(10))["html"]:
            pass
        print(
            f"The projector has all {len(delays)} rolls {time.perf_counter() - ended:.2f} s later."
        )
        print(f"A tap is answered: {spread(delays, 'ms')}. The server has {megabytes(app):.0f} MB.")
        for classes in range(2, CLASSES + 1):
            time.sleep(0.2)  # The server pauses a page that sends 100 messages a second.
            delays = name_a_class(projector)
            if classes in (2, CLASSES):
                print(f"A letter of a name, with {classes} classes: {spread(delays, 'ms')}.")


if __name__ == "__main__":
    main()
