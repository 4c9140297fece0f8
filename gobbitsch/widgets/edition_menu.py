"""A menu of the given edition and the examples."""

from collections.abc import Callable

from ipywidgets import Dropdown

from gobbitsch.base.translator import Translator
from gobbitsch.game.edition import Edition
from gobbitsch.game.examples import EXAMPLES


class EditionMenu(Dropdown):  # type: ignore[misc]
    def __init__(self, own: Edition, _: Translator, on_change: Callable[..., None]) -> None:
        self._, self._own = _, own
        super().__init__(options=self._labels(), description=_("Board"))
        self.observe(on_change, "value")
        self.add_class("gob-editions")

    def _labels(self) -> list[tuple[str, int]]:
        _, own = self._, self._own
        classic = own.board == Edition().board
        first = own.title or (_("The classic board") if classic else _("Your board"))
        return [
            (label, index) for index, label in enumerate([first, *(e.label(_) for e in EXAMPLES)])
        ]

    def offer(self, own: Edition) -> None:
        """Put another edition first, and choose it."""
        self._own = own
        self.options = self._labels()
        self.value = 0

    def chosen(self) -> Edition:
        index: int = self.value or 0
        return EXAMPLES[index - 1].edition(self._) if index else self._own
