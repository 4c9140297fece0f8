"""The words for chance, each with a picture, to cut out and pin up."""

from gobbitsch.art.diagrams.scales import scales
from gobbitsch.art.scene import Picture
from gobbitsch.base.translator import Translator
from gobbitsch.game.editions.look import Look
from gobbitsch.game.terms import FACES, WALL_FACE
from gobbitsch.lessons.paper.page_parts import foot
from gobbitsch.lessons.scenes.guesses import pie
from gobbitsch.lessons.scenes.props import judged_row
from gobbitsch.printing.flow import Beside, PictureBlock, Say, Stack, flow


def word_cards(look: Look, _: Translator, *, large: bool) -> list[Picture]:
    by_faces = (
        ((), _("impossible"), _("It never happens: you roll a seven.")),
        ((WALL_FACE,), _("unlikely"), _("It seldom happens: you roll a six.")),
        (FACES[:-1], _("likely"), _("It mostly happens: you roll no six.")),
        (FACES, _("certain"), _("It always happens: you roll pips.")),
    )
    cards = [
        _card(pie(len(good) / len(FACES)), judged_row(good), word, meaning)
        for good, word, meaning in by_faces
    ]
    both = _("Both have the same chance: each wins with three faces.")
    cards.append(_card(scales(look, 0), judged_row(FACES[:3]), _("fair"), both))
    return flow(cards, foot(_("Word cards")), large=large, gap=2)


def _card(picture: Picture, faces: Picture, word: str, meaning: str) -> Beside:
    words = Stack(
        Say(word, bold=True, size=9.5, anchor="middle"),
        PictureBlock(faces, 20),
        Say(meaning, anchor="middle"),
    )
    return Beside(Beside(PictureBlock(picture, 28), words, widths=[32]), ruled=True)
