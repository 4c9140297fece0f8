"""The lessons are about the plain game, so they set some parts of an edition aside."""

from dataclasses import replace

from gobbitsch.base.translator import Translator
from gobbitsch.game.board import Board
from gobbitsch.game.editions.edition import Edition
from gobbitsch.game.rules import RULES, Rules

# All other house rules go back to their defaults. Classes have usual dice, for example, and only
# one lesson is about the quick game.
_KEPT_RULES = (
    "goblins",
    "must_move",
    *(name for name, rule in RULES.items() if rule.lessons_depend_on_it),
)


def plain_game(edition: Edition) -> Edition:
    """The edition as the lessons use it. Its special fields become plain ones with their faces."""
    kept = {name: getattr(edition.rules, name) for name in _KEPT_RULES}
    return replace(edition, board=Board(edition.board.rows), rules=Rules(**kept))


def set_aside(edition: Edition, _: Translator) -> str:
    """Tell a teacher what the lessons leave out of this edition. The text may be empty."""
    rules = edition.rules
    sentences = []
    if not rules.the_die.is_usual:
        sentences.append(_("The lessons use an ordinary die, not this game’s special one."))
    if edition.board.special:
        sentences.append(_("The lessons use this board without its rocks, bushes and tunnels."))
    if not rules.has_equal_teams:
        sentences.append(_("In the lessons, both teams have the same number of goblins."))
    if rules.easy_jump:
        sentences.append(_("In the lessons, only a six jumps onto the wall."))
    return " ".join(sentences)
