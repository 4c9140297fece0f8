"""The design screen: its pages, and undo and redo for the design."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from gobbitsch.art.figures import icons
from gobbitsch.base.store import Key
from gobbitsch.designer.draft import Draft
from gobbitsch.designer.pages.files import FilesPage
from gobbitsch.designer.pages.look import LookPage
from gobbitsch.designer.pages.paint import PaintPage
from gobbitsch.game.edition import Edition
from gobbitsch.printing.screen import PrintScreen
from gobbitsch.table.screen import TableScreen
from gobbitsch.ui.actions import Action
from gobbitsch.ui.address import Choices
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.tabs import Tab, TabbedScreen

_USES = ("play", "print")  # the pages that use the design, and don't change it


@dataclass(frozen=True)
class UndoDesign(Action):
    pass


@dataclass(frozen=True)
class RedoDesign(Action):
    pass


@dataclass(frozen=True)
class DesignView(View):
    template: ClassVar = "designer/templates/design.html"
    tabs: Buttons
    history: Buttons
    tab: str
    page: View


class DesignScreen(TabbedScreen):
    def __init__(self, services: Services, choices: Choices, start: Edition) -> None:
        _ = services.translator
        draft = Draft(services.store, start)
        self._draft = draft
        self._used = draft.edition
        tabs = {
            "paint": Tab(_("Paint"), partial(PaintPage, draft=draft)),
            "look": Tab(_("Look and rules"), partial(LookPage, draft=draft)),
            "play": Tab(_("Play it"), self._table),
            "print": Tab(_("Print it"), self._print_screen),
            "files": Tab(
                _("Save and open"), partial(FilesPage, draft=draft, on_open=self._to_paint)
            ),
        }
        super().__init__(services, choices, tabs)

    @property
    def title(self) -> str:
        _ = self._
        return _("Design")

    def shows(self, key: Key) -> bool:
        return key == self._draft.key or self.page.shows(key)

    def handle(self, action: Action) -> None:
        match action:
            case UndoDesign():
                self._draft.undo()
            case RedoDesign():
                self._draft.redo()
            case _:
                super().handle(action)
        self.follow()

    def follow(self) -> None:
        self._draft.refresh()
        if self._draft.edition == self._used:
            return
        self._used = self._draft.edition
        self.choices.drop("play.board", "print.board")
        if (
            self.tab != "play"
        ):  # a game that is under way goes on; after that, the new board is next
            self.choices.set("play.view", "start")
        if self.tab in _USES:
            self.open_tab()
        else:
            self.page.follow()

    def view(self) -> DesignView:
        _ = self._
        draft = self._draft
        edits = self.tab not in _USES
        history = (
            Button(_("Undo"), UndoDesign(), icons.undo(), enabled=edits and draft.can_undo),
            Button(_("Redo"), RedoDesign(), icons.redo(), enabled=edits and draft.can_redo),
        )
        return DesignView(self.tab_buttons(), history, self.tab, self.page.view())

    def _to_paint(self) -> None:
        self.choices.drop("page")
        self.open_tab()
        self.follow()

    def _table(self, services: Services, choices: Choices) -> Screen:
        return TableScreen(services, choices, self._draft.edition)

    def _print_screen(self, services: Services, choices: Choices) -> Screen:
        return PrintScreen(services, choices, self._draft.edition)
