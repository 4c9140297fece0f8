"""`gobbitsch play`: the notebooks as a code-free app, behind a home page."""

import logging
import os
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from nbformat import NotebookNode
from tornado.ioloop import IOLoop
from tornado.web import RedirectHandler, RequestHandler, authenticated
from voila.app import Voila

from gobbitsch.api.given import APP_EDITION
from gobbitsch.app.pages import frame, home_page, locked_page
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.game.edition import Edition, as_edition
from gobbitsch.hosts.address import LOOPBACK, free_address
from gobbitsch.hosts.invitation import announce, invite
from gobbitsch.hosts.jupyter.kernels import kernel_config
from gobbitsch.hosts.jupyter.notebooks import shipped_notebooks
from gobbitsch.hosts.stopping import stop_on_ctrl_c

_TEMPLATES = Path(__file__).parent / "jupyter"
_LAB_ONLY = "lab-only"
_FORSAKEN = 600  # seconds, for a page that vanished without a word; its tablet may just sleep


class _Home(JupyterHandler):
    def initialize(self, edition: Edition, lang: str, shared: list[str]) -> None:
        self._edition, self._lang, self._shared = edition, lang, shared

    @authenticated
    def get(self) -> None:
        asked = self.get_argument("lang", self._lang)
        words = Translator(asked if asked in LANGUAGES else self._lang)
        self.finish(home_page(self._edition, words, self._shared))


class _Locked(RequestHandler):
    """In place of Jupyter's login form, which asks for a password that nobody has."""

    def initialize(self, _: Translator) -> None:
        self._ = _

    def get(self) -> None:
        self.set_status(403)
        self.finish(locked_page(self._))


def _dress_notebook(request: JupyterHandler, notebook: NotebookNode, cwd: str) -> NotebookNode:
    """Drop the cells that are about JupyterLab, and hand the template our frame."""
    request.xsrf_token  # noqa: B018 (sets the cookie with which a closing page ends its kernel)
    notebook.cells = [c for c in notebook.cells if _LAB_ONLY not in c.metadata.get("tags", ())]
    notebook.metadata["gobbitsch"] = frame(Translator(Path(cwd).name))
    return notebook


def serve_app(
    file: Path | None, _: Translator, *, host: str | None, port: int | None, browser: bool
) -> None:
    edition = as_edition(file)
    address = free_address(port, usual=8866, host=LOOPBACK if host is None else host)
    shared = [] if host is None else address.shared_urls()

    class App(Voila):  # type: ignore[misc]
        def init_handlers(self) -> list[Any]:
            home = ("/", _Home, {"edition": edition, "lang": _.lang, "shared": shared})
            return [
                home,
                ("/login", _Locked, {"_": _}),
                ("/voila/tree.*", RedirectHandler, {"url": "/"}),
                # Voila's own hangs the server if a page reconnects with Jupyter's old protocol.
                (r"/api/kernels/(?P<kernel_id>[\w-]+)/channels", KernelWebsocketHandler),
                *super().init_handlers(),
            ]

        def launch_browser(self) -> None:
            """Voila calls this once it listens. Its own would leave out the token."""
            loop = IOLoop.current()
            loop.add_callback(stop_on_ctrl_c, loop.stop)
            if host is not None:
                loop.add_callback(invite, shared, _)
            loop.add_callback(announce, address.url(), _, browser=browser)

    os.environ[APP_EDITION] = str(file.expanduser().resolve()) if file else ""
    os.environ["JUPYTER_PATH"] = os.pathsep.join(
        filter(None, (str(_TEMPLATES), os.environ.get("JUPYTER_PATH")))
    )
    config = kernel_config()
    config.MappingKernelManager.cull_idle_timeout = _FORSAKEN
    config.MappingKernelManager.cull_interval = _FORSAKEN // 10
    config.VoilaConfiguration.template = "gobbitsch"
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.prelaunch_hook = _dress_notebook
    app = App.instance(
        config=config,
        config_file_paths=[],  # a voila.py in the current folder is none of ours
        root_dir=str(shipped_notebooks()),
        ip=address.host,
        port=address.port,
        port_retries=0,
        token=address.token,
        log_level=logging.ERROR,
    )
    app.initialize([])
    app.start()
