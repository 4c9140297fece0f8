"""An invented edition prints with its own fields, teams and names."""

from dataclasses import replace
from itertools import pairwise

import pypdfium2
import pytest
from hypothesis import example, given, seed, settings

from gobbitsch import Board, Edition, Look, Rules, TeamLook, print_kit
from gobbitsch.art.figures.goblin import goblin_head
from gobbitsch.art.figures.scenery import bench
from gobbitsch.art.figures.special_fields import ladder, special_field
from gobbitsch.art.scene import Text, leaves, pictures_in
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.examples import EXAMPLES
from gobbitsch.game.steps import Attack, Move
from gobbitsch.game.terms import TEAMS
from gobbitsch.printing.board.face import board_face
from gobbitsch.printing.board.plan import plan_board
from gobbitsch.printing.pieces.tokens import pieces
from gobbitsch.printing.rules.examples import RuleExamples
from gobbitsch.printing.rules.picture_rules import picture_sheet
from gobbitsch.printing.rules.rule_sheet import rule_sheets
from gobbitsch.printing.rules.rule_texts import RuleTexts
from gobbitsch.printing.sheet import SAFE, PrintContext
from tests.printing.reading import kit, text
from tests.support import MAZE, house_rules, invented_boards

SHUT_IN = Board.parse("123/456/123", bushes=["a2", "c2", "b3", "a1", "c1"])
DEAD_END = Board.parse(
    "123/456/123", rocks=["a2", "c2", "b3", "c3"], bushes=["c1"], tunnels=[("a1", "a3")]
)
WALLED_IN = Board.parse(
    "12345/61234/56123", rocks=["b2", "d2", "c3"], bushes=["b1", "d1"]
)  # The Squig always stands in the only way to the middle.
NAMED = Look(squig="Schnuffi", south=TeamLook(goblins=("Anna-Katharina",)))


def context_of(board, rules=None, lang="en", **edition):
    return PrintContext(Edition(board, rules or Rules(), **edition), Translator(lang))


def texts_in(*pictures):
    return [leaf for each in pictures for leaf, _at in leaves(each) if isinstance(leaf, Text)]


@seed(7)
@settings(max_examples=80)
@given(invented_boards(), house_rules)
@example(SHUT_IN, Rules())
@example(DEAD_END, Rules(goblins=1))
def test_every_example_is_legal_on_its_own_board(board, rules):
    examples = RuleExamples(Edition(board, rules))
    for shown in (examples.move(), examples.goeffel(), examples.jump(), examples.quick()):
        assert shown.before.board == board
        assert {Move(*way) for way in shown.ways} <= {*shown.before.options()}
    assert examples.move().ways
    attack = examples.attack()
    assert Attack(*attack.ways[0]) in attack.before.options()
    assert len(attack.after.north) == rules.team_size("north") - 1
    squig = examples.squig()
    assert squig.after.squig in board.squig_neighbours(squig.before.squig)
    assert len(squig.after.south) == rules.goblins - 1
    goeffel = examples.goeffel()
    assert goeffel.after.carrier == "south" or len(board.neighbours(board.middle_fields[0])) == 1
    assert examples.jump().after.won_by == "goeffel"


@seed(7)
@settings(max_examples=5)
@given(invented_boards(), house_rules)
@example(WALLED_IN, Rules())
@example(MAZE, Rules(easy_jump=True))
def test_the_sheets_explain_only_what_the_edition_has(board, rules):
    context = context_of(board, rules)
    words = " ".join(each.text for each in texts_in(*rule_sheets(context)))
    has = {"rock": board.rocks, "bush": board.bushes, "tunnel": board.tunnels}
    for word, part in (has | {"ladder": rules.easy_jump}).items():
        assert (word in words) == bool(part)
    assert len(RuleTexts(context).fields().points) == sum(map(bool, has.values()))
    headings = [each.text for each in texts_in(picture_sheet(context))]
    assert ("Special fields" in headings) == bool(board.special)


def test_an_easy_jump_names_no_colour_and_needs_no_six():
    for rules in (Rules(die="colours"), Rules(faces=(1, 2, 3, 4, 5, 5))):
        texts = RuleTexts(context_of(MAZE, replace(rules, easy_jump=True)))
        said = " ".join(texts.jump().points)
        assert "with any roll" in said
        assert "colour" not in said


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_fullest_sheets_stay_legible_and_on_the_page(lang):
    rules = Rules(goblins=8, north_goblins=7, die="colours", separate_jump=True)
    for sheet in rule_sheets(context_of(MAZE, rules, lang, look=NAMED)):
        body = [each for each in texts_in(sheet) if not each.bold and each.anchor == "start"]
        lines = sorted(each.y for each in body)
        assert min(each.size for each in body) >= 2.8  # 8 points
        assert min(b - a for a, b in pairwise(lines)) >= body[0].size
        assert lines[-1] < SAFE.bottom - 1


def test_the_board_shows_its_special_fields_ladders_places_and_benches():
    context = context_of(MAZE, Rules(goblins=2, north_goblins=7, easy_jump=True))
    edition = context.edition
    shown = pictures_in(board_face(context, plan_board(edition)).scene)
    assert all(special_field(edition, field) in shown for field in MAZE.special.fields)
    assert (shown.count(ladder()), shown.count(bench())) == (2, 9)
    heads = [sum(goblin_head(team, edition.look, n) in shown for n in range(8)) for team in TEAMS]
    assert heads == [2, 7]


def test_long_names_are_whole_and_legible_on_tokens_and_rules():
    context = context_of(MAZE, Rules(north_goblins=1), look=NAMED)
    tokens = texts_in(*pieces(context, "both", square=False))
    rules = texts_in(*rule_sheets(context))
    for name in ("Anna-Katharina", "Schnuffi"):
        sizes = [each.size for each in tokens + rules if each.text == name]
        assert len(sizes) == 4  # A standee has two sides, and there are a disc and a name tag.
        assert min(sizes) > 2.4
    said = " ".join(each.text for each in rules)
    assert "Chalk puts 4 goblins on its wall. Team Coal puts 1 goblin" in said
    assert "Schnuffi, the Squig" in said


@pytest.mark.parametrize(("title", "shown"), [("Mias 🦄 Höhle", "Mias Höhle"), ("🦄", "The hunt")])
def test_an_emoji_is_left_out_with_a_warning(title, shown, tmp_path):
    with pytest.warns(UserWarning, match=r"U\+1F984\). The PDF leaves that out"):
        print_kit(Edition(title=title), tmp_path / "kit.pdf", only="board", lang="en")
    printed = text(*pypdfium2.PdfDocument(tmp_path / "kit.pdf"))
    assert shown in printed
    assert "?" not in printed


@pytest.mark.slow
@pytest.mark.parametrize("each", EXAMPLES, ids=lambda each: each.name)
def test_every_example_edition_gets_its_kit(each):
    assert each.title in text(*kit(each.edition(Translator("en"))))
