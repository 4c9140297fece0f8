"""`gobbitsch lab`: the notebooks in JupyterLab."""

from pathlib import Path

from jupyterlab.labapp import LabApp

from gobbitsch.app.address import LOOPBACK, announce, free_address
from gobbitsch.app.kernels import PINGS, kernel_config
from gobbitsch.app.notebooks import copy_notebooks
from gobbitsch.words.translator import Words

_SETTINGS = Path(__file__).parent / "lab_settings"


def serve_lab(folder: Path, _: Words, *, port: int | None, browser: bool) -> None:
    address = free_address(port, usual=8888)
    folder = folder.expanduser().resolve()
    for kept in copy_notebooks(folder):
        message = _("You changed {file}, so it stays. Rename it to get the new version.")
        print(message.format(file=kept))
    print(_("Your notebooks are in {folder}").format(folder=folder))

    config = kernel_config()
    config.ServerApp.tornado_settings = PINGS
    config.ServerApp.ip, config.ServerApp.port, config.ServerApp.port_retries = (
        LOOPBACK,
        address.port,
        0,
    )
    config.ServerApp.root_dir = str(folder)
    config.ServerApp.answer_yes = True  # Ctrl-C stops it without a question
    config.ServerApp.log_level = "ERROR"
    config.IdentityProvider.token = address.token
    config.LabApp.open_browser = config.ServerApp.open_browser = False
    # Nothing may reach for the network: no news, no update check, no list of extensions.
    config.LabApp.app_settings_dir = str(_SETTINGS)
    config.LabApp.news_url = None
    config.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
    config.LabApp.extension_manager = "readonly"

    server = LabApp.make_serverapp()
    server.cli_config = config  # outranks the user's own Jupyter files
    server.update_config(config)
    server.initialize(argv=[], starter_extension=LabApp.name)
    url = address.url(f"lab/tree/{_.lang}/play.ipynb")
    server.io_loop.add_callback(announce, url, _, browser=browser)
    server.start()
