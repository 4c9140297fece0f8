"""The record of a team's way through the Cup and its file, described in docs/formats.md.

No count in a trail ever decreases. So two versions can always be joined, and no sticker is lost.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import NamedTuple

from gobbitsch.base.checks import instance_of, true_or_false, whole_number
from gobbitsch.base.edits import Content
from gobbitsch.base.errors import N_, GobbitschError
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store, as_file
from gobbitsch.game.editions.look import Look, TeamLook
from gobbitsch.saves.things import TRAILS

FORMAT = 1
_COUNTS = range(10**9)


class Progress(NamedTuple):
    """What a team has done at one stop: puzzles solved, games lost, and whether it has won."""

    puzzles: int = 0
    losses: int = 0
    won: bool = False

    def joined(self, other: "Progress") -> "Progress":
        return Progress(
            max(self.puzzles, other.puzzles), max(self.losses, other.losses), self.won or other.won
        )


@dataclass(frozen=True)
class Trail:
    """`dressed` counts the changes to the team's look, to tell which of two looks is the later."""

    team: TeamLook
    dressed: int = 0
    stops: Mapping[str, Progress] = field(default_factory=dict)

    def at(self, stop: str) -> Progress:
        return self.stops.get(stop, Progress())

    def with_progress(self, stop: str, progress: Progress) -> "Trail":
        return replace(self, stops={**self.stops, stop: self.at(stop).joined(progress)})

    def with_team(self, team: TeamLook) -> "Trail":
        return replace(self, team=team, dressed=self.dressed + 1)

    def joined(self, other: "Trail") -> "Trail":
        """A trail with the best progress of both and the later look. The order doesn't matter."""
        later = max(self, other, key=lambda trail: (trail.dressed, repr(trail.team)))
        stops = {stop: self.at(stop).joined(other.at(stop)) for stop in {*self.stops, *other.stops}}
        return replace(later, stops=stops)


def stored_trails(store: Store, folder: str = TRAILS) -> dict[str, Trail]:
    """The trails by name. The oldest is first, so that each child's team keeps its place."""
    loaded = ((name, load_trail(store, Key(folder, name))) for name in sorted(store.names(folder)))
    return {name: trail for name, trail in loaded if trail}


def load_trail(store: Store, key: Key) -> Trail | None:
    return store.load(key, FORMAT, _parse)


def save_trail(store: Store, key: Key, trail: Trail) -> None:
    store.write(key, write_trail(trail))


def change_trail(store: Store, key: Key, change: Callable[[Trail], Trail]) -> Trail:
    """Make a change to the newest version of the file, which another page may have written."""
    with store.locked():
        trail = load_trail(store, key)
        if trail is None:
            raise GobbitschError(N_("This team isn’t here any more."))
        changed = change(trail)
        if changed != trail:
            save_trail(store, key, changed)
    return changed


def move_trail(store: Store, key: Key, folder: str) -> None:
    """Move a trail into the bin or out of it. It joins a version of itself that is there."""
    with store.locked():
        trail = load_trail(store, key)
        if trail is None:  # Another page has moved it first.
            return
        there = load_trail(store, key._replace(folder=folder))
        if there:
            save_trail(store, key, trail.joined(there))
            store.remove(key._replace(folder=folder))
        store.move(key, folder)
    store.tell_watchers(key)


def write_trail(trail: Trail) -> bytes:
    team = {key: value for key, value in asdict(trail.team).items() if value}
    stops = {stop: trail.stops[stop]._asdict() for stop in sorted(trail.stops)}
    return as_file(FORMAT, {"team": team, "dressed": trail.dressed, "stops": stops})


def joined_files(own: bytes, other: bytes) -> bytes | None:
    """One file for two versions of a trail, or None if either is damaged or too new to read."""
    try:
        contents = [json.loads(own), json.loads(other)]
        if any(content["format"] > FORMAT for content in contents):
            return None
        ours, theirs = map(_parse, contents)
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    both = ours.joined(theirs)
    return own if both == ours else write_trail(both)


def _parse(content: Content) -> Trail:
    team = TeamLook(**content["team"])
    Look(south=team)  # This refuses the other team's hat.
    stops = instance_of("stops", content["stops"], dict)
    progress = {stop: _progress(each) for stop, each in stops.items()}
    return Trail(team, whole_number("dressed", content["dressed"], _COUNTS), progress)


def _progress(content: Content) -> Progress:
    return Progress(
        whole_number("puzzles", content["puzzles"], _COUNTS),
        whole_number("losses", content["losses"], _COUNTS),
        true_or_false("won", content["won"]),
    )
