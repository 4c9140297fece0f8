"""The engine's refusals."""

from gobbitsch.base.errors import GobbitschError


class BoardError(GobbitschError):
    """A grid that is no board."""


class PositionError(GobbitschError):
    """A position that can't be read, or can't occur."""


class IllegalStepError(GobbitschError):
    """A step that can't come next."""
