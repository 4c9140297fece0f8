"""The class that the teacher is with on this device. Only its tablets may report."""

import secrets
from typing import NamedTuple

from gobbitsch.base.edits import Content
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store, as_file

FORMAT = 1
VISIT = Key("settings", "class")


class ClassVisit(NamedTuple):
    """`stamp` is part of the tablets' codes, and None once the teacher has ended them.

    Until a class is chosen, any class's codes work, and they have no stamp.
    """

    class_id: str = ""
    stamp: str | None = ""

    def stamp_for(self, class_id: str) -> str | None:
        return self.stamp if self.class_id in ("", class_id) else None


def current_visit(store: Store) -> ClassVisit:
    return store.load(VISIT, FORMAT, _parse) or ClassVisit()


def begin_visit(store: Store, class_id: str) -> None:
    """Note that the teacher is now with this class. That ends all earlier codes."""
    _save(store, ClassVisit(class_id, secrets.token_hex(3)))


def note_first_class(store: Store, class_id: str) -> None:
    """Remember the class if none has been chosen yet. Its codes go on working."""
    if not current_visit(store).class_id:
        _save(store, ClassVisit(class_id))


def end_codes(store: Store, class_id: str) -> None:
    _save(store, ClassVisit(class_id, None))


def _save(store: Store, visit: ClassVisit) -> None:
    store.write(VISIT, as_file(FORMAT, {"class": visit.class_id, "stamp": visit.stamp}))


def _parse(content: Content) -> ClassVisit:
    stamp = content["stamp"]
    return ClassVisit(str(content["class"]), None if stamp is None else str(stamp))
