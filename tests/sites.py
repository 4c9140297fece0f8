"""Builds the site as a user would, and serves it as the plainest of web hosts."""

import os
import socket
import struct
import subprocess
import sys
import threading
import zipfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support import ROOT

SUBFOLDER = "our school/game"


def build_from_a_wheel(folder, *arguments):
    """Gives the root of a host that has the site in a subfolder."""
    run = partial(subprocess.run, check=True)
    run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "installed")
    command = [sys.executable, "-m", "gobbitsch", "site", folder / "host" / SUBFOLDER, *arguments]
    run(command, cwd=folder, env=os.environ | {"PYTHONPATH": str(folder / "installed")})
    return folder / "host"


class _PlainHost(SimpleHTTPRequestHandler):
    """It compresses nothing, and doesn't know the type of WebAssembly."""

    extensions_map = {".wasm": "application/octet-stream"}  # noqa: RUF012

    def do_GET(self):
        """`server.faults` has, for a part of a path, what goes wrong with its next requests."""
        planned = (faults for part, faults in self.server.faults.items() if part in self.path)
        faults = next(filter(None, planned), None)
        if not faults:
            return super().do_GET()
        fault = faults.pop(0)
        if fault != "reset":
            with self.send_head() as file:
                data = file.read()
            self.wfile.write(data[: len(data) // 2])
        if fault == "stall":
            self.rfile.read(1)  # This ends when the browser hangs up.
        if fault == "reset":
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.connection.close()
        return None

    def log_message(self, *_parts):
        self.server.asked.append(self.path)


@contextmanager
def hosting(root):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_PlainHost, directory=root))
    server.asked = []
    server.faults = {}
    server.handle_error = lambda *_request: None  # a browser may hang up at any time
    server.url = f"http://127.0.0.1:{server.server_port}/{SUBFOLDER.replace(' ', '%20')}/"
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with server:
        try:
            yield server
        finally:
            server.shutdown()
