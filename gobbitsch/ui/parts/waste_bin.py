"""Removes deleted things for good, once the user has said so twice."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from gobbitsch.art.figures import marks, tool_icons
from gobbitsch.base.keys import Key
from gobbitsch.ui.actions import Action
from gobbitsch.ui.controls import Button
from gobbitsch.ui.screen import Services


@dataclass(frozen=True)
class EmptyBin(Action):
    pass


@dataclass(frozen=True)
class AnswerBin(Action):
    is_sure: bool


class BinView(NamedTuple):
    """The bin's buttons. "No" takes the place of "Empty", so a second tap never says yes."""

    first: Button
    question: str = ""
    yes: Button | None = None


class WasteBin:
    def __init__(self, services: Services, contents: Callable[[], set[Key]]) -> None:
        self._services = services
        self._contents = contents
        self._asked_about: set[Key] = set()

    def handle(self, action: Action) -> bool:
        """Take any action of the screen. Gives whether it has emptied the bin."""
        store = self._services.store
        asked_about = self._asked_about
        self._asked_about = self._contents() if isinstance(action, EmptyBin) else set()
        if action != AnswerBin(True):
            return False
        with store.locked():
            for key in (
                asked_about & self._contents()
            ):  # Another page may have changed it meanwhile.
                store.remove(key)
        return True

    def view(self) -> BinView:
        _ = self._services.translator
        if not self._asked_about:
            return BinView(
                Button(_("Empty the bin"), EmptyBin(), tool_icons.waste_bin(), name="first-of-bin")
            )
        return BinView(
            Button(_("No, keep it"), AnswerBin(False), marks.cross(), name="first-of-bin"),
            _("All that is in the bin is then gone for good."),
            Button(_("Yes, empty it"), AnswerBin(True), tool_icons.waste_bin()),
        )
