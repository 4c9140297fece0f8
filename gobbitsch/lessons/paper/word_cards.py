"""The words for chance, each with a picture, to cut out and pin up."""

from gobbitsch.art.diagrams.scales import scales
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.look import Look
from gobbitsch.game.terms import FACES, WALL_FACE
from gobbitsch.lessons.paper.page_parts import foot
from gobbitsch.lessons.scenes.guesses import pie
from gobbitsch.lessons.scenes.props import judged_row
from gobbitsch.printing.flow import (
    LARGE,
    Block,
    Framed,
    Illustrated,
    NewSheet,
    PictureBlock,
    Say,
    Stack,
    flow,
)

_WORD = 16  # The back row can read a word of this size.


def word_cards(look: Look, _: Translator) -> list[Picture]:
    """The first sheet has the three words that the youngest need. All of it is large print."""
    by_faces = (
        ((), _("impossible"), _("It never happens: you roll a seven.")),
        (FACES[:2], _("possible"), _("It can happen: you roll a 1 or a 2.")),
        (FACES, _("certain"), _("It always happens: you roll less than seven.")),
        ((WALL_FACE,), _("unlikely"), _("It rarely happens: you roll a six.")),
        (FACES[1::2], _("fifty-fifty"), _("It happens half the time: you roll 2, 4 or 6.")),
        (FACES[:-1], _("likely"), _("It usually happens: you don’t roll a six.")),
    )
    cards = [
        _card(pie(len(good) / len(FACES)), judged_row(good), word, meaning)
        for good, word, meaning in by_faces
    ]
    both = _("Both players have the same chance.")
    cards.append(_card(scales(look, 0), judged_row(FACES[:3]), _("fair"), both))
    cards.insert(3, NewSheet())
    return flow(cards, foot(_("Word cards")), scale=LARGE, gap=2, fill=True)


def _card(picture: Picture, faces: Picture, word: str, meaning: str) -> Block:
    return Framed(
        Stack(
            Say(word, bold=True, size=_WORD / LARGE, anchor="middle"),
            Illustrated(PictureBlock(picture, 13), PictureBlock(faces, 13), most_share=0.25),
            Say(meaning, anchor="middle"),
            gap=0.5,
        )
    )
