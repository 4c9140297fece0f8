"""Python's files for the browser: only what is used, compiled, in a few packs for `python.js`."""

import gzip
import io
import json
import re
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from babel.core import get_global

from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.hosts.site.building.runtime import Runtime, run_tool
from gobbitsch.ui.rendering import PACKAGE


def _needed_locales() -> list[str]:
    """The locale of each language, and those from which Babel lets it inherit."""
    parents = get_global("parent_exceptions")
    needed = ["root"]
    for lang in LANGUAGES:
        locale = Translator(lang).locale
        while locale not in ("", "root"):
            needed.append(locale)
            locale = parents.get(locale, locale.rpartition("_")[0])
    return needed


_LOADED_LATE = {
    "printing": ("reportlab", "pypdfium2", "pypng"),
    "spreadsheets": ("python_calamine", "xlsxwriter"),
}
_UNUSED_STANDARD = re.compile(
    r"(_pyrepl|_pydecimal|_pydatetime|_pyio|cProfile|ctypes/macholib|dbm"
    r"|doctest|ftplib|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools|poplib|pydoc"
    r"|pydoc_data|smtplib|sqlite3|tarfile|unittest|wsgiref|xml/dom|xmlrpc)(/|\.py$)"
)
_UNUSED_OF_LIBRARIES = re.compile(
    r"[^/]+\.(data|dist-info)/|.*\.(c|pyd|pyi|pyx)$"
    rf"|babel/locale-data/(?!({'|'.join(_needed_locales())})\.dat)"
    r"|babel/messages/(extract|frontend|jslexer)"
    r"|fontTools/(?!config|encodings|misc|pens|svgLib|ttLib)\w+/"
    r"|fontTools/ttLib/tables/(?!__init__|Default|D_S_I_G|ttProgram|_c_m_a_p|_g_l_y_f|_h_e_a_d"
    r"|_h_h_e_a|_h_m_t_x|_l_o_c_a|_m_a_x_p|_p_o_s_t)"
    r"|reportlab/(fonts|graphics|platypus)/|pypdfium2_cli/"
)
_UNUSED_OF_OURS = re.compile(
    r"notebooks/|hosts/(server|site/building)/|computer/compiled/source/|.*(__pycache__|\.txt$)"
)
_ONLY_FOR_NOTEBOOKS = re.compile(r"hosts/jupyter/|.*(/static/|\.woff$)")
_STANDARD_FOR_NOTEBOOKS = re.compile(
    r"(cProfile|doctest|optparse|pdb|pydoc|sqlite3|unittest|_pyrepl)\b"
)
_UNUSED_IN_NOTEBOOKS = re.compile(
    r"jupyterlite_|[^/]+\.data/|.*(/tests?/|\.(a|c|h|map|pxd|pyi|pyx)$)|numpy/(f2py|testing)/"
    r"|\w+/(lab|nb)extension/|pygments/lexers/(?!__init__|_mapping|python|special)"
)


def make_packs(runtime: Runtime, pyodide: Path, stage: Path) -> dict[str, bytes]:
    """Make each pack. `pyodide` is the unpacked runtime, and `stage` an empty folder to work in."""
    _extract(pyodide / "python_stdlib.zip", stage / "standard", _UNUSED_STANDARD.match)
    for wheel in runtime.wheels:
        late = (pack for pack, names in _LOADED_LATE.items() if wheel.name.startswith(names))
        _extract(wheel, stage / next(late, "libraries"), _UNUSED_OF_LIBRARIES.match)
    _put_empty_pillow(stage / "printing")
    for name, data in _our_files():
        if not _ONLY_FOR_NOTEBOOKS.match(name):
            _put(stage / "game" / "gobbitsch" / name, data)
    if runtime.notebook_wheels:
        _stage_notebook(runtime.notebook_wheels, pyodide, stage / "notebook")
    script = Path(__file__).parent.parent / "static" / "precompile.mjs"
    run_tool("Node.js", runtime.node, script, pyodide, stage, folder=stage)
    return {folder.name: _pack(folder) for folder in sorted(stage.iterdir())}


def late_modules(stage: Path) -> dict[str, str]:
    """The pack of each library that isn't loaded at the start."""
    files = (file for pack in _LOADED_LATE for file in sorted((stage / pack).iterdir()))
    return {file.stem: file.parent.name for file in files if file.name != "PIL"}


def _stage_notebook(wheels: list[Path], pyodide: Path, folder: Path) -> None:
    """Gather the pack that a notebook's kernel loads in place of the pack "game"."""
    for name, data in _our_files():
        _put(folder / "gobbitsch" / name, data)
    standard = pyodide / "python_stdlib.zip"
    _extract(standard, folder, lambda name: not _STANDARD_FOR_NOTEBOOKS.match(name))
    for wheel in wheels:
        _extract(wheel, folder, _UNUSED_IN_NOTEBOOKS.match)
        with zipfile.ZipFile(wheel) as archive:
            for inner in filter(re.compile(r".*/pypi/\w*kernel-").match, archive.namelist()):
                _extract(io.BytesIO(archive.read(inner)), folder, _UNUSED_IN_NOTEBOOKS.match)
    _put_empty_pillow(folder)
    # The kernel sets two values in its installer, which we leave out since it asks other hosts.
    _put(folder / "piplite" / "piplite.py", b"")


def _our_files() -> Iterator[tuple[str, bytes]]:
    for file in PACKAGE.rglob("*"):
        name = file.relative_to(PACKAGE).as_posix()
        if file.is_file() and not _UNUSED_OF_OURS.match(name):
            yield name, file.read_bytes()


def _put_empty_pillow(folder: Path) -> None:
    """reportlab and ipycanvas import Pillow, which has no build for Pyodide. We never use it."""
    for name in ("__init__.py", "Image.py"):
        _put(folder / "PIL" / name, b"")


def _extract(archive: Path | io.BytesIO, folder: Path, is_unused: Callable[[str], object]) -> None:
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder, [name for name in files.namelist() if not is_unused(name)])


def _put(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)


def _pack(folder: Path) -> bytes:
    files = (file for file in sorted(folder.rglob("*")) if file.is_file() and file.suffix != ".py")
    contents = {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
    sizes = json.dumps({name: len(data) for name, data in contents.items()})
    return gzip.compress(b"".join([sizes.encode(), b"\n", *contents.values()]), mtime=0)
