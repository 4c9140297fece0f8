"""Which files make up one thing: a game, a board, a trail, or a class with its tallies."""

import re
from collections import defaultdict
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store

UNFINISHED_GAMES = "games"
PAST_GAMES = "past-games"
DELETED_GAMES = "deleted-games"
DESIGNS = "designs"
DELETED_DESIGNS = "deleted-designs"
CLASSES = "classes"
TALLIES = "tallies"
TRAILS = "trails"
DELETED_TRAILS = "deleted-trails"

FIRST = "first"  # Earlier releases gave this ID to the first class of every device.
_TALLY = re.compile(r"(lesson-\d+-[0-9a-f]{8})(?:-(.+))?")
# Synced drives name a copy "NAME (1)", "NAME 2", "NAME.sync-conflict" or "NAME-COMPUTER".
_COPY = re.compile(r"((?:first|\d{15}|lesson-|draft-|made-)[a-z0-9-]*?)(?:[ .(]|-[A-Z]).*")


class ThingKind(Enum):
    GAME = auto()
    BOARD = auto()
    CLASS = auto()
    TRAIL = auto()
    UNKNOWN = auto()


FOLDERS = {
    ThingKind.GAME: (UNFINISHED_GAMES, PAST_GAMES, DELETED_GAMES),
    ThingKind.BOARD: (DESIGNS, DELETED_DESIGNS),
    ThingKind.CLASS: (CLASSES, TALLIES),
    ThingKind.TRAIL: (TRAILS, DELETED_TRAILS),
}
BINS = (DELETED_GAMES, DELETED_DESIGNS, DELETED_TRAILS)
_KINDS = {folder: kind for kind, folders in FOLDERS.items() for folder in folders}


class Thing(NamedTuple):
    """Something that a user has made, and that is backed up and restored as a whole."""

    kind: ThingKind
    name: str


def original_of(key: Key) -> Key:
    """The file that a synced drive has copied to `key`, or else `key` itself.

    >>> original_of(Key("classes", "first (Anna's conflicted copy 2026-12-28)")).name
    'first'
    """
    copy = _COPY.fullmatch(key.name)
    return key._replace(name=copy[1]) if copy else key


def thing_of(key: Key) -> Thing:
    name = original_of(key).name
    if key.folder != TALLIES:
        return Thing(_KINDS[key.folder], name)
    tally = _TALLY.fullmatch(name)
    return Thing(ThingKind.CLASS, tally[2] or FIRST) if tally else Thing(ThingKind.UNKNOWN, name)


def experiment_of(key: Key) -> str:
    """The part of a tally's name that stands for its lesson and edition. Other files have none."""
    tally = _TALLY.fullmatch(original_of(key).name)
    return tally[1] if tally and key.folder == TALLIES else ""


def tally_key(experiment: str, class_id: str) -> Key:
    return Key(TALLIES, experiment if class_id == FIRST else f"{experiment}-{class_id}")


def renamed(key: Key, name: str) -> Key:
    """The key that a thing's file gets if the thing is called `name`."""
    if experiment := experiment_of(key):
        name = tally_key(experiment, name).name
    return key._replace(name=name)


def stored_things(store: Store, *kinds: ThingKind) -> dict[Thing, list[Key]]:
    """Each thing's files, with those that are in a bin or set aside."""
    things = defaultdict(list)
    for folder in (folder for kind in kinds for folder in FOLDERS[kind]):
        for key in store.times(folder):
            things[thing_of(key)].append(key)
    return dict(things)


def files_in_bin(store: Store, folder: str) -> set[Key]:
    """The things in a bin, and the files that were set aside under their names."""
    things = stored_things(store, _KINDS[folder]).values()
    deleted = (keys for keys in things if any(key.folder == folder for key in keys))
    return {key for keys in deleted for key in keys if key.folder == folder or key.is_kept}


def move_file(store: Store, key: Key, folder: str) -> Key | None:
    """Move a game or a design without replacing another. Gives None if it is already gone."""
    # A page that was left open may have saved a deleted thing again, in any folder of its kind.
    rivals = {*FOLDERS[_KINDS[folder]]} - {*BINS} if key.folder in BINS else {folder}
    with store.locked():
        if store.read(key) is None:
            return None
        name = key.name
        while any(store.read(Key(each, name)) is not None for each in rivals | {folder}):
            name += "-2"
        return store.move(key, folder, name)


def told_apart(labels: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Turn pairs of a name and a label into a dict. A label that is already taken gets a number.

    >>> told_apart([("a", "Foxes"), ("b", "Owls"), ("c", "Foxes")])
    {'a': 'Foxes', 'b': 'Owls', 'c': 'Foxes (2)'}
    """
    names: dict[str, str] = {}
    for name, label in labels:
        free = label
        number = 1
        while free in names:
            number += 1
            free = f"{label} ({number})"
        names[free] = name
    return {name: label for label, name in names.items()}
