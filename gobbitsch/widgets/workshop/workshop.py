"""The workshop's frame: its pages, and undo and redo for all of them."""

from collections.abc import Callable
from functools import partial

from ipywidgets import Box

from gobbitsch.art.figures import icons
from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.translator import Translator
from gobbitsch.designer.draft import Draft
from gobbitsch.game.edition import Edition
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.pages import Pages
from gobbitsch.widgets.parts import box, html, styled
from gobbitsch.widgets.playroom import Playroom
from gobbitsch.widgets.print_shop.shop import PrintShop
from gobbitsch.widgets.style import style_sheet
from gobbitsch.widgets.usher import Usher
from gobbitsch.widgets.workshop.bench import Bench
from gobbitsch.widgets.workshop.files_page import FilesPage
from gobbitsch.widgets.workshop.look_page import LookPage
from gobbitsch.widgets.workshop.paint_page import PaintPage


class Workshop(Box):  # type: ignore[misc]
    """The widget that `gobbitsch.workshop` returns. Of its attributes, only `edition` is public."""

    def __init__(self, edition: Edition, _: Translator) -> None:
        self._bench = bench = Bench(Draft(edition), _, Guard(_))
        try:
            bench.draft.restore()
        except GobbitschError as error:
            bench.guard.say(error.describe(_))
        files = partial(FilesPage, bench, partial(self._go_to, "paint"))
        self._pages = Pages(
            {
                "paint": (_("Paint"), partial(PaintPage, bench)),
                "look": (_("Look and rules"), partial(LookPage, bench)),
                "play": (_("Play it"), lambda: Playroom(self.edition, _, None, "normal", {})),
                "print": (_("Print it"), lambda: PrintShop(self.edition, _)),
                "files": (_("Save and open"), files),
            },
            bench.guard.wrap(self._refresh),
        )
        self._shown: dict[str, Edition] = {}
        self._undo = bench.button(
            "gob-tool gob-step-back", _("Undo"), partial(self._step, bench.draft.undo), icons.undo()
        )
        self._redo = bench.button(
            "gob-tool gob-step-on", _("Redo"), partial(self._step, bench.draft.redo), icons.redo()
        )
        top = box("gob-top gob-row gob-bench", self._pages.tabs, self._undo, self._redo)
        sheet = html("gob-hidden", style_sheet("table", "coach", "pages", "workshop"))
        super().__init__([sheet, Usher(_), bench.guard.notice, top, self._pages])
        styled(self, "gob gob-paged gob-workshop")
        bench.watchers.append(self._refresh)
        self._refresh()

    @property
    def edition(self) -> Edition:
        """The design as it stands."""
        return self._bench.draft.edition

    def _step(self, step: Callable[[], None]) -> None:
        step()
        self._bench.changed()

    def _go_to(self, name: str) -> None:
        self._pages.tabs.choose(name)
        self._refresh()

    def _refresh(self) -> None:
        """Only the open page follows the design. The others catch up when they are opened."""
        name, page, edition = self._pages.tabs.chosen, self._pages.show_chosen(), self.edition
        if isinstance(page, Playroom | PrintShop):
            if self._shown.get(name, edition) != edition:
                page.offer(edition)
        elif self._shown.get(name) != edition:
            page.refresh()
        self._shown[name] = edition
        self._undo.button.disabled = not self._bench.draft.can_undo
        self._redo.button.disabled = not self._bench.draft.can_redo
