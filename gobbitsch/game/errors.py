"""The errors with which the engine refuses a board, a position or a step."""

from gobbitsch.base.errors import GobbitschError


class BoardError(GobbitschError):
    """The rows that were given don't make a valid board."""


class SpecialFieldError(BoardError):
    """Rocks, bushes or tunnels that aren't allowed. `fields` are the ones to point at."""

    fields: tuple[str, ...] = ()


class PositionError(GobbitschError):
    """A position that can't be read, or can't occur."""


class IllegalStepError(GobbitschError):
    """A step that can't come next."""
