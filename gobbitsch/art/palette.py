"""The colours that all pictures share."""

INK = "#2d2119"
BLACK = "#000000"
WHITE = "#ffffff"
CREAM = "#fff7e2"
GOLD = "#ffc933"
GOLD_DARK = "#e39a0b"
GOLD_LIGHT = "#fff0a6"
WOOD = "#c98f4e"
WOOD_DARK = "#8c5a2b"
RED = "#e2483d"
PINK = "#f78fa0"
MOUTH = "#6e1f2b"
SKIN = "#86c940"
SKIN_DARK = "#62a52e"
SKIN_LIGHT = "#b3e26f"
FUR = "#a58be0"
FUR_DARK = "#8468c8"
FUR_LIGHT = "#dccff7"
LAWN = "#69b04b"
LAWN_DARK = "#5ca343"
MEADOW = "#438c45"
LEAF = "#2f7440"
STONE = "#f7edd3"
STONE_DARK = "#cdbb92"
BRICKS = ("#d5835a", "#c9744d", "#de9468", "#cf7b52")
MORTAR = "#f0d2ae"
SKY = "#62b8ee"
BLUE = "#1668c9"
STEEL = "#b9c2cc"


def channels(colour: str) -> tuple[float, float, float]:
    red, green, blue = (value / 255 for value in bytes.fromhex(colour[1:]))
    return red, green, blue


def mix(colour: str, other: str, share: float) -> str:
    """Mix a share of `other`, from 0 to 1, into `colour`."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()


def shade(colour: str) -> str:
    """A tone that shows on `colour`. It is darker, unless `colour` is very dark itself."""
    return mix(colour, WHITE, 0.22) if max(channels(colour)) < 0.35 else mix(colour, "#3b2a55", 0.2)


def legible_on(colour: str) -> str:
    """The colour for letters on this background."""
    red, green, blue = channels(colour)
    is_light = 0.299 * red + 0.587 * green + 0.114 * blue > 0.55
    return INK if is_light else WHITE
