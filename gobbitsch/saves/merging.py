"""Merges games, boards, classes and trails from another device into this device's store.

Of two versions, the later one stays, and those of a trail are joined. If neither is surely the
later, both are kept, and the second is stored as "NAME--DIGEST". All things of one NAME are a
family, and one that comes in is compared with each of them. So none is doubled, however often it
travels to and fro.
"""

import hashlib
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from gobbitsch.base.edits import Version
from gobbitsch.base.files import FileError
from gobbitsch.base.keys import JSON, Key
from gobbitsch.base.store import Store
from gobbitsch.saves.things import (
    BINS,
    CLASSES,
    FIRST,
    FOLDERS,
    Thing,
    ThingKind,
    experiment_of,
    original_of,
    renamed,
    stored_things,
    thing_of,
)
from gobbitsch.saves.versions import IN_THE_BIN, newer_of

_TYPED_COUNT = re.compile(rb'"counts": \[[^\]]*\d')


class Entry(NamedTuple):
    """One file, with the time at which it was saved."""

    key: Key
    time: float
    data: bytes


class _Part(NamedTuple):
    """Which of a thing's files this is, whatever the thing is called."""

    experiment: str
    ending: str


_Files: TypeAlias = dict[_Part, Entry]
_MAIN = _Part("", JSON)  # This is the thing's own file, and not a tally or a set-aside file.


class _Target(NamedTuple):
    """Where an incoming thing goes: its name, the files of that name, and the files to write."""

    name: str
    own: _Files
    news: _Files


class MergeResult(Enum):
    ADDED = auto()
    UPDATED = auto()
    KNOWN = auto()


class Merged(NamedTuple):
    """`missed` has a reason for each thing that could not be compared with what is here."""

    counts: Counter[tuple[MergeResult, ThingKind]]
    missed: list[FileError]


def merge(store: Store, entries: Iterable[Entry]) -> Merged:
    merger = _Merger(store)
    merged = Merged(Counter(), [])
    for thing, files in _versions(entries):
        try:
            with store.locked():
                outcome = merger.take_in(thing, files)
        except FileError as error:
            merged.missed.append(error)
        else:
            if any(part.ending == JSON for part in files):
                merged.counts[outcome, thing.kind] += 1
    return merged


def take_in_copies(store: Store) -> int:
    """Merge the copies that a synced drive has made. Gives how many became things of their own."""
    things = stored_things(store, ThingKind.BOARD, ThingKind.CLASS, ThingKind.TRAIL).values()
    copied = [keys for keys in things if any(key != original_of(key) for key in keys)]
    keys = [key for each in copied for key in each if key.folder not in BINS]
    if not keys:
        return 0
    with store.locked():
        merged = merge(store, _read(store, keys).values())
        if not (merged.missed or store.refusal):
            for key in keys:
                if key != original_of(key):
                    store.remove(key)
    return sum(n for (outcome, _kind), n in merged.counts.items() if outcome is MergeResult.ADDED)


def _read(store: Store, keys: list[Key]) -> dict[Key, Entry]:
    files = ((key, store.read(key)) for key in keys)
    return {key: Entry(key, time.time(), data) for key, data in files if data is not None}


def _part_of(key: Key) -> _Part:
    return _Part(experiment_of(key), key.ending)


def _versions(entries: Iterable[Entry]) -> Iterator[tuple[Thing, _Files]]:
    """Group the files into things. A thing comes again for each copy that a synced drive made."""
    things = defaultdict[Thing, dict[_Part, list[Entry]]](lambda: defaultdict(list))
    for entry in sorted(entries, key=lambda entry: entry.key != original_of(entry.key)):
        things[thing_of(entry.key)][_part_of(entry.key)].append(entry)
    for thing, parts in things.items():
        for n in range(max(map(len, parts.values()))):
            yield thing, {part: each[n if n < len(each) else 0] for part, each in parts.items()}


def _family(thing: Thing) -> Thing:
    return thing._replace(name=thing.name.partition("--")[0])


class _Merger:
    """Knows the files of each stored thing, by its family and then by its name."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._families = defaultdict[Thing, dict[str, list[Key]]](dict)
        for thing, keys in stored_things(store, *FOLDERS).items():
            own = [key for key in keys if key == original_of(key)]
            self._families[_family(thing)][thing.name] = own

    def take_in(self, thing: Thing, files: _Files) -> MergeResult:
        for folder in FOLDERS.get(thing.kind, ()):
            if error := self._store.unreadable.get(Key.of_folder(folder)):
                raise error
        name, own, news = self._target_for(thing, files)
        was_in_bin = _is_in_bin(own)
        keys = {part: entry.key for part, entry in own.items()}
        for part, entry in news.items():
            keys[part] = self._put(entry, keys.get(part), name)
        stays_in_bin = _is_in_bin(files) and (was_in_bin or not own)
        if _MAIN in keys and not stays_in_bin:
            keys[_MAIN] = self._take_out_of_bin(keys[_MAIN], files.get(_MAIN))
        self._families[_family(thing)][name] = list(keys.values())
        if not _live(own) or (was_in_bin and not _is_in_bin(files)):
            return MergeResult.ADDED
        return MergeResult.UPDATED if _live(news) else MergeResult.KNOWN

    def _target_for(self, thing: Thing, files: _Files) -> _Target:
        """Prefer a family member that is up to date, and then one that has the thing's name."""
        family = self._families[_family(thing)]
        targets = []
        for name, keys in family.items():
            own = self._files(keys)
            if (news := _files_to_write(_family(thing), own, files)) is not None:
                targets.append(_Target(name, own, news))
        if not targets:
            return _Target(_free_name(thing, files, family), {}, files)
        return min(targets, key=lambda each: (bool(each.news), each.name != thing.name))

    def _files(self, keys: list[Key]) -> _Files:
        """Read a thing's files. One that is in use wins over its twin in a bin."""
        in_use_last = sorted(keys, key=lambda key: key.folder not in BINS)
        return {_part_of(key): entry for key, entry in _read(self._store, in_use_last).items()}

    def _put(self, entry: Entry, own: Key | None, name: str) -> Key:
        key = renamed(entry.key, name)
        if own and own.folder != key.folder:  # A game has been finished on the other device.
            self._store.move(own, key.folder)
        self._store.write(key, entry.data, entry.time)
        return key

    def _take_out_of_bin(self, key: Key, given: Entry | None) -> Key:
        if key.folder in BINS and given:
            return self._store.move(key, given.key.folder)
        if key.folder == CLASSES:
            content = Version.of(self._store.read(key) or b"").content
            if content.pop(IN_THE_BIN, None):
                self._store.save(key, content.get("format", 1), content)
        return key


def _live(files: _Files) -> _Files:
    """The files that are not set aside."""
    return {part: entry for part, entry in files.items() if part.ending == JSON}


def _is_in_bin(files: _Files) -> bool:
    if not (main := files.get(_MAIN)):
        return False
    is_class = main.key.folder == CLASSES
    return main.key.folder in BINS or (is_class and IN_THE_BIN in Version.of(main.data).content)


def _files_to_write(family: Thing, own: _Files, given: _Files) -> _Files | None:
    """The given files that `own` lacks or has older. None if it isn't surely the same thing."""
    common = _live(own).keys() & _live(given).keys()
    newer = {part: newer_of(family.kind, own[part].data, given[part].data) for part in common}
    if None in newer.values():
        return None
    news = {
        part: entry._replace(data=newer.get(part) or entry.data)
        for part, entry in given.items()
        if part not in own or newer.get(part, own[part].data) != own[part].data
    }
    is_first_class = family == Thing(ThingKind.CLASS, FIRST)
    if is_first_class and _live(news) and not _have_a_tally_in_common(own, given):
        # Earlier releases gave this ID to every device's first class. Without a tally in common,
        # the given class counts as the same only if it continues all of our files.
        is_behind = all(
            part in common
            and newer_of(ThingKind.CLASS, given[part].data, entry.data) == given[part].data
            for part, entry in _live(own).items()
        )
        return news if is_behind else None
    return news


def _have_a_tally_in_common(own: _Files, given: _Files) -> bool:
    """Whether both classes have counts for the same lesson and edition."""
    tallies = (part for part in _live(own).keys() & _live(given).keys() if part.experiment)
    return any(
        all(_TYPED_COUNT.search(each[part].data) for each in (own, given)) for part in tallies
    )


def _free_name(thing: Thing, files: _Files, taken: Iterable[str]) -> str:
    """Name a thing that is kept beside others. Every device gives the same data the same name."""
    name = thing.name
    content = b"".join(files[part].data for part in sorted(files))
    while name in taken:
        digest = hashlib.sha256(name.encode() + content).hexdigest()
        name = f"{_family(thing).name[:100]}--{digest[:8]}"
    return name
