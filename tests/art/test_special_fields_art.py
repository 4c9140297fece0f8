import pytest
from hypothesis import given, settings

from gobbitsch import Board, Edition, Rules, State
from gobbitsch.art.board.lights import small_arrow
from gobbitsch.art.board.lineup import Lineup
from gobbitsch.art.board.pitch import Pitch, backdrop
from gobbitsch.art.board.placing import figures
from gobbitsch.art.figures.special_fields import ladder, special_field, tunnel_letter
from gobbitsch.art.palette import WHITE
from gobbitsch.art.scene import outlined, pictures_in
from gobbitsch.art.svg import to_svg
from gobbitsch.game.terms import FACES, TEAMS
from tests.support import MAZE, house_rules, invented_boards


def in_outline(board, field):
    return to_svg(outlined(special_field(Edition(board), field)))


@settings(max_examples=15)
@given(invented_boards(), house_rules)
def test_the_backdrop_shows_every_special_field_and_a_bench_for_each_goblin(board, rules):
    edition = Edition(board, rules)
    shown = pictures_in(backdrop(Pitch(edition)).scene)
    assert len(shown) == len(board.special.fields) + sum(map(rules.team_size, TEAMS))
    assert {to_svg(special_field(edition, f)) for f in board.special.fields} <= {
        *map(to_svg, shown)
    }


@pytest.mark.parametrize(("field", "looks"), [("b1", 1), ("d2", 6), ("a2", 6)])
def test_only_a_rock_hides_its_face(field, looks):
    assert len({in_outline(MAZE.painted({field: face}), field) for face in FACES}) == looks


def test_a_tunnels_ends_are_alike_and_unlike_the_others_without_colour():
    board = Board([[1] * 4] * 4, tunnels=[("a1", "d4"), ("a2", "d3"), ("a4", "d1")])
    pairs = [{in_outline(board, end) for end in tunnel} for tunnel in board.tunnels]
    assert [len(pair) for pair in pairs] == [1, 1, 1]
    assert len(set().union(*pairs)) == 3
    assert "".join(tunnel_letter(board, end) for end in board.special.tunnel_ends) == "AABBCC"


def test_a_bush_stays_around_the_goblin_in_it():
    state = State.from_position("south=d2 north=wall squig=c3 goeffel=c3 turn=south", MAZE)
    placed = figures(Pitch(Edition(MAZE)), Lineup.of(state))
    assert placed["blank", "d2"].picture is special_field(Edition(MAZE), "d2", shows_face=False)
    assert ("face", "d2") in placed


def test_unequal_teams_stand_as_equal_teams_of_their_sizes_do():
    def places(team, **rules):
        state = State.start(rules=Rules(**rules))
        pitch = Pitch(Edition(rules=state.rules))
        goblins = Lineup.of(state).on("wall", team)
        return [(pitch.wall_place(who), pitch.bench_place(who)) for who in goblins]

    assert places("south", goblins=2, north_goblins=7) == places("south", goblins=2)
    assert places("north", goblins=2, north_goblins=7) == places("north", goblins=7)


def test_with_the_easy_jump_a_wall_shows_a_ladder_and_no_face():
    edition = Edition(rules=Rules(easy_jump=True, die="colours"))
    placed = figures(Pitch(edition), Lineup.of(State.start(rules=edition.rules)))
    assert {placed["wall", team].picture for team in TEAMS} == {ladder()}


def test_the_arrow_through_a_tunnel_lies_at_its_far_end():
    pitch = Pitch(Edition(MAZE))
    arrow = small_arrow(pitch, "south", "a2", "e4", WHITE)
    target = pitch.field("e4")
    assert target.x <= arrow.x <= target.right
    assert target.y <= arrow.y <= target.bottom
