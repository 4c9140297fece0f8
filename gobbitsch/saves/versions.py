"""Whether one version of a file has only gone on from another."""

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
    tests = (_has_played_on,) if kind is ThingKind.GAME else (_is_equal, _was_edited_on, _has_grown)
    for follows in tests:
        if follows(other, own):
            return own
        if follows(own, other):
            return other
    return None


def _has_played_on(earlier: bytes, later: bytes) -> bool:
    try:
        start = _course(earlier)
        return start == _course(later)[: len(start)]
    except GobbitschError:
        return False


def _course(data: bytes) -> list[object]:
    """How a match was set up, and then all that happened in it."""
    saved, fault = read_game(data.decode(errors="replace"))
    if fault:
        raise fault
    course: list[object] = [replace(saved, score=None, games=())]
    for game in saved.games:
        course += [game.start, *game.step_texts()]
    return course


def _is_equal(earlier: bytes, later: bytes) -> bool:
    return Version.of(earlier).content == Version.of(later).content


def _was_edited_on(earlier: bytes, later: bytes) -> bool:
    old = Version.of(earlier)
    new = Version.of(later)
    return old.leads_to(new) and old.edits != new.edits


def _has_grown(earlier: bytes, later: bytes) -> bool:
    """Earlier releases counted no edits, so their files can only be compared by what they hold."""
    content = Version.of(earlier).content
    content.pop(IN_THE_BIN, None)
    return _is_within(content, Version.of(later).content)


def _is_within(part: object, whole: object, depth: int = 8) -> bool:
    """Whether `whole` is `part` with gaps filled in, and with more at the ends of its lists."""
    if depth and isinstance(part, dict) and isinstance(whole, dict):
        return all(_is_within(part[key], whole.get(key), depth - 1) for key in part)
    if depth and isinstance(part, list) and isinstance(whole, list):
        longer = [*whole, *[None] * len(part)]
        return all(_is_within(each, longer[n], depth - 1) for n, each in enumerate(part))
    return part in (whole, None, "", [])
