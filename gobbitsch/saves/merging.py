"""Takes in things from another device. It mixes only trails, and in doubt it keeps both.

A thing that is kept beside another of its name is stored as "NAME--DIGEST". All things of one NAME
are a family, and one that comes in is compared with each of them. So none is doubled, however often
it travels to and fro.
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
    key: Key
    time: float
    data: bytes


class _Part(NamedTuple):
    """Which of a thing's files this is, whatever the thing is called."""

    experiment: str
    ending: str


_Files: TypeAlias = dict[_Part, Entry]
_MAIN = _Part("", JSON)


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
    """Each thing, and then the same thing again with copies in the place of its files."""
    things = defaultdict[Thing, dict[_Part, list[Entry]]](lambda: defaultdict(list))
    for entry in sorted(entries, key=lambda entry: entry.key != original_of(entry.key)):
        things[thing_of(entry.key)][_part_of(entry.key)].append(entry)
    for thing, parts in things.items():
        for n in range(max(map(len, parts.values()))):
            yield thing, {part: each[n if n < len(each) else 0] for part, each in parts.items()}


def _family(thing: Thing) -> Thing:
    return thing._replace(name=thing.name.partition("--")[0])


class _Merger:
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
        family = self._families[_family(thing)]
        stored = {name: self._files(keys) for name, keys in family.items()}
        fitting = {
            name: news
            for name, own in stored.items()
            if (news := _news(_family(thing), own, files)) is not None
        }
        if fitting:
            name = min(fitting, key=lambda name: (bool(fitting[name]), name != thing.name))
        else:
            name = _free_name(thing, files, family)
        own = stored.get(name, {})
        was_in_bin = _is_in_bin(own)
        news = fitting.get(name, files)
        keys = {part: entry.key for part, entry in own.items()}
        for part, entry in news.items():
            keys[part] = self._put(entry, keys.get(part), name)
        if _MAIN in keys and not (_is_in_bin(files) and (was_in_bin or not own)):
            keys[_MAIN] = self._take_out_of_bin(keys[_MAIN], files.get(_MAIN))
        family[name] = list(keys.values())
        if not _live(own) or (was_in_bin and not _is_in_bin(files)):
            return MergeResult.ADDED
        return MergeResult.UPDATED if _live(news) else MergeResult.KNOWN

    def _files(self, keys: list[Key]) -> _Files:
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


def _news(family: Thing, own: _Files, given: _Files) -> _Files | None:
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
    if family == Thing(ThingKind.CLASS, FIRST) and _live(news) and not _share_counts(own, given):
        # Every device had a class of this ID. So only one that has merely gone on is the same.
        is_behind = all(
            part in common
            and newer_of(ThingKind.CLASS, given[part].data, entry.data) == given[part].data
            for part, entry in _live(own).items()
        )
        return news if is_behind else None
    return news


def _share_counts(own: _Files, given: _Files) -> bool:
    tallies = (part for part in _live(own).keys() & _live(given).keys() if part.experiment)
    return any(
        all(_TYPED_COUNT.search(each[part].data) for each in (own, given)) for part in tallies
    )


def _free_name(thing: Thing, files: _Files, taken: Iterable[str]) -> str:
    """It follows from the content, so that two devices that sync a folder choose the same."""
    name = thing.name
    content = b"".join(files[part].data for part in sorted(files))
    while name in taken:
        digest = hashlib.sha256(name.encode() + content).hexdigest()
        name = f"{_family(thing).name[:100]}--{digest[:8]}"
    return name
