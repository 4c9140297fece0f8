"""The workshop's frame: its pages, and undo and redo for all of them."""

from collections.abc import Callable
from functools import partial

from ipywidgets import Box

from gobbitsch.art import icons
from gobbitsch.design.draft import Draft
from gobbitsch.edition.edition import Edition
from gobbitsch.game.errors import GobbitschError
from gobbitsch.widgets.guard import Guard
from gobbitsch.widgets.parts import Choice, box, html, show, styled
from gobbitsch.widgets.playroom import Playroom
from gobbitsch.widgets.print_shop.shop import PrintShop
from gobbitsch.widgets.style import style_sheet
from gobbitsch.widgets.usher import Usher
from gobbitsch.widgets.workshop.bench import Bench
from gobbitsch.widgets.workshop.files_page import FilesPage
from gobbitsch.widgets.workshop.look_page import LookPage
from gobbitsch.widgets.workshop.paint_page import PaintPage
from gobbitsch.words.translator import Words


class Workshop(Box):  # type: ignore[misc]
    """The widget that `gobbitsch.workshop` returns. Of its attributes, only `edition` is public."""

    def __init__(self, edition: Edition, _: Words) -> None:
        self._bench = bench = Bench(Draft(edition), _, Guard(_))
        try:
            bench.draft.restore()
        except GobbitschError as error:
            bench.guard.say(error.describe(_))
        self._makers: dict[str, Callable[[], Box]] = {
            "paint": partial(PaintPage, bench),
            "look": partial(LookPage, bench),
            "play": lambda: Playroom(self.edition, _, None, "normal", {}),
            "print": lambda: PrintShop(self.edition, _),
            "files": partial(FilesPage, bench, partial(self._go_to, "paint")),
        }
        labels = _("Paint"), _("Look and rules"), _("Play it"), _("Print it"), _("Save and open")
        tabs = {name: (label, None) for name, label in zip(self._makers, labels, strict=True)}
        self._tabs = Choice(tabs, "paint", bench.guard.wrap(self._refresh), "gob-plain gob-tabs")
        for name, tab in self._tabs.buttons.items():
            tab.add_class(f"gob-tab-{name}")
        self._pages: dict[str, Box] = {}
        self._shown: dict[str, Edition] = {}
        self._undo = bench.button(
            "gob-tool gob-step-back", _("Undo"), partial(self._step, bench.draft.undo), icons.undo()
        )
        self._redo = bench.button(
            "gob-tool gob-step-on", _("Redo"), partial(self._step, bench.draft.redo), icons.redo()
        )
        self._stage = box("gob-pages")
        top = box("gob-top gob-row gob-bench", self._tabs, self._undo, self._redo)
        sheet = html("gob-hidden", style_sheet("table", "coach", "pages", "workshop"))
        super().__init__([sheet, Usher(_), bench.guard.notice, top, self._stage])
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
        self._tabs.choose(name)
        self._refresh()

    def _refresh(self) -> None:
        """Only the open page follows the design. The others catch up when they are opened."""
        name, draft = self._tabs.chosen, self._bench.draft
        if name not in self._pages:
            self._pages[name] = styled(self._makers[name](), f"gob-sheet-{name}")
            self._stage.children = list(self._pages.values())
            if isinstance(self._pages[name], Playroom | PrintShop):
                self._shown[name] = self.edition
        if self._shown.get(name) != self.edition:
            page, self._shown[name] = self._pages[name], self.edition
            if isinstance(page, Playroom | PrintShop):
                page.offer(self.edition)
            else:
                page.refresh()
        for other, page in self._pages.items():
            show(page, other == name)
        self._undo.button.disabled, self._redo.button.disabled = (
            not draft.can_undo,
            not draft.can_redo,
        )
