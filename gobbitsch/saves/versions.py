"""Finds out whether one of two versions of a file holds all that the other does."""

from dataclasses import replace

from gobbitsch.base.edits import Version
from gobbitsch.base.errors import GobbitschError
from gobbitsch.saves.games import read_game
from gobbitsch.saves.things import ThingKind
from gobbitsch.saves.trails import joined_files

IN_THE_BIN = "deleted"  # A class's file has this key while the class is in the bin.


def newer_of(kind: ThingKind, own: bytes, other: bytes) -> bytes | None:
    """The version that makes the other one needless, or None if both have to be kept.

    For a trail, that may be a new version which holds all of both.
    """
    if own == other:
        return own
    if kind is ThingKind.TRAIL:
        return joined_files(own, other)
    if kind is ThingKind.GAME:
        return _longer_game(own, other)
    ours = Version.of(own)
    theirs = Version.of(other)
    if ours.content == theirs.content:
        return own
    for is_continued_by in (_was_edited_into, _has_grown_into):
        if is_continued_by(theirs, ours):
            return own
        if is_continued_by(ours, theirs):
            return other
    return None


def _longer_game(own: bytes, other: bytes) -> bytes | None:
    try:
        ours = _history(own)
        theirs = _history(other)
    except GobbitschError:
        return None
    if ours[: len(theirs)] == theirs:
        return own
    return other if theirs[: len(ours)] == ours else None


def _history(data: bytes) -> list[object]:
    """How a match was set up, and then all that happened in it."""
    saved, fault = read_game(data.decode(errors="replace"))
    if fault:
        raise fault
    history: list[object] = [replace(saved, score=None, games=())]
    for game in saved.games:
        history += [game.start, *game.step_texts()]
    return history


def _was_edited_into(earlier: Version, later: Version) -> bool:
    return earlier.leads_to(later) and earlier.edits != later.edits


def _has_grown_into(earlier: Version, later: Version) -> bool:
    """Earlier releases counted no edits, so their files can only be compared by what they hold."""
    content = {key: value for key, value in earlier.content.items() if key != IN_THE_BIN}
    return _is_within(content, later.content)


def _is_within(part: object, whole: object, depth: int = 8) -> bool:
    """Whether `whole` is `part` with gaps filled in, and with more at the ends of its lists."""
    if depth and isinstance(part, dict) and isinstance(whole, dict):
        return all(_is_within(part[key], whole.get(key), depth - 1) for key in part)
    if depth and isinstance(part, list) and isinstance(whole, list):
        longer = [*whole, *[None] * len(part)]
        return all(_is_within(each, longer[n], depth - 1) for n, each in enumerate(part))
    return part in (whole, None, "", [])
