"""The goblins' faces, by the names that a look gives them. The nose is at (0, -48)."""

from gobbitsch.art.palette import GOLD, INK, MOUTH, PINK, SKIN, SKIN_DARK, SKY, WHITE
from gobbitsch.art.paths import oval
from gobbitsch.art.scene import Node, both_sides, flat, group, inked, put, shaded, stroke

_THIN = 1.5


def _eye(x: float, right: float, size: float = 7.2, up: float = 0) -> Node:
    """An eye whose pupil is so far to the right and up."""
    y = -56.5
    return group(
        inked(oval(x, y, size, size * 1.08), WHITE, _THIN),
        flat(oval(x + right, y + 0.6 - up, 3.7, 4), INK),
        flat(oval(x + right + 1.3, y - 1 - up, 1.3), WHITE),
    )


def _lid(x: float) -> Node:
    return put(inked("M-7.2-57.5C-6.5-66.5 6.5-66.5 7.2-57.5Z", SKIN_DARK, _THIN), x)


def _shut_eye(x: float) -> Node:
    return put(stroke("M-6-54.5Q0-62 6-54.5", width=2.3), x)


def _tooth(data: str) -> Node:
    return inked(data, WHITE, 1.2)


_WIDE_GRIN = shaded(
    "M-15-45.5Q0-39.5 15-45.5C12-31.5-12-31.5-15-45.5Z",
    WHITE,
    stroke("M-7.5-44V-34M0-43V-34M7.5-44V-34", width=1.1),
    width=_THIN,
)
_LAUGH = shaded(
    "M-12-44.5Q0-40.5 12-44.5C11-30.5-11-30.5-12-44.5Z",
    MOUTH,
    flat(oval(0, -34, 7, 4.2), PINK),
    _tooth("M-9-45L-6.5-39L-4-45Z"),
    _tooth("M9-45L6.5-39L4-45Z"),
    width=_THIN,
)
_SMILE = stroke("M-13-44Q0-35 13-44", width=1.9)
_FANGS = group(
    both_sides(_tooth("M6-39L10.5-46.5L11.5-41Z")), stroke("M-14-42.5Q0-34 14-42.5", width=1.9)
)
_TONGUE = group(
    inked("M0-39.5C0-29 11-29.5 9.5-42Z", PINK, _THIN), stroke("M5-39.5V-35.5", width=1), _SMILE
)
_BUCK_TEETH = group(_tooth("M-4.5-40V-34.5H4.5V-40Z"), stroke("M0-39.5V-34.5", width=1.1), _SMILE)
_SMIRK = group(_tooth("M4-39.5L8-35.5L10-42Z"), stroke("M-9-40.5Q5-36 15-45.5", width=1.9))
_FRECKLES = both_sides(
    *(flat(oval(x, y, 0.8), INK) for x, y in ((15, -47.5), (19, -49), (18.5, -45.5)))
)
_LASHES = both_sides(stroke("M15-61L20-64M12.5-63L16-67.5M16.5-58L22-59", width=1.7))
_SLY_BROWS = both_sides(stroke("M3.5-63L17-67", width=2.6))

FACES = {
    "grin": group(_eye(-9.5, 2), _eye(9.5, 2), _WIDE_GRIN),
    "wink": group(_eye(-9.5, 1, 7.8), _shut_eye(10), _TONGUE),
    "freckles": group(_eye(-9.5, 1.8, 7.6), _eye(9.5, -1.8, 7.6), _FRECKLES, _BUCK_TEETH),
    "fangs": group(_eye(-9.5, -2, up=-1), _eye(9.5, -2, up=-1), _lid(-9.5), _lid(9.5), _FANGS),
    "patch": group(
        _eye(9.5, -1),
        stroke("M-24-53L6-70", width=_THIN),
        flat("M-17.5-59L-3-63C0-48-16-44-17.5-59Z", INK),
        _SMIRK,
    ),
    "glasses": group(
        both_sides(inked(oval(10.5, -56, 9.6), GOLD, _THIN), stroke("M20-57L24-59", width=_THIN)),
        _eye(-10.5, 0, 6.6),
        _eye(10.5, 0, 6.6),
        _SMILE,
    ),
    "laugh": group(_eye(-9.5, 1, 5.8, 1), _eye(9.5, -1, 8.6, 1), _LAUGH),
    "moustache": group(
        _eye(-9.5, 1),
        _eye(9.5, -1),
        _SLY_BROWS,
        stroke("M-5-38Q0-35 5-38", width=1.9),
        both_sides(flat("M0-46C7-47 10-41 18-47C17-37 5-38 0-42Z", INK)),
    ),
    "lashes": group(_LASHES, _eye(-9.5, 1), _eye(9.5, -1), _SMILE),
    "smile": group(_eye(-9.5, 0.5, 6.6), _eye(9.5, -0.5, 6.6), _SMILE),
}
CHEERING = group(_shut_eye(-10), _shut_eye(10), _LAUGH)
SORE = group(
    _eye(-9.5, 1, up=1.5),
    _eye(9.5, -1, up=1.5),
    stroke("M-6-38.5Q-3-41.5 0-39T6-39.5", width=1.9),
)
SAD = group(
    _eye(-9.5, 1, up=-1.5),
    _eye(9.5, -1, up=-1.5),
    stroke("M-8-36Q0-43 8-36", width=2.1),
    inked("M17-51C22-44 22-39 17-39S12-44 17-51Z", SKY, 1.2),
)
ASLEEP = group(
    both_sides(stroke("M4-57Q10-51 16-57", width=2.3)), inked(oval(2, -37.5, 3.2), MOUTH, _THIN)
)
NOSE = group(
    inked("M-3.5-52C-9-46-5-43 0-43S9-46 3.5-52", SKIN, _THIN),
    flat(oval(0, -45.6, 3.6, 1.5), SKIN_DARK),
)
