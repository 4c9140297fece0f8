"""The stops of the Cup, in the order of the trail.

The home page imports this when the app starts, so it loads no art, puzzles or rules.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from gobbitsch.base.errors import N_

if TYPE_CHECKING:
    from gobbitsch.art.figures.stickers import StickerName
    from gobbitsch.puzzling.kinds import KindName
    from gobbitsch.saves.trails import Trail

Idea: TypeAlias = Literal["hop", "danger", "jump", "rock", "bush", "tunnel", "words", "tries"]


@dataclass(frozen=True, kw_only=True)
class Stop:
    """One stop of the trail. Addresses and a trail's file name it by its `sticker`.

    `board` is text for `Board.parse`, and `rules` are the keywords of `Rules`. `idea` names the
    picture that explains the stop, and `advice` says the same in words.
    """

    sticker: StickerName
    title: str
    idea: Idea
    advice: str
    level: int
    puzzles: tuple[KindName, ...]
    opponent: str
    board: str
    rules: Mapping[str, Any]
    shows_chances: bool = False


_FOR_THE_YOUNGEST = {"die": "colours", "goblins": 3, "easy_jump": True, "hit_on": 2}

STOPS = (
    Stop(
        sticker="toadstool",
        title=N_("The toadstool meadow"),
        idea="hop",
        advice=N_("Roll a colour, and hop onto a field of that colour next to you."),
        level=1,
        puzzles=("way in", "fetch", "bop"),
        opponent="random",
        board="1563/6324/2451",
        rules=_FOR_THE_YOUNGEST | {"north_goblins": 1, "squig_tries": 2, "must_move": True},
    ),
    Stop(
        sticker="squig",
        title=N_("The hungry Squig"),
        idea="danger",
        advice=N_("The Squig can reach the fields next to it. Keep away from them!"),
        level=1,
        puzzles=("catch", "safest", "safest"),
        opponent="random",
        board="3624/2415/1536",
        rules=_FOR_THE_YOUNGEST | {"north_goblins": 2},
    ),
    Stop(
        sticker="goeffel",
        title=N_("The big jump"),
        idea="jump",
        advice=N_("Grab the Göffel, run to the other wall, and jump up!"),
        level=1,
        puzzles=("fetch", "jump", "jump"),
        opponent="random",
        board="461/325/613/254",
        rules=_FOR_THE_YOUNGEST | {"north_goblins": 2, "squig_tries": 1},
    ),
    Stop(
        sticker="rock",
        title=N_("The rocky road"),
        idea="rock",
        advice=N_("Nobody gets onto a rock. Next to one, fewer rolls fit."),
        level=2,
        puzzles=("most ways", "most ways", "most ways"),
        opponent="random",
        board="6243/1156/4322/2613\nrocks: a3 c4 d2",
        rules={"goblins": 3, "north_goblins": 2, "easy_jump": True},
    ),
    Stop(
        sticker="bush",
        title=N_("The berry bushes"),
        idea="bush",
        advice=N_("Goblins can hide in a bush. The Squig never goes in."),
        level=2,
        puzzles=("safest", "how sure", "safest"),
        opponent="runner",
        board="1342/4261/3154/5623\nbushes: a3 b1 c4 d2",
        rules={"goblins": 3, "north_goblins": 2, "easy_jump": True},
    ),
    Stop(
        sticker="tunnel",
        title=N_("The secret tunnels"),
        idea="tunnel",
        advice=N_("From one end of a tunnel to the other is just one step. For the Squig, too!"),
        level=2,
        puzzles=("fetch", "catch", "safest"),
        opponent="runner",
        board="2341/1623/3516/6245\ntunnels: a1-d4 a4-d1",
        rules={"goblins": 3, "north_goblins": 2, "easy_jump": True},
    ),
    Stop(
        sticker="clover",
        title=N_("The lucky clover"),
        idea="words",
        advice=N_("If every face does it, it is certain. If none does, it is impossible."),
        level=2,
        puzzles=("how sure", "how sure", "how sure"),
        opponent="runner",
        board="6315/2463/3152",
        rules={"goblins": 3, "north_goblins": 2, "tries": 1, "squig_tries": 1, "easy_jump": True},
        shows_chances=True,
    ),
    Stop(
        sticker="dice",
        title=N_("Third time lucky"),
        idea="tries",
        advice=N_("If a roll doesn’t fit, you roll again. Three tries make a much better chance."),
        level=3,
        puzzles=("most ways", "how sure", "squig's seat"),
        opponent="runner",
        board="3264/5135/2641/1352",
        rules={"goblins": 4, "north_goblins": 3},
        shows_chances=True,
    ),
    Stop(
        sticker="crown",
        title=N_("The queen’s castle"),
        idea="jump",
        advice=N_("Only a 6 jumps, and any other roll that fits ends your tries. Pick your spot!"),
        level=3,
        puzzles=("jump", "jump", "jump"),
        opponent="champion",
        board="1234/5612/3456/1234",
        rules={"north_goblins": 3},
        shows_chances=True,
    ),
)


def stickers_of(trail: Trail) -> tuple[StickerName, ...]:
    return tuple(stop.sticker for stop in STOPS if trail.at(stop.sticker).won)


def next_stop(trail: Trail) -> Stop | None:
    """The first stop that is still to be won, or None at the end of the trail."""
    return next((stop for stop in STOPS if not trail.at(stop.sticker).won), None)


def open_stops(trail: Trail) -> tuple[Stop, ...]:
    """The stops that the team may visit: all that it has won, and the next one."""
    coming = next_stop(trail)
    return tuple(stop for stop in STOPS if stop is coming or trail.at(stop.sticker).won)
