"""The buttons Surprise me and Make it fair, and the searches that they start."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from gobbitsch.art.figures import icons, marks, tool_icons
from gobbitsch.base.wording import decimal
from gobbitsch.designer.draft import Draft
from gobbitsch.designer.fair_boards import FoundBoard, changes, in_slices, make_fair, surprise
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition
from gobbitsch.saves.designs import add_design
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button, Buttons
from gobbitsch.ui.effects import RevealBoard
from gobbitsch.ui.screen import Services
from gobbitsch.ui.tasks import Heavy

_LANE = "search"


@dataclass(frozen=True)
class Search(Action):
    for_surprise: bool


@dataclass(frozen=True)
class Decide(Action):
    takes: bool


@dataclass(frozen=True)
class SearchView:
    progress: float | None
    buttons: Buttons
    message: str


class BoardSearch:
    """`proposal` is a fair board that the child hasn't taken yet."""

    def __init__(self, services: Services, draft: Draft, on_change: Callable[[], None]) -> None:
        self.proposal: Board | None = None
        self._services = services
        self._draft = draft
        self._on_change = on_change
        self._message = ""
        self._progress = 0.0
        self._layouts: dict[Board, Board] = {}  # For each surprise, the board it was made from.

    def forget(self) -> None:
        self._services.tasks.cancel(_LANE)
        self.proposal = None
        self._message = ""

    def handle(self, action: Search | Decide) -> None:
        proposal = self.proposal
        self.forget()
        if isinstance(action, Search):
            self._progress = 0
            search = surprise if action.for_surprise else make_fair
            edition = self._own_layout() if action.for_surprise else self._draft.edition
            job = partial(in_slices, search, edition, secrets.randbits(32))
            self._services.tasks.work(_LANE, Heavy(job), partial(self._on_slice, action))
        elif action.takes and proposal:
            self._take(proposal)

    def take_on_leaving(self) -> str:
        """Take the proposal when the user leaves, keep the old board as well, and say so."""
        _ = self._services.translator
        proposal = self.proposal
        if not proposal:
            return ""
        old = self._draft.design.with_title_ending(_("(old)"), untitled=_("My board"))
        add_design(self._services.store, old, self._services.clock.now())
        self.forget()
        self._take(proposal)
        return _("This is the fair board. Your old one is in My boards.")

    def view(self) -> SearchView:
        _ = self._services.translator
        keep = Button(_("Keep mine"), Decide(False), marks.cross())
        if self.proposal:
            take = Button(_("Take it"), Decide(True), marks.tick(), marks=("next",))
            return SearchView(None, (take, keep), self._message)
        if self._services.tasks.is_busy(_LANE):
            return SearchView(self._progress, (keep,), _("Trying out boards …"))
        buttons = (
            Button(_("Surprise me"), Search(True), icons.present()),
            Button(_("Make it fair"), Search(False), tool_icons.seesaw()),
        )
        return SearchView(None, buttons, self._message)

    def _on_slice(self, search: Search, news: float | FoundBoard) -> None:
        if isinstance(news, FoundBoard):
            self._finish(search, news)
        else:
            self._progress = round(news, 2)

    def _finish(self, search: Search, found: FoundBoard) -> None:
        _ = self._services.translator
        if not found.fair:
            self._message = _(
                "I couldn’t find a board that is surely fair. Try other rules, or try again."
            )
            return
        if search.for_surprise:
            self._open_surprise(found.board)
            news = _("Here is a new fair board. Your other boards are in My boards.")
        elif count := len(changes(self._draft.edition.board, found.board)):
            self.proposal = found.board
            self._on_change()
            news = _.ngettext(
                "Change {count} field, and it is fair.",
                "Change {count} fields, and it is fair.",
                count,
            ).format(count=count)
        else:
            news = _("Your board is fair already.")
        games = decimal(found.balance.games, _, 0)
        self._message = news + " " + _("Checked with {count} fresh games.").format(count=games)

    def _own_layout(self) -> Edition:
        """The edition to make a surprise from. It has only the child's own special fields."""
        edition = self._draft.edition
        return replace(edition, board=self._layouts.get(edition.board, edition.board))

    def _open_surprise(self, board: Board) -> None:
        self._layouts[board] = self._own_layout().board
        edition = replace(self._draft.edition, board=board, title="")
        self._draft.begin(edition, self._services.clock.now())
        self._services.effects.append(RevealBoard())
        self._on_change()

    def _take(self, board: Board) -> None:
        self._draft.change(lambda design: design.with_board(board))
        self._on_change()
