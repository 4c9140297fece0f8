"""A design in progress, with undo and redo.

Each change is made to the newest file, and undo takes back only the parts that this page changed.
So two pages on one design lose nothing.
"""

from collections.abc import Callable, Hashable
from dataclasses import fields, replace
from datetime import datetime
from typing import Any, NamedTuple, TypeAlias

from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store
from gobbitsch.game.editions.edition import Edition, with_rules
from gobbitsch.game.editions.look import Look
from gobbitsch.game.rules import RULES
from gobbitsch.game.special.fields import SpecialFields
from gobbitsch.game.special.fitting import fitted
from gobbitsch.saves.designs import Design, add_design, corner, draft_key, load_design, save_design
from gobbitsch.saves.things import DESIGNS

Change: TypeAlias = Callable[[Design], Design]

_LOOK = tuple(each.name for each in fields(Look))


class _Revision(NamedTuple):
    before: Design
    after: Design


class Draft:
    """The board that is being worked on. `start` is the edition that Design was opened with.

    `on_open` is called with a board's name whenever one is opened.
    """

    def __init__(
        self,
        store: Store,
        start: Edition,
        name: str = "",
        on_open: Callable[[str], None] = lambda _name: None,
    ) -> None:
        self.start = start
        self._store = store
        self._on_open = on_open
        self.open(name)

    def open(self, name: str) -> None:
        """Open a board. An unknown name opens the given edition's draft, or the latest board."""
        saved = self._store.names(DESIGNS)
        own = draft_key(self._store, self.start).name
        if name not in (*saved, own):
            name = next(iter(saved), own) if self.start == Edition() else own
        self.key = Key(DESIGNS, name)
        self.design = Design.of(self.start)
        self._past: list[_Revision] = []
        self._future: list[_Revision] = []
        self._typing: str | None = None
        self.refresh()
        self._on_open(name)

    def begin(self, edition: Edition, now: datetime) -> None:
        """Open a new board with this edition. The one that was open stays in My boards."""
        self.open(add_design(self._store, Design.of(edition), now))

    @property
    def edition(self) -> Edition:
        return self.design.edition

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def refresh(self) -> None:
        self.design = load_design(self._store, self.key) or self.design

    def change(self, change: Change, *, typing: str | None = None) -> None:
        """Change the design. Letters typed into one box in a row are undone together."""
        revision = self._apply(change)
        if revision.before == revision.after:
            return
        if typing and typing == self._typing and self._past[-1].after == revision.before:
            revision = revision._replace(before=self._past.pop().before)
        self._past.append(revision)
        self._future.clear()
        self._typing = typing

    def edit(self, edit: Callable[[Edition], Edition], *, typing: str | None = None) -> None:
        self.change(lambda design: design.with_edition(edit(design.edition)), typing=typing)

    def undo(self) -> None:
        self._take_back(self._past, self._future)

    def redo(self) -> None:
        self._take_back(self._future, self._past)

    def _take_back(self, source: list[_Revision], target: list[_Revision]) -> None:
        if source:
            revision = source.pop()
            target.append(self._apply(lambda design: _without(revision, design)))
            self._typing = None

    def _apply(self, change: Change) -> _Revision:
        with self._store.locked():
            self.refresh()
            revision = _Revision(self.design, change(self.design))
            if revision.after != revision.before:
                save_design(self._store, self.key, revision.after)
        self.design = revision.after
        return revision


def _without(revision: _Revision, design: Design) -> Design:
    """Undo a revision, but keep the parts of the design that another page has changed since."""
    before = _parts(revision.before)
    after = _parts(revision.after)
    now = _parts(design)
    parts = {
        name: before.get(name) if now.get(name) == after.get(name) else now.get(name)
        for name in before | now
    }
    return _put_together(parts, design)


def _parts(design: Design) -> dict[Hashable, Any]:
    """Split a design into the parts that can be changed, and taken back, one by one."""
    edition = design.edition
    return {
        **{field: design.sheet[field] for field in design.sheet.fields},
        **{name: getattr(edition.rules, name) for name in RULES},
        **{("look", name): getattr(edition.look, name) for name in _LOOK},
        **dict.fromkeys(design.set_aside.one_by_one(), "set aside"),
        **dict.fromkeys(edition.board.special.one_by_one(), "on the board"),
        "size": (edition.board.width, edition.board.height),
        "title": edition.title,
    }


def _put_together(parts: dict[Hashable, Any], design: Design) -> Design:
    special = {name: place for name, place in parts.items() if isinstance(name, SpecialFields)}
    sheet = design.sheet.painted({field: parts[field] for field in design.sheet.fields})
    faces = corner(sheet, *parts["size"])
    board, set_aside = fitted(faces, *(each for each in special if special[each] == "on the board"))
    set_aside = set_aside.joined(*(each for each in special if special[each] == "set aside"))
    edition = replace(
        with_rules(design.edition, **{name: parts[name] for name in RULES}),
        board=board,
        title=parts["title"],
        look=Look(**{name: parts["look", name] for name in _LOOK}),
    )
    return Design(edition, sheet, set_aside)
