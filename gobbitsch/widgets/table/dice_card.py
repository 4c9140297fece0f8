"""After a game: how often each face came up, beside what chance expects."""

from collections import Counter
from collections.abc import Callable

from ipywidgets import Box

from gobbitsch.art.figures import marks
from gobbitsch.art.figures.dice import die_of
from gobbitsch.base.translator import Translator
from gobbitsch.game.names import Names
from gobbitsch.game.terms import FACES, Face
from gobbitsch.widgets.parts import PictureButton, html, image


class DiceCard(Box):  # type: ignore[misc]
    def __init__(self, _: Translator, on_lesson: Callable[..., None] | None) -> None:
        self._ = _
        self._towers, self._caption = html("gob-towers"), html("gob-expected")
        super().__init__([self._towers, self._caption])
        if on_lesson:
            label = _("Is a six harder to roll?")
            self.lesson = PictureButton("gob-tool gob-to-lesson", on_lesson, label, marks.bulb())
            self.children += (self.lesson,)
        self.add_class("gob-dice-card")

    def show(self, names: Names, rolled: Counter[Face]) -> None:
        _, total = self._, rolled.total()
        expected, tallest = total / len(FACES), max([1, *rolled.values()])
        towers = "".join(
            f"<li>{image(die_of(names.edition, face), names.face(face) + ':')}"
            f'<div><i style="height:{rolled[face] / tallest:.0%}"></i></div>'
            f"<b>{rolled[face]}</b></li>"
            for face in FACES
        )
        self._towers.value = f'<ul style="--expected:{expected / tallest:.0%}">{towers}</ul>'
        rolls = _.ngettext("{count} roll", "{count} rolls", total).format(count=total)
        line = _("Chance expects about {count} of each.").format(count=round(expected))
        self._caption.value = f"<p><b>{rolls}</b> <span>{line}</span></p>"
