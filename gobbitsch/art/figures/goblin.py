"""The goblins. A goblin is about 100 high, and its origin is between its feet."""

from functools import lru_cache
from typing import Literal, TypeAlias

from gobbitsch.art.figures import goblin_faces as faces
from gobbitsch.art.figures.goeffel import goeffel
from gobbitsch.art.figures.hats_and_hair import HAIRSTYLES, HATS
from gobbitsch.art.palette import (
    GOLD,
    INK,
    PINK,
    SKIN,
    SKIN_DARK,
    SKIN_LIGHT,
    WHITE,
    WOOD_DARK,
    shade,
)
from gobbitsch.art.paths import oval, rect
from gobbitsch.art.scene import (
    Box,
    Node,
    Picture,
    both_sides,
    flat,
    group,
    inked,
    put,
    shaded,
    stroke,
    tube,
)
from gobbitsch.game.editions.look import GOBLIN_FACES, Look
from gobbitsch.game.terms import Team

Pose: TypeAlias = Literal[
    "standing", "carrying", "cheering", "triumphant", "benched", "napping", "sad"
]

HEAD_BOX = Box(-52, -108, 104, 80)
_HEAD = "M0-77C15-77 25.5-68 25.5-55C25.5-41 14-31 0-31S-25.5-41-25.5-55C-25.5-68-15-77 0-77Z"
_TUNIC = (
    "M-11-37H11Q17-25 18.5-10.5L12-13.5L6.5-8.5L0-13L-6.5-8.5L-12-13.5L-18.5-10.5Q-17-25-11-37Z"
)
_ARM_ON_HIP = group(
    tube("M12-30Q25-26 21-20", SKIN, 4.4, 1.8), inked(oval(19.5, -19, 4), SKIN, 1.8)
)
_ARM_UP = group(tube("M12-29Q26-28 32-37", SKIN, 4.4, 1.8))
_FIST = inked(oval(33, -38, 4.6), SKIN, 1.8)
_LEG = group(
    tube("M6.5-13V-5", SKIN, 4.4, 1.8),
    inked("M2.5-1C1.5-8 9-8.5 13-6.5C19-6 20.5-1 17-1Z", SKIN, 1.8),
)
_SITTING_LEG = group(inked(oval(13, -9, 6, 8), SKIN, 1.8), flat(oval(13, -7.5, 3, 4), SKIN_LIGHT))
_MOODS = {
    "cheering": faces.CHEERING,
    "triumphant": faces.CHEERING,
    "benched": faces.SORE,
    "napping": faces.ASLEEP,
    "sad": faces.SAD,
}


@lru_cache(maxsize=512)
def goblin(team: Team, look: Look, number: int = 0, pose: Pose = "standing") -> Picture:
    """One of a team's goblins, with the hat, colour, face and hair that the look gives it."""
    paint = look.team_paint(team)
    with_goeffel = pose in ("carrying", "triumphant")
    cheering = pose in ("cheering", "triumphant")
    raised = group(_ARM_UP, _FIST)
    parts: list[Node] = [
        put(raised if cheering else _ARM_ON_HIP, flip=True),
        raised if cheering or with_goeffel else _ARM_ON_HIP,
    ]
    if pose in ("benched", "napping"):
        parts += [_tunic(paint), both_sides(put(_SITTING_LEG, -3, -2, turn=14))]
    else:
        parts += [both_sides(_LEG), _tunic(paint)]
    parts.append(_head(team, look, number, pose))
    if with_goeffel:
        parts += [put(goeffel(), 33, -38, 0.98, 12), _FIST]
    return Picture(group(*parts), Box(-52, -108, 124 if with_goeffel else 104, 110))


@lru_cache(maxsize=128)
def goblin_head(team: Team, look: Look, number: int = 0, pose: Pose = "standing") -> Picture:
    height = HEAD_BOX.height + HAIRSTYLES[look.hair(team, number)].below_chin
    box = HEAD_BOX._replace(height=height)
    return Picture(_head(team, look, number, pose), box)


def _tunic(paint: str) -> Node:
    return shaded(
        _TUNIC,
        paint,
        flat("M-20-38H20V-8H11Q12-20 9-27Q-4-24-20-30Z", shade(paint)),
        inked(rect(-20, -22, 40, 4.6), WOOD_DARK, 1.2),
        inked(rect(-3.5, -23, 7, 6.6, 1.5), GOLD, 1.2),
    )


def _head(team: Team, look: Look, number: int, pose: Pose) -> Node:
    hair = HAIRSTYLES[look.hair(team, number)]
    face = _MOODS.get(pose, faces.FACES[look.face(team, number)])
    hat = HATS[look.hat(team)](look.team_paint(team))
    return group(_skull_with(face, pose, *hair.behind), *hair.in_front, hat)


def bare_head(number: int, pose: Pose) -> Node:
    """A head without hair or hat, with the face of this number."""
    return _skull_with(_MOODS.get(pose, faces.FACES[GOBLIN_FACES[number]]), pose)


def _skull_with(face: Node, pose: Pose, *behind: Node) -> Node:
    skull = shaded(
        _HEAD,
        SKIN,
        flat("M-27-50C-18-30 17-29 23-60L30-60V-28H-27Z", SKIN_DARK),
        both_sides(flat(oval(17.5, -46.5, 4.6, 3.2), PINK, 0.55)),
    )
    ear = group(
        inked("M21-63C30-69 40-72 50-71C47-57 37-44 21-45Z", SKIN),
        flat("M26-59C32-64 38-66.5 44-67C41-59 35-51 26-50Z", "#e9a58c"),
    )
    droop = 30 if pose in ("benched", "napping", "sad") else 0
    ears = both_sides(put(put(ear, -21, 54), 21 - droop / 5, -54, turn=droop))
    sore = (put(_plaster(), 15, -44, 0.8, -25),) if pose == "benched" else ()
    return group(ears, *behind, skull, face, faces.NOSE, *sore)


def _plaster() -> Node:
    strip = inked(rect(-11, -4, 22, 8, 3.5), "#ffd9ae", 1.3)
    pad = inked(rect(-3.5, -4, 7, 8), WHITE, 1)
    return group(put(strip, turn=90), strip, pad, stroke("M-7.5 0h.1M7.5 0h.1", INK, 1.2))
