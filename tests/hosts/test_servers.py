"""Both servers, without a browser."""

import os
import socket
import subprocess
import sys
import zipfile
from urllib.parse import urlsplit

import psutil
import pytest

from gobbitsch.cli import main
from tests.servers import ask, fetch, serving
from tests.support import ROOT

COMMANDS = [("play",), ("lab", "notebooks")]


@pytest.mark.parametrize("command", COMMANDS)
def test_it_listens_on_loopback_wants_its_token_and_stops_cleanly(command, tmp_path):
    inner_page = "gobbitsch.js" if command[0] == "play" else "api/kernels"
    with serving(tmp_path, *command) as server:
        process = psutil.Process(server.process.pid)
        listening = [c.laddr for c in process.net_connections() if c.status == "LISTEN"]
        assert listening == [("127.0.0.1", urlsplit(server.url).port)]
        for address in (server.url, server.page(inner_page)):
            for wrong in (address.split("?")[0], address + "0"):
                landed, _ = fetch(wrong)
                assert "/login" in landed or landed == "refused 403"
            assert fetch(address)[0] == address
        kernels = process.children(recursive=True)
        assert server.stop() == 0
    assert psutil.wait_procs(kernels, timeout=30)[1] == []
    assert "Traceback" not in server.output
    assert "Warning" not in server.output


@pytest.mark.parametrize("command", COMMANDS)
def test_a_port_that_is_taken_is_refused(command, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main([*command, "--port", str(port), "--no-browser"]) == 1
    assert f"Port {port} is taken" in capsys.readouterr().err


def test_both_commands_work_from_a_wheel(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    where = [sys.executable, "-c", "import gobbitsch; print(gobbitsch.__file__)"]
    env = os.environ | {"PYTHONPATH": str(site)}
    assert str(site) in subprocess.check_output(where, cwd=tmp_path, env=env, text=True)

    with serving(tmp_path, "play", "--lang=de", PYTHONPATH=str(site)) as app:
        assert "Idiomorph" in fetch(app.page("gobbitsch.js"))[1]
        with app.socket("") as page:
            assert "Spielen" in ask(page, hello=True)["html"]
    with serving(tmp_path, "lab", "mine", PYTHONPATH=str(site)) as lab:
        assert "gobbitsch.play" in fetch(lab.page("api/contents/en/01-play.ipynb"))[1]
