"""The rule sheet states this edition's rules."""

from functools import cache
from itertools import pairwise

import pytest
from hypothesis import given, settings

from gobbitsch import Board, Edition, Rules
from gobbitsch.art.lettering import text_width
from gobbitsch.art.scene import Text, leaves
from gobbitsch.base.translator import Translator
from gobbitsch.printing.rules.examples import RuleExamples
from gobbitsch.printing.rules.rule_sheet import rule_sheets
from gobbitsch.printing.sheet import SAFE, PrintContext
from tests.support import boards, house_rules, usual_die_rules


@cache
def said(board=None, **rules):
    edition = Edition(board or Board.classic(), Rules(**rules))
    sheets = rule_sheets(PrintContext(edition, Translator("en")))
    assert len(sheets) == 2
    return " ".join(t.text for sheet in sheets for t, _at in leaves(sheet) if isinstance(t, Text))


@pytest.mark.parametrize(
    ("change", "before", "after"),
    [
        ({"goblins": 1}, "puts 4 goblins", "puts 1 goblin on"),
        ({"hit_on": 5}, "get 3, 4, 5 or 6, you hit", "get 5 or 6, you hit"),
        ({"hit_on": 4, "die": "colours"}, "Roll a 6", "Pick 3 colours to avoid"),
        ({"tries": 1}, "You have up to 3 tries", "the roll, your turn is over"),
        ({"squig_tries": 5}, "After 3 tries", "After 5 tries"),
        ({"must_move": True}, "you may pass", "use the roll, you must"),
        ({"separate_jump": True}, "or the jump too", "one extra roll first"),
        ({"quick": True}, "the quick game", "For a change: with one die"),
        ({"board": Board.parse("123/456/123")}, "are the middle fields", "golden ring"),
    ],
)
def test_the_words_follow_the_edition(change, before, after):
    classic, changed = said(), said(**change)
    assert (before in classic, after in classic) == (True, False)
    assert (before in changed, after in changed) == (False, True)


def test_lots_are_mentioned_only_where_they_can_happen():
    assert "pick one at random" not in said()
    assert "pick one at random" in said(Board.parse("1111/2345/6123/4561"))


@given(boards(), usual_die_rules)
def test_the_examples_happen_on_this_board(board, rules):
    examples = RuleExamples(Edition(board, rules))
    assert "b2" in examples.move().after.south
    attack = examples.attack()
    assert len(attack.hits) == 7 - rules.hit_on
    assert "b2" not in attack.after.north
    assert (examples.squig().after.squig, len(examples.squig().after.south)) == (
        "c2",
        rules.goblins - 1,
    )
    assert (examples.goeffel().before.carrier, examples.goeffel().after.carrier) == (None, "south")
    assert examples.jump().after.won_by == "goeffel"
    assert examples.quick().after.south.count("wall") == max(0, rules.goblins - 3)


@settings(max_examples=12)
@given(boards(), house_rules)
def test_any_die_gets_its_two_sheets(board, rules):
    assert len(rule_sheets(PrintContext(Edition(board, rules), Translator("de")))) == 2


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("quick", [False, True])
def test_the_wordiest_sheet_has_legible_lines_that_do_not_overlap(lang, quick):
    rules = Rules(die="colours", quick=quick, separate_jump=True, hit_on=6)
    edition = Edition(Board([[1] * 8] * 8), rules, title="Wm " * 26)
    for sheet in rule_sheets(PrintContext(edition, Translator(lang))):
        lines = [leaf for leaf, _ in leaves(sheet) if isinstance(leaf, Text)]
        body = sorted((line for line in lines if line.anchor == "start"), key=lambda line: line.y)
        assert min(line.size for line in body) >= 3.1  # 9 points
        assert all(b.y - a.y >= b.size for a, b in pairwise(body))
        assert max(t.x + text_width(t.text, t.size, t.bold) for t in body) <= SAFE.right
        assert body[-1].y < SAFE.bottom - 1
