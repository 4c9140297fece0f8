"""A board that someone has passed on, to play, print or keep."""

from dataclasses import dataclass
from typing import ClassVar

from gobbitsch.art.board.previews import state_picture
from gobbitsch.art.figures import icons, tool_icons
from gobbitsch.art.scene import Picture
from gobbitsch.game.editions.board_code import read_code, write_code
from gobbitsch.game.editions.names import Names
from gobbitsch.saves.designs import Design, add_design, find_design
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart


@dataclass(frozen=True)
class SharedChoices:
    code: str = ""


@dataclass(frozen=True)
class KeepBoard(Action):
    pass


@dataclass(frozen=True)
class SharedView(View):
    template: ClassVar = "designer/templates/shared.html"
    heading: str
    picture: Picture
    play: Button
    tools: Buttons
    is_kept: bool


class SharedScreen(Screen):
    """Shows the board in the address's code. It is stored only if the user chooses to keep it."""

    def __init__(self, services: Services, url: UrlPart) -> None:
        super().__init__(services, url)
        self._edition = read_code(url.state(SharedChoices()).now.code)
        self._picture = state_picture(self._edition)

    @property
    def title(self) -> str:
        _ = self._
        return Names(self._edition, _).title if self._edition.title else _("A shared board")

    def handle(self, action: Action) -> None:
        store = self.services.store
        if isinstance(action, KeepBoard) and not find_design(store, self._edition):
            add_design(store, Design.of(self._edition), self.services.clock.now())

    def view(self) -> SharedView:
        _ = self._
        go = self.services.go
        code = write_code(self._edition)
        keep = Button(_("Keep it"), KeepBoard(), tool_icons.chest())
        if name := find_design(self.services.store, self._edition):
            keep = Button(_("Change it"), go("design", design=name), icons.blank_board())
        return SharedView(
            self.title,
            self._picture,
            Button(_("Play it"), go("play", board=code), icons.go()),
            (Button(_("Print it"), go("print", board=code), icons.printer()), keep),
            bool(name),
        )
