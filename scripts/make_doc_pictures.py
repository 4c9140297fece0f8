"""Take the pictures in docs/images again. It needs Chromium."""

import io
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image
from playwright.sync_api import Browser

from benchmarks.stand import chromium
from gobbitsch.base.disk import Folder
from gobbitsch.base.store import Store
from tests.browser.player import Player, press_start
from tests.goeffel_cup.coaching import MIA, add_team
from tests.servers import serving

ROOT = Path(__file__).parent.parent
_KIT_PAGES = (0, 1, 3, 5)


def _open(browser: Browser, url: str, width: int = 1280, height: int = 720) -> Any:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_default_timeout(240_000)
    page.goto(url)
    return page


def _screens(browser: Browser, home: Path) -> Iterator[tuple[str, Any]]:
    add_team(Store(Folder(home / "data")), won=3)
    with serving(home, "play") as app:
        yield "start", _open(browser, app.page("play"))
        yield "cup", _open(browser, f"{app.page('cup')}&team={MIA}", 1200, 760)

        game = "game=new&face_to_face=true&south=Mia&north=Tom&speed=instant"
        table = Player(_open(browser, f"{app.page('play')}&{game}", 1180, 760))
        table.play(13)
        yield "table", table.page

        teacher = Player(_open(browser, f"{app.page('lesson-1')}&page=class"))
        teacher["[data-opener] + input"].set_input_files(_counts(home))
        teacher.root.get_by_text("out of 390").first.wait_for()
        yield "lesson", teacher.page

        design = Player(_open(browser, app.page("design")))
        for brush, fields in (("Rock", "a1 b1"), ("Bush", "d3"), ("Tunnel", "d1 a3")):
            design.click(brush)
            for field in fields.split():
                design.tap(design[f'[data-do="paint {field}"]'])
        design.click("Rock")
        design.root.get_by_text("Not fair.").wait_for()
        design.root.get_by_text("Looking for something").wait_for(state="detached")
        yield "workshop", design.page

    with serving(home, "lab", home / "notebooks") as lab:
        page = _open(browser, lab.url, 1280, 800)
        press_start(page)
        table = Player(page)
        table.click("Let’s go!")
        table.play(9)
        table.fields()
        page.locator(".jp-CodeCell").first.evaluate("cell => cell.scrollIntoView()")
        yield "notebook", page


def _counts(folder: Path) -> Path:
    rng = random.Random(2)
    pairs = (Counter(rng.choices(range(6), k=30)) for _pair in range(13))
    rows = (",".join(str(rolls[face]) for face in range(6)) for rolls in pairs)
    file = folder / "counts.csv"
    file.write_text("\n".join(rows))
    return file


def _kit() -> Image.Image:
    kit = pypdfium2.PdfDocument(ROOT / "printables" / "classic-numbers-en-a4.pdf")
    pages = [kit[number].render(scale=0.78).to_pil() for number in _KIT_PAGES]
    step = pages[0].width + 8
    row = Image.new("RGB", (step * len(pages) - 8, pages[0].height), "lightgrey")
    for number, page in enumerate(pages):
        row.paste(page, (step * number, 0))
    return row


def _save(name: str, picture: Image.Image) -> None:
    small = picture.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
    small.save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


def main() -> None:
    _save("kit", _kit())
    with chromium() as browser, tempfile.TemporaryDirectory() as home:
        for name, page in _screens(browser, Path(home)):
            page.locator(".gob-screen button").first.wait_for()
            page.wait_for_timeout(2500)  # The pictures arrive a little later.
            _save(name, Image.open(io.BytesIO(page.screenshot())))
            page.close()


if __name__ == "__main__":
    main()
