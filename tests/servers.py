"""Starts `gobbitsch play` or `gobbitsch lab` as a user would, with a home folder of its own."""

import json
import os
import re
import secrets
import signal
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from html import unescape
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from websockets.sync.client import connect

PATIENCE = 120  # seconds; only a hang takes that long
_ADDRESS = re.compile(r"(http://\S+)\n")
_WITH_THE_SAME_DICE = (  # in every run, so that no test passes or fails by luck
    "import random, runpy, secrets; secrets.randbits = random.Random(1).getrandbits; "
    "runpy.run_module('gobbitsch', run_name='__main__')"
)


def wait_until(done):
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def fetch(url, **headers):
    opener = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
    )
    try:
        with opener.open(urllib.request.Request(url, headers=headers)) as response:
            return response.url, response.read().decode()
    except urllib.error.HTTPError as refusal:
        return f"refused {refusal.code}", refusal.read().decode()


def ask(socket, **message):
    """The answer to one message of a page."""
    socket.send(json.dumps({"id": "asked", **message}))
    while (update := json.loads(socket.recv(PATIENCE))).get("answers", "asked") != "asked":
        pass
    return update


@dataclass
class Server:
    process: subprocess.Popen
    log: Path
    url: str = ""

    @property
    def output(self):
        return self.log.read_text("utf-8")

    def page(self, path):
        return re.sub(r"(:\d+/).*\?", rf"\g<1>{path}?", self.url)

    def socket(self, address, name=None, **options):
        query = urlencode({"address": address, "page": name or secrets.token_hex()})
        url = self.page("socket").replace("http", "ws", 1)
        return connect(f"{url}&{query}", proxy=None, max_size=None, **options)

    def wait_for(self, words):
        wait_until(lambda: words in self.output)

    def stop(self):
        self.interrupt()
        return self.process.wait(PATIENCE)

    def interrupt(self):
        """Press Ctrl-C."""
        if self.process.poll() is None:
            self.process.send_signal(signal.CTRL_BREAK_EVENT if os.name == "nt" else signal.SIGINT)


def _environment(home):
    own = {f"JUPYTER_{name}_DIR": str(home / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    own["GOBBITSCH_DATA"] = str(home / "data")
    return os.environ | own | {"IPYTHONDIR": str(home / "ipython"), "LANGUAGE": "en"}


@contextmanager
def serving(home, *arguments, port=0, **variables):
    log = home / "server.log"
    ports = [] if port is None else [f"--port={port}"]
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would ignore it
    with log.open("wb") as output:
        process = subprocess.Popen(
            [
                sys.executable,
                "-c",
                _WITH_THE_SAME_DICE,
                *map(str, arguments),
                "--no-browser",
                *ports,
            ],
            cwd=home,
            env=_environment(home) | {"PYTHONUTF8": "1"} | variables,
            stdout=output,
            stderr=subprocess.STDOUT,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    server = Server(process, log)
    try:
        wait_until(lambda: process.poll() is not None or _ADDRESS.search(server.output))
        assert process.poll() is None, server.output
        server.url = _ADDRESS.search(server.output)[1]
        yield server
    finally:
        try:
            server.stop()
        finally:
            process.kill()


def pupils_link(server, lesson=1):
    with server.socket(f"lesson-{lesson}?page=tablets") as page:
        return unescape(re.search(r'pupils-link">([^<]+)', ask(page, hello=True)["html"])[1])


def pupils_socket(link, address="?", name=None, **options):
    """`address` ends in "?" or "&", and gets the link's code."""
    parts = urlsplit(link)
    query = urlencode({"address": address + parts.query, "page": name or secrets.token_hex()})
    return connect(f"ws://{parts.netloc}/socket?{query}", proxy=None, max_size=None, **options)
