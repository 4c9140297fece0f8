"""The site's notebooks: JupyterLite's own files, with its settings, extensions and contents."""

import io
import json
import re
import tarfile
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from gobbitsch.hosts.jupyter.notebooks import LAB_EXTENSIONS, LAB_SETTINGS, shipped_notebooks
from gobbitsch.ui.messages import Message

FOLDER = "notebooks"
_UNUSED_OF_LITE = re.compile(
    r"(build/)?(consoles|doc|edit|notebooks|repl|tree)/|rspack|.*service-worker|.*\.(map|whl)$"
)
_EXTENSION = re.compile(r"[^/]+\.data/data/share/jupyter/labextensions/(.+)")
_PACKAGE = re.compile(r"extensions/(@[^/]+/)?[^/]+/package\.json")
_NEEDS_PANDAS = re.compile("grown-ups|erwachsene")
# The kernel would fetch these, if it weren't told that it has them. We leave out two of them.
_PRELOADED = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "jedi", "ipython"]
_SHIPPED_AT = "2026-01-01T00:00:00Z"  # Any date will do, and a fixed one keeps builds alike.


def lite_files(wheels: Sequence[Path], kernel_url: str) -> dict[str, bytes]:
    """JupyterLite's files by their names in the site. `kernel_url` is that of `kernel.js`."""
    extensions = dict(_extensions(wheels))
    files = dict(_application(wheels)) | extensions | _contents()
    files["build/schemas/all_federated.json"] = json.dumps(_schemas(extensions)).encode()
    settings = json.loads(files["jupyter-lite.json"])
    settings["jupyter-config-data"] |= _settings(extensions, kernel_url)
    files["jupyter-lite.json"] = json.dumps(settings, indent=1).encode()
    return {
        f"{FOLDER}/{name}": data for name, data in files.items() if not _UNUSED_OF_LITE.match(name)
    }


def first_notebook(lang: str) -> str:
    """The address in the site at which a language's notebooks begin."""
    folder = lang if (shipped_notebooks() / lang).is_dir() else "en"
    return f"{FOLDER}/lab/index.html?path={folder}/01-play.ipynb"


def site_notebooks() -> Iterator[PurePosixPath]:
    for file in sorted(shipped_notebooks().glob("*/*.ipynb")):
        if not _NEEDS_PANDAS.search(file.name):
            yield PurePosixPath(file.parent.name, file.name)


def _application(wheels: Sequence[Path]) -> Iterator[tuple[str, bytes]]:
    core = next(wheel for wheel in wheels if wheel.name.startswith("jupyterlite_core"))
    with zipfile.ZipFile(core) as archive:
        packed = archive.read(next(name for name in archive.namelist() if name.endswith(".tgz")))
    with tarfile.open(fileobj=io.BytesIO(packed)) as package:
        for member in package:
            if file := package.extractfile(member):
                yield member.name.removeprefix("package/"), file.read()


def _extensions(wheels: Sequence[Path]) -> Iterator[tuple[str, bytes]]:
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            for found in filter(None, map(_EXTENSION.match, archive.namelist())):
                yield f"extensions/{found[1]}", archive.read(found[0])
    for file in sorted(LAB_EXTENSIONS.rglob("*.*")):
        yield f"extensions/{file.relative_to(LAB_EXTENSIONS).as_posix()}", file.read_bytes()


def _settings(extensions: dict[str, bytes], kernel_url: str) -> Message:
    packages = [json.loads(extensions[name]) for name in filter(_PACKAGE.fullmatch, extensions)]
    kernel = {
        "pyodideUrl": f"./../{kernel_url}",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": _PRELOADED},
    }
    return {
        "appName": "Gobbitsch",
        "contentsAllJsonFile": "all.json",
        "federated_extensions": [
            {"name": package["name"], **package["jupyterlab"]["_build"]} for package in packages
        ],
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        "settingsOverrides": json.loads((LAB_SETTINGS / "overrides.json").read_bytes()),
        # Lite would remove the site's service worker to install its own.
        "disabledExtensions": ["@jupyterlite/application-extension:service-worker-manager"],
    }


def _schemas(extensions: dict[str, bytes]) -> list[Message]:
    """What each extension can be told in the settings."""
    found = filter(None, map(re.compile(r".*/schemas/(.+)/([^/]+)\.json$").match, extensions))
    return [
        {"id": f"{each[1]}:{each[2]}", "schema": json.loads(extensions[each[0]]), "raw": "{}"}
        for each in found
    ]


def _contents() -> dict[str, bytes]:
    """The notebooks and each folder's list. A user's changed copy in the browser outranks them."""
    notebooks = {path: (shipped_notebooks() / path).read_bytes() for path in site_notebooks()}
    folders = sorted({path.parent for path in notebooks})
    lists = {"api/contents/all.json": [_entry(folder, "directory") for folder in folders]}
    for folder in folders:
        inside = (path for path in notebooks if path.parent == folder)
        lists[f"api/contents/{folder}/all.json"] = [_entry(path, "notebook") for path in inside]
    listed = {name: json.dumps({"content": entries}).encode() for name, entries in lists.items()}
    return listed | {f"files/{path}": data for path, data in notebooks.items()}


def _entry(path: PurePosixPath, kind: str) -> Message:
    return {
        "name": path.name,
        "path": str(path),
        "type": kind,
        "created": _SHIPPED_AT,
        "last_modified": _SHIPPED_AT,
        "writable": True,
    }
