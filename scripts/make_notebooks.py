"""Rebuild the notebooks from notebooks/source, with their outputs: all, or those that are named.

It needs Chromium: GitHub and an untrusted notebook show only plain pictures.
"""

import base64
import io
import os
import sys
import tempfile
from typing import Any

import nbformat
from nbclient import NotebookClient
from PIL import Image
from playwright.sync_api import Page

from benchmarks.stand import chromium, running
from gobbitsch.ui.static_files import style_sheet
from scripts.notebook_sources import LANGUAGES, NOTEBOOKS, SOURCES, notebook

_WIDGET = "application/vnd.jupyter.widget-view+json"
_PAGE = (
    "<style>{fonts} body {{ font: 14px sans-serif }} text {{ font-family: GobbitschNunito }}"
    ' td, th {{ padding: 3px 8px }}</style><div id="output" style="width: fit-content">{html}</div>'
)


def run(book: Any, lang: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"GOBBITSCH_DATA": folder, "LANGUAGE": lang}
        client = NotebookClient(book, record_timing=False, store_widget_state=False)
        client.execute(cwd=folder, env=env)
    book.metadata.language_info = {"name": "python"}


def photograph(book: Any, lang: str, page: Page, app: Any) -> None:
    for cell in book.cells:
        for output in (output for output in cell.get("outputs", ()) if "data" in output):
            data = output.data
            if data.pop(_WIDGET, None):
                output.metadata.stands_for_a_widget = True  # It gets a Start button in Lab.
            if address := cell.metadata.get("screen"):
                data.pop("image/svg+xml")
                data["image/png"] = _small(_screen(page, app, address, lang))
            elif "image/svg+xml" in data or "<div style" in data.get("text/html", ""):
                html = data.pop("image/svg+xml", None) or data.pop("text/html")
                page.set_content(_PAGE.format(fonts=style_sheet(), html=html))
                page.evaluate("document.fonts.ready")
                data["image/png"] = _small(page.locator("#output").screenshot())


def _screen(page: Page, app: Any, address: str, lang: str) -> bytes:
    name, _mark, query = address.partition("?")
    page.goto(f"{app.page(name)}&{query}&lang={lang}")
    page.locator(".gob-screen button").first.wait_for()
    page.locator(".gob-stale").wait_for(state="detached")
    page.wait_for_timeout(1500)  # The pictures arrive a little later.
    return page.screenshot(style=".gob-home { display: none !important }")


def _small(png: bytes) -> str:
    file = io.BytesIO()
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture.quantize(200, Image.Quantize.FASTOCTREE).save(file, "png", optimize=True)
    return base64.b64encode(file.getvalue()).decode()


def main(names: list[str]) -> None:
    chosen = [source for source in SOURCES if any(name in source.stem for name in names or [""])]
    books = {(source, lang): notebook(source, lang) for source in chosen for lang in LANGUAGES}
    for (_source, lang), book in books.items():
        run(book, lang)
    with chromium() as browser, running("play") as app:
        page = browser.new_page(viewport={"width": 1000, "height": 640})
        for (source, lang), book in books.items():
            photograph(book, lang, page, app)
            nbformat.write(book, NOTEBOOKS / lang / f"{source.stem}.ipynb")


if __name__ == "__main__":
    main(sys.argv[1:])
