"""How fast the table plays its animations."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gobbitsch.art.figures import tool_icons
from gobbitsch.art.scene import Picture
from gobbitsch.base.errors import N_
from gobbitsch.ui.screen import Services
from gobbitsch.ui.url_state import Speed


class Pace(NamedTuple):
    stretch: float  # Every duration is multiplied by this.
    label: str
    picture: Callable[[], Picture]
    next: Speed


PACES: dict[Speed, Pace] = {
    "slow": Pace(1.7, N_("Speed: slow"), tool_icons.snail, "normal"),
    "normal": Pace(1.0, N_("Speed: normal"), partial(tool_icons.chevrons, 1), "fast"),
    "fast": Pace(0.45, N_("Speed: fast"), partial(tool_icons.chevrons, 2), "instant"),
    "instant": Pace(0.0, N_("Speed: instant"), tool_icons.lightning, "slow"),
}


def chosen_pace(services: Services) -> Pace:
    """The pace that the address asks for. All screens share it."""
    return PACES[services.lasting.now.speed]
