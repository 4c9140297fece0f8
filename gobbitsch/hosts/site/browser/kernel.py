"""Makes JupyterLite's kernel a part of the site. `kernel.js` calls this, and gives `browser`."""

import asyncio
import gzip
import json
import os
import sys
from pathlib import Path
from typing import Any

from gobbitsch.base.data_folder import FOLDER_SETTING, data_folder, open_stores
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.store import Store
from gobbitsch.hosts.site.browser.mirror import Mirror, take_news


class SharedWork:
    """The site's store. Code can't wait for the browser, so a change is stored just afterwards."""

    def __init__(self, browser: Any) -> None:
        self.lock = asyncio.Lock()
        self._browser = browser
        self._mirror = Mirror(on_change=self.exchange_soon)
        self.store = Store(self._mirror)
        self._waiting: asyncio.Future[None] | None = None

    def exchange_soon(self) -> None:
        self._waiting = self._waiting or asyncio.ensure_future(self._exchange_when_free())

    async def exchange(self) -> None:
        """Take in what other tabs have changed, and store our changes. It needs the `lock`."""
        self._mirror.note_stored(await self._browser.exchange(self._changes_after))

    async def _exchange_when_free(self) -> None:
        async with self.lock:
            self._waiting = None
            await self.exchange()

    def _changes_after(self, news: str) -> str:
        take_news(self._mirror, self.store, json.loads(news))
        return json.dumps(self._mirror.changes())


class _LatePacks:
    """An import hook that fetches the libraries for PDFs and spreadsheets when they are needed."""

    def __init__(self, browser: Any) -> None:
        self._browser = browser
        self._pack_of: dict[str, str] = json.loads(browser.late_modules)
        self._added: set[str] = set()

    def find_spec(self, module: str, *_where: object) -> None:
        """Fetch the module's pack. Python's own finder comes next, and finds the new files."""
        pack = self._pack_of.get(module)
        if pack is None or pack in self._added:
            return
        data = self._browser.fetch_now(pack)
        if data is None:
            raise GobbitschError(N_("A part of Gobbitsch didn’t load. Check the connection."))
        self._browser.add_pack(pack, gzip.decompress(data.to_bytes()))
        self._added.add(pack)


def start(browser: Any) -> SharedWork:
    import pyodide_kernel
    from tqdm import tqdm

    os.environ["LANGUAGE"] = browser.language
    os.environ[FOLDER_SETTING] = "browser"
    work = SharedWork(browser)
    open_stores[data_folder()] = work.store
    sys.meta_path.insert(0, _LatePacks(browser))
    tqdm.monitor_interval = 0  # Its monitor would need a thread.
    pyodide_kernel.ipython_shell.Completer.use_jedi = False
    kernel = pyodide_kernel.kernel_instance
    run_code = kernel.run

    async def run_cell(code: str) -> Any:
        # A transaction that was open during a long cell would make all other tabs wait.
        async with work.lock:
            await work.exchange()
            before = _written_files()
            result = await run_code(code)
        for file, _time in sorted(_written_files() - before):
            _download(file)
        return result

    kernel.run = run_cell
    return work


def _written_files() -> set[tuple[Path, int]]:
    files = (file for file in Path.cwd().glob("[!.]*") if file.is_file())
    return {(file, file.stat().st_mtime_ns) for file in files}


def _download(file: Path) -> None:
    """The kernel's files exist only in memory, so our Lab extension saves them as downloads."""
    from comm import create_comm

    data = {"name": file.name}
    create_comm(target_name="gobbitsch.download", data=data, buffers=[file.read_bytes()]).close()
