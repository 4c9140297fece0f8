"""Rebuild the notebooks from notebooks/source, with their outputs: all, or those that are named.

It needs Chromium: GitHub and an untrusted notebook show only plain pictures.
"""

import argparse
import base64
import io
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from PIL import Image
from playwright.sync_api import Page

from benchmarks.stand import chromium, running
from gobbitsch.ui.static_files import style_sheet
from scripts.notebook_sources import LANGUAGES, NOTEBOOKS, SOURCES, notebook

_WIDGET = "application/vnd.jupyter.widget-view+json"
_WIDGET_STATE = "application/vnd.jupyter.widget-state+json"
_SLIDER = (
    '<div style="display: flex; gap: 12px; height: 26px; align-items: center">'
    '<span style="width: 80px; text-align: right">{description}</span>'
    '<input type="range" min="{min}" max="{max}" value="{value}" disabled>{value}</div>'
)
_PAGE = (
    "<style>{fonts} body {{ font: 14px sans-serif }} text {{ font-family: GobbitschNunito }}"
    ' td, th {{ padding: 3px 8px }}</style><div id="output" style="width: fit-content">{html}</div>'
)


def run(book: Any, lang: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"GOBBITSCH_DATA": folder, "LANGUAGE": lang}
        client = NotebookClient(book, record_timing=False, timeout=600)
        client.comm_open_handlers.clear()  # Its imitation of an Output widget can hang.
        client.execute(cwd=folder, env=env)
    book.metadata.language_info = {"name": "python"}
    widgets = book.metadata.pop("widgets", {}).get(_WIDGET_STATE, {}).get("state", {})
    for cell in book.cells:
        if cell.cell_type == "code" and "@interact" in cell.source:
            picture, box = cell.outputs
            sliders = _sliders_at_rest(box.data[_WIDGET]["model_id"], widgets)
            svg = picture.data.pop("image/svg+xml")
            picture.data["text/html"] = f'<div style="padding: 4px">{sliders}{svg}</div>'
            picture.data[_WIDGET] = box.data[_WIDGET]
            cell.outputs = [picture]


def _sliders_at_rest(model: str, widgets: dict[str, Any]) -> str:
    """The sliders that `interact` has made, as HTML. Its last part holds the picture."""
    *sliders, _picture = widgets[model]["state"]["children"]
    states = (widgets[slider.removeprefix("IPY_MODEL_")]["state"] for slider in sliders)
    return "".join(map(_SLIDER.format_map, states))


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


def rebuild(sources: list[Path]) -> None:
    books = {(source, lang): notebook(source, lang) for source in sources for lang in LANGUAGES}
    for (_source, lang), book in books.items():
        run(book, lang)
    with chromium() as browser, running("play") as app:
        page = browser.new_page(viewport={"width": 1000, "height": 640})
        for (source, lang), book in books.items():
            photograph(book, lang, page, app)
            nbformat.write(book, _file(source, lang))


def reword(source: Path, lang: str) -> None:
    """Take the text from the source, and keep the stored outputs."""
    book = nbformat.read(_file(source, lang), 4)
    for stored, cell in zip(book.cells, notebook(source, lang).cells, strict=True):
        if cell.cell_type == "code" and cell.source != stored.source:
            sys.exit(f"The code of {source.name} has changed, so it must be run again.")
        stored.source = cell.source
    nbformat.write(book, _file(source, lang))


def _file(source: Path, lang: str) -> Path:
    return NOTEBOOKS / lang / f"{source.stem}.ipynb"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[""], help="parts of the notebooks' names")
    parser.add_argument("--words", action="store_true", help="renew only the text, and run nothing")
    arguments = parser.parse_args()
    chosen = [source for source in SOURCES if any(name in source.stem for name in arguments.names)]
    if not arguments.words:
        rebuild(chosen)
        return
    for source in chosen:
        for lang in LANGUAGES:
            reword(source, lang)


if __name__ == "__main__":
    main()
