"""A team side by side, as for a photo."""

from functools import lru_cache

from gobbitsch.art.figures.goblin import Pose, goblin
from gobbitsch.art.scene import Box, Picture, group, put
from gobbitsch.game.editions.look import Look

_STEP = 74


@lru_cache(maxsize=32)
def team_photo(look: Look, count: int = 3, *, has_won: bool = False) -> Picture:
    """South's goblins, with the first of them in front. After a win, it holds up the Göffel."""
    goblins = []
    for number in range(count):
        steps = (number + 1) // 2 * (-1 if number % 2 else 1)
        won: Pose = "cheering" if number else "triumphant"
        figure = goblin("south", look, number, won if has_won else "standing")
        x = _STEP * steps + (14 if steps > 0 and has_won else 0)
        goblins.append(put(figure, x, -8 if number else 0, 0.84 if number else 1))
    left = _STEP * (count // 2) + 58
    right = max(_STEP * ((count - 1) // 2) + 58, 74)
    return Picture(group(*reversed(goblins)), Box(-left, -110, left + right, 114))
