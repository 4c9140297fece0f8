"""Puts the site together."""

import base64
import hashlib
import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from gobbitsch.art.palette import CREAM
from gobbitsch.base.files import refusal
from gobbitsch.base.translator import LANGUAGES, Translator
from gobbitsch.game.editions.edition import Edition, write_edition
from gobbitsch.hosts.routes import Routes
from gobbitsch.hosts.site.building.early import early_views
from gobbitsch.hosts.site.building.folder import own_files, write_site
from gobbitsch.hosts.site.building.licences import licence_files
from gobbitsch.hosts.site.building.lite import first_notebook, lite_files
from gobbitsch.hosts.site.building.packs import late_modules, make_packs
from gobbitsch.hosts.site.building.pictures import icon, ready_pdfs
from gobbitsch.hosts.site.building.runtime import PYODIDE, Runtime, fetch_runtime
from gobbitsch.printing.options import USUAL_PAPERS
from gobbitsch.ui.messages import Message
from gobbitsch.ui.rendering import render_document
from gobbitsch.ui.static_files import script, style_sheet

_STATIC = Path(__file__).parent.parent / "static"
_SHARED = Path(__file__).parent.parent.parent / "static"
_ICONS = {"small_icon": 192, "large_icon": 512}  # in pixels


class _Files:
    """The site's files. Each is named after its content, so that two versions never mix."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}
        self.urls: dict[str, str] = {}

    def add(self, name: str, suffix: str, data: bytes | str) -> str:
        data = data.encode() if isinstance(data, str) else data
        stem = f"{name.replace('_', '-')}-{hashlib.sha256(data).hexdigest()[:10]}"
        return self.add_as(name, f"files/{stem}{suffix}", data)

    def add_as(self, name: str, url: str, data: bytes) -> str:
        self.urls[name] = url
        self.contents[url] = data
        return url

    def sized(self) -> dict[str, Message]:
        urls = self.urls.items()
        return {name: {"url": url, "size": len(self.contents[url])} for name, url in urls}


def build_site(
    folder: Path,
    edition: Edition,
    _: Translator,
    tell: Callable[[str], None],
    *,
    notebooks: bool = False,
) -> None:
    try:
        own_files(folder)  # This refuses a wrong folder before all the work is done.
        runtime = fetch_runtime(_, tell, notebooks=notebooks)
        files = _Files()
        tell(_("Packing Python for the browser …"))
        python = _add_python(files, runtime)
        lite = _notebooks(files, runtime, python) if notebooks else {}
        _add_page(files, edition)
        tell(_("Making the ready PDFs …"))
        pdfs = _Files()
        printables = {each: _add_pdfs(pdfs, edition, each) for each in map(Translator, LANGUAGES)}
        doors = {lang: first_notebook(lang) for lang in LANGUAGES if notebooks}
        entrances = _entrances(files, Routes(edition, notebooks=doors), python.lock, printables)
        wheels = runtime.wheels + runtime.notebook_wheels
        others = licence_files(wheels) | {"manifest.json": _manifest(files)}
        write_site(folder, files.contents | pdfs.contents | lite | others | entrances)
    except OSError as error:
        raise refusal(error, error.filename or folder) from error


class _Python(NamedTuple):
    lock: Message  # This is Pyodide's lock file, without the packages that it could fetch.
    late_modules: dict[str, str]
    notebook_pack: bytes


def _add_python(files: _Files, runtime: Runtime) -> _Python:
    with tempfile.TemporaryDirectory() as unpacked, tempfile.TemporaryDirectory() as stage:
        pyodide = Path(unpacked)
        runtime.unpack_pyodide(pyodide)
        # Many hosts don't know the ending .mjs, nor leave a .gz as it is.
        files.add("loader", ".js", (pyodide / "pyodide.mjs").read_bytes())
        files.add("runtime", ".js", (pyodide / "pyodide.asm.mjs").read_bytes())
        machine = "pyodide.asm.wasm"
        files.add_as(
            "machine", f"files/pyodide-{PYODIDE}/{machine}", (pyodide / machine).read_bytes()
        )
        packs = make_packs(runtime, pyodide, Path(stage))
        notebook_pack = packs.pop("notebook", b"")
        for name, pack in packs.items():
            files.add(name, ".bin", pack)
        info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
        return _Python({"info": info, "packages": {}}, late_modules(Path(stage)), notebook_pack)


def _notebooks(files: _Files, runtime: Runtime, python: _Python) -> dict[str, bytes]:
    """The notebooks' files. They are not kept for offline use, so only their users fetch them."""
    own = _Files()
    own.add("game", ".bin", python.notebook_pack)
    sized = files.sized() | own.sized()
    beside_the_kernel = {name: file | {"url": f"../{file['url']}"} for name, file in sized.items()}
    facts = {"files": beside_the_kernel, "lock": python.lock, "lateModules": python.late_modules}
    kernel = own.add("kernel", ".js", _with_facts("kernel.js", facts))
    return own.contents | lite_files(runtime.notebook_wheels, kernel)


def _add_page(files: _Files, edition: Edition) -> None:
    files.add("worker", ".js", script(_STATIC / "worker.js"))
    for name, pixels in _ICONS.items():
        files.add(name, ".png", icon(edition, pixels))


def _add_pdfs(pdfs: _Files, edition: Edition, _: Translator) -> dict[str, dict[str, str]]:
    """Add the ready PDFs of one language. Gives their addresses by title and paper."""
    links: dict[str, dict[str, str]] = {}
    for paper in USUAL_PAPERS:
        for title, pdf in ready_pdfs(edition, paper, _).items():
            links.setdefault(title, {})[paper] = pdfs.add(
                f"gobbitsch-{_.lang}-{paper}", ".pdf", pdf
            )
    return links


def _manifest(files: _Files) -> bytes:
    icons = [
        {"src": files.urls[name], "sizes": f"{pixels}x{pixels}", "purpose": "any maskable"}
        for name, pixels in _ICONS.items()
    ]
    manifest = {
        "name": "Gobbitsch",
        "start_url": ".",
        "display": "standalone",
        "background_color": CREAM,
        "theme_color": CREAM,
        "icons": icons,
    }
    return json.dumps(manifest).encode()


def _entrances(
    files: _Files, routes: Routes, lock: Message, printables: object
) -> dict[str, bytes]:
    """The document and the service worker, whose names stay the same."""
    site = early_views(routes) | {
        "files": files.sized(),
        "lock": lock,
        "edition": write_edition(routes.edition),
        "notebooks": routes.notebooks,
    }

    values = {
        "urls": files.urls,
        "printables": printables,
        "boot": _inline(_STATIC / "boot.js"),
        "script": _inline(_STATIC / "site.js"),
        "first_style": (_STATIC / "site.css").read_text("utf-8"),
        "style": style_sheet(_SHARED / "app.css"),
    }

    def document(version: str) -> bytes:
        template = "hosts/site/templates/index.html"
        facts = site | {"version": version}
        return render_document(template, Translator("en"), site=facts, **values).encode()

    version = hashlib.sha256(document("")).hexdigest()[:16]
    kept = [
        {"url": url, "size": len(data), "digest": _digest(data)}
        for url, data in files.contents.items()
    ]
    service_worker = _with_facts("service-worker.js", {"version": version, "files": kept})
    return {"index.html": document(version), "service-worker.js": service_worker.encode()}


def _with_facts(name: str, facts: Message) -> str:
    return f"const SITE = {json.dumps(facts, indent=1)};\n\n{script(_STATIC / name)}"


def _inline(entry: Path) -> dict[str, str]:
    """The document's security policy allows a script inside it only by its digest."""
    text = script(entry)
    return {"text": text, "digest": _digest(text.encode())}


def _digest(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
