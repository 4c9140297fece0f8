"""Python's files for the browser: only what is used, compiled, in a few packs for `python.js`."""

import gzip
import json
import re
import zipfile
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


PACKS = ("standard", "libraries", "game", "printing", "spreadsheets")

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
    r"notebooks/|hosts/(jupyter|server|site/building)/|computer/compiled/source/"
    r"|.*(/static/|__pycache__|\.woff$|\.txt$)"
)


def make_packs(runtime: Runtime, pyodide: Path, stage: Path) -> dict[str, bytes]:
    """Make each pack. `pyodide` is the unpacked runtime, and `stage` an empty folder to work in."""
    _extract(pyodide / "python_stdlib.zip", stage / "standard", _UNUSED_STANDARD)
    for wheel in runtime.wheels:
        late = (pack for pack, names in _LOADED_LATE.items() if wheel.name.startswith(names))
        _extract(wheel, stage / next(late, "libraries"), _UNUSED_OF_LIBRARIES)
    # reportlab imports Pillow, and our pages never use it.
    for name in ("__init__.py", "Image.py"):
        _put(stage / "printing" / "PIL" / name, b"")
    for file in PACKAGE.rglob("*"):
        name = file.relative_to(PACKAGE).as_posix()
        if file.is_file() and not _UNUSED_OF_OURS.match(name):
            _put(stage / "game" / "gobbitsch" / name, file.read_bytes())
    script = Path(__file__).parent.parent / "static" / "precompile.mjs"
    run_tool("Node.js", runtime.node, script, pyodide, stage, folder=stage)
    return {name: _pack(stage / name) for name in PACKS}


def _extract(archive: Path, folder: Path, unused: re.Pattern[str]) -> None:
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder, [name for name in files.namelist() if not unused.match(name)])


def _put(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)


def _pack(folder: Path) -> bytes:
    files = (file for file in sorted(folder.rglob("*")) if file.is_file() and file.suffix != ".py")
    contents = {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
    sizes = json.dumps({name: len(data) for name, data in contents.items()})
    return gzip.compress(b"".join([sizes.encode(), b"\n", *contents.values()]), mtime=0)
