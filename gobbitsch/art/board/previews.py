"""How boards, states and editions draw themselves in a notebook."""

from functools import lru_cache

from gobbitsch.art.board.lineup import Lineup
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import Figures, figures, named_wall, still
from gobbitsch.art.scene import Picture
from gobbitsch.art.svg import to_svg
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.state import State
from gobbitsch.game.terms import TEAMS

PIXELS_A_UNIT = 0.62


def state_picture(edition: Edition, state: State | None = None) -> Picture:
    """Draw a state in an edition's look. Without a state, this draws the start of a game."""
    state = state or State.start(edition.board, edition.rules)
    pitch = Pitch(edition)
    return still(pitch, figures(pitch, Lineup.of(state), named_wall(state)))


@lru_cache(maxsize=64)
def edition_picture(edition: Edition) -> Picture:
    """The start of a game. It is kept, since lists of boards show it again and again."""
    return state_picture(edition)


def board_svg(board: Board) -> str:
    pitch = Pitch(Edition(board))
    placed = figures(pitch, Lineup.of(State.start(board)))
    walls: Figures = {team: placed["wall", team] for team in TEAMS}
    return as_svg(still(pitch, walls), str(board))


def edition_svg(edition: Edition) -> str:
    return as_svg(state_picture(edition), edition.title or "Gobbitsch")


def as_svg(picture: Picture, label: str) -> str:
    return to_svg(picture, height=round(picture.box.height * PIXELS_A_UNIT), label=label)
