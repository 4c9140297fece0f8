"""The record of a design and its file, described in docs/formats.md."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from gobbitsch.base.direction import isolated
from gobbitsch.base.edits import Content
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store, as_file
from gobbitsch.base.translator import Translator
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition, read_edition, write_edition
from gobbitsch.game.editions.look import LONGEST_TITLE
from gobbitsch.game.rules import invented_rules_text
from gobbitsch.game.special.fields import NO_SPECIAL_FIELDS, SpecialFields
from gobbitsch.game.special.fitting import fitted
from gobbitsch.game.special.reading import read_lists
from gobbitsch.game.terms import FACES, SIZES
from gobbitsch.saves.things import DELETED_DESIGNS, DESIGNS, told_apart

FORMAT = 1
_LARGEST = SIZES[-1]
# Counting the faces like this gives no field two equal neighbours.
_NEW_SHEET = Board(
    [FACES[(2 * row + column) % 6] for column in range(_LARGEST)]
    for row in reversed(range(_LARGEST))
)
_LAST_OPENED = Key("settings", "design")


@dataclass(frozen=True)
class Design:
    """An edition that is being designed, with what a smaller size of its board hides.

    The board's faces are a corner of the 8×8 `sheet`, so resizing loses no painted field. Special
    fields that don't fit the board's size wait in `set_aside`.
    """

    edition: Edition
    sheet: Board
    set_aside: SpecialFields = NO_SPECIAL_FIELDS

    @classmethod
    def of(cls, edition: Edition) -> Design:
        return cls(edition, _NEW_SHEET).with_edition(edition)

    def with_edition(self, edition: Edition) -> Design:
        """A special field of the new board replaces one that was set aside from the same place."""
        board = edition.board
        sheet = self.sheet.painted({field: board[field] for field in board.fields})
        return Design(edition, sheet, self.set_aside.without(*board.special.fields))

    def with_board(self, board: Board) -> Design:
        return self.with_edition(replace(self.edition, board=board))

    def with_title_ending(self, ending: str, untitled: str = "") -> Design:
        """Add an ending such as "(copy)" to the title, or else to `untitled`, if there is one."""
        title = self.edition.title or untitled
        longer = title and f"{title[: LONGEST_TITLE - len(ending) - 1]} {ending}"
        return self.with_edition(replace(self.edition, title=longer))

    def resized(self, width: int, height: int) -> Design:
        """Special fields that the new size doesn't allow are set aside, and others return."""
        faces = corner(self.sheet, width, height)
        board, left_over = fitted(faces, self.edition.board.special, self.set_aside)
        return Design(replace(self.edition, board=board), self.sheet, left_over)


def corner(sheet: Board, width: int, height: int) -> Board:
    """The faces in a sheet's bottom left corner."""
    return Board(row[:width] for row in sheet.rows[-height:])


class MyBoard(NamedTuple):
    design: Design
    label: str


def my_boards(store: Store, _: Translator, folder: str = DESIGNS) -> dict[str, MyBoard]:
    """The user's boards by name, the newest first. Untitled ones are numbered by their age."""
    designs = dict(_designs_in(store, folder))
    # Boards in the bin count too, so that deleting one changes no other's number.
    by_age = sorted({*designs, *store.names(DESIGNS), *store.names(DELETED_DESIGNS)})
    numbered = {name: _("My board {number}").format(number=n) for n, name in enumerate(by_age, 1)}
    titles = {name: isolated(designs[name].edition.title) for name in by_age if name in designs}
    labels = told_apart((name, title or numbered[name]) for name, title in titles.items())
    return {name: MyBoard(design, labels[name]) for name, design in designs.items()}


def find_design(store: Store, edition: Edition) -> str:
    """The name of the design that equals this edition, or an empty text."""
    designs = _designs_in(store, DESIGNS)
    return next((name for name, design in designs if design.edition == edition), "")


def _designs_in(store: Store, folder: str) -> Iterator[tuple[str, Design]]:
    for name in store.names(folder):
        if design := load_design(store, Key(folder, name)):
            yield name, design


def add_design(store: Store, design: Design, now: datetime) -> str:
    """Save a design as a new board, and give its name."""
    name = f"made-{now:%Y%m%d-%H%M%S%f}-{secrets.token_hex(2)}"
    save_design(store, Key(DESIGNS, name), design)
    return name


def draft_key(store: Store, start: Edition) -> Key:
    """Where the changes to an edition are saved, if Design was opened with that edition.

    If this device has no such file, one that was restored from another device is used.
    """
    game = f"{start.board}{invented_rules_text(start.rules)} {start.title}"
    digest = hashlib.sha256(game.encode()).hexdigest()
    prefix = f"draft-{digest[:8]}"
    own = f"{prefix}-{store.device_id}"
    drafts = [name for name in store.names(DESIGNS) if name.startswith(prefix)]
    return Key(DESIGNS, own if own in drafts else next(iter(drafts), own))


def last_opened(store: Store) -> str:
    """The name of the board that was opened last on this device, or an empty text."""
    return store.load(_LAST_OPENED, 1, lambda content: str(content["name"])) or ""


def note_opened(store: Store, name: str) -> None:
    if name != last_opened(store):
        store.write(_LAST_OPENED, as_file(1, {"name": name}))


def save_design(store: Store, key: Key, design: Design) -> None:
    content: Content = {
        "edition": write_edition(design.edition),
        "sheet": str(design.sheet).splitlines(),
    }
    if design.set_aside:
        content["set_aside"] = design.set_aside.by_key()
    store.save(key, FORMAT, content)


def load_design(store: Store, key: Key) -> Design | None:
    return store.load(key, FORMAT, _parse)


def _parse(content: Content) -> Design:
    design = _design(str(content["edition"]), "\n".join(content["sheet"]))
    return replace(design, set_aside=read_lists(**content.get("set_aside", {})))


@lru_cache(maxsize=512)  # A list of boards parses all of them each time.
def _design(edition: str, sheet: str) -> Design:
    return Design.of(Edition(Board.parse(sheet))).with_edition(read_edition(edition))
