"""Hats, faces, hair and the Squig's name."""

from itertools import accumulate

import pytest

from gobbitsch import Edition, GobbitschError, Look, TeamLook
from gobbitsch.art.figures.goblin import goblin
from gobbitsch.art.svg import to_svg
from gobbitsch.base.translator import Translator
from gobbitsch.designer.tabs.teams import NextFace, NextHair, NextHat, dressed
from gobbitsch.game.editions.edition import read_edition, write_edition
from gobbitsch.game.editions.look import GOBLIN_FACES, HAIRSTYLES, HATS
from gobbitsch.game.editions.names import Names

MAMA = TeamLook(goblins=("Anna-Katharina",), hat="wizard", faces=("lashes",), hair=("", "plaits"))


@pytest.mark.parametrize(
    "teams",
    [
        [TeamLook(hat=hat) for hat in HATS if hat != "helmet"],
        [TeamLook(faces=(face,)) for face in GOBLIN_FACES],
        [TeamLook(hair=(hair,)) for hair in HAIRSTYLES],
    ],
    ids=["hats", "faces", "hair"],
)
def test_each_choice_looks_different(teams):
    assert len({to_svg(goblin("south", Look(south=team))) for team in teams}) == len(teams)


def test_a_look_goes_through_its_file_and_a_usual_one_adds_no_key():
    edition = Edition(look=Look(south=MAMA, squig="Schnuffi"))
    assert read_edition(write_edition(edition)) == edition
    assert write_edition(Edition(look=Look(south=TeamLook(hat="Cap")))) == write_edition(Edition())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('hat = "wizzard"', "look.south.hat, line 3: .* Did you mean “wizard”"),
        ('hat = "helmet"', "Both teams have the hat “helmet”"),
        ('faces = "grin"', "look.south.faces, line 3: This must be a list"),
        ('hair = ["long", 3]', "look.south.hair, line 3: This must be text"),
    ],
)
def test_a_wrong_look_is_refused_with_its_place(line, cause):
    with pytest.raises(GobbitschError, match=cause):
        read_edition(f'fields = "123/456/123"\n[look.south]\n{line}')


def test_teams_of_one_name_go_by_their_own_hats():
    look = Look(south=TeamLook(name="Mia", hat="bow"), north=TeamLook(name="Mia"))
    names = Names(Edition(look=look), Translator("en"))
    assert (names.team("south"), names.team("north")) == ("Mia (bow)", "Mia (helmet)")


def test_tapping_and_typing_dress_the_teams(home):
    page = home.visit("design?page=look")
    screen = page.page.screen
    page.click("next-hat south", "next-face north 0", "next-hair north 1")
    page.type("type-squig", "Schnuffi").type("type-goblin north 0", "Anna-Katharina")
    north = TeamLook(goblins=("Anna-Katharina",), faces=("glasses",), hair=("", "plaits"))
    assert screen.edition.look == Look(south=TeamLook(hat="wizard"), north=north, squig="Schnuffi")
    page.type("type-squig", "").type("type-goblin north 0", "")
    assert (screen.edition.look.squig, screen.edition.look.north.goblins) == ("", ())


@pytest.mark.parametrize(
    ("tap", "choices"),
    [(NextHat("south"), 5), (NextFace("north", 0), 10), (NextHair("north", 1), 7)],
)
def test_tapping_goes_through_all_choices_and_back_to_the_usual(tap, choices):
    looks = list(accumulate([tap] * choices, dressed, initial=Look()))
    assert (len(set(looks)), looks[-1]) == (choices, Look())
