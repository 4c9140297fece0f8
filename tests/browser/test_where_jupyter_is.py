"""Notebook 7, and a JupyterHub with two users. They need `pip install '.[hub]'`."""

import os
import secrets
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from importlib.util import find_spec

import psutil
import pytest

from gobbitsch.hosts.jupyter.notebooks import copy_notebooks
from gobbitsch.hosts.listening import free_port
from tests.browser.player import Player, press_start
from tests.servers import PATIENCE, fetch, wait_until

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not find_spec("jupyterhub"), reason="The extra “hub” is not installed."),
]
PROXY = "configurable-http-proxy@5.3.0"
USERS = ("mia", "tom")


@contextmanager
def started(folder, url, *command, python=sys.executable):
    def answers():
        assert process.poll() is None, (folder / "log").read_text()
        with suppress(OSError):
            return not fetch(url)[0].startswith("refused")

    env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    env["HOME"] = str(folder)
    env.pop("PYTHONPATH", None)
    with (folder / "log").open("wb") as log:
        process = subprocess.Popen(
            [python, "-m", *command], cwd=folder, env=env, stdout=log, stderr=log
        )
    try:
        wait_until(answers)
        yield
    finally:
        children = psutil.Process(process.pid).children(recursive=True)
        process.terminate()
        process.wait(PATIENCE)
        for child in children:  # behind a wrapper for Node.js, the hub's proxy outlives the hub
            with suppress(psutil.NoSuchProcess):
                child.terminate()


def port():
    return free_port(None, usual=0).port


def test_some_turns_in_notebook_7(visit, tmp_path):
    copy_notebooks(tmp_path)
    token = secrets.token_hex()
    number = port()
    url = f"http://127.0.0.1:{number}"
    options = [f"--port={number}", "--ip=127.0.0.1", f"--IdentityProvider.token={token}"]
    with started(tmp_path, url, "notebook", "--no-browser", "--allow-root", *options):
        page = visit(f"{url}/notebooks/en/01-play.ipynb?token={token}", is_ours=False)
        press_start(page)
        player = Player(page)
        player.click("Let’s go!")
        before = player.fields()
        player.play(8)
        assert player.fields() != before
        assert player.page.locator("canvas.gob-canvas").is_visible()


def test_two_users_of_a_hub_keep_their_work_apart(visit, tmp_path):
    for user in USERS:
        copy_notebooks(tmp_path / user)
    subprocess.run([shutil.which("npm"), "install", "--prefix", tmp_path, PROXY], check=True)
    password = secrets.token_hex()
    url = f"http://127.0.0.1:{port()}"
    settings = {
        "JupyterHub.bind_url": url,
        "JupyterHub.hub_bind_url": f"http://127.0.0.1:{port()}",
        "JupyterHub.authenticator_class": "dummy",
        "JupyterHub.spawner_class": "simple",
        "DummyAuthenticator.password": password,
        "Authenticator.allowed_users": set(USERS),
        "ConfigurableHTTPProxy.api_url": f"http://127.0.0.1:{port()}",
        "ConfigurableHTTPProxy.command": str(
            tmp_path / "node_modules/.bin/configurable-http-proxy"
        ),
        "SimpleLocalProcessSpawner.home_dir_template": str(tmp_path / "{username}"),
        "Spawner.cmd": [sys.executable, "-m", "jupyterhub.singleuser"],
        "Spawner.args": [
            "--allow-root",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ],
    }
    lines = [f"c.{name} = {value!r}" for name, value in settings.items()]
    (tmp_path / "jupyterhub_config.py").write_text("\n".join(lines))
    with started(tmp_path, f"{url}/hub/login", "jupyterhub"):
        for clicks, user in enumerate(USERS, 4):
            page = visit(f"{url}/hub/user-redirect/lab/tree/en/01-play.ipynb", is_ours=False)
            page.fill("#username_input", user)
            page.fill("#password_input", password)
            page.click("#login_submit")
            press_start(page)
            player = Player(page)
            assert player["[data-do^=go-on]"].count() == 0
            player.click("Let’s go!")
            player.play(clicks)
            player.fields()
    games = [list((tmp_path / user).rglob("gobbitsch/games/*.json")) for user in USERS]
    assert list(map(len, games)) == [1, 1]
