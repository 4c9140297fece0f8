"""`gobbitsch lab`: the notebooks in JupyterLab."""

import logging
import os
import warnings
from pathlib import Path

import nbformat
import zmq
from jupyterlab.labapp import LabApp
from traitlets.config import Config

from gobbitsch.base.translator import Translator
from gobbitsch.hosts.invitation import announce
from gobbitsch.hosts.jupyter.notebooks import (
    LAB_EXTENSIONS,
    LAB_SETTINGS,
    copy_notebooks,
    untouched_copies,
)
from gobbitsch.hosts.listening import free_port
from gobbitsch.hosts.stopping import CTRL_C, OTHER_STOPS, on_signals


def serve_lab(folder: Path, _: Translator, *, port: int | None, browser: bool) -> None:
    address = free_port(port, usual=8888)
    folder = folder.expanduser().resolve()
    for kept in copy_notebooks(folder):
        message = _("You changed {file}, so it stays. Rename it to get the new version.")
        print(message.format(file=kept))
    print(_("Your notebooks are in {folder}").format(folder=folder))

    warnings.simplefilter("ignore", DeprecationWarning)  # Jupyter's parts scold each other.
    # Another Python that the user has registered as "python3" wouldn't have Gobbitsch.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    os.environ["LANGUAGE"] = _.lang  # The kernels word refusals in this language.
    # Tornado warns of Jupyter's ping timeout. One that it likes would cut healthy connections.
    logging.getLogger("tornado.general").addFilter(
        lambda record: "websocket_ping_timeout" not in record.getMessage()
    )
    config = Config()
    if zmq.has("curve"):  # Without encryption, every kernel warns of eavesdroppers.
        config.KernelManager.transport_encryption = "auto"
    config.ServerApp.ip = address.host
    config.ServerApp.port = address.port
    config.ServerApp.port_retries = 0
    config.ServerApp.allow_root = True  # In a container there is often no other user.
    config.ServerApp.root_dir = str(folder)
    config.Application.log_level = "ERROR"
    config.IdentityProvider.token = address.token
    config.LabApp.open_browser = config.ServerApp.open_browser = False
    # Nothing may reach for the network: no news, no update check, no list of extensions.
    # The settings also save every few seconds, so that a reload finds the table in the notebook.
    config.LabApp.app_settings_dir = str(LAB_SETTINGS)
    config.LabApp.extra_labextensions_path = [str(LAB_EXTENSIONS)]
    config.LabApp.news_url = None
    config.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
    config.LabApp.extension_manager = "readonly"

    server = LabApp.make_serverapp()
    server.cli_config = config  # This outranks the user's own Jupyter files.
    server.update_config(config)
    server.initialize(argv=[], starter_extension=LabApp.name)
    # After a reload, Lab shows no widget in a notebook with outputs that it doesn't trust.
    for copy in untouched_copies(folder):
        server.contents_manager.notary.sign(nbformat.read(copy, as_version=4))
    lang = _.lang if (folder / _.lang).is_dir() else "en"  # Not every language has notebooks.
    url = address.url(f"lab/tree/{lang}/01-play.ipynb")
    server.io_loop.add_callback(on_signals, CTRL_C + OTHER_STOPS, server.stop)
    server.io_loop.add_callback(announce, url, _, browser=browser)
    server.start()
