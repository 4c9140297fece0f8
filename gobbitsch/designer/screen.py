"""The design screen: its pages, and undo and redo for the design."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from gobbitsch.art.figures import icons
from gobbitsch.base.keys import Key
from gobbitsch.designer.draft import Draft
from gobbitsch.designer.form import DesignForm
from gobbitsch.designer.tabs.look import LookTab
from gobbitsch.designer.tabs.my_boards import MyBoardsTab
from gobbitsch.designer.tabs.paint import PaintTab
from gobbitsch.designer.tabs.share import ShareTab
from gobbitsch.game.editions.edition import Edition
from gobbitsch.printing.screen import PrintScreen
from gobbitsch.saves.things import DESIGNS
from gobbitsch.table.screen import TableScreen
from gobbitsch.ui.actions import Action, Choose
from gobbitsch.ui.address import UrlState
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.tabs import TabbedScreen, TabEntry

_WITH_UNDO = ("paint", "look", "print")  # beside a game, it would be taken for the game's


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
    """Its choice "design" is the name of the board that is being worked on."""

    def __init__(
        self, services: Services, choices: UrlState, start: Edition, site_url: str = ""
    ) -> None:
        _ = services.translator
        name = choices.text("design")
        draft = Draft(services.store, start, name, on_open=partial(choices.set, "design"))
        self._draft = draft
        self._used = draft.edition
        tabs = {
            "boards": TabEntry(
                _("My boards"), partial(MyBoardsTab, draft=draft, on_open=self._to_paint)
            ),
            "paint": TabEntry(_("Paint"), partial(PaintTab, draft=draft)),
            "look": TabEntry(_("Look and rules"), partial(LookTab, draft=draft)),
            "play": TabEntry(_("Play it"), self._table),
            "print": TabEntry(_("Print it"), self._print_screen),
            "files": TabEntry(_("Share"), partial(ShareTab, draft=draft, site_url=site_url)),
        }
        super().__init__(services, choices, tabs, usual="paint")

    @property
    def title(self) -> str:
        return self._("Design")

    @property
    def edition(self) -> Edition:
        self._draft.refresh()
        return self._draft.edition

    def shows(self, key: Key) -> bool:
        return key.folder == DESIGNS or self.page.shows(key)

    def handle(self, action: Action) -> None:
        match action:
            case UndoDesign():
                self._draft.undo()
            case RedoDesign():
                self._draft.redo()
            case Choose("page", tab) if tab != self.tab:
                if isinstance(self.page, PaintTab):
                    self.page.leave()
                self.follow()
                self.open_tab()
            case _:
                if self.tab in ("play", "print"):
                    self._form.take_over(action)
                super().handle(action)
        self.follow()

    def follow(self) -> None:
        edition = self.edition
        has_changed = edition != self._used
        self._used = edition
        if has_changed and self.tab != "play":
            self.choices.set("play.view", "start")  # its game is of another board
        if has_changed or self.tab == "boards":
            self.page.follow()

    def view(self) -> DesignView:
        _ = self._
        draft = self._draft
        history = (
            Button(_("Undo"), UndoDesign(), icons.undo(), enabled=draft.can_undo),
            Button(_("Redo"), RedoDesign(), icons.redo(), enabled=draft.can_redo),
        )
        shown = history if self.tab in _WITH_UNDO else ()
        return DesignView(self.tab_buttons(), shown, self.tab, self.page.view())

    def _to_paint(self) -> None:
        self.choices.drop("page")
        self.open_tab()
        self.follow()

    def _table(self, services: Services, choices: UrlState) -> Screen:
        self._form = DesignForm(services, choices, self._draft)
        return TableScreen(services, choices, self._draft.edition, form=self._form)

    def _print_screen(self, services: Services, choices: UrlState) -> Screen:
        self._form = DesignForm(services, choices, self._draft)
        return PrintScreen(services, choices, self._form)
