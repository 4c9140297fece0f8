"""The colours that all pictures share."""

INK = "#2d2119"
WHITE = "#ffffff"
CREAM = "#fff7e2"
GOLD, GOLD_DARK, GOLD_LIGHT = "#ffc933", "#e39a0b", "#fff0a6"
WOOD, WOOD_DARK = "#c98f4e", "#8c5a2b"
RED, PINK, MOUTH = "#e2483d", "#f78fa0", "#6e1f2b"
SKIN, SKIN_DARK, SKIN_LIGHT = "#86c940", "#62a52e", "#b3e26f"
FUR, FUR_DARK, FUR_LIGHT = "#a58be0", "#8468c8", "#dccff7"
LAWN, LAWN_DARK, MEADOW, LEAF = "#69b04b", "#5ca343", "#438c45", "#2f7440"
STONE, STONE_DARK = "#f7edd3", "#cdbb92"
BRICKS, MORTAR = ("#d5835a", "#c9744d", "#de9468", "#cf7b52"), "#f0d2ae"
SKY = "#62b8ee"


def channels(colour: str) -> tuple[float, float, float]:
    red, green, blue = (value / 255 for value in bytes.fromhex(colour[1:]))
    return red, green, blue


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other`."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()


def is_light(colour: str) -> bool:
    red, green, blue = channels(colour)
    return 0.299 * red + 0.587 * green + 0.114 * blue > 0.55


def shade(colour: str) -> str:
    """A tone that shows on `colour`: its shadow, or for very dark ones its sheen."""
    return mix(colour, WHITE, 0.22) if max(channels(colour)) < 0.35 else mix(colour, "#3b2a55", 0.2)


def legible_on(colour: str) -> str:
    return INK if is_light(colour) else WHITE
