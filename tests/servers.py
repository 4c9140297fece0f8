"""Starts `gobbitsch play` or `gobbitsch lab` as a user would, with a home folder of its own."""

import os
import re
import signal
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

SEED = 7
PATIENCE = 120  # seconds; only a hang takes that long
_ADDRESS = re.compile(r"(http://\S+)\n")


def wait_until(done):
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def fetch(url):
    opener = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
    )
    try:
        with opener.open(url) as response:
            return response.url, response.read().decode()
    except urllib.error.HTTPError as refusal:
        return f"refused {refusal.code}", refusal.read().decode()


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

    def stop(self):
        """Press Ctrl-C."""
        if self.process.poll() is None:
            self.process.send_signal(signal.CTRL_BREAK_EVENT if os.name == "nt" else signal.SIGINT)
        return self.process.wait(PATIENCE)


def _environment(home):
    # The kernels get dice that the tests know.
    startup = home / "ipython" / "profile_default" / "startup"
    startup.mkdir(parents=True, exist_ok=True)
    (startup / "dice.py").write_text(f"import secrets\nsecrets.randbits = lambda bits: {SEED}\n")
    own = {f"JUPYTER_{name}_DIR": str(home / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    own["GOBBITSCH_DATA"] = str(home / "data")
    return os.environ | own | {"IPYTHONDIR": str(home / "ipython"), "LANGUAGE": "en"}


@contextmanager
def serving(home, *arguments, **variables):
    log = home / "server.log"
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would ignore it
    with log.open("wb") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", "gobbitsch", *map(str, arguments), "--no-browser", "--port=0"],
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
