"""Uses a screen in a browser. Each step waits for its answer, so no test races with the page."""

import random

import nbformat

from gobbitsch.hosts.jupyter.notebooks import shipped_notebooks

TO_PLAY = ".gob-next:enabled"
DOUBLE_TAP = 500  # ms; a tap that follows sooner may count as a slip
PAINTED = """() => {
    const canvas = document.querySelector("canvas.gob-canvas");
    return canvas?.width > 1 && canvas.getContext("2d").getImageData(600, 800, 1, 1).data[3];
}"""
_NOTE_TAPS = """() => {
    window.noteTap ??= (event) => { if (event.detail) window.lastTap = event };
    addEventListener("click", noteTap, true);
}"""
_UNTIL_A_TAP_COUNTS = f"""control => {{
    const {{x, y, width, height}} = control.getBoundingClientRect();
    const tap = window.lastTap;
    if (!tap) return window.noteTap ? 0 : {DOUBLE_TAP};
    const isNear = Math.hypot(x + width / 2 - tap.clientX, y + height / 2 - tap.clientY) < 60;
    const left = tap.timeStamp + {DOUBLE_TAP} - performance.now();
    return isNear || control.matches("[data-once]") ? Math.max(0, left) : 0;
}}"""


class Player:
    def __init__(self, page, screen=0):
        self.page = page
        self.root = page.locator(".gob").nth(screen)
        self.rng = random.Random(1)
        self.root.locator(".gob-screen > *").first.wait_for()
        page.evaluate(_NOTE_TAPS)

    def __getitem__(self, css):
        return self.root.locator(css)

    def settle(self):
        self.root.and_(self.page.locator(":not([data-busy])")).wait_for()

    def click(self, *names):
        for name in names:
            roles = (
                self.root.get_by_role(role, name=name, exact=True) for role in ("button", "link")
            )
            self.tap(next(roles).or_(next(roles)).last)

    def tap(self, control):
        """It waits only if the page would take this tap for a slip after the last one."""
        control.scroll_into_view_if_needed()
        self.page.wait_for_timeout(control.evaluate(_UNTIL_A_TAP_COUNTS))
        control.click()
        self.settle()

    def open_file(self, label, path):
        with self.page.expect_file_chooser() as choosing:
            self.click(label)
        choosing.value.set_files(path)

    def download(self, label):
        with self.page.expect_download() as downloading:
            self.click(label)
        return downloading.value

    def play(self, clicks=10_000, press=lambda control: control.dispatch_event("click")):
        """So many clicks that bring the game forward, or until it is over."""
        for _ in range(clicks):
            self[TO_PLAY].first.wait_for()
            ways = self[TO_PLAY].evaluate_all("all => all.map(each => each.dataset.do)")
            if "tap again" in ways:
                return
            acts = [way for way in ways if way != "tap pass"]
            way = "tap jump" if "tap jump" in ways else self.rng.choice(acts or ways)
            press(self[f'[data-do="{way}"]'].last)
            self.settle()

    def fields(self):
        self[TO_PLAY].first.wait_for()
        return self[".gob-hotspot"].evaluate_all("all => all.map(each => each.ariaLabel)")


def press_start(page):
    page.locator(".gob-asleep button").first.click()


def notebook_with(folder, *cells):
    """Writes `own.ipynb`. Its last cell has a Start button, which runs them all."""
    notebook = nbformat.read(shipped_notebooks() / "en" / "01-play.ipynb", 4)
    notebook.cells = [nbformat.v4.new_code_cell(f"from gobbitsch import *\n{c}") for c in cells]
    asleep = {"data": {"text/plain": ""}, "metadata": {"stands_for_a_widget": True}}
    notebook.cells[-1].outputs = [nbformat.v4.new_output("display_data", **asleep)]
    nbformat.write(notebook, folder / "own.ipynb")
    return "lab/tree/own.ipynb"
