"""Begins a new board from the classic one, an example, a file, or something pasted."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from gobbitsch.art.board.previews import edition_picture
from gobbitsch.art.figures import icons
from gobbitsch.designer.draft import Draft
from gobbitsch.game.editions.board_code import holds_a_code, read_code
from gobbitsch.game.editions.edition import Edition, read_edition
from gobbitsch.game.editions.examples import EXAMPLES
from gobbitsch.saves.designs import find_design
from gobbitsch.ui.actions import Action, TextAction
from gobbitsch.ui.controls import Button, Buttons, Opener
from gobbitsch.ui.parts.table_upload import UploadTable, open_table
from gobbitsch.ui.screen import Services


@dataclass(frozen=True)
class NewBoard(Action):
    pass


@dataclass(frozen=True)
class OpenBoard(UploadTable):
    pass


@dataclass(frozen=True)
class PasteBoard(TextAction):
    pass


@dataclass(frozen=True)
class UseExample(Action):
    number: int


class NewBoardsView(NamedTuple):
    new: Button
    opener: Opener
    paste: Button
    placeholder: str
    examples: Buttons


class NewBoards:
    def __init__(self, services: Services, draft: Draft, on_open: Callable[[], None]) -> None:
        _ = services.translator
        self._services = services
        self._draft = draft
        self._on_open = on_open
        self._examples = [(example.label(_), example.edition(_)) for example in EXAMPLES]
        if draft.start != Edition():
            self._examples.insert(0, (draft.start.title or _("Your board"), draft.start))

    def handle(self, action: Action) -> None:
        untitled = replace(self._draft.edition, title="")  # A bare grid takes its rules and look.
        match action:
            case NewBoard():
                self._open(Edition())
            case OpenBoard():
                parse = partial(_read, file_name=action.file_name, onto=untitled)
                open_table(self._services.tasks, action, parse, self._open)
            case PasteBoard():
                self._open_once(_read(action.text, "", untitled))
            case UseExample(number):
                self._open(self._examples[number][1])

    def view(self) -> NewBoardsView:
        _ = self._services.translator
        examples = enumerate(self._examples)
        return NewBoardsView(
            Button(_("New board"), NewBoard(), icons.blank_board()),
            Opener(_("Open a file"), OpenBoard()),
            Button(_("Use this board"), PasteBoard()),
            _("Paste a link or a code here, or a board such as") + f"\n{Edition().board}",
            tuple(Button(label, UseExample(n), edition_picture(it)) for n, (label, it) in examples),
        )

    def _open_once(self, edition: Edition) -> None:
        """Open the board of My boards that equals this edition, or else a new one."""
        if name := find_design(self._services.store, edition):
            self._draft.open(name)
            self._on_open()
        else:
            self._open(edition)

    def _open(self, edition: Edition) -> None:
        self._draft.begin(edition, self._services.clock.now())
        self._on_open()


def _read(text: str, file_name: str, onto: Edition) -> Edition:
    is_passed_on = holds_a_code(text) or text.lstrip().startswith(("http://", "https://"))
    return read_code(text) if is_passed_on else read_edition(text, file_name, onto)
