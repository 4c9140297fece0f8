"""My boards: every design, to open, copy, rename and delete."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, NamedTuple

from gobbitsch.art.board.previews import edition_picture
from gobbitsch.art.figures import icons, tool_icons
from gobbitsch.art.scene import Picture
from gobbitsch.base.direction import isolated
from gobbitsch.base.keys import Key
from gobbitsch.designer.draft import Draft
from gobbitsch.designer.tabs.new_board import NewBoards, NewBoardsView
from gobbitsch.designer.tabs.verdicts import BoardVerdicts, ShownVerdict
from gobbitsch.game.editions.look import LONGEST_TITLE
from gobbitsch.saves.designs import MyBoard, add_design, my_boards
from gobbitsch.saves.things import DELETED_DESIGNS, DESIGNS, files_in_bin, move_file
from gobbitsch.ui.actions import Action, Choose, TextAction
from gobbitsch.ui.controls import Button, Buttons, Paging, TextBox, pager
from gobbitsch.ui.parts.waste_bin import BinView, WasteBin
from gobbitsch.ui.screen import Screen, Services, View
from gobbitsch.ui.url_state import UrlPart

_AT_A_TIME = 12


@dataclass(frozen=True)
class PickBoard(Action):
    name: str


@dataclass(frozen=True)
class RenameBoard(TextAction):
    name: str


@dataclass(frozen=True)
class CopyBoard(Action):
    """Its `when` is the number of boards, so the second tap of a double tap finds it changed."""

    name: str


@dataclass(frozen=True)
class DeleteBoard(Action):
    name: str


@dataclass(frozen=True)
class BringBack(Action):
    name: str


class BoardCard(NamedTuple):
    """A board in the list. One that was just deleted has no `pick`, and keeps its place."""

    picture: Picture
    pick: Button | None
    name: TextBox | None
    tools: Buttons
    verdict: ShownVerdict | None = None
    twin_label: str = ""  # If another board has the same title, this tells them apart.


@dataclass(frozen=True)
class MyBoardsView(View):
    template: ClassVar = "designer/templates/my_boards.html"
    new_boards: NewBoardsView
    cards: tuple[BoardCard, ...]
    pager: Buttons
    deleted: Buttons
    bin: BinView


class MyBoardsTab(Screen):
    def __init__(
        self,
        services: Services,
        url: UrlPart,
        draft: Draft,
        verdicts: BoardVerdicts,
        on_open: Callable[[], None],
    ) -> None:
        super().__init__(services, url)
        self._draft = draft
        self._verdicts = verdicts
        self._on_open = on_open
        self._new_boards = NewBoards(services, draft, on_open)
        self._bin = WasteBin(services, partial(files_in_bin, services.store, DELETED_DESIGNS))
        self._order: list[str] = []  # The order stays as it is while names are typed.
        self._just_deleted: dict[str, str] = {}  # The values are their names in the bin.
        self.follow()

    def follow(self) -> None:
        store = self.services.store
        self._boards = my_boards(store, self._)
        self._deleted = my_boards(store, self._, DELETED_DESIGNS)
        gone = self._just_deleted
        known = [n for n in self._order if n in self._boards or gone.get(n) in self._deleted]
        self._order = [*(name for name in self._boards if name not in known), *known]
        shown = (self._boards[name] for name in self._on_this_page() if name in self._boards)
        self._verdicts.ask(board.design.edition for board in shown)

    def handle(self, action: Action) -> None:
        """The design screen calls `follow` afterwards, if this tab is still open."""
        store = self.services.store
        self._bin.handle(action)
        self.follow()
        match action:
            case PickBoard(name) if name in self._boards:
                self._draft.open(name)
                self._on_open()
            case RenameBoard(name) if name in self._boards:
                other = Draft(store, self._boards[name].design.edition, name)
                other.edit(lambda edition: replace(edition, title=action.text))
            case CopyBoard(name) if name in self._boards:
                self._copy(name)
            case DeleteBoard(name):
                self._delete(name)
            case BringBack(name):
                self._bring_back(name)
            case Choose():
                self._just_deleted.clear()
            case _:
                self._new_boards.handle(action)

    def view(self) -> MyBoardsView:
        _ = self._
        bring_back = _("Bring back: {name}")
        return MyBoardsView(
            new_boards=self._new_boards.view(),
            cards=tuple(map(self._card, self._on_this_page())),
            pager=pager(self.url.state(Paging()), self._page, self._pages, _),
            deleted=tuple(
                Button(bring_back.format(name=board.label), BringBack(name), _picture(board))
                for name, board in list(self._deleted.items())[: 2 * _AT_A_TIME]
            ),
            bin=self._bin.view(),
        )

    @property
    def _pages(self) -> range:
        return range(max(1, -(-len(self._order) // _AT_A_TIME)))

    @property
    def _page(self) -> int:
        return min(self.url.state(Paging()).now.older, self._pages[-1])

    def _on_this_page(self) -> list[str]:
        return self._order[self._page * _AT_A_TIME :][:_AT_A_TIME]

    def _copy(self, name: str) -> None:
        copy = self._boards[name].design.with_title_ending(self._("(copy)"))
        kept = add_design(self.services.store, copy, self.services.clock.now())
        self._order.insert(self._order.index(name) + 1, kept)

    def _delete(self, name: str) -> None:
        if moved := move_file(self.services.store, Key(DESIGNS, name), DELETED_DESIGNS):
            self._just_deleted[name] = moved.name
            if name == self._draft.key.name:
                self._draft.open("")

    def _bring_back(self, name: str) -> None:
        moved = move_file(self.services.store, Key(DELETED_DESIGNS, name), DESIGNS)
        for old_name, in_bin in list(self._just_deleted.items()):
            if in_bin == name and moved and old_name not in self._boards:
                del self._just_deleted[old_name]
                self._order = [moved.name if each == old_name else each for each in self._order]

    def _card(self, name: str) -> BoardCard:
        _ = self._
        if name not in self._boards:
            in_bin = self._just_deleted[name]
            undo = Button(_("Undo"), BringBack(in_bin), icons.undo())
            return BoardCard(_picture(self._deleted[in_bin]), None, None, (undo,))
        board = self._boards[name]
        title = board.design.edition.title
        return BoardCard(
            _picture(board),
            Button(board.label, PickBoard(name), pressed=name == self._draft.key.name),
            TextBox(_("Title"), RenameBoard(name), title, LONGEST_TITLE, board.label),
            (
                Button(_("Copy"), CopyBoard(name, when=len(self._order)), tool_icons.two_sheets()),
                Button(_("Delete"), DeleteBoard(name), tool_icons.waste_bin()),
            ),
            self._verdicts.shown(board.design.edition, _),
            board.label if title and board.label != isolated(title) else "",
        )


def _picture(board: MyBoard) -> Picture:
    return edition_picture(replace(board.design.edition, title=""))  # Typing then redraws nothing.
