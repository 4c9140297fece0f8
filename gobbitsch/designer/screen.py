"""The design screen, with its tabs and with undo and redo for the design."""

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
from gobbitsch.designer.tabs.verdicts import BoardVerdicts
from gobbitsch.game.editions.edition import Edition
from gobbitsch.printing.screen import PrintScreen
from gobbitsch.saves.designs import note_opened
from gobbitsch.saves.things import DESIGNS
from gobbitsch.table.choices import TableChoices
from gobbitsch.table.screen import TableScreen
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.tabs import TabbedScreen, TabEntry
from gobbitsch.ui.url_state import UrlPart, UrlState

_WITH_UNDO = ("paint", "look", "print")  # Beside a game, Undo would seem to undo a move.


@dataclass(frozen=True)
class DesignChoices:
    """`design` is the name of the board that is being worked on."""

    design: str = ""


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
    news: str
    tab: str
    inner: View


class DesignScreen(TabbedScreen):
    def __init__(
        self, services: Services, url: UrlPart, start: Edition, site_url: str = ""
    ) -> None:
        _ = services.translator
        choices = url.state(DesignChoices())
        on_open = partial(_remember_open_board, services, choices)
        draft = Draft(services.store, start, choices.now.design, on_open)
        self._draft = draft
        self._used = draft.edition
        self._news = ""
        boards = partial(
            MyBoardsTab, draft=draft, verdicts=BoardVerdicts(services.tasks), on_open=self._to_paint
        )
        tabs = {
            "boards": TabEntry(_("My boards"), boards),
            "paint": TabEntry(_("Paint"), partial(PaintTab, draft=draft, tell=self._tell)),
            "look": TabEntry(_("Look and rules"), partial(LookTab, draft=draft)),
            "play": TabEntry(_("Play it"), self._table),
            "print": TabEntry(_("Print it"), self._print_screen),
            "files": TabEntry(_("Share"), partial(ShareTab, draft=draft, site_url=site_url)),
        }
        super().__init__(services, url, tabs, usual="paint")

    @property
    def title(self) -> str:
        return self._("Design")

    @property
    def edition(self) -> Edition:
        self._draft.refresh()
        return self._draft.edition

    def shows(self, key: Key) -> bool:
        return key.folder == DESIGNS or super().shows(key)

    def handle(self, action: Action) -> None:
        self._news = ""
        match action:
            case UndoDesign():
                self._draft.undo()
            case RedoDesign():
                self._draft.redo()
            case _:
                if self.inner_name in ("play", "print"):
                    self._form.take_over()
                super().handle(action)
        self.follow()

    def follow(self) -> None:
        if self._note_change() or self.inner_name == "boards":
            self.inner.follow()

    def _note_change(self) -> bool:
        """Whether the design has changed since the last call. If so, Play it starts afresh."""
        edition = self.edition
        has_changed = edition != self._used
        self._used = edition
        if has_changed and self.inner_name != "play":
            self.url.within("play").state(TableChoices()).set(view="start")
        return has_changed

    def view(self) -> DesignView:
        _ = self._
        draft = self._draft
        history = (
            Button(_("Undo"), UndoDesign(), icons.undo(), enabled=draft.can_undo),
            Button(_("Redo"), RedoDesign(), icons.redo(), enabled=draft.can_redo),
        )
        shown = history if self.inner_name in _WITH_UNDO else ()
        return DesignView(self.tab_buttons(), shown, self._news, self.inner_name, self.inner.view())

    def _tell(self, news: str) -> None:
        """Show good news above the tab, until the next action."""
        self._news = news

    def _to_paint(self) -> None:
        self.tab_choice.reset()
        self.open_inner()
        self.follow()

    def _table(self, services: Services, url: UrlPart) -> Screen:
        self._note_change()
        self._form = DesignForm(services, url, self._draft)
        return TableScreen(services, url, self._draft.edition, form=self._form)

    def _print_screen(self, services: Services, url: UrlPart) -> Screen:
        self._form = DesignForm(services, url, self._draft)
        return PrintScreen(services, url, self._form)


def _remember_open_board(services: Services, choices: UrlState[DesignChoices], name: str) -> None:
    choices.set(design=name)
    if name in services.store.names(DESIGNS):
        note_opened(services.store, name)
