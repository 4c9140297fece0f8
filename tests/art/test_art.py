from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

from gobbitsch import Board, Edition, Look, State, TeamLook
from gobbitsch.art.board.lineup import Lineup
from gobbitsch.art.board.pitch import Pitch
from gobbitsch.art.board.placing import figures
from gobbitsch.art.figures.dice import SHAPES, mark
from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.scene import leaves
from gobbitsch.art.svg import to_svg
from gobbitsch.game.terms import FACES, TEAMS
from tests.support import at, boards, house_rules


def test_boards_states_and_editions_draw_themselves():
    labels = [
        ElementTree.fromstring(thing._repr_svg_()).get("aria-label")
        for thing in (Board.classic(), State.start(), Edition(title='"Tom" & <b>Jo'))
    ]
    assert labels[0].split() == str(Board.classic()).split()
    assert labels[1:] == [State.start().position(), '"Tom" & <b>Jo']


def test_the_squigs_lot_is_drawn_as_an_arrow():
    position = "south=wall north=wall squig=b2 goeffel=b2 turn=squig"
    state = State.from_position(position, Board.parse("111/111/111")).play("roll 1")
    assert len(state.draw("lot b3")._repr_svg_()) > len(state.draw()._repr_svg_())


@pytest.mark.parametrize("face", FACES)
def test_a_face_has_as_many_pips_as_its_number(face):
    assert len(list(leaves(mark(face, None)))) == face


def test_colour_never_carries_meaning_alone():
    assert len(set(SHAPES.values())) == 6
    red = Look(south=TeamLook(colour="red"), north=TeamLook(colour="red"))
    same_paint = {to_svg(goblin(team, red, number)) for team in TEAMS for number in range(4)}
    assert len(same_paint) == 8


def test_a_field_shows_its_face_beside_a_figure():
    state = at("south=a1 north=d4 squig=b3 goeffel=c2")
    placed = figures(Pitch(Edition()), Lineup.of(state))
    shown = {key[1] for key in placed if key[0] == "face"}
    assert shown == {"a1", "d4", "b3", "c2"}


@settings(max_examples=25)
@given(boards(), house_rules)
def test_every_figure_stands_on_the_pitch(board, rules):
    pitch = Pitch(Edition(board, rules))
    for figure in figures(pitch, Lineup.of(State.start(board, rules))).values():
        assert pitch.box.x < figure.x < pitch.box.right
        assert pitch.box.y < figure.y < pitch.box.bottom
