"""What `gobbitsch lab` needs. Installing Gobbitsch asks for less, to fit beside other packages."""

from importlib.metadata import version

from packaging.version import Version

from gobbitsch.base.errors import N_, GobbitschError

# JupyterLab 4 shows no widget of ipywidgets 7.
_OLDEST = {"jupyterlab": "4.7", "ipykernel": "7", "ipywidgets": "8.1"}


def check_versions() -> None:
    found = {name: version(name) for name in _OLDEST}
    too_old = [name for name, oldest in _OLDEST.items() if Version(found[name]) < Version(oldest)]
    if too_old:
        cause = N_("The notebooks need newer versions than {found}. Run: pip install {needed}")
        raise GobbitschError(
            cause,
            found=", ".join(f"{name} {found[name]}" for name in too_old),
            needed=" ".join(f'"{name}>={_OLDEST[name]}"' for name in too_old),
        )
